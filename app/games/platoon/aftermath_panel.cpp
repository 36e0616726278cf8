#include "app/games/platoon/aftermath_panel.hpp"

#include "app/ui/panels/order_button.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "app/ui/widgets/text_box.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

constexpr std::array book_steps{Step::withdrawal, Step::casualties,   Step::leaders,
                                Step::co,         Step::men,          Step::outlook,
                                Step::medals,     Step::replacements, Step::reorganisation};

std::string_view purpose_of(Step step) {
    return row_for(names("Check the kills, the leaders' wounds and deeds, and each side's last Force Morale.",
                         "The killed are split into the dead, the wounded and those back at once.",
                         "Lost leaders are replaced, new ones may be accepted, and prisoners may escape.",
                         "A d6 for each side, by its result.",
                         "A d6 for each thing that pleases or angers the men.",
                         "A d6 moves each platoon leader on his grid.",
                         "His outlook would cost him his command. That is a house value: check your book.",
                         "Each deed is written up, and each recommendation is decided.",
                         "A side may call for replacements now, or keep its call for a later turn.",
                         "Regroup the men who are left, if you wish, and end the turn."),
                   step);
}

void show_progress(const Campaign& campaign) {
    const Box strip = ui::row(42);
    const double width = strip.size().x / ui::frame().scale / book_steps.size();
    for (std::size_t index = 0; index < book_steps.size(); ++index) {
        const Box box = ui::slice(strip, width * static_cast<double>(index),
                                  std::max(1.0, width * static_cast<double>(index + 1) - 4));
        const int ahead = number_of(book_steps[index]) - number_of(campaign.step);
        const Colour ink = ahead == 0 ? colours::ink : (ahead < 0 ? colours::text : colours::quiet);
        const auto line = [&](double down) {
            return Box{box.min + Point(0, ui::px(down)), box.max + Point(0, ui::px(down))};
        };
        ui::draw_plate(box, ahead == 0 ? colours::brass : (ahead < 0 ? colours::raised : colours::panel));
        ui::draw_text(line(-8), ahead < 0 ? std::string(icons::check) : std::to_string(index + 1), ink,
                      ui::frame().fonts.strong, 0.5);
        ui::draw_text(line(10),
                      names("Withdrawal", "Casualties", "Leaders", "CO", "Men", "Outlook", "Medals",
                            "New men", "Regroup")[index],
                      ink, ui::frame().fonts.small, 0.5);
    }
}

void show_lines(const TurnRecord& turn, Side side, std::optional<Step> step) {
    bool is_first = true;
    for (const Line& line : turn.lines) {
        if (line.step != step || line.side == enemy_of(side)) {
            continue;
        }
        if (std::exchange(is_first, false)) {
            ui::heading(step ? fmt::format("{}. {}", number_of(*step), title_of(*step))
                             : "Before the battle");
        }
        ui::text(line.text);
        if (!line.working.empty()) {
            ui::note(line.working);
        }
    }
}

void show_withdrawal(ToolContext& context) {
    const State& state = state_in(context.seat);
    show_result(context);
    const Side winner = state.campaign->now().winner;
    if (const Side loser = enemy_of(winner);
        winner != Side::neutral && !state.tallies[loser].left &&
        ui::button(fmt::format("Roll for {}'s way back", title_of(loser)),
                   {.width = ui::full_width,
                    .icon = icons::flag,
                    .tip = "If you do not, all of its men get away"})) {
        context.requests.wanted_tool = withdrawal_tool;
    }
}

void show_accounts(ScreenSeat& seat) {
    const Campaign& campaign = *state_in(seat).campaign;
    for (const Side side : both_sides) {
        const std::string label = fmt::format("{}'s account", title_of(side));
        ui::text(label + ", for the diary", colours::pale(side));
        if (auto text = ui::text_box(label, campaign.now().fortunes[side].account, 3)) {
            seat.submit(command_of(WriteAccount{side, campaign.turn(), std::move(*text)}));
        }
    }
}

/// What is known of a side before the step is rolled; empty if there is nothing to say.
std::string preview_of(const State& state, Side side) {
    const Campaign& campaign = *state.campaign;
    const std::optional<Outcome> outcome = campaign.now().fortunes[side].outcome;
    if (leader_passed_over(state, side)) {
        return "no roll, as its leader was not in command";
    }
    switch (campaign.step) {
    case Step::withdrawal:
        return fmt::format("{}, with {} killed", spoken(name_of(outcome_for(state, side))),
                           killed_of(state, side));
    case Step::casualties: {
        const Casualties split = casualties_of(state, side);
        return campaign.now().was_fought
                   ? fmt::format("{} dead, {} wounded, {} back", split.lost, split.miss_next, split.back)
                   : "";
    }
    case Step::men: {
        std::vector<std::string_view> lines;
        std::ranges::transform(grievances_of(campaign, side), std::back_inserter(lines),
                               [](Grievance line) { return wording_of(line); });
        return lines.empty() ? "nothing to roll for" : joined(lines, "; ");
    }
    case Step::co:
    case Step::outlook: return outcome ? spoken(name_of(*outcome)) : "";
    default: return {};
    }
}

} // namespace

void show_result(ToolContext& context) {
    const State& state = state_in(context.seat);
    const std::optional<BattleResult> result = battle_result(state);
    const std::size_t lit = result ? static_cast<std::size_t>(result->winner) : enum_names<Side>.size();
    if (const auto clicked = ui::button_grid(names("Red won", "Blue won", "A draw"), lit, 3)) {
        context.seat.submit(command_of(Decide{static_cast<Side>(*clicked)}));
        context.requests.wanted_tool = state.campaign ? campaign_tool : troops_tool;
    }
}

void AftermathPanel::page(ToolContext& context) {
    const State& state = state_in(context.seat);
    const Campaign& campaign = *state.campaign;
    show_progress(campaign);
    if (campaign.step == Step::withdrawal) {
        return;
    }
    const bool has_news =
        std::exchange(lines_shown_, campaign.now().lines.size()) != campaign.now().lines.size();
    context.requests.is_waiting = context.requests.is_waiting || has_news;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::px(6), ui::px(3)});
    ui::gap(8);
    ui::columns(both_sides.size(), 520, [&](std::size_t index) {
        const Side side = both_sides[index];
        ui::title(state.platoons[side].name, colours::pale(side));
        ui::scroller("lines", 0, [&] {
            show_lines(campaign.now(), side, std::nullopt);
            for (int step = 0; step <= static_cast<int>(campaign.step); ++step) {
                show_lines(campaign.now(), side, static_cast<Step>(step));
            }
            if (has_news) {
                ImGui::SetScrollHereY(1);
            }
        });
    });
    ImGui::PopStyleVar();
}

void AftermathPanel::show(ToolContext& context) {
    const State& state = state_in(context.seat);
    const Step step = state.campaign->step;
    ui::title(fmt::format("{}. {}", number_of(step), title_of(step)));
    ui::note(purpose_of(step));
    if (step == Step::withdrawal) {
        show_withdrawal(context);
    } else if (step == Step::reorganisation) {
        show_end_of_turn(context);
    }
    for (const Side side : both_sides) {
        show_side(state, side);
    }
    order_.invent_characters = true;
    const Value command = command_of(order_);
    const bool rolls = !context.view().dice_for(command, {}).value_or(std::vector<Die>()).empty();
    const std::string_view verb = step == Step::reorganisation ? "End the turn" : (rolls ? "Roll" : "Next");
    if (auto given = dice_.show(verb, context.view(), command)) {
        context.seat.submit(std::move(*given), [this] { order_ = {}; });
    }
    if (rolls && ui::button("Skip this step",
                            {.width = ui::full_width,
                             .flat = true,
                             .tip = "The host's ruling. Platoons, on the left, changes any value."})) {
        context.seat.submit(command_of(After{.skip = true}), [this] { order_ = {}; });
    }
    show_bulletin_switch(context, "the news");
    if (step == Step::reorganisation) {
        show_accounts(context.seat);
    }
}

void AftermathPanel::show_side(const State& state, Side side) {
    const Campaign& campaign = *state.campaign;
    const ui::Scope scope(name_of(side));
    const std::string_view who = title_of(side);
    if (const std::string preview = preview_of(state, side); !preview.empty()) {
        ui::text(fmt::format("{}: {}", who, preview), colours::pale(side));
    }
    if (campaign.step == Step::outlook && campaign.now().fortunes[side].outcome == Outcome::losing_draw &&
        campaign.standings[side].reputation.outlook()) {
        ui::choice_row("On a 6, go", order_.way[side], 4);
    } else if (campaign.step == Step::relief && faces_relief(state, side)) {
        order_.relieve[side] =
            order_.relieve[side] !=
            ui::checkbox(fmt::format("{}'s leader is relieved", who), order_.relieve[side]);
    } else if (campaign.step == Step::replacements) {
        const auto call = call_of(state, side);
        order_.call[side] = call && order_.call[side] !=
                                        ui::checkbox(fmt::format("{} calls for men", who), order_.call[side]);
        ui::note(
            call ? fmt::format("It gets ({} lost + CO's opinion {}) ÷ {} + d6 men, and {} at most; {} left.",
                               call->lost, call->opinion, call->divisor, call->room,
                               counted(campaign.standings[side].calls, "call"))
                 : call.error().reason + ".");
    }
}

void AftermathPanel::show_end_of_turn(ToolContext& context) {
    if (ui::button("Reorganise", {.width = ui::full_width, .icon = icons::sitemap})) {
        context.requests.wanted_tool = platoons_tool;
    }
    ui::row_label("Next turn");
    const std::size_t chosen = static_cast<std::size_t>(order_.gives_ground.value_or(Side::neutral));
    if (const auto clicked =
            ui::dropdown("Next turn", names("Red gives ground", "Blue gives ground", "Both stand"), chosen)) {
        order_.gives_ground = *clicked < 2 ? std::optional(static_cast<Side>(*clicked)) : std::nullopt;
    }
    if (order_.gives_ground) {
        ui::note(
            "Announced now, it has the CO's approval. It cedes a rung, and earns a defence on the next.");
        ui::choose(order_.defence);
    }
}

} // namespace sandtable::platoon
