#include "rules/skirmish/opponent/strategy.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/opponent/situation.hpp"

#include <numeric>

namespace sandtable::skirmish::opponent {
namespace {

/// Nobody is sent out with fewer, while there are so many.
constexpr int few_rounds = 5;
/// About how many fit men a battle costs, which tells how many battles the grenades must last.
constexpr int men_a_battle = 3;
/// A retreat must bring a patrol that is stronger by this much CE.
constexpr int worthwhile_relief = 200;
/// So many bloodless stalemates lost in a row show that the campaign cannot be fought out.
constexpr std::ptrdiff_t most_stalemates = 3;

/// The usual kit while the stores are ample. As they dwindle, a share of what is left for each battle to
/// come.
std::vector<Kit> rationed_patrol(const State& state, Side side) {
    const Stores stores = stores_to_draw_on(state, side);
    const int battles = std::max(1, fit_men(state.campaign.platoons[side]) / men_a_battle);
    std::vector<Kit> kits = usual_patrol(state, side);
    // An smg that cannot be fed is worse than a rifle.
    for (Kit& kit : kits) {
        if (kit.weapon == Weapon::smg && stores.smg_rounds < 2 * magazine_of(Weapon::smg, state.options)) {
            const Stores left = after_drawing(stores, kits);
            const int rounds = std::min(left.rifle_rounds, usual_rounds(Weapon::rifle, state.options));
            kit = left.rifles > 0 && rounds >= few_rounds ? Kit{kit.id, Weapon::rifle, rounds, kit.grenades}
                                                          : kit;
        }
    }
    // About half of what is drawn comes back.
    const auto ration = [&](int stock) { return std::min(stock, (2 * stock + battles - 1) / battles); };
    int grenades = ration(stores.grenades);
    for (Kit& kit : kits) {
        const auto sharing = static_cast<int>(std::ranges::count(kits, kit.weapon, &Kit::weapon));
        kit.rounds = std::min(kit.rounds, std::max(few_rounds, ration(stores.rounds(kit.weapon)) / sharing));
        kit.grenades = std::min(kit.grenades, grenades);
        grenades -= kit.grenades;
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
    ChoosePatrol order{side,
                       level == Level::random ? usual_patrol(state, side) : rationed_patrol(state, side)};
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
    // Leaving costs what losing would, so it pays only when the fight is going badly and the winner is
    // battered.
    const Strength own = strength_of(state, side);
    const Strength enemy = strength_of(state, enemy_of(side));
    const bool is_losing =
        break_loss(own.starting_ce) - own.lost() < break_loss(enemy.starting_ce) - enemy.lost();
    if (is_losing && own.lost() > steady_loss(own.starting_ce) &&
        enemy.lost() > steady_loss(enemy.starting_ce) &&
        relief_ce(state, side) >= std::max(own.ce, enemy.ce) + worthwhile_relief) {
        return retreat(fmt::format("{}'s battered patrol must then stay on, and face a fresher one",
                                   title_of(enemy_of(side))));
    }
    return std::nullopt;
}

} // namespace sandtable::skirmish::opponent
