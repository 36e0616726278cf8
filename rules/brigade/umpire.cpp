#include "rules/brigade/umpire.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/verdict.hpp"

namespace sandtable::brigade {
namespace {

/// Parents that go round in a ring must not hang the clock.
constexpr int most_echelons = 8;

template <class Piece>
Piece* find_by_id(const std::unordered_map<std::string, Piece*>& index, const std::optional<PieceId>& id) {
    const auto found = id ? index.find(id->text) : index.end();
    return found == index.end() ? nullptr : found->second;
}

Hq* climb(Umpire& umpire, const Unit& unit, bool stops_at_players) {
    Hq* hq = umpire.hq(unit.hq);
    for (int step = 0;
         hq && step < most_echelons && !(stops_at_players && hq->played) && umpire.hq(hq->parent); ++step) {
        hq = umpire.hq(hq->parent);
    }
    return hq;
}

} // namespace

Umpire::Umpire(State& game, Play& running) : state(game), play(running), survey(game.table.map) {
    for (Unit& each : state.units) {
        units_.emplace(each.id.text, &each);
    }
    for (Hq& each : state.hqs) {
        hqs_.emplace(each.id.text, &each);
    }
    for (Line& line : state.lines) {
        lines_.emplace(std::min(line.from, line.to), &line);
    }
}

Unit* Umpire::unit(const std::optional<PieceId>& id) {
    return find_by_id(units_, id);
}

Hq* Umpire::hq(const std::optional<PieceId>& id) {
    return find_by_id(hqs_, id);
}

const Piece* Umpire::correspondent(const PieceId& id) {
    const Piece* found = hq(id);
    return found ? found : unit(id);
}

Hq* Umpire::commander_of(const Unit& unit) {
    return climb(*this, unit, true);
}

Hq* Umpire::highest_above(const Unit& unit) {
    return climb(*this, unit, false);
}

Line* Umpire::line_between(const PieceId& a, const PieceId& b) {
    const auto [first, last] = lines_.equal_range(std::min(a, b));
    const auto found =
        std::find_if(first, last, [&](const auto& entry) { return entry.second->joins(a, b); });
    return found == last ? nullptr : found->second;
}

std::string Umpire::place_name(Point at) const {
    return brigade::place_name(state, survey, attacker_in(state), at);
}

void Umpire::note(std::string_view text, std::vector<std::string> working, std::vector<Cue> cues) {
    play.report({.text = fmt::format("{}  {}", clock_face(state.now), text),
                 .working = std::move(working),
                 .cues = std::move(cues)});
}

Neighbours::Neighbours(std::vector<Unit>& units) {
    std::vector<Box> bounds;
    for (Unit& unit : units) {
        if (unit.is_on_the_field()) {
            units_.push_back(&unit);
            bounds.push_back(unit.footprint().bounds());
        }
    }
    grid_ = Grid(bounds);
}

std::vector<Unit*> Neighbours::near(const Footprint& ground, Length reach, Side side, Length drift) const {
    std::vector<Unit*> found;
    for (const Grid::Id id : near_footprint(grid_, ground, reach + drift)) {
        if (Unit* unit = units_[id]; unit->side == side && unit->is_on_the_field() &&
                                     within(gap_between(ground, unit->footprint()).length, reach)) {
            found.push_back(unit);
        }
    }
    return found;
}

} // namespace sandtable::brigade
