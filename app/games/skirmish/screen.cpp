#include "app/games/skirmish/screen.hpp"

#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/secrecy.hpp"

#include <SDL_keyboard.h>

namespace sandtable::skirmish {
namespace {

void add_man(Scene& scene, const Man& man) {
    const Arm arm = row_for(std::array{Arm::rifle, Arm::smg, Arm::revolver}, man.weapon);
    if (man.is_dead()) {
        add_soldier(scene, man, Stance::dead, arm, 0.35);
        add_name(scene, man, 0.35);
        add_status(scene, man, "dead", colours::quiet);
        return;
    }
    constexpr std::array stances{Stance::standing, Stance::kneeling, Stance::prone, Stance::face_up,
                                 Stance::face_down};
    add_soldier(scene, man, row_for(stances, man.pose), arm);
    add_name(scene, man);
    std::vector<std::string> status;
    const Colour colour = row_for(std::array{colour_of_ce(man.ce), colours::grave, colours::bad}, man.hand);
    if (man.ce < full_ce) {
        scene.bases.emplace_back(Stroke{arc(man.at, reach_of(man) * 1.5, Angle(), 360.0 * man.ce / full_ce),
                                        marking(colour_of_ce(man.ce))});
        status.push_back(std::to_string(man.ce));
    }
    if (man.is_down()) {
        status.emplace_back("down");
    }
    if (man.hand != Hand::empty) {
        status.emplace_back(man.hand == Hand::pin_out ? "pin out" : "grenade");
    }
    if (!status.empty()) {
        add_status(scene, man, joined(status), colour);
    }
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

void add_pieces(Scene& scene, const View& view) {
    const auto& state = view.as<State>();
    for (const bool dead : {true, false}) {
        for (const Man& man : state.men) {
            if (man.is_dead() == dead) {
                add_man(scene, man);
            }
        }
    }
    if (state.battle.stage == Stage::deployment) {
        add_zones(scene, state);
    } else if (state.battle.is_on()) {
        add_actions_left(scene, state);
        for (const DroppedGrenade& grenade : state.battle.dropped) {
            add_dropped(scene, grenade);
        }
    }
}

Counter counter_of(const State& state, Side side) {
    const Strength strength = strength_of(state, side);
    if (state.battle.is_on()) {
        return {side,
                fmt::format("{}lost {} of {}",
                            side == state.battle.acting ? fmt::format("to act, {} AF, ", af_left(state, side))
                                                        : "",
                            strength.lost(), break_loss(strength.starting_ce)),
                true};
    }
    return {side, fmt::format("{} {}, {} CE", strength.men, strength.men == 1 ? "man" : "men", strength.ce),
            state.battle.stage != Stage::free_play};
}

std::vector<Counter> counters(const View& view) {
    return {counter_of(view.as<State>(), Side::red), counter_of(view.as<State>(), Side::blue)};
}

Preset man_with(std::string label, Weapon weapon, int spare) {
    return {std::move(label),
            Value().set("kind", "man").set("weapon", encode(weapon)).set("spare", spare).set("grenades", 2)};
}

constexpr std::array<Shortcut, 5> battle_keys{{{"Tab, F", "Next man, next target"},
                                               {"U, Z", "Stand, go prone"},
                                               {"L, G", "Load, next grenade step"},
                                               {"A", "Suggest a move; do it"},
                                               {"End, Space", "End the phase; skip"}}};

} // namespace

void describe_screen(GameDescriptor& game) {
    game.add_pieces = add_pieces;
    game.counters = counters;
    game.presets = {man_with("Rifleman", Weapon::rifle, 20), man_with("Man with smg", Weapon::smg, 50),
                    man_with("Officer", Weapon::revolver, 18)};
    game.tools = {make_battle_tool, make_campaign_tool, make_fire_tool, make_grenade_tool};
    game.turn_bar = make_scoreboard;
    game.shortcuts = battle_keys;
}

const Man* man_in(const View& view, const std::optional<PieceId>& id) {
    return id ? living_man(view.as<State>(), *id).value_or(nullptr) : nullptr;
}

const Man* man_at(const View& view, const std::optional<Pointer>& pointer) {
    const Piece* piece = piece_at(view, pointer, [&](const Piece& each) { return man_in(view, each.id); });
    return piece ? man_in(view, piece->id) : nullptr;
}

std::optional<PieceId> selected_man(const ToolContext& context) {
    if (context.selection.ids.size() == 1 && man_in(context.view(), context.selection.ids.front())) {
        return context.selection.ids.front();
    }
    return std::nullopt;
}

bool is_played_here(const View& view, Side side) {
    const auto& state = view.as<State>();
    // With no fog two people can share the public view, but for the muster, which needs the stores.
    const bool is_shared =
        view.viewer() == Viewer::everyone && !state.options.fog && state.battle.stage != Stage::muster;
    return side != Side::neutral && !state.computer[side] &&
           (is_shared || knows_secrets_of(side, view.viewer()));
}

Colour colour_of_ce(int ce) {
    if (ce <= bleeding_ce) {
        return colours::bad;
    }
    const Colour wounded = ce < fit_ce ? colours::grave : colours::wary;
    return ce == full_ce ? colours::good : wounded;
}

std::string condition_of(const Man& man) {
    std::vector<std::string> words;
    if (man.is_down()) {
        words.push_back(spoken(name_of(man.pose)));
    }
    if (man.hand != Hand::empty) {
        words.emplace_back(man.hand == Hand::pin_out ? "pin out" : "grenade in hand");
    }
    if (man.is_bleeding()) {
        words.emplace_back("bleeding");
    }
    return joined(words);
}

} // namespace sandtable::skirmish
