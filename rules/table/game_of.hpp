#pragma once

#include "engine/data/patch.hpp"
#include "engine/data/text.hpp"
#include "rules/table/ids.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/piece_index.hpp"
#include "rules/table/portraits.hpp"

// A game is a plain struct and free functions:
//
//     struct State {
//         static constexpr std::string_view name = "naval";
//         Table table;  Options options;  std::vector<Man> men;
//         static void rosters(auto visit) { visit(&State::men); }
//     };
//     Result<Shot> check(const State&, const Fire&);   // rolls nothing: a refusal, or the plan and preview
//     Value resolve(State&, const Shot&, Play&);       // the reply, or a Result of one
//     Value odds_reply(const State&, const Shot&);     // if it rolls
//     void settle(State&, Play&);                      // if anything follows from every change
//     Result<> check_sound(const State&);              // if a file could hold one that would upset the rules
//     void add_known(State& known, const State&, Viewer);  // if it has more than its table and pieces
//     void keep_known_at(State& known, const PieceId&);    // if a piece can have a seat of its own
//     void before_shared_command(State&);          // if its players must not learn what the host changes
//     Fog fog_in(const State&);                        // if the option alone does not settle it
//     bool is_watching(const State&, const Piece&);    // if more than its kind stops a piece from seeing
//     std::span<const PieceId> fellows_of(const State&, const PieceId&);  // if figures make up units
//     void remember_sightings(State&, Play&);          // if it keeps what has been seen
//     Value shown_status(const State&);                // the same, for `show`
//
// A command that is made of others has `Result<Value> conduct(Game&, const Command&, Play&)` instead. One
// with the name of a shared command stands in for it whenever its `replaces_shared(state, fields)` says so.
// One that only sets the table up says `static constexpr bool sets_up = true`, and a state that takes more
// than two sides says `many_sides`.

namespace sandtable {

template <class Command>
concept OnlySetsUp = Command::sets_up;

template <class State, class... Commands>
class GameOf final : public Game {
public:
    explicit GameOf(State state) : state_(std::move(state)) {}

    static Result<std::unique_ptr<Game>> from_snapshot(const Value& snapshot) {
        return decode<State>(snapshot).and_then([](State state) {
            return soundness_of(state).map(
                [&]() -> std::unique_ptr<Game> { return std::make_unique<GameOf>(std::move(state)); });
        });
    }

    std::string_view name() const override { return State::name; }
    std::unique_ptr<Position> clone() const override { return std::make_unique<GameOf>(state_); }
    Value snapshot() const override { return encode(state_); }

    Value patch_to(const Position& other) const override {
        return patch_between(state_, dynamic_cast<const GameOf&>(other).state_);
    }

    Result<> apply(const Value& patch) override {
        index_.forget();
        return guarded([&] { apply_patch(state_, patch); }).and_then([&] { return soundness_of(state_); });
    }

    std::unique_ptr<Game> known_to(Viewer viewer) const override {
        State known{.table = known_part(state_.table, viewer), .options = state_.options};
        if (is_umpired() && viewer != Viewer::umpire) {
            known.table = {.title = known.table.title, .map = known.table.map};
        } else {
            State::rosters([&](auto roster) { known.*roster = known_part(state_.*roster, viewer); });
        }
        if constexpr (requires { add_known(known, state_, viewer); }) {
            add_known(known, state_, viewer);
        }
        auto game = std::make_unique<GameOf>(std::move(known));
        drop_orphaned_marks(*game);
        drop_unused_portraits(*game);
        return game;
    }

    void narrow_to([[maybe_unused]] const PieceId& hq) override {
        if constexpr (requires { keep_known_at(state_, hq); }) {
            keep_known_at(state_, hq);
        }
    }

    Value status() const override {
        if constexpr (requires { shown_status(state_); }) {
            return shown_status(state_);
        } else {
            return Value::Object();
        }
    }

    bool is_umpired() const override {
        return requires { requires State::umpired; };
    }

    bool is_by_eye() const override {
        if constexpr (requires { bars_measuring(state_); }) {
            return bars_measuring(state_);
        } else {
            return false;
        }
    }

    std::span<const std::string_view> side_names() const override {
        constexpr bool has_many = requires { requires State::many_sides; };
        return choices_for<Side>({.any_choice = has_many});
    }

    std::vector<const Piece*> unit_of(const Piece& piece) const override {
        if constexpr (requires { fellows_of(state_, piece.id); }) {
            std::vector<const Piece*> figures;
            std::ranges::transform(fellows_of(state_, piece.id), std::back_inserter(figures),
                                   [&](const PieceId& id) { return find(id); });
            std::erase(figures, nullptr);
            if (!figures.empty()) {
                return figures;
            }
        }
        return {&piece};
    }

    std::any state() const override { return &state_; }
    const Table& table() const override { return state_.table; }
    Table& table() override { return state_.table; }
    SightConditions sight_conditions() const override { return sight_conditions_of(state_); }

    Fog fog() const override {
        if constexpr (requires { fog_in(state_); }) {
            return fog_in(state_);
        } else {
            return state_.options.fog ? Fog::by_sight : Fog::none;
        }
    }

    std::vector<const Piece*> pieces() const override {
        std::vector<const Piece*> all;
        for_each_roster(state_, [&](const auto& roster) {
            for (const Piece& piece : roster) {
                all.push_back(&piece);
            }
        });
        return all;
    }

    std::size_t piece_count() const override {
        std::size_t count = 0;
        for_each_roster(state_, [&](const auto& roster) { count += roster.size(); });
        return count;
    }

    std::vector<const Piece*> observers() const override {
        std::vector<const Piece*> all;
        for_each_roster(state_, [&](const auto& roster) {
            for (const auto& piece : roster) {
                if (piece.can_see()) {
                    all.push_back(&piece);
                }
            }
        });
        if constexpr (requires { is_watching(state_, *all.front()); }) {
            std::erase_if(all, [&](const Piece* piece) { return !is_watching(state_, *piece); });
        }
        return all;
    }

    void for_each_piece(const std::function<void(Piece&)>& change) override {
        for_each_roster(state_, [&](auto& roster) { std::ranges::for_each(roster, change); });
    }

    const Piece* find(const PieceId& id) const override {
        return with_piece<const Piece*>(state_, id, [](const Piece& piece) { return &piece; });
    }

    Piece* find(const PieceId& id) override {
        return with_piece<Piece*>(state_, id, [](Piece& piece) { return &piece; });
    }

    Value fields_of(const PieceId& id) const override {
        return with_piece<Value>(state_, id, [](const auto& piece) { return encode(piece); });
    }

    Form form_of(const PieceId& id) const override {
        Form form = with_piece<Form>(state_, id, [](const auto& piece) { return sandtable::form_of(piece); });
        if (const auto side = std::ranges::find(form, "side", &FormField::key); side != form.end()) {
            side->choices = side_names();
        }
        return form;
    }

    std::span<const std::string_view> secret_fields_of(const PieceId& id) const override {
        return with_piece<std::span<const std::string_view>>(
            state_, id, [](const auto& piece) { return piece.secret_fields(); });
    }

    Result<> put(const Value& fields) override {
        return guarded([&] {
            std::vector<std::string_view> kinds;
            for_each_roster(state_, [&]<class PieceType>(const std::vector<PieceType>&) {
                std::ranges::copy(enum_names<typename PieceType::Kind>, std::back_inserter(kinds));
            });
            std::string_view kind;
            reading("kind", [&] { kind = kinds[read_choice(fields["kind"], kinds)]; });
            if (!fields["side"].is_null()) {
                reading("side", [&] { read_choice(fields["side"], side_names()); });
            }
            std::size_t number = 0;
            for_each_roster(state_, [&]<class PieceType>(std::vector<PieceType>& roster) {
                if (std::ranges::count(enum_names<typename PieceType::Kind>, kind) > 0) {
                    put_in(roster, number, Codec<PieceType>::read(fields, {}));
                }
                ++number;
            });
        });
    }

    void remove(const PieceId& id) override {
        for_each_roster(state_, [&](auto& roster) {
            std::erase_if(roster, [&](const Piece& piece) { return piece.id == id; });
        });
        index_.forget();
    }

    void change_id(const PieceId& old, const PieceId& id) override {
        for_each_id(state_, [&](PieceId& each) { each = each == old ? id : each; });
        index_.forget();
    }

    const TableOptions& table_options() const override { return state_.options; }
    Value options() const override { return encode(state_.options); }
    Form options_form() const override { return sandtable::form_of<decltype(State::options)>(); }

    Result<> set_options(const Value& options) override {
        return guarded([&] { read_into(state_.options, options); });
    }

private:
    static Result<> soundness_of([[maybe_unused]] const State& state) {
        if constexpr (requires { check_sound(state); }) {
            return check_sound(state);
        } else {
            return {};
        }
    }

    static void for_each_roster(auto& state, auto visit) {
        visit(state.table.tokens);
        State::rosters([&](auto roster) { visit(state.*roster); });
    }

    std::optional<PiecePlace> place_of(const PieceId& id) const {
        return index_.find(id, [&](const auto& is_wanted) {
            std::size_t number = 0;
            bool is_found = false;
            for_each_roster(state_, [&](const auto& roster) {
                for (std::size_t index = 0; !is_found && index < roster.size(); ++index) {
                    is_found = is_wanted(roster[index], {number, index});
                }
                ++number;
            });
        });
    }

    /// `state` is our own, const or not as the answer needs.
    template <class Answer>
    Answer with_piece(auto& state, const PieceId& id, auto ask) const {
        Answer answer{};
        if (const std::optional<PiecePlace> place = place_of(id)) {
            std::size_t number = 0;
            for_each_roster(state, [&](auto& roster) {
                if (number++ == place->roster) {
                    answer = ask(roster[place->index]);
                }
            });
        }
        return answer;
    }

    template <class PieceType>
    void put_in(std::vector<PieceType>& roster, std::size_t number, PieceType piece) {
        const std::optional<PiecePlace> old = place_of(piece.id);
        if (!old) {
            index_.note_added(piece.id, {number, roster.size()});
            roster.push_back(std::move(piece));
        } else if (old->roster == number) {
            roster[old->index] = std::move(piece);
        } else {
            throw BadData("would make the piece another kind: remove it and place a new one");
        }
    }

    /// Reads the command with that index, and hands it to `act`.
    template <class Act>
    Result<Value> with_command([[maybe_unused]] std::size_t command, [[maybe_unused]] const Value& fields,
                               [[maybe_unused]] Act act) const {
        Result<Value> reply;
        (
            [&] {
                if (Commands::name == own_commands()[command]) {
                    reply = decode<Commands>(fields).and_then(act);
                }
            }(),
            ...);
        return reply;
    }

    std::span<const std::string_view> own_commands() const override {
        static constexpr auto all = names(Commands::name...);
        return all;
    }

    std::optional<std::size_t> replacing([[maybe_unused]] std::string_view shared,
                                         [[maybe_unused]] const Value& fields) const override {
        const std::array<bool, sizeof...(Commands)> replaces{is_replacing<Commands>(shared, fields)...};
        const auto found = std::ranges::find(replaces, true);
        return found == replaces.end() ? std::nullopt : std::optional<std::size_t>(found - replaces.begin());
    }

    template <class Command>
    bool is_replacing([[maybe_unused]] std::string_view shared, [[maybe_unused]] const Value& fields) const {
        if constexpr (requires { Command::replaces_shared(state_, fields); }) {
            return Command::name == shared && Command::replaces_shared(state_, fields);
        } else {
            return false;
        }
    }

    Result<Value> perform_own(std::size_t command, const Value& fields, Play& play) override {
        return with_command(command, fields, [&]<class Command>(const Command& read) -> Result<Value> {
            play.sets_up = play.sets_up && OnlySetsUp<Command>;
            if constexpr (requires { conduct(*this, read, play); }) {
                return conduct(*this, read, play);
            } else {
                index_.forget();
                return check(state_, read).and_then([&](const auto& plan) -> Result<Value> {
                    return resolve(state_, plan, play);
                });
            }
        });
    }

    Result<Value> odds_of_own(std::size_t command, const Value& fields) const override {
        return with_command(command, fields, [&](const auto& read) -> Result<Value> {
            if constexpr (requires { odds_reply(state_, *check(state_, read)); }) {
                return check(state_, read).and_then([&](const auto& plan) -> Result<Value> {
                    return odds_reply(state_, plan);
                });
            } else {
                return refuse("{} has no odds to give", own_commands()[command]);
            }
        });
    }

    void settle_up([[maybe_unused]] Play& play) override {
        if constexpr (requires { settle(state_, play); }) {
            index_.forget();
            settle(state_, play);
        }
    }

    void note_fog([[maybe_unused]] Play& play) override {
        if constexpr (requires { remember_sightings(state_, play); }) {
            remember_sightings(state_, play);
        }
    }

    void expect_shared_command() override {
        if constexpr (requires { before_shared_command(state_); }) {
            before_shared_command(state_);
        }
    }

    State state_;
    PieceIndex index_;
};

} // namespace sandtable
