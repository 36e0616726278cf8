#include "app/games/platoon/screen.hpp"

#include "app/games/platoon/bulletins.hpp"
#include "app/games/platoon/ladder_scene.hpp"
#include "app/games/platoon/troop_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/firing.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/presets.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::platoon {
namespace {

/// Under a marker, and in a layer that an overlay shows.
void add_footing(Scene& scene, const Piece& marker) {
    scene.zones.emplace_back(Plate{side_shape(marker.side, marker.at, reach_of(marker) * 1.2),
                                   colours::of(marker.side).faded(0.6), marking(colours::pale(marker.side))});
}

void add_patrol(Scene& scene, const State& state, Side side) {
    Stroke chain{.pen = dashes(colours::pale(side))};
    for (const PatrolMarker* marker : chain_of(state, side)) {
        chain.points.push_back(marker->at);
        add_footing(scene, *marker);
        add_base(scene, *marker, marker->used ? 0.5 : 1);
        scene.labels.push_back(
            {Label::Kind::badge, marker->at, std::to_string(chain.points.size()), colours::white});
        if (is_locked(state, *marker)) {
            scene.pieces.emplace_back(Plate{side_shape(side, marker->at, reach_of(*marker) * 1.45),
                                            colours::none, marking(colours::brass, 3)});
            add_status(scene, *marker, "locked", colours::brass);
        }
    }
    if (chain.points.size() > 1) {
        scene.zones.emplace_back(std::move(chain));
    }
}

void add_pieces(Scene& scene, const View& view) {
    const auto& state = view.as<State>();
    if (state.campaign && state.campaign->shows_ladder()) {
        add_ladder(scene, *state.campaign);
    }
    for (const JumpOffPoint& point : state.jump_off_points) {
        add_footing(scene, point);
        add_flag(scene, point);
    }
    for (const Side side : both_sides) {
        add_patrol(scene, state, side);
    }
    add_troops(scene, state);
}

std::string figures_text(const State& state, Side side) {
    const auto count = [&](std::optional<Fate> fate) {
        return static_cast<int>(std::ranges::count_if(state.figures, [&](const Figure& figure) {
            return figure.side == side && figure.has_men() && figure.fate == fate;
        }));
    };
    const int on_table = count(std::nullopt);
    const bool has_left =
        on_table == 0 && count(Fate::safe) + count(Fate::dispersed) + count(Fate::captured) > 0;
    return has_left ? fmt::format("{} safe, {} dispersed, {} captured", count(Fate::safe),
                                  count(Fate::dispersed), count(Fate::captured))
                    : counted(on_table, "figure");
}

Counter counter_for(const State& state, Side side) {
    if (state.campaign && state.campaign->shows_ladder()) {
        const Reputation& reputation = state.campaign->standings[side].reputation;
        return {side,
                fmt::format("{} men · CO {} · men {}", count_men(state.platoons[side], &Man::is_present),
                            with_sign(reputation.co), with_sign(reputation.men)),
                true};
    }
    const Tally& tally = state.tallies[side];
    if (!tally.morale && tally.points == 0) {
        return {side, figures_text(state, side)};
    }
    const int morale = tally.morale.value_or(0);
    return {.side = side,
            .text = fmt::format(
                "Command {}{} · Morale {}",
                tally.dice() == 0 ? ""
                                  : fmt::format("{} {} + ", tally.dice(), tally.dice() == 1 ? "die" : "dice"),
                tally.points % points_to_a_die, tally.morale ? std::to_string(morale) : "–"),
            .announced = true,
            .filled = morale,
            .empty = std::max(0, tally.starting_morale.value_or(0) - morale)};
}

std::vector<Counter> counters(const View& view) {
    const auto& state = view.as<State>();
    std::vector shown{counter_for(state, Side::red), counter_for(state, Side::blue)};
    if (state.phase.number > 0 && check_game_is_on(state)) {
        Counter& phase = shown.emplace_back(Counter{.text = phase_text(state.phase), .announced = true});
        std::ranges::transform(state.phase.dice, std::back_inserter(phase.dice),
                               [](int face) { return ShownDie{face}; });
    }
    return shown;
}

constexpr std::array<Shortcut, 4> shortcuts{{{"Enter", "In Troops, the next phase"},
                                             {"Drag", "Move a team or section"},
                                             {"Shift-drag", "Move one figure"},
                                             {"Delete", "In Troops, kill a figure"}}};

} // namespace

bool require_game(ToolContext& context) {
    if (check_game_is_on(state_in(context.seat))) {
        return true;
    }
    ui::text("This is for a battle, and the campaign is between two.");
    if (next_button(context.seat, "Back to the campaign")) {
        context.requests.wanted_tool = campaign_tool;
    }
    return false;
}

void show_presets(ScreenSeat& seat, Side side) {
    const ui::Scope scope(name_of(side));
    const float width = ui::share_of_row(enum_names<Nation>.size());
    for (const Nation nation : {Nation::british, Nation::german, Nation::us, Nation::soviet}) {
        if (nation != Nation::british) {
            ImGui::SameLine();
        }
        command_button<State>(seat, title_of(nation), SetPlatoon{side, nation}, width);
    }
}

Preset jump_off_preset() {
    return {"Jump-off point", Value()
                                  .set("kind", "jump-off")
                                  .set("name", "Jump-off")
                                  .set("base", encode(Shape::round(inches(1.6))))};
}

Colour colour_of(Fate fate) {
    return row_for(std::array{colours::good, colours::wary, colours::bad}, fate);
}

std::string turn_text(const Campaign& campaign) {
    if (campaign.turn() == 0) {
        return "The muster";
    }
    const int limit = campaign.plan.turns();
    return fmt::format("Turn {}{}", campaign.turn(), limit == 0 ? "" : fmt::format(" of {}", limit));
}

std::string phase_text(const Phase& phase) {
    return fmt::format("Turn {}: {}'s phase", phase.turn, title_of(phase.side));
}

void describe_screen(GameDescriptor& game) {
    game.add_pieces = add_pieces;
    game.counters = counters;
    game.bulletin = bulletin_for;
    game.captions_every_step = true;
    game.presets = {{"Figure", Value().set("kind", "figure")},
                    {"Pinned figure", Value().set("kind", "figure").set("pinned", true)},
                    jump_off_preset()};
    game.tools = {make_campaign_tool, make_platoons_tool, make_patrol_tool,
                  make_troops_tool,   make_attack_tool,   make_withdrawal_tool};
    game.as_order = [](const View& view, const Value& command) {
        const MoveMen order{moves_in(command)};
        return check(view.as<State>(), order) ? command_of(order) : command;
    };
    take_rule_files<State>(game, "starter-fire-table");
    game.turn_bar = make_tally_board;
    game.shortcuts = shortcuts;
}

} // namespace sandtable::platoon
