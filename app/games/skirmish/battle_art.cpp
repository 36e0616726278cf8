#include "app/games/skirmish/battle_art.hpp"

#include "app/scene/piece_art.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/scoring.hpp"

#include <cmath>
#include <map>

namespace sandtable::skirmish {
namespace {

/// With labels that keep off the figure, which is larger than its base.
void add_figure(Scene& scene, const Man& man, std::string status, Colour colour, double opacity) {
    constexpr std::array stances{Stance::standing, Stance::kneeling, Stance::prone, Stance::face_up,
                                 Stance::face_down};
    add_soldier(scene, man, man.is_dead() ? Stance::dead : row_for(stances, man.pose),
                row_for(std::array{Arm::rifle, Arm::smg, Arm::revolver}, man.weapon), opacity);
    const Length figure = reach_of(man) * (man.is_lying() || man.is_dead() ? 1.9 : 1.5);
    scene.occupied.push_back(disc(man.at, figure * 0.9).bounds());
    add_name(scene, man, std::sqrt(opacity));
    scene.labels.back().clearance = figure;
    if (!status.empty()) {
        scene.labels.push_back(
            {Label::Kind::status, man.at, std::move(status), colour, figure, std::sqrt(opacity)});
    }
}

void add_man(Scene& scene, const Man& man, bool is_courier) {
    if (man.is_dead()) {
        add_figure(scene, man, "dead", colours::quiet, 0.35);
        return;
    }
    std::vector<std::string> status;
    if (man.ce < full_ce) {
        scene.bases.emplace_back(Stroke{arc(man.at, reach_of(man) * 1.5, Angle(), 360.0 * man.ce / full_ce),
                                        marking(colour_of_ce(man.ce))});
        status.push_back(std::to_string(man.ce));
    }
    if (man.pose != Pose::standing) {
        status.push_back(spoken(name_of(man.pose)));
    }
    if (man.hand != Hand::empty) {
        status.emplace_back(man.hand == Hand::pin_out ? "pin out" : "grenade");
    }
    if (is_courier) {
        status.emplace_back("courier");
    }
    const Colour unarmed = man.ce < full_ce ? colour_of_ce(man.ce) : colours::text;
    add_figure(scene, man, joined(status),
               row_for(std::array{unarmed, colours::grave, colours::bad}, man.hand), 1);
}

void add_last_seen(Scene& scene, const LastSeen& last, int turn) {
    Man man;
    man.name = last.ce > 0 ? last.name + "?" : last.name;
    man.side = last.side;
    man.at = last.at;
    man.weapon = last.weapon;
    man.pose = last.pose;
    man.ce = last.ce;
    if (man.is_dead()) {
        add_man(scene, man, false);
        return;
    }
    const int ago = turn - last.turn;
    add_halo(scene.pieces, man, dashes(colours::pale(last.side).faded(0.8), 1.2));
    add_figure(scene, man, ago == 0 ? "just seen" : fmt::format("seen in turn {}", last.turn), colours::text,
               ago < 2 ? 0.5 : 0.3);
}

void add_zones(Scene& scene, const State& state) {
    for (const Side side : both_sides) {
        scene.scenery.emplace_back(Wash{region_of(zone_of(state, side)), colours::of(side).faded(0.16),
                                        dashes(colours::pale(side), 1.5)});
    }
}

/// A dot for each action that a man of the acting side has left.
void add_actions_left(Scene& scene, const State& state) {
    for (const Man& man : state.men) {
        for (int pip = 0; man.side == state.battle.acting && pip < actions_left(man); ++pip) {
            const Point at = man.at + heading(Angle(65 + 45 * pip)) * reach_of(man).units() * 1.7;
            scene.marks.emplace_back(Dot{at, colours::brass, 3});
        }
    }
}

void add_dropped(Scene& scene, const DroppedGrenade& grenade) {
    scene.zones.emplace_back(
        Plate{disc(grenade.at, blast_radius), colours::bad.faded(0.18), dashes(colours::bad)});
    scene.labels.push_back({Label::Kind::tag, grenade.at, "Live grenade", colours::bad, inches(1)});
}

void add_goal(Scene& scene, const State& state, const Goal& goal) {
    const bool is_dump = state.battle.mission.kind == Mission::Kind::raid;
    const Side holder = goal.manned.red ? Side::red : Side::blue;
    const Colour held = goal.manned.red != goal.manned.blue ? colours::of(holder) : colours::brass;
    const Colour colour = goal.is_destroyed ? colours::quiet.faded(0.5) : held;
    scene.zones.emplace_back(
        Plate{disc(goal.at, state.options.goal_reach), colour.faded(0.13), dashes(colour, 2)});
    const auto at = [&](double x, double y) { return goal.at + Point(x, y); };
    if (goal.is_destroyed) {
        scene.zones.emplace_back(
            Sprite{.at = goal.at, .across = inches(3), .tint = colours::black.faded(0.7)});
    } else if (is_dump) {
        for (const Point crate : {at(-0.35, 0.2), at(0.35, 0.25), at(0, -0.35)}) {
            scene.zones.emplace_back(
                Plate{footprint_of(Shape::rect(inches(0.65), inches(0.55)), crate, Angle(crate.x * 40)),
                      Colour{0xA9834B}, marking(Colour{0x4A3820}, 1)});
        }
    } else {
        scene.zones.emplace_back(Stroke{{at(0, 0), at(0, -1.6)}, marking(colours::white, 1.5)});
        scene.zones.emplace_back(
            Plate{{{at(0, -1.6), at(1.2, -1.2), at(0, -0.8)}}, colour, marking(colour, 1)});
    }
    const std::string name = is_dump ? "Dump" : capitalised(goal.name);
    scene.labels.push_back({Label::Kind::status, at(0, -state.options.goal_reach.units()),
                            goal.is_destroyed ? "Destroyed" : name, colours::brass});
}

void add_mission(Scene& scene, const State& state) {
    const Mission& mission = state.battle.mission;
    for (const Goal& goal : mission.goals) {
        add_goal(scene, state, goal);
    }
    if (mission.kind == Mission::Kind::crossing) {
        const Box zone = zone_of(state, enemy_of(mission.attacker));
        scene.zones.emplace_back(Wash{region_of(zone), colours::brass.faded(0.1), dashes(colours::brass, 2)});
        scene.labels.push_back({Label::Kind::status, zone.centre(),
                                fmt::format("{} must get here", title_of(mission.attacker)), colours::brass,
                                inches(1)});
    }
}

/// Each man's route, with shots and bursts over them.
void add_deeds(Scene& scene, std::span<const Deed> deeds) {
    std::map<PieceId, Stroke> routes;
    for (const Deed& deed : deeds) {
        const Colour colour = colours::pale(deed.side);
        if (deed.path.empty()) {
            continue;
        }
        if (deed.kind == Deed::Kind::move) {
            Stroke& route = routes[deed.by];
            route.pen = marking(colours::of(deed.side), 2.5);
            std::ranges::copy(std::span(deed.path).subspan(route.points.empty() ? 0 : 1),
                              std::back_inserter(route.points));
        } else if (deed.kind == Deed::Kind::lob) {
            scene.marks.emplace_back(Stroke{deed.path, dashes(colours::grave.faded(0.8), 1.2)});
            scene.zones.emplace_back(Plate{disc(deed.path.back(), inches(1.5)), colours::grave.faded(0.4),
                                           marking(colours::grave, 1.5)});
            scene.marks.emplace_back(Dot{deed.path.back(), colours::grave, 3});
        } else {
            const bool hit = deed.kind == Deed::Kind::hit;
            scene.marks.emplace_back(Stroke{deed.path, {colour.faded(hit ? 0.9 : 0.35), hit ? 1.5 : 1}, hit});
        }
    }
    for (auto& [id, route] : routes) {
        scene.zones.emplace_back(Dot{route.points.front(), route.pen.colour, 3.5});
        scene.zones.emplace_back(std::move(route));
    }
}

} // namespace

void add_battle(Scene& scene, const View& view) {
    const auto& state = view.as<State>();
    const Battle& battle = state.battle;
    add_mission(scene, state);
    if (battle.stage == Stage::over) {
        add_deeds(scene, battle.deeds);
    }
    for (const LastSeen& last : battle.last_seen) {
        if (!find_piece(state.men, last.id)) {
            add_last_seen(scene, last, battle.turn);
        }
    }
    const Man* courier = courier_of(state);
    for (const bool dead : {true, false}) {
        for (const Man& man : state.men) {
            if (man.is_dead() == dead) {
                add_man(scene, man, &man == courier);
            }
        }
    }
    if (battle.stage == Stage::deployment) {
        add_zones(scene, state);
    } else if (battle.is_on()) {
        add_actions_left(scene, state);
        for (const DroppedGrenade& grenade : battle.dropped) {
            add_dropped(scene, grenade);
        }
    }
}

Colour colour_of_ce(int ce) {
    if (ce <= bleeding_ce) {
        return colours::bad;
    }
    const Colour wounded = ce < fit_ce ? colours::grave : colours::wary;
    return ce == full_ce ? colours::good : wounded;
}

} // namespace sandtable::skirmish
