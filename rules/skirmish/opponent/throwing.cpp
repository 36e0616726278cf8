#include "rules/skirmish/opponent/throwing.hpp"

#include "rules/skirmish/grenade.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// Against a crowd he looks no further than the nearest few.
constexpr std::size_t most_targets = 8;
/// A throw that promises less is a grenade wasted.
constexpr double least_worth = 10;

/// A throw from where he may yet move to.
class Thrower {
public:
    Thrower(const Situation& situation, const Man& man, Point from)
        : situation_(situation), man_(man), from_(from), footprint_(footprint_of(man.base, from, man.facing)),
          without_smoke_(sight_conditions_of(situation.state)) {
        without_smoke_.smoke = {};
    }

    /// At that point, or as far towards it as he can throw. None if it could hurt any but an enemy.
    std::optional<Aim> aim_towards(Point point) const {
        const Gap whole = gap_between(footprint_, footprint_of(point));
        const Point at = within(whole.length, longest_throw)
                             ? point
                             : whole.span.at(longest_throw.units() / whole.length.units());
        const Segment flight{whole.span.from, at};
        if (!situation_.state.table.map.index().table.contains(at)) {
            return std::nullopt;
        }
        Aim aim{at};
        for (const Man& man : situation_.state.men) {
            const double worth = man.is_dead() ? 0 : worth_against(man, flight);
            if (worth > 0 && !are_enemies(man.side, man_.side) && !is_spared(man)) {
                return std::nullopt;
            }
            aim.worth += are_enemies(man.side, man_.side) ? worth : 0;
        }
        return aim;
    }

private:
    bool is_spared(const Man& man) const {
        return man.side == man_.side && !situation_.state.options.blast_hurts_friends;
    }

    double worth_against(const Man& man, const Segment& flight) const {
        const Options& options = situation_.state.options;
        const Point at = &man == &man_ ? from_ : man.at;
        const auto landing = [&](int error) { return flight.at(scatter_factor(error, options)); };
        const Segment landings{landing(scatter_odds().front().error), landing(scatter_odds().back().error)};
        if (distance(nearest_on(landings, at), at) > blast_radius + (man.base.width + man.base.depth) / 2) {
            return 0;
        }
        const Footprint footprint = footprint_of(man.base, at, man.facing);
        const int ce = man.ce - (man.side == man_.side ? 0 : situation_.pending_loss(man, at));
        double worth = 0;
        for (const auto& [error, chance] : scatter_odds()) {
            const int loss = blast_loss(gap_between(footprint_of(landing(error)), footprint).length);
            if (loss > 0 &&
                (!options.walls_shield ||
                 sight_between(without_smoke_, landing(error), footprint).sight != Sight::blocked)) {
                worth += chance * situation_.loss_worth(ce, loss, man.hand);
            }
        }
        return worth;
    }

    const Situation& situation_;
    const Man& man_;
    Point from_;
    Footprint footprint_;
    SightConditions without_smoke_;
};

/// Each enemy, and the middle of each pair that one burst could catch.
std::vector<Point> marks_for(const Situation& situation, Point from) {
    std::vector<Point> marks;
    for (const Man* enemy : situation.enemies) {
        if (within(distance(from, enemy->at), longest_throw + blast_radius)) {
            marks.push_back(enemy->at);
        }
    }
    std::ranges::stable_sort(marks, {}, [&](Point mark) { return distance(from, mark); });
    const std::size_t men = std::min(marks.size(), most_targets);
    marks.resize(men);
    for (std::size_t first = 0; first < men; ++first) {
        for (std::size_t second = first + 1; second < men; ++second) {
            if (within(distance(marks[first], marks[second]), blast_radius)) {
                marks.push_back((marks[first] + marks[second]) / 2.0);
            }
        }
    }
    return marks;
}

} // namespace

std::span<const Misjudgement> scatter_odds() {
    static const std::vector<Misjudgement> table = [] {
        const auto misjudge = [](Dice& dice) {
            const int over = dice.roll({"", 10});
            return over - dice.roll({"", 10});
        };
        std::vector<Misjudgement> all;
        for (const auto& [error, chance] : odds_of(misjudge)) {
            all.push_back({error, chance});
        }
        return all;
    }();
    return table;
}

std::vector<Aim> safe_aims(const Situation& situation, const Man& thrower, Point from) {
    const Thrower from_there(situation, thrower, from);
    std::vector<Aim> aims;
    for (const Point mark : marks_for(situation, from)) {
        if (const auto aim = from_there.aim_towards(mark); aim && aim->worth > least_worth) {
            aims.push_back(*aim);
        }
    }
    return aims;
}

} // namespace sandtable::skirmish::opponent
