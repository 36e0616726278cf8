#pragma once

#include "engine/record/position.hpp"
#include "rules/brigade/message.hpp"
#include "rules/brigade/options.hpp"
#include "rules/table/battle_result.hpp"

namespace sandtable::brigade {

inline constexpr std::size_t most_entries = 1'000'000;

/// Both sides' forces, works and plans.
struct Dispositions {
    std::vector<Unit> units;
    std::vector<Work> works;
    std::vector<Hq> hqs;
    std::vector<Objective> objectives;
    std::vector<Belt> wire;
    std::vector<Line> lines;
    std::vector<Shoot> shoots;

    static void fields(auto field) {
        field("units", &Dispositions::units, {.longest = max_pieces});
        field("works", &Dispositions::works, {.longest = max_pieces});
        field("hqs", &Dispositions::hqs, {.longest = max_pieces});
        field("objectives", &Dispositions::objectives, {.longest = max_pieces});
        field("wire", &Dispositions::wire);
        field("lines", &Dispositions::lines);
        field("shoots", &Dispositions::shoots);
    }
    bool operator==(const Dispositions&) const = default;
};

/// How something stood from that time on, for the debrief.
struct Trace {
    Time time;
    /// A piece; or, if there is none, the number of a belt of wire.
    std::optional<PieceId> id;
    std::optional<int> belt;
    Point at{};
    Angle facing;
    /// Boxes lost, hits taken or stages cut; for an objective, 1 while it is taken.
    int damage = 0;
    Status status = Status::fighting;

    static void fields(auto field) {
        field("time", &Trace::time);
        field("id", &Trace::id);
        field("belt", &Trace::belt);
        field("at", &Trace::at);
        field("facing", &Trace::facing);
        field("damage", &Trace::damage, {.min = 0, .max = 8});
        field("status", &Trace::status);
    }
    bool operator==(const Trace&) const = default;
};

/// What the public screen has on it. The truth is for the debrief: it ends all secrecy from the room.
enum class Screen { clock, map, slip, truth };

constexpr auto names_of(Screen /*tag*/) {
    return names("clock", "map", "slip", "truth");
}

struct State : Dispositions {
    static constexpr std::string_view name = "brigade";
    static constexpr bool umpired = true;
    Table table;
    Options options;
    Time now = at_hour(7);
    /// None while the plans are being made.
    std::optional<Time> begun;
    /// As the battle began: all that a side knows for certain.
    Dispositions opening;
    /// The map as the players have it, once the true one may have changed since the battle began.
    std::optional<Battlefield> paper_map;
    /// Hours of preliminary bombardment that have been fired.
    int bombarded = 0;
    std::vector<Message> messages;
    std::vector<Trace> traces;
    Screen screen = Screen::clock;
    std::optional<Slip> posted;
    /// What comes back once the slip has gone, if that is not the clock.
    std::optional<Screen> under_slip;
    std::optional<BattleResult> result;

    static void rosters(auto visit) {
        visit(&State::objectives);
        visit(&State::works);
        visit(&State::hqs);
        visit(&State::units);
    }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        Dispositions::fields(field);
        field("now", &State::now);
        field("begun", &State::begun);
        field("opening", &State::opening);
        field("paper_map", &State::paper_map);
        field("bombarded", &State::bombarded, {.min = 0, .max = 1'000'000});
        field("messages", &State::messages, {.longest = most_entries});
        field("traces", &State::traces, {.longest = most_entries});
        field("screen", &State::screen);
        field("posted", &State::posted);
        field("under_slip", &State::under_slip);
        field("result", &State::result);
    }
};

Result<const Unit*> require_unit(const State& state, const PieceId& id);
Result<const Hq*> require_hq(const State& state, const PieceId& id);
/// A unit or an HQ: anyone who can send or be sent a message.
Result<const Piece*> require_correspondent(const State& state, const PieceId& id);

/// Null if there is none of that number.
template <class Items>
auto* find_numbered(Items& items, int number) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.number == number; });
    return found == items.end() ? nullptr : &*found;
}

template <class Item>
int next_number(const std::vector<Item>& items) {
    return items.empty() ? 1 : std::ranges::max_element(items, {}, &Item::number)->number + 1;
}

/// Whether `own` is that HQ, or is anywhere below it.
bool is_at_or_below(const State& state, std::optional<PieceId> own, const PieceId& hq);

/// The stem with the first number that makes it no piece's id.
PieceId numbered_id(const State& state, std::string_view stem);

Result<> check_on_map(const State& state, std::span<const Point> points);

/// Who hears of a change to a side's plans: the side while it is still making them, and then only the umpire.
inline Audience planners_of(const State& state, Side side) {
    return state.begun ? Audience() : own_audience(side);
}

/// From one HQ to the other.
std::vector<Point> course_of(const Hq& from, const Line& line, const Hq& to);

/// Moves a point that far, or to the goal. True if it has got there.
bool step_towards(Point& at, Point goal, Length stride);

/// Red comes from the bottom of the map, and blue from the top.
inline Point forward_for(Side side) {
    return {0, side == Side::red ? -1 : 1};
}

Shape usual_base(Unit::Kind kind);
Shape usual_base(Work::Kind kind);

/// Called before anything changes the map.
void keep_paper_map(State& state);
inline void before_shared_command(State& state) {
    keep_paper_map(state);
}

/// Gives a new piece its usual base, and keeps each unit's status in step with its boxes.
void settle(State& state, Play& play);

} // namespace sandtable::brigade
