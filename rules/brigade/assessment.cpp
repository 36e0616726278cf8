#include "rules/brigade/assessment.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/slice.hpp"

namespace sandtable::brigade {
namespace {

State as_fire_opens(State state) {
    // Dice that were never typed play as sixes.
    TypedDice sixes({});
    Play play{sixes};
    Umpire umpire(state, play);
    take_shelter(umpire, FireMap(state, umpire.survey, shellfire_at(state, state.now)));
    return state;
}

} // namespace

Forecast::Forecast(State state)
    : state_(as_fire_opens(std::move(state))), survey_(state_.table.map),
      fire_(state_, survey_, zones_at(state_, state_.now)) {}

Assessment Forecast::of(const PieceId& id) const {
    const Unit& unit = *find_piece(state_.units, id);
    const auto work = std::ranges::find_if(
        state_.works, [&](const Work& each) { return is_inside(unit, each, state_.now); });
    const Work* inside = work == state_.works.end() ? nullptr : &*work;
    const Cover cover = cover_of(unit, inside, survey_, state_.now);
    const Footprint target = inside && inside->stands() ? inside->footprint() : unit.footprint();
    Assessment found{unit.is_on_the_field() ? fire_.on(target, unit.side, cover) : Incoming{cover}};
    const int wof = found.incoming.wof();
    found.loses_a_box = odds_of([&](Dice& dice) { return roll_at_or_under({}, wof, dice).succeeds(); })[true];
    if (unit.is_infantry() && unit.is_marching(state_.now)) {
        const int lost = state_.options.losses_pin ? unit.lost : 0;
        const bool near_trench = is_near_enemy_trench(unit, survey_);
        found.pinned =
            odds_of([&](Dice& dice) { return roll_pin({}, wof, lost, near_trench, dice).succeeds(); })[true];
    }
    return found;
}

std::string to_text(const State& state, const Incoming::Share& share) {
    const Zone& zone = *share.zone;
    const Unit* unit = find_piece(state.units, zone.by);
    return fmt::format("{}, {}: {}", unit ? unit->label() : zone.by.text,
                       zone.count > 1 ? counted(zone.count, "rifle platoon") : spoken(name_of(zone.firer)),
                       share.wof);
}

std::vector<Swathe> Forecast::swathes(Side side, Cover cover) const {
    constexpr int squares_across = 150;
    const Point size = state_.table.map->size;
    const double step = std::max(size.x, size.y) / squares_across;
    std::vector<Swathe> swathes;
    for (int row = 0; row * step < size.y; ++row) {
        for (int column = 0, before = 0; column * step < size.x; ++column) {
            const Box square{Point(column, row) * step, Point(column + 1, row + 1) * step};
            const int wof = at(square.centre(), side, cover).wof();
            if (wof > 0 && wof == before) {
                swathes.back().ground.max = square.max;
            } else if (wof > 0) {
                swathes.push_back({square, wof});
            }
            before = wof;
        }
    }
    return swathes;
}

} // namespace sandtable::brigade
