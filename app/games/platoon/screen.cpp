#include "app/games/platoon/screen.hpp"

#include "app/games/platoon/ladder_scene.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "app/ui/panels/order_button.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/presets.hpp"

namespace sandtable::platoon {
namespace {

void add_figure(Scene& scene, const Figure& figure, bool is_in_a_team) {
    const Stance shaken = figure.broken ? Stance::face_down : Stance::prone;
    const Stance stance = figure.pinned || figure.broken ? shaken : Stance::standing;
    const double opacity = figure.fate || figure.reserve ? 0.4 : 1;
    add_soldier(scene, figure, stance, Arm::rifle, opacity);
    if (!is_in_a_team || figure.hidden) {
        add_name(scene, figure, opacity);
    }
    if (figure.fate && figure.fate != Fate::safe) {
        add_status(scene, figure, std::string(name_of(*figure.fate)), colour_of(*figure.fate));
    } else if (!figure.fate && stance != Stance::standing && !is_in_a_team) {
        add_status(scene, figure, figure.broken ? "broken" : "pinned", colours::grave);
    }
}

void add_team_label(Scene& scene, Side side, const Team& team, std::span<const Point> men) {
    const Box ground = bounds_of(men);
    std::string text = team.name;
    text += team.shock > 0 ? fmt::format(", {} shock", team.shock) : "";
    text += team.nerve != Nerve::steady ? fmt::format(", {}", name_of(team.nerve)) : "";
    const Colour colour = team.shock > 0 ? colours::wary : colours::pale(side);
    scene.labels.push_back({Label::Kind::status, ground.centre(), std::move(text),
                            team.nerve == Nerve::steady ? colour : colours::grave,
                            Length(ground.size().y / 2 + 0.7)});
}

void add_figures(Scene& scene, const State& state) {
    std::map<std::pair<Side, const Team*>, std::vector<Point>> teams;
    for (const Figure& figure : state.figures) {
        const Platoon& platoon = state.platoons[figure.side];
        const Man* man = figure.man ? find_man(platoon, *figure.man) : nullptr;
        const Team* team = man ? find_team(platoon, man->team) : nullptr;
        add_figure(scene, figure, team != nullptr);
        if (team) {
            teams[{figure.side, team}].push_back(figure.at);
        }
    }
    for (const auto& [key, men] : teams) {
        add_team_label(scene, key.first, *key.second, men);
    }
}

void add_patrol(Scene& scene, const State& state, Side side) {
    Stroke chain{.pen = dashes(colours::pale(side))};
    for (const PatrolMarker* marker : chain_of(state, side)) {
        chain.points.push_back(marker->at);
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
        add_flag(scene, point);
    }
    for (const Side side : both_sides) {
        add_patrol(scene, state, side);
    }
    add_figures(scene, state);
}

std::string figures_text(const State& state, Side side) {
    const auto count = [&](std::optional<Fate> fate) {
        return static_cast<int>(std::ranges::count_if(
            state.figures, [&](const Figure& figure) { return figure.side == side && figure.fate == fate; }));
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
    return {side,
            fmt::format("Morale {} · Command {}{}", tally.morale ? std::to_string(*tally.morale) : "–",
                        tally.dice() == 0
                            ? ""
                            : fmt::format("{} {} + ", tally.dice(), tally.dice() == 1 ? "die" : "dice"),
                        tally.points % points_to_a_die),
            true};
}

std::vector<Counter> counters(const View& view) {
    return {counter_for(view.as<State>(), Side::red), counter_for(view.as<State>(), Side::blue)};
}

constexpr std::array<Shortcut, 3> shortcuts{{{"Drag", "Move a team or section"},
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

void describe_screen(GameDescriptor& game) {
    game.add_pieces = add_pieces;
    game.counters = counters;
    game.presets = {{"Figure", Value().set("kind", "figure")},
                    {"Pinned figure", Value().set("kind", "figure").set("pinned", true)},
                    jump_off_preset()};
    game.tools = {make_campaign_tool, make_platoons_tool, make_patrol_tool, make_troops_tool,
                  make_withdrawal_tool};
    game.turn_bar = make_tally_board;
    game.shortcuts = shortcuts;
}

} // namespace sandtable::platoon
