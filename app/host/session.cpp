#include "app/host/session.hpp"

#include "app/host/library.hpp"
#include "app/host/questions.hpp"
#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"
#include "engine/data/memory.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

#include <ostream>

namespace sandtable {
namespace {

/// The fields that any command may carry beside its own.
struct Envelope {
    std::string verb;
    std::optional<std::vector<int>> dice;
    bool roll_rest = false;
    /// Whose view the dice were typed for.
    Viewer dice_as = Viewer::umpire;
    bool odds = false;

    static void fields(auto field) {
        field("do", &Envelope::verb, {.required = true});
        field("dice", &Envelope::dice);
        field("roll_rest", &Envelope::roll_rest);
        field("dice_as", &Envelope::dice_as);
        field("odds", &Envelope::odds);
    }
};

/// A save wraps a command in a few more levels, and must still be shallow enough to read back.
constexpr std::size_t deepest_command = max_json_depth - 8;

/// Leaves only the command's own fields behind.
Result<Envelope> take_envelope(Value& command) {
    if (!command.object()) {
        return refuse(R"(a command must be an object, such as {{"do": "show"}})");
    }
    if (is_deeper_than(deepest_command, command)) {
        return refuse("the command is nested more than {} deep", deepest_command);
    }
    Value taken;
    for (const std::string_view key : keys_of<Envelope>()) {
        taken.set(key, command.take(key));
        if (!command[key].is_null()) {
            return refuse("'{}' is given twice", key);
        }
    }
    const Value::Object& members = *command.object();
    for (const auto& member : std::span(members).first(std::min<std::size_t>(members.size(), 100))) {
        if (&command[member.key] != &member.value) {
            return refuse("{} is given twice", in_quotes(member.key));
        }
    }
    auto envelope = decode<Envelope>(taken);
    if (envelope && envelope->odds && envelope->dice) {
        return refuse("give 'dice' or 'odds', not both");
    }
    return envelope;
}

/// Someone who cannot see every target types dice only for those that he can. The program rolls for the
/// others, so that no die goes astray and no refusal names them.
Result<Proposal> propose_as(const Record& record, const View& view, const Value& command,
                            const Envelope& envelope) {
    return view.dice_for(command, *envelope.dice).and_then([&](std::vector<Die> wanted) {
        wanted.resize(envelope.roll_rest ? std::min(wanted.size(), envelope.dice->size()) : wanted.size());
        TypedDice typed(*envelope.dice);
        for (const Die& die : wanted) {
            typed.roll(die);
        }
        return typed.verdict().and_then([&] { return record.propose_with_rolls(command, typed.rolls()); });
    });
}

/// Those that are not the game's to carry out.
std::vector<std::string_view> session_commands() {
    std::vector<std::string_view> known{NewGame::name, "undo", "redo", Resume::name, Correction::name};
    std::ranges::transform(questions(), std::back_inserter(known), &Question::name);
    return known;
}

} // namespace

Result<Value> Session::run(Value command, const Seat& seat) try {
    const auto envelope = take_envelope(command);
    if (!envelope) {
        return refused(envelope);
    }
    if (!has_game() && !same_name(envelope->verb, NewGame::name)) {
        return refuse("there is no game yet for {}: start one with 'new'", in_quotes(envelope->verb));
    }
    unpack_pictures(command);
    const auto is = [&](std::string_view name) { return same_name(envelope->verb, name); };
    if (has_game() && std::ranges::any_of(game().commands(), is)) {
        if (const auto named = look_up_names(command); !named) {
            return refused(named);
        }
        Value::Object whole = *command.object();
        whole.insert(whole.begin(), {"do", envelope->verb});
        if (envelope->dice && envelope->dice_as != Viewer::umpire) {
            return take_step(propose_as(*record_, view(envelope->dice_as), whole, *envelope), seat);
        }
        return envelope->odds ? game().odds(whole)
                              : take_step(record_->propose(whole, envelope->dice, envelope->roll_rest), seat);
    }
    if (std::ranges::none_of(session_commands(), is)) {
        return refuse("'do' must be one of {}, {}; not {}", joined(game().commands()),
                      joined(session_commands()), in_quotes(envelope->verb));
    }
    if (is(Correction::name)) {
        if (envelope->odds) {
            return refuse("{} has no odds to give", Correction::name);
        }
        return take_step(decode<Correction>(command).and_then([&](const Correction& correction) {
            return propose_correction(*record_, correction, envelope->dice);
        }),
                         seat);
    }
    if (envelope->odds || (envelope->dice && !envelope->dice->empty())) {
        return refuse("{} rolls no dice", in_quotes(envelope->verb));
    }
    if (const auto question = std::ranges::find_if(questions(), is, &Question::name);
        question != questions().end()) {
        return question->answer(*this, command);
    }
    if (is(NewGame::name)) {
        return start(command);
    }
    if (is(Resume::name)) {
        return decode<Resume>(command).and_then([&](const Resume& order) { return resume(order); });
    }
    return guarded([&] { expect_only(command, {}); }).and_then([&] { return is("undo") ? undo() : redo(); });
} catch (const std::bad_alloc&) {
    return refuse("there is not enough memory to carry out the command");
}

Result<Session::Condition> Session::open(const Path& path) {
    return read_save_file(path).and_then([&](ReadSave save) -> Result<Condition> {
        if (save.damage && !save.damage->is_cut_short) {
            return refuse("cannot open {}: {}. 'sandtable recover' saves the {} before it", to_text(path),
                          to_text(*save.damage), counted(static_cast<int>(save.record.length()), "step"));
        }
        const Condition condition = save.damage ? Condition::cut_short : Condition::whole;
        open(std::move(save));
        return condition;
    });
}

void Session::open(ReadSave save) {
    if (seed_ && *seed_ != save.record.seed()) {
        save.record.reseed(*seed_);
        save.text.add(save.text.addition_for(seed_entry(*seed_)));
    }
    record_ = std::move(save.record);
    file_.emplace(std::move(save.text));
    viewer_left_ = save.viewer;
}

Result<> Session::keep_in(const Path& path) {
    return within_memory("to save the game", [&] { return file_->keep_in(path, writer_); });
}

Result<> Session::note_viewer(Viewer viewer) {
    if (viewer == viewer_left_.value_or(Viewer::umpire)) {
        return {};
    }
    return file_->add(view_entry(viewer)).map([&] { viewer_left_ = viewer; });
}

View Session::view(Viewer viewer) const {
    return {game(), viewer};
}

Result<View> Session::view_at(std::size_t cursor, Viewer viewer) const {
    return record_->position_at(cursor).map([&](const std::unique_ptr<Position>& position) {
        auto& then = dynamic_cast<Game&>(*position);
        for (const std::string& id : withdrawn_at(*record_, viewer, cursor)) {
            if (Piece* piece = then.find({id})) {
                piece->hidden = true;
            }
        }
        return View(then, viewer);
    });
}

std::vector<LineLeft> Session::lines_left(Viewer viewer) const {
    std::vector<LineLeft> lines;
    for (const LeftLine& left : record_->left_lines()) {
        LineLeft line{static_cast<int>(left.number),
                      viewer == Viewer::umpire ? static_cast<int>(left.shared) : 0};
        for (const Step* step : left.steps) {
            if (viewer == Viewer::umpire || step->seat == Seat::of(viewer)) {
                ++line.steps;
                const auto heard = std::ranges::find_if(
                    step->events, [&](const Event& event) { return event.audience.includes(viewer); });
                line.ending = heard == step->events.end() ? line.ending : heard->text;
            }
        }
        if (line.steps > 0) {
            lines.push_back(std::move(line));
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &LineLeft::steps);
    return lines;
}

IdSource Session::new_ids() const {
    IdSource ids(checksum_of(std::to_string(record_->seed().bits())));
    for (const Piece* piece : game().pieces()) {
        ids.reserve(piece->id);
    }
    return ids;
}

std::optional<Entry> Session::entry(std::size_t step) const {
    auto entries = standing_entries(*record_);
    const auto found = entries.find(step);
    return found == entries.end() ? std::nullopt : std::optional(std::move(found->second));
}

const Game& Session::game() const {
    return dynamic_cast<const Game&>(record_->now());
}

Result<Value> Session::start(const Value& fields) {
    auto game = decode<NewGame>(fields).and_then([](const NewGame& order) { return set_up(order); });
    if (!game) {
        return refused(game);
    }
    const Seed seed = seed_.value_or(Seed::fresh());
    GameFile file(SaveText::starting(**game, seed));
    return (new_game_path_ ? file.keep_in(*new_game_path_, writer_) : Result<>()).map([&] {
        record_.emplace(std::move(*game), seed);
        file_ = std::move(file);
        viewer_left_.reset();
        return Value();
    });
}

Result<Value> Session::take_step(Result<Proposal> proposal, const Seat& seat) {
    if (!proposal) {
        return refused(proposal);
    }
    proposal->step.seat = seat;
    const Value entry = step_entry(proposal->step, cursor() + 1);
    // The rules can make what no file may hold, and the save would then never open.
    const auto readable = is_deeper_than(max_json_depth, entry)
                              ? refuse("it is nested too deep")
                              : record_->now().clone()->apply(proposal->step.forward);
    if (!readable) {
        return refuse("that would take the game past a limit: {}", readable.error().reason);
    }
    return file_->add(entry).map([&] {
        Value reply = std::move(proposal->reply);
        if (!proposal->step.dice.empty()) {
            reply.set("dice", encode(faces_of(proposal->step.dice)));
        }
        record_->commit(std::move(*proposal));
        return reply;
    });
}

Result<Value> Session::undo() {
    return cursor() == 0 ? refuse("there is nothing to undo") : move_cursor(cursor() - 1);
}

Result<Value> Session::redo() {
    return cursor() == length() ? refuse("there is nothing to redo") : move_cursor(cursor() + 1);
}

Result<Value> Session::move_cursor(std::size_t cursor) {
    return record_->position_at(cursor).and_then([&](std::unique_ptr<Position> position) {
        return file_->add(cursor_entry(cursor)).map([&] {
            record_->move_to(cursor, std::move(position));
            return Value();
        });
    });
}

Result<Value> Session::resume(const Resume& order) {
    return record_->end_of_line(order.line).and_then([&](std::unique_ptr<Position> end) {
        return file_->add(line_entry(order.line)).map([&] {
            record_->take_line(order.line, std::move(end));
            return Value();
        });
    });
}

Result<> open_save(Session& session, const std::string& path, std::ostream& errors) {
    return session.open(path_from(path)).map([&](Session::Condition condition) {
        if (condition == Session::Condition::cut_short) {
            errors << fmt::format(
                "sandtable: {} was cut short; it opens up to its last whole step, step {}\n", path,
                session.cursor());
        }
    });
}

Result<ReadSave> read_save_file(const Path& path) {
    return read_file(path).and_then([&](std::string text) {
        return read_save(std::move(text)).map_error([&](const Refusal& refusal) {
            return Refusal{fmt::format("cannot open {}: {}", to_text(path), refusal.reason)};
        });
    });
}

} // namespace sandtable
