#include "rules/brigade/entanglements.hpp"

namespace sandtable::brigade {
namespace {

Grid grid_of_wire(std::span<const Belt> wire) {
    std::vector<Segment> lines(wire.size());
    std::ranges::transform(wire, lines.begin(), &Belt::line);
    return Grid(lines);
}

bool is_caught(const Unit& unit) {
    return unit.delay > Minutes() && !unit.march.route.empty();
}

} // namespace

Entanglements::Entanglements(std::span<const Belt> wire) : wire_(wire), grid_(grid_of_wire(wire)) {}

const Belt* Entanglements::worst_on(const Segment& step, Side side) const {
    const Belt* worst = nullptr;
    const auto rank = [&](const Belt& belt) { return std::pair(belt.side == side, belt.stage); };
    for (const Grid::Id id : grid_.near(step)) {
        const Belt& belt = wire_[id];
        if (belt.stage != Wire::destroyed && crossing_ahead(step, belt.line()) &&
            (!worst || rank(belt) < rank(*worst))) {
            worst = &belt;
        }
    }
    return worst;
}

bool Entanglements::part(const Unit& a, const Unit& b) const {
    // From both ends, so that a unit standing on the wire is through it whoever asks.
    return is_caught(a) || is_caught(b) || (worst_on({a.at, b.at}, a.side) && worst_on({b.at, a.at}, b.side));
}

} // namespace sandtable::brigade
