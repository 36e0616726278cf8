#include "rules/skirmish/muster.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/deployment.hpp"

namespace sandtable::skirmish {
namespace {

constexpr int squads = 3;
constexpr int squad_size = 6;
constexpr Stores full_stores{.rifles = 15,
                             .smgs = 4,
                             .revolvers = 1,
                             .rifle_rounds = 400,
                             .smg_rounds = 300,
                             .revolver_rounds = 24,
                             .grenades = 20};

// No two of a side share an initial, so that men are easy to tell apart on the table.
constexpr auto red_surnames = names("Abbott", "Baker", "Carter", "Davies", "Evans", "Foster", "Gough", "Hale",
                                    "Ingram", "Jessop", "Kemp", "Lowe", "Mason", "Nash", "Oakes", "Price",
                                    "Quinn", "Reed", "Shaw", "Tate", "Upton", "Vine", "Webb");
constexpr auto blue_surnames =
    names("Albrecht", "Brandt", "Claasen", "Dorn", "Eckert", "Falk", "Graf", "Horn", "Imhof", "Jung", "Kranz",
          "Lenz", "Moser", "Nagel", "Ott", "Pohl", "Ritter", "Stein", "Thiel", "Ulrich", "Vogel", "Wolff",
          "Zeller");

Man man_from(const Soldier& soldier, Side side, const Kit& kit, const Options& options) {
    Man man;
    man.id = soldier.id;
    man.name = soldier.name;
    man.side = side;
    man.rank = soldier.rank;
    man.ce = soldier.ce;
    man.weapon = kit.weapon;
    man.loaded = std::min(kit.rounds, magazine_of(kit.weapon, options));
    man.spare = kit.rounds - *man.loaded;
    man.grenades = kit.grenades;
    return man;
}

Kit usual_kit_for(const PieceId& id, std::size_t place, const Options& options) {
    const Weapon weapon = place == 0 || place == 3 ? Weapon::smg : Weapon::rifle;
    // The riflemen have the first call on the grenades.
    constexpr std::array turn_for_a_grenade{4, 0, 1, 5, 2, 3};
    const bool has_grenade = turn_for_a_grenade[place % patrol_size] < options.usual_grenades;
    return {id, weapon, usual_rounds(weapon, options), has_grenade ? 1 : 0};
}

/// A man whose weapon is not to be had takes another, and short rounds are shared out.
std::vector<Kit> within_stores(Stores stores, std::vector<Kit> kits, const Options& options) {
    for (Kit& kit : kits) {
        const std::array choices{kit.weapon, Weapon::rifle, Weapon::smg, Weapon::revolver};
        const Weapon weapon = *std::ranges::max_element(choices, {}, [&](Weapon each) {
            return std::pair(stores.weapons(each) > 0, stores.rounds(each) > 0);
        });
        kit.rounds = weapon == kit.weapon ? kit.rounds : usual_rounds(weapon, options);
        kit.weapon = weapon;
        --stores.weapons(weapon);
    }
    for (auto kit = kits.begin(); kit != kits.end(); ++kit) {
        int wanted = 0;
        std::for_each(kit, kits.end(),
                      [&](const Kit& each) { wanted += each.weapon == kit->weapon ? each.rounds : 0; });
        int& rounds = stores.rounds(kit->weapon);
        kit->rounds = wanted > rounds ? kit->rounds * rounds / wanted : kit->rounds;
        rounds -= kit->rounds;
        kit->grenades = std::min(kit->grenades, stores.grenades);
        stores.grenades -= kit->grenades;
    }
    return kits;
}

/// Among equals, by squads, so that a fresh platoon sends out its first.
std::vector<const Soldier*> fittest_first(const Platoon& platoon) {
    std::vector<const Soldier*> living;
    for (const Soldier& soldier : platoon.men) {
        if (!soldier.is_dead()) {
            living.push_back(&soldier);
        }
    }
    std::ranges::stable_sort(
        living, {}, [](const Soldier* soldier) { return std::pair(-soldier->ce, soldier->squad == 0); });
    return living;
}

/// A winning patrol takes in no others, unless the option allows.
bool has_free_places(const State& state, Side side) {
    return state.options.winner_fills_up || staying_on(state, side).empty();
}

Result<> check_men(const State& state, Side side, std::span<const Kit> kits) {
    if (kits.empty() || kits.size() > patrol_size) {
        return refuse("a patrol is one to {} men, not {}", patrol_size, kits.size());
    }
    const Platoon& platoon = state.campaign.platoons[side];
    for (const Kit& kit : kits) {
        const Soldier* soldier = platoon.find(kit.id);
        if (!soldier) {
            return refuse("there is no man {} in {}'s platoon", in_quotes(kit.id.text), title_of(side));
        }
        if (soldier->is_dead()) {
            return refuse("{} is dead", soldier->name);
        }
        if (std::ranges::count(kits, kit.id, &Kit::id) > 1) {
            return refuse("{} is named twice", soldier->name);
        }
        if (find_piece(state.table.tokens, kit.id)) {
            return refuse("there is already a piece with the id {}", in_quotes(kit.id.text));
        }
    }
    const std::vector<PieceId> staying = staying_on(state, side);
    const bool all_stay = std::ranges::all_of(
        staying, [&](const PieceId& id) { return std::ranges::count(kits, id, &Kit::id) > 0; });
    if (!all_stay || (!staying.empty() && kits.size() > staying.size() && !state.options.winner_fills_up)) {
        return refuse("{} won the last battle, so the survivors of that patrol fight this one{}",
                      title_of(side), state.options.winner_fills_up ? "" : ", and no others");
    }
    return {};
}

Result<> check_stores(const Stores& stores, std::span<const Kit> kits) {
    const Stores left = after_drawing(stores, kits);
    Result<> enough;
    for_each_field<Stores>([&](std::string_view key, int Stores::*count, const About&) {
        if (enough && left.*count < 0) {
            enough = refuse("too few {} in the stores: {} drawn, and there are {}", spoken(key),
                            stores.*count - left.*count, stores.*count);
        }
    });
    return enough;
}

} // namespace

Platoon raised_platoon(Side side, int seed) {
    auto surnames = side == Side::red ? red_surnames : blue_surnames;
    SeededDice dice(Seed(static_cast<std::uint64_t>(seed) * 2 + static_cast<std::uint64_t>(side)));
    for (std::size_t left = surnames.size(); left > 1; --left) {
        std::swap(surnames[left - 1], surnames[dice.roll({"", static_cast<int>(left)}) - 1]);
    }
    Platoon platoon{.name = fmt::format("{}'s platoon", surnames.front()), .stores = full_stores};
    for (int index = 0; index <= squads * squad_size; ++index) {
        const Rank in_squad = index % squad_size == 1 ? Rank::sergeant : Rank::private_soldier;
        const Rank rank = index == 0 ? Rank::officer : in_squad;
        platoon.men.push_back(
            {.id = {fmt::format("{}{}", title_of(side).front(), index + 1)},
             .name = fmt::format("{}{}", row_for(names("", "Sgt ", "Lt "), rank), surnames[index]),
             .rank = rank,
             .squad = (index + squad_size - 1) / squad_size});
    }
    return platoon;
}

std::vector<Man> fresh_patrol(Side side, const Options& options) {
    const Platoon platoon = raised_platoon(side, 0);
    std::vector<Man> men;
    for (const Soldier& soldier : std::span(platoon.men).subspan(1, patrol_size)) {
        men.push_back(man_from(soldier, side, usual_kit_for(soldier.id, men.size(), options), options));
        men.back().id = {fmt::format("{}{}", title_of(side).front(), men.size())};
    }
    return men;
}

std::vector<PieceId> staying_on(const State& state, Side side) {
    const Campaign& campaign = state.campaign;
    std::vector<PieceId> survivors;
    if (!campaign.battles.empty() && campaign.battles.back().verdict.winner == side) {
        for (const Soldier& soldier : campaign.platoons[side].men) {
            if (!soldier.is_dead() && find_piece(campaign.battles.back().men, soldier.id)) {
                survivors.push_back(soldier.id);
            }
        }
    }
    return survivors;
}

Stores stores_to_draw_on(const State& state, Side side) {
    const Platoon& platoon = state.campaign.platoons[side];
    Stores stores = platoon.stores;
    for (const Man& man : state.men) {
        if (!man.is_dead() && platoon.has_chosen && platoon.find(man.id)) {
            ++stores.weapons(man.weapon);
            stores.rounds(man.weapon) += man.rounds_loaded() + man.spare;
            // One with its pin out can only be thrown away.
            stores.grenades += man.grenades - (man.hand == Hand::pin_out ? 1 : 0);
        }
    }
    return stores;
}

Stores after_drawing(Stores stores, std::span<const Kit> kits) {
    for (const Kit& kit : kits) {
        --stores.weapons(kit.weapon);
        stores.rounds(kit.weapon) -= kit.rounds;
        stores.grenades -= kit.grenades;
    }
    return stores;
}

std::vector<Kit> usual_kit(const State& state, Side side, std::span<const PieceId> men) {
    std::vector<Kit> kits;
    for (const PieceId& id : men) {
        kits.push_back(usual_kit_for(id, kits.size(), state.options));
    }
    return within_stores(stores_to_draw_on(state, side), std::move(kits), state.options);
}

int usual_rounds(Weapon weapon, const Options& options) {
    return 2 * magazine_of(weapon, options);
}

Kit kit_to_join(const State& state, Side side, std::span<const Kit> others, const PieceId& id) {
    Stores left = after_drawing(stores_to_draw_on(state, side), others);
    for_each_field<Stores>(
        [&](std::string_view, int Stores::*count, const About&) { left.*count = std::max(0, left.*count); });
    const Weapon weapon =
        std::ranges::count(others, Weapon::smg, &Kit::weapon) < 2 ? Weapon::smg : Weapon::rifle;
    const bool has_grenade =
        std::ranges::count(others, 0, &Kit::grenades) + state.options.usual_grenades > std::ssize(others);
    return within_stores(left, {{id, weapon, usual_rounds(weapon, state.options), has_grenade ? 1 : 0}},
                         state.options)
        .front();
}

std::vector<Kit> usual_patrol(const State& state, Side side) {
    const Platoon& platoon = state.campaign.platoons[side];
    std::vector<PieceId> men = staying_on(state, side);
    std::vector<const Soldier*> living =
        has_free_places(state, side) ? fittest_first(platoon) : std::vector<const Soldier*>();
    std::erase_if(living, [&](const Soldier* soldier) { return lists(men, soldier->id); });
    const auto can_lead = [](const Soldier* soldier) {
        return soldier->rank != Rank::private_soldier && soldier->ce >= fit_ce;
    };
    const bool is_led =
        std::ranges::any_of(men, [&](const PieceId& id) { return can_lead(platoon.find(id)); });
    if (const auto leader = std::ranges::find_if(living, can_lead); leader != living.end() && !is_led) {
        std::rotate(living.begin(), leader, leader + 1);
    }
    for (const Soldier* soldier : living) {
        // A man who is bleeding would only die out there.
        if (men.size() < patrol_size && (men.empty() || soldier->ce > bleeding_ce)) {
            men.push_back(soldier->id);
        }
    }
    return usual_kit(state, side, men);
}

std::vector<Kit> same_as_last_time(const State& state, Side side) {
    const Platoon& platoon = state.campaign.platoons[side];
    const std::vector<PieceId> staying = staying_on(state, side);
    std::vector<const Soldier*> reserves = fittest_first(platoon);
    std::erase_if(reserves, [&](const Soldier* soldier) {
        return !has_free_places(state, side) || std::ranges::count(platoon.patrol, soldier->id, &Kit::id) > 0;
    });
    std::vector<Kit> kits;
    auto reserve = reserves.begin();
    for (Kit kit : platoon.patrol) {
        const Soldier* soldier = platoon.find(kit.id);
        if (soldier && !soldier->is_dead() && (staying.empty() || lists(staying, kit.id))) {
            kits.push_back(std::move(kit));
        } else if (reserve != reserves.end()) {
            kit.id = (*reserve++)->id;
            kits.push_back(std::move(kit));
        }
    }
    return within_stores(stores_to_draw_on(state, side), std::move(kits), state.options);
}

Result<ChoosePatrol> check(const State& state, const ChoosePatrol& order) {
    if (!state.campaign.is_on() || !state.battle.is_forming()) {
        return refuse("patrols are chosen before each battle of a campaign");
    }
    const std::vector<Kit> kits = order.men.empty() ? usual_patrol(state, order.side) : order.men;
    return check_fighting(order.side)
        .and_then([&] { return check_men(state, order.side, kits); })
        .and_then([&] { return check_stores(stores_to_draw_on(state, order.side), kits); })
        .map([&] {
            return ChoosePatrol{order.side, kits};
        });
}

Value resolve(State& state, const ChoosePatrol& order, Play& play) {
    Platoon& platoon = state.campaign.platoons[order.side];
    platoon.stores = after_drawing(stores_to_draw_on(state, order.side), order.men);
    platoon.patrol = order.men;
    platoon.has_chosen = true;
    std::erase_if(state.men, [&](const Man& man) { return platoon.find(man.id); });
    Event drawing{.text = fmt::format("{} draws its kit", title_of(order.side)),
                  .audience = own_audience(order.side)};
    for (const Kit& kit : order.men) {
        state.men.push_back(man_from(*platoon.find(kit.id), order.side, kit, state.options));
        drawing.working.push_back(fmt::format("{}: {}, {}, {}", state.men.back().label(), name_of(kit.weapon),
                                              counted(kit.rounds, "round"),
                                              counted(kit.grenades, "grenade")));
    }
    line_up(state, order.side);
    play.report(
        {.text = fmt::format("{} has chosen its patrol", title_of(order.side)), .audience = Audience::all()});
    play.report(std::move(drawing));
    if (state.campaign.platoons[enemy_of(order.side)].has_chosen) {
        state.battle.stage = Stage::deployment;
    }
    return Value().set("men", encode(order.men)).set("stores", encode(platoon.stores));
}

} // namespace sandtable::skirmish
