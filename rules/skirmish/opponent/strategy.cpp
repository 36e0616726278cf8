#include "rules/skirmish/opponent/strategy.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/opponent/situation.hpp"

#include <numeric>

namespace sandtable::skirmish::opponent {
namespace {

/// A dead man's kit is lost with him, so nobody carries more than he is likely to use.
constexpr int rounds_a_man = 15;
/// A weapon with fewer rounds than this in store for it is drawn only if there is no other.
constexpr int few_rounds = 5;
/// About how many fit men a battle costs, which tells how many battles the grenades must last.
constexpr int men_a_battle = 3;
/// A retreat must bring a patrol that is stronger by this much CE.
constexpr int worthwhile_relief = 120;
/// So many bloodless stalemates lost in a row show that the campaign cannot be fought out.
constexpr std::ptrdiff_t most_stalemates = 3;

/// The fittest, after any who must stay on. The bleeding rest, unless there is nobody else.
std::vector<PieceId> men_for(const State& state, Side side) {
    std::vector<PieceId> men = staying_on(state, side);
    if (!men.empty() && !state.options.winner_fills_up) {
        return men;
    }
    // The usual patrol has a leader in it, if one is fit.
    const Platoon& platoon = state.campaign.platoons[side];
    std::vector<Soldier> soldiers = platoon.men;
    const std::vector<Kit> usual = usual_patrol(state, side);
    std::ranges::stable_sort(soldiers, std::greater(), [&](const Soldier& soldier) {
        return std::pair(std::ranges::count(usual, soldier.id, &Kit::id), soldier.ce);
    });
    for (const Soldier& soldier : soldiers) {
        if (men.size() < patrol_size && !lists(men, soldier.id) &&
            (men.empty() || soldier.ce > bleeding_ce)) {
            men.push_back(soldier.id);
        }
    }
    return men;
}

/// Rifles while they last, as they hit most often for the fewest rounds.
std::vector<Kit> kit_for(const State& state, Side side, std::span<const PieceId> men) {
    Stores stores = stores_to_draw_on(state, side);
    const int battles = std::max(1, fit_men(state.campaign.platoons[side]) / men_a_battle);
    int grenades = (stores.grenades + battles - 1) / battles;
    std::vector<Kit> kits;
    for (const PieceId& id : men) {
        const int men_left = static_cast<int>(men.size() - kits.size());
        const Weapon weapon =
            std::ranges::max({Weapon::rifle, Weapon::smg, Weapon::revolver}, {}, [&](Weapon each) {
                return std::pair(stores.weapons(each) > 0, std::min(stores.rounds(each), few_rounds));
            });
        const int sharing = std::clamp(stores.weapons(weapon), 1, men_left);
        const int share =
            std::max(stores.rounds(weapon) / sharing, std::min(stores.rounds(weapon), few_rounds));
        const int wanted = std::max(rounds_a_man, magazine_of(weapon, state.options));
        kits.push_back(
            {id, weapon, std::min(share, wanted), std::min(2, (grenades + men_left - 1) / men_left)});
        grenades -= kits.back().grenades;
        stores = after_drawing(stores, std::span(kits).last(1));
    }
    return kits;
}

bool can_hurt(const Stores& stores) {
    return stores.grenades > 0 ||
           std::ranges::any_of(std::array{Weapon::rifle, Weapon::smg, Weapon::revolver}, [&](Weapon weapon) {
               return stores.weapons(weapon) > 0 && stores.rounds(weapon) > 0;
           });
}

bool is_deadlocked(const Campaign& campaign, Side side) {
    const auto latest =
        std::find_if(campaign.battles.rbegin(), campaign.battles.rend(), [&](const Report& report) {
            return report.verdict != Verdict{enemy_of(side), Ending::stalemate} || !report.casualties.empty();
        });
    return latest - campaign.battles.rbegin() >= most_stalemates;
}

/// Of the best patrol that it could send next, if it lost this battle now.
int relief_ce(const State& state, Side side) {
    std::vector<int> ce;
    for (const Soldier& soldier : state.campaign.platoons[side].men) {
        const Man* man = find_piece(state.men, soldier.id);
        const int now = man ? man->ce : soldier.ce;
        ce.push_back(now > bleeding_ce ? now : 0);
    }
    std::ranges::sort(ce, std::greater());
    ce.resize(patrol_size);
    return std::reduce(ce.begin(), ce.end());
}

} // namespace

Decision muster_for(const State& state, Side side, Level level) {
    const auto concede = [&](std::string why) {
        return Decision{command_of(Concede{side}), {}, "Concede the campaign", std::move(why)};
    };
    if (!can_hurt(stores_to_draw_on(state, side))) {
        return concede("the platoon has nothing left to fight with");
    }
    if (is_deadlocked(state.campaign, side)) {
        return concede("it cannot come to grips with the enemy, who holds the ground");
    }
    ChoosePatrol order{side, level == Level::random ? usual_patrol(state, side)
                                                    : kit_for(state, side, men_for(state, side))};
    while (!check(state, order) && order.men.size() > 1) {
        order.men.pop_back();
    }
    if (!check(state, order)) {
        return concede("the platoon cannot arm a patrol");
    }
    const bool stays_on = !staying_on(state, side).empty();
    return {command_of(order),
            {},
            stays_on ? "Send the same patrol out again" : "Send out the fittest men",
            stays_on ? "the winners must stay on" : "any who are worse hurt regain CE by resting"};
}

std::optional<Decision> retreat_for(const State& state, Side side) {
    const auto retreat = [&](std::string why) {
        return Decision{command_of(Retreat{side}), {}, "Retreat", std::move(why)};
    };
    if (!state.campaign.is_on()) {
        return std::nullopt;
    }
    const bool is_spent = std::ranges::none_of(
        state.men, [&](const Man& man) { return man.side == side && !man.is_dead() && is_armed(man); });
    if (is_spent) {
        return retreat("the patrol can do no more harm, and its men are worth more than the field");
    }
    const int relief = relief_ce(state, side);
    const int own = strength_of(state, side).ce;
    const int enemy = supposed_enemy(state, side).ce;
    if (relief < own + worthwhile_relief) {
        return std::nullopt;
    }
    if (enemy + worthwhile_relief <= relief && !state.options.winner_fills_up) {
        return retreat(fmt::format("{}'s battered patrol must then stay on, and face a fresher one",
                                   title_of(enemy_of(side))));
    }
    if (own + worthwhile_relief <= enemy) {
        return retreat("the patrol is outmatched, and a fresher one can take its place");
    }
    return std::nullopt;
}

} // namespace sandtable::skirmish::opponent
