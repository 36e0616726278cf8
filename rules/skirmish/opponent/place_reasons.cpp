#include "rules/skirmish/opponent/place_reasons.hpp"

#include "engine/data/text.hpp"

namespace sandtable::skirmish::opponent {
namespace {

using Reason = std::optional<std::string>;

/// One man before and after what he is about to do.
class Change {
public:
    Change(const Fight& before, const Fight& after, int man)
        : situation_(*before.situation), before_(before), after_(after), man_(man) {}

    /// The first of these that is so.
    std::string of_place() const {
        for (const auto reason : {&Change::escapes, &Change::hides, &Change::flanks, &Change::shelters,
                                  &Change::sights, &Change::reaches, &Change::shuts_out, &Change::outranges,
                                  &Change::advances, &Change::spreads}) {
            if (Reason found = (this->*reason)()) {
                return std::move(*found);
            }
        }
        if (const auto enemy = best_target(); enemy && after_.best_shot(man_) > before_.best_shot(man_)) {
            return fmt::format("he has a better shot at {}", name(*enemy));
        }
        return after_.exposure(man_) < before_.exposure(man_) ? "he is a harder shot for the enemy"
                                                              : "he is better placed for the turns to come";
    }

    /// For going prone, or for finding cover.
    Reason shelters() const {
        const auto enemy = most([&](int each) {
            return before_.theirs.threats[each][man_].chance - after_.theirs.threats[each][man_].chance;
        });
        if (!enemy || !sees(after_, *enemy)) {
            return std::nullopt;
        }
        const Sighting sighting = sighting_from(*enemy);
        const bool has_moved = fighter(after_).spot != fighter(before_).spot;
        if (has_moved && (sighting.sight != Sight::cover || sight_from(before_, *enemy) == Sight::cover)) {
            return std::nullopt;
        }
        const int drop =
            before_.theirs.threats[*enemy][man_].chance - after_.theirs.threats[*enemy][man_].chance;
        const std::string harder =
            bars_measuring(situation_.state) ? "harder" : fmt::format("{}% harder", drop);
        return has_moved ? fmt::format("covered by the {} he is {} for {} to hit, and still sees him",
                                       spoken(sighting.cause), harder, name(*enemy))
                         : fmt::format("in the open he is then {} for {} to hit", harder, name(*enemy));
    }

private:
    const Fighter& fighter(const Fight& fight) const { return fight.ours.men[man_]; }
    Point at(const Fight& fight) const { return fighter(fight).at; }
    const std::string& name(int enemy) const { return before_.theirs.men[enemy].man->label(); }

    Sight sight_from(const Fight& fight, int enemy) const {
        return situation_.survey.line(fight.theirs.men[enemy].spot, fighter(fight).spot).sight;
    }
    Sight sight_of(const Fight& fight, int enemy) const {
        return situation_.survey.line(fighter(fight).spot, fight.theirs.men[enemy].spot).sight;
    }
    bool sees(const Fight& fight, int enemy) const { return sight_from(fight, enemy) != Sight::blocked; }

    Sighting sighting_from(int enemy) const {
        return sight_between(sight_conditions_of(situation_.state), before_.theirs.men[enemy].man->at,
                             footprint_of({}, at(after_), {}));
    }

    /// The enemy in view for whom the measure is greatest, if it is above nothing.
    std::optional<int> most(const std::function<double(int)>& measure) const {
        std::optional<int> best;
        for (int enemy = 0; enemy < before_.theirs.size; ++enemy) {
            if (before_.theirs.men[enemy].man && measure(enemy) > (best ? measure(*best) : 0)) {
                best = enemy;
            }
        }
        return best;
    }

    /// Those whom he can no longer see, the most dangerous first.
    std::optional<int> lost_from_sight() const {
        return most(
            [&](int each) { return sees(after_, each) ? 0 : before_.theirs.threats[each][man_].chance; });
    }

    std::optional<int> best_target() const {
        return most(
            [&](int each) { return shot_worth(after_.ours.threats[man_][each], after_.theirs.men[each]); });
    }

    Reason escapes() const {
        const Man& man = *fighter(before_).man;
        return situation_.pending_loss(man, at(after_)) < situation_.pending_loss(man, at(before_))
                   ? Reason("he gets away from the live grenade")
                   : std::nullopt;
    }

    Reason hides() const {
        return most([&](int each) { return sees(after_, each); }) ? std::nullopt : shuts_out();
    }

    Reason shuts_out() const {
        const auto enemy = lost_from_sight();
        return enemy ? Reason(fmt::format("he is hidden from {} by the {}", name(*enemy),
                                          spoken(sighting_from(*enemy).cause)))
                     : std::nullopt;
    }

    Reason flanks() const {
        const auto enemy = best_target();
        return enemy && sight_of(before_, *enemy) == Sight::cover && sight_of(after_, *enemy) == Sight::clear
                   ? Reason(fmt::format("he gets round {}'s cover", name(*enemy)))
                   : std::nullopt;
    }

    Reason sights() const {
        const auto enemy = best_target();
        return enemy && !sees(before_, *enemy) ? Reason(fmt::format("he gains a shot at {}", name(*enemy)))
                                               : std::nullopt;
    }

    Reason reaches() const {
        const auto enemy = most([&](int each) { return after_.ours.threats[man_][each].blast; });
        const bool is_better = after_.best_throw(man_) > 1.2 * before_.best_throw(man_);
        return enemy && is_better && fighter(before_).hand != Hand::empty
                   ? Reason(fmt::format("he has a better throw at {}", name(*enemy)))
                   : std::nullopt;
    }

    Reason outranges() const {
        const auto worst = [&](const Fight& fight) {
            const auto enemy = most([&](int each) { return fight.theirs.threats[each][man_].blast; });
            return enemy ? fight.theirs.threats[*enemy][man_].blast : 0;
        };
        return worst(after_) < 0.8 * worst(before_) ? Reason("he is harder to catch with a grenade")
                                                    : std::nullopt;
    }

    Reason advances() const {
        const Objective& objective = *fighter(before_).objective;
        if (objective.progress_at(at(after_), fighter(after_).moves) <= 0) {
            return std::nullopt;
        }
        switch (objective.kind) {
        case Objective::Kind::enemy: return fmt::format("he closes in on {}", objective.enemy->label());
        case Objective::Kind::search: return "he goes looking for the enemy";
        default: return "he makes for the centre, which decides a stalemate";
        }
    }

    Reason spreads() const {
        const auto splashed = [&](const Fight& fight) {
            return most([&](int each) { return fight.theirs.threats[each][man_].splash; });
        };
        return splashed(before_) && !splashed(after_) && !situation_.state.options.fog
                   ? Reason("he leaves a grenade less to catch")
                   : std::nullopt;
    }

    const Situation& situation_;
    const Fight& before_;
    const Fight& after_;
    int man_;
};

} // namespace

std::string reason_to_move(const Fight& before, const Fight& after, int man) {
    return Change(before, after, man).of_place();
}

std::string reason_to_lie_low(const Fight& before, const Fight& after, int man) {
    return Change(before, after, man).shelters().value_or("he is harder to hit if he is caught in the open");
}

} // namespace sandtable::skirmish::opponent
