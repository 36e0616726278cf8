#include "engine/data/text.hpp"
#include "rules/brigade/entanglements.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/table/purpose.hpp"

#include <glm/common.hpp>
#include <numeric>

namespace sandtable::brigade {
namespace {

constexpr Length tank_support_reach = metres(100);

using Party = std::vector<Unit*>;
using Melee = BySide<Party>;

bool fights_by_hand(const Unit& unit) {
    return unit.is_on_the_field() && unit.kind != Unit::Kind::tank;
}

Unit* nearest_in_contact(const Neighbours& neighbours, const Entanglements& wire, const Unit& unit) {
    std::vector<Unit*> enemies = neighbours.near(unit.footprint(), melee_reach, enemy_of(unit.side));
    std::erase_if(enemies,
                  [&](const Unit* enemy) { return !fights_by_hand(*enemy) || wire.part(unit, *enemy); });
    const auto nearest = std::ranges::min_element(
        enemies, {}, [&](const Unit* enemy) { return distance(enemy->at, unit.at); });
    return nearest == enemies.end() ? nullptr : *nearest;
}

/// Each unit fights the nearest enemy that it touches, so a long line breaks up into separate fights.
std::vector<Melee> melees_of(std::vector<Unit>& units, const Neighbours& neighbours,
                             const Entanglements& wire) {
    std::vector<std::size_t> leader(units.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leader_of = [&](std::size_t index) {
        while (leader[index] != index) {
            index = leader[index];
        }
        return index;
    };
    std::vector<std::size_t> engaged;
    for (std::size_t index = 0; index < units.size(); ++index) {
        const Unit& unit = units[index];
        if (const Unit* enemy = fights_by_hand(unit) && unit.side != Side::neutral
                                    ? nearest_in_contact(neighbours, wire, unit)
                                    : nullptr) {
            leader[leader_of(index)] = leader_of(enemy - units.data());
            engaged.push_back(index);
        }
    }
    std::map<std::size_t, Melee> by_leader;
    for (const std::size_t index : engaged) {
        by_leader[leader_of(index)][units[index].side].push_back(&units[index]);
    }
    std::vector<Melee> melees;
    melees.reserve(by_leader.size());
    for (auto& [first, melee] : by_leader) {
        melees.push_back(std::move(melee));
    }
    return melees;
}

int boxes_of(const Party& party) {
    int boxes = 0;
    for (const Unit* unit : party) {
        boxes += unit->boxes();
    }
    return boxes;
}

/// It stands for the party's quality, and takes its loss.
Unit& strongest_of(const Party& party) {
    return **std::ranges::max_element(party, {}, &Unit::boxes);
}

std::string labels_of(const Party& party) {
    std::vector<std::string> labels;
    std::ranges::transform(party, std::back_inserter(labels), &Unit::label);
    return joined(labels, " and ");
}

std::vector<MeleeFactor> factors_of(Umpire& umpire, const Neighbours& neighbours, const Party& party,
                                    const Party& enemy) {
    const Unit& strongest = strongest_of(party);
    const Hq* hq = umpire.hq(strongest.hq);
    const auto is_tank = [](const Unit* unit) { return unit->kind == Unit::Kind::tank; };
    const std::array applies{
        boxes_of(party) < boxes_of(enemy),
        2 * boxes_of(party) <= boxes_of(enemy),
        std::ranges::any_of(party,
                            [&](const Unit* unit) {
                                return std::ranges::any_of(
                                    neighbours.near(unit->footprint(), tank_support_reach, unit->side),
                                    is_tank);
                            }),
        strongest.posture != Posture::manning,
        std::ranges::none_of(party, &Unit::has_bombs),
        hq && hq->quality == Quality::elite,
        hq && hq->quality == Quality::raw};
    return factors_that_apply<MeleeFactor>(applies);
}

void give_way(Umpire& umpire, const Party& losers, const Party& winners) {
    const Point threat = strongest_of(winners).at;
    lose_box(umpire, strongest_of(losers), {"the melee's loser"});
    for (Unit* unit : losers) {
        const bool was_attacking = unit->doings.under_way_since.has_value();
        const Point ahead = heading(unit->facing);
        const Point back = glm::dot(threat - unit->at, ahead) >= 0 ? -ahead : ahead;
        if (unit->is_in_action()) {
            report_beaten(umpire, *unit, was_attacking);
            unit->at = glm::clamp(unit->at + back * umpire.state.options.melee_retreat.units(), Point(0),
                                  umpire.state.table.map->size);
        }
        halt(*unit);
        unit->posture = Posture::manning;
        unit->doings.dugout.reset();
    }
    for (Unit* unit : winners) {
        unit->doings.won_melee = unit->doings.under_way_since.has_value();
    }
}

void use_bombs(Umpire& umpire, Unit& unit) {
    if (unit.kind == Unit::Kind::company && unit.is_in_action() && ++unit.doings.melee_rounds >= 2 &&
        unit.has_bombs && rolls_a_one(subject_of(unit).under("bombs"), umpire.play.dice)) {
        unit.has_bombs = false;
        umpire.note(unit.label() + " runs out of bombs", {"a 1 on a d6"});
        report_no_bombs(umpire, unit);
    }
}

void fight(Umpire& umpire, const Neighbours& neighbours, const Melee& melee) {
    BySide<Score> scores;
    std::vector<std::string> working;
    for (const Side side : both_sides) {
        scores[side] =
            roll_melee(subject_of(strongest_of(melee[side])),
                       factors_of(umpire, neighbours, melee[side], melee[enemy_of(side)]), umpire.play.dice);
        working.push_back(
            fmt::format("{}, strength {}: {}", title_of(side), boxes_of(melee[side]), scores[side].working));
    }
    const Point at = (strongest_of(melee.red).at + strongest_of(melee.blue).at) / 2.0;
    const Side winner = scores.red.total >= scores.blue.total ? Side::red : Side::blue;
    const bool is_tie = scores.red.total == scores.blue.total;
    const std::string verb = fmt::format("{}{} {}", is_tie ? "tie" : "drive",
                                         melee[winner].size() == 1 ? "s" : "", is_tie ? "with" : "back");
    umpire.note(fmt::format("Melee at {}: {} {} {}", umpire.place_name(at), labels_of(melee[winner]), verb,
                            labels_of(melee[enemy_of(winner)])),
                std::move(working), {Cue::burst(at, metres(60))});
    if (!is_tie) {
        give_way(umpire, melee[enemy_of(winner)], melee[winner]);
    }
    for (const Side side : both_sides) {
        for (Unit* unit : melee[side]) {
            use_bombs(umpire, *unit);
        }
    }
}

} // namespace

void fight_melees(Umpire& umpire) {
    const Neighbours neighbours(umpire.state.units);
    for (const Melee& melee : melees_of(umpire.state.units, neighbours, Entanglements(umpire.state.wire))) {
        fight(umpire, neighbours, melee);
    }
}

} // namespace sandtable::brigade
