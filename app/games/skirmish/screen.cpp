#include "app/games/skirmish/screen.hpp"

#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/secrecy.hpp"

#include <SDL_keyboard.h>

namespace sandtable::skirmish {
namespace {

Counter counter_of(const View& view, Side side) {
    const auto& state = view.as<State>();
    const Strength strength = strength_of(state, side);
    const bool is_known = knows_totals_of(view, side);
    if (state.battle.is_on()) {
        const std::string af = is_known ? fmt::format("{} AF, ", af_left(state, side)) : "";
        return {side,
                fmt::format("{}lost {}{} of {}", side == state.battle.acting ? "to act, " + af : "",
                            strength.lost(), is_known ? "" : "+", break_loss(strength.starting_ce)),
                is_known};
    }
    if (!is_known && state.battle.is_forming()) {
        return {side, "unseen", true};
    }
    return {side, fmt::format("{} {}, {} CE", strength.men, strength.men == 1 ? "man" : "men", strength.ce),
            state.battle.stage != Stage::free_play};
}

std::vector<Counter> counters(const View& view) {
    return {counter_of(view, Side::red), counter_of(view, Side::blue)};
}

std::optional<Bulletin> result_for_room(const View& view) {
    const auto& state = view.as<State>();
    const std::optional<Verdict>& verdict = state.battle.verdict;
    if (!verdict || state.battle.stage != Stage::over) {
        return std::nullopt;
    }
    BattleResult result{verdict->winner, to_text(*verdict, state.battle.mission)};
    for (const Side side : both_sides) {
        const Strength patrol = strength_of(state, side);
        result.reckoning[side] = {fmt::format("Lost {} of its {} CE", patrol.lost(), patrol.starting_ce)};
    }
    return bulletin_of(result);
}

Preset man_with(std::string label, Weapon weapon, int spare) {
    return {std::move(label),
            Value().set("kind", "man").set("weapon", encode(weapon)).set("spare", spare).set("grenades", 2)};
}

constexpr std::array<Shortcut, 7> battle_keys{{{"Enter, Ctrl+A", "March on; pick everyone"},
                                               {"W", "Nudge a man"},
                                               {"Tab, F", "Next man, next target"},
                                               {"U, Z", "Stand, go prone"},
                                               {"L, G", "Load, next grenade step"},
                                               {"A", "Suggest a move; do it"},
                                               {"End, Space", "End the phase; skip"}}};

} // namespace

void describe_screen(GameDescriptor& game) {
    game.add_pieces = add_battle;
    game.counters = counters;
    game.bulletin = result_for_room;
    game.presets = {man_with("Rifleman", Weapon::rifle, 20), man_with("Man with SMG", Weapon::smg, 50),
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
        view.viewer() == Viewer::everyone && !state.options.fog && view.fog_in_force() != Fog::blind;
    return side != Side::neutral && !state.computer[side] &&
           (is_shared || knows_secrets_of(side, view.viewer()));
}

bool knows_totals_of(const View& view, Side side) {
    return view.fog_in_force() == Fog::none || knows_secrets_of(side, view.viewer());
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
