#include "app/games/platoon/troop_list.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/games/platoon/mark_buttons.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/supports.hpp"

namespace sandtable::platoon {
namespace {

void show_absentees(const Platoon& platoon) {
    if (const int away = count_men(platoon, &Man::misses_a_turn); away > 0) {
        ui::note(fmt::format("Without {} who {} this game.", away, away == 1 ? "misses" : "miss"));
    }
}

} // namespace

bool TroopList::show(ToolContext& context, Side side) {
    const Platoon& platoon = state_in(context.seat).platoons[side];
    const std::optional<Pick> before = picked;
    const ui::Scope scope(name_of(side));
    const ui::Compact compact;
    for (const std::string& section : sections_of(platoon)) {
        for (const Man* man : men_of(platoon, section)) {
            if (man->is_leader()) {
                show_leader(context.seat, side, *man);
            }
        }
        for (const Team& team : platoon.teams) {
            if (team.section == section && !men_of(platoon, team.name).empty()) {
                show_team(context.seat, side, team);
            }
        }
        ui::gap(3);
    }
    for (const Figure& figure : state_in(context.seat).figures) {
        if (figure.side == side && figure.support) {
            show_support(context.seat, figure);
        }
    }
    if (int others = state_in(context.seat).tallies[side].others_killed;
        ui::count_row("Supports killed", others, 0, 999)) {
        context.seat.submit(command_of(SetTally{.side = side, .others_killed = others}));
    }
    show_absentees(platoon);
    return picked && picked != before;
}

void TroopList::show_both(ToolContext& context) {
    ui::columns(both_sides.size(), 440, [&](std::size_t index) {
        const Side side = both_sides[index];
        ui::title(state_in(context.seat).platoons[side].name, colours::pale(side));
        show(context, side);
    });
}

bool TroopList::show_name(const Pick& pick, std::string_view label, std::string_view aside, Colour colour) {
    if (name_button(label, aside, picked == pick, colour)) {
        picked = picked == pick ? std::nullopt : std::optional(pick);
        is_citing_ = false;
    }
    return picked == pick;
}

void TroopList::show_leader(ScreenSeat& seat, Side side, const Man& man) {
    const State& state = state_in(seat);
    const std::string title = title_of(state.platoons[side], man);
    const Pick pick{side, man.team, man.number};
    const Powers powers = powers_of(state, side, man);
    const ui::Scope scope(static_cast<std::size_t>(man.number));
    const bool is_picked =
        show_name(pick, short_title_of(state.platoons[side], man), man.is_in_play() ? "" : name_of(man.loss),
                  man.is_in_play() ? colours::brass : colours::quiet);
    ui::tooltip(fmt::format("{}, {}: {}, command range {}\"", title, man.team,
                            counted(powers.initiatives, "initiative"), powers.inches));
    const bool is_killed = man.loss == Loss::killed;
    if (mark_button(0, "Kill", title, {.lit = is_killed, .enabled = is_killed || man.is_in_play()})) {
        seat.submit(command_of(Kill{.side = side, .man = man.number, .count = is_killed ? -1 : 1}));
    }
    if (mark_button(
            1, names("Wound", "Once", "Twice")[std::min(man.wounds, 2)], title,
            {.lit = man.wounds > 0, .tip = "Wounded twice, he misses a turn. A third click clears it."})) {
        seat.submit(command_of(MarkLeader{side, man.number, man.wounds >= 2 ? 0 : man.wounds + 1}));
    }
    if (mark_button(2, man.deeds.empty() ? "Deed" : fmt::format("Deed {}", man.deeds.size()), title,
                    {.lit = !man.deeds.empty(), .tip = "Something that may earn him a medal"})) {
        is_citing_ = !(is_picked && is_citing_);
        picked = is_citing_ ? std::optional(pick) : std::nullopt;
    }
    if (picked == pick && is_citing_) {
        show_deeds(seat, side, man);
    }
}

void TroopList::show_deeds(ScreenSeat& seat, Side side, const Man& man) {
    for (std::size_t index = 0; index < enum_names<Feat>.size(); ++index) {
        const auto feat = static_cast<Feat>(index);
        const int dice = feat == Feat::agreed ? agreed_dice_ : extra_dice_for(feat);
        if (ui::list_row(capitalised(std::string(wording_of(feat))), fmt::format("+{}d6", dice), false)) {
            seat.submit(command_of(MarkLeader{.side = side, .man = man.number, .deed = feat, .extra = dice}));
            picked.reset();
        }
    }
    ui::count_row("Dice agreed", agreed_dice_, 0, 12);
}

void TroopList::show_team(ScreenSeat& seat, Side side, const Team& team) {
    const std::vector<const Man*> men = men_of(state_in(seat).platoons[side], team.name);
    const auto in_play = std::ranges::count_if(men, &Man::is_in_play);
    const ui::Scope scope(team.name);
    const bool is_picked = show_name({side, team.name}, team.name, fmt::format("{}/{}", in_play, men.size()),
                                     in_play > 0 ? colours::text : colours::quiet);
    ui::tooltip(team.kit);
    if (mark_button(0, "Kill", team.name, {.enabled = in_play > 0})) {
        seat.submit(command_of(Kill{side, team.name}));
    }
    std::optional<Steadiness> wanted = show_steadiness(
        team.name, {team.shock, team.nerve},
        state_in(seat).tallies[side].left ? 0 : static_cast<int>(in_play), state_in(seat).options);
    if (is_picked) {
        command_button<State>(seat, "Take back a kill", Kill{.side = side, .team = team.name, .count = -1},
                              ui::share_of_row(2));
        ImGui::SameLine();
        if (ui::button("Rally 1 shock", {.width = ui::full_width, .enabled = team.shock > 0})) {
            wanted = {team.shock - 1, team.nerve};
        }
    }
    if (wanted) {
        seat.submit(command_of(wanted->shock == team.shock
                                   ? Shock{.side = side, .team = team.name, .nerve = wanted->nerve}
                                   : Shock{side, team.name, wanted->shock}));
    }
}

void TroopList::show_support(ScreenSeat& seat, const Figure& figure) {
    const Detachment& support = *figure.support;
    const std::string name = figure.label();
    const ui::Scope scope(figure.id.text);
    const bool is_manned = has_crew(support.kind);
    const bool is_picked = show_name({.side = figure.side, .support = figure.id}, name,
                                     is_manned ? fmt::format("{}/{}", support.men(), support.crew) : "",
                                     figure.has_men() ? colours::text : colours::quiet);
    ui::tooltip(name);
    if (!is_manned) {
        ImGui::SameLine();
        command_button<State>(seat, "It is cleared", MarkSupport{.id = figure.id, .leaves = true});
        return;
    }
    if (mark_button(0, "Kill", name, {.enabled = figure.has_men()})) {
        seat.submit(command_of(MarkSupport{.id = figure.id, .lost = support.lost + 1}));
    }
    std::optional<Steadiness> wanted =
        show_steadiness(name, {support.shock, nerve_of(figure)},
                        support.kind == SupportKind::vehicle ? 0 : support.men(), state_in(seat).options);
    if (is_picked) {
        if (ui::button("Take back a kill", {.width = ui::share_of_row(2), .enabled = support.lost > 0})) {
            seat.submit(command_of(MarkSupport{.id = figure.id, .lost = support.lost - 1}));
        }
        ImGui::SameLine();
        if (ui::button("Rally 1 shock", {.width = ui::full_width, .enabled = support.shock > 0})) {
            wanted = {support.shock - 1, nerve_of(figure)};
        }
        command_button<State>(seat, support.kind == SupportKind::vehicle ? "Knocked out" : "Wiped out",
                              MarkSupport{.id = figure.id, .lost = support.crew}, ui::share_of_row(2));
        ImGui::SameLine();
        command_button<State>(seat, "Leaves the table", MarkSupport{.id = figure.id, .leaves = true});
    }
    if (wanted) {
        seat.submit(command_of(MarkSupport{.id = figure.id, .shock = wanted->shock, .nerve = wanted->nerve}));
    }
}

} // namespace sandtable::platoon
