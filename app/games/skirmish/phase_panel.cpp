#include "app/games/skirmish/phase_panel.hpp"

#include "app/games/skirmish/march_orders.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/hints.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

/// The place or the man that a command is aimed at.
std::optional<Point> aim_of(const View& view, const Value& command) {
    const Value& aim = command["to"].is_null() ? command["at"] : command["to"];
    if (const Piece* target = aim.text() ? view.find({*aim.text()}) : nullptr) {
        return target->at;
    }
    const auto point = decode<Point>(aim);
    return point ? std::optional(*point) : std::nullopt;
}

void show_mission(const View& view) {
    const auto& state = view.as<State>();
    if (state.battle.mission.exists()) {
        ui::text(fmt::format("{}. {}.", mission_title(state.battle.mission.kind), mission_progress(state)),
                 colours::brass, ui::frame().fonts.small);
        ui::note(orders_for(state, side_of(view.viewer())));
    }
}

void show_warnings(const View& view) {
    const auto& state = view.as<State>();
    for (const Side side : both_sides) {
        if (const std::optional<int> chance =
                knows_totals_of(view, side) ? nerve_of(state, side) : std::nullopt) {
            ui::text(fmt::format(
                         "{} is shaken: after a turn with a wound, its nerve holds on a d100 of {} or less.",
                         title_of(side), *chance),
                     colours::wary, ui::frame().fonts.small);
        }
    }
    if (const int left = state.options.stalemate_turns - state.battle.quiet_turns;
        state.battle.quiet_turns >= left && !state.battle.mission.exists()) {
        ui::text(fmt::format("After {} more with no wound, the side farther from the centre retreats.",
                             counted(left, "turn")),
                 colours::wary, ui::frame().fonts.small);
    }
}

} // namespace

void PhasePanel::show_advice(ToolContext& context) {
    const Side side = state_in(context.seat).battle.acting;
    advice_.reset();
    if (!is_played_here(context.view(), side)) {
        return;
    }
    if (asked_at_ != context.seat.revision()) {
        if (ui::button("Suggest a move", {.width = ui::full_width, .icon = icons::bulb, .tip = "Key: A"}) ||
            ui::pressed({SDLK_a})) {
            asked_at_ = context.seat.revision();
            context.requests.is_waiting = true;
        }
        return;
    }
    advice_ = adviser_.advice(context, side);
    if (!advice_) {
        ui::note("Thinking…");
        return;
    }
    ui::text(fmt::format("{}: {}.", advice_->what, advice_->why), colours::acetate);
    if (ui::button("Do it", {.width = ui::share_of_row(2), .lit = true, .tip = "Key: A"}) ||
        ui::pressed({SDLK_a})) {
        context.seat.submit(advice_->command);
    }
    ImGui::SameLine();
    if (ui::button("No, thanks", {.width = ui::full_width})) {
        asked_at_.reset();
    }
}

void PhasePanel::show(ToolContext& context) {
    const State& state = state_in(context.seat);
    const Side side = state.battle.acting;
    const bool is_ours = is_played_here(context.view(), side);
    ui::title(knows_totals_of(context.view(), side)
                  ? fmt::format("{} has {} AF", title_of(side), af_left(state, side))
                  : fmt::format("{} is acting", title_of(side)),
              colours::pale(side));
    show_mission(context.view());
    if (is_ours && !can_still_act(state)) {
        ui::text("There is nothing more to do in this phase.");
    }
    show_warnings(context.view());
    show_march_button(context);
    show_advice(context);
    for (const Side each : {side, enemy_of(side)}) {
        if (is_played_here(context.view(), each)) {
            show_retreat(context.seat, each);
            break;
        }
    }
    if (!is_ours) {
        return;
    }
    const bool rolls = context.settings.rolls_between_phases;
    if (auto command = rolls ? dice_.show("End it", context.view(), command_of(EndPhase())) : std::nullopt) {
        context.seat.submit(std::move(*command));
    }
    if (int left = af_left(state, side);
        context.view().viewer() == Viewer::umpire && ui::count_row("Overrule AF", left, 0, 99)) {
        context.seat.submit(command_of(SetAf{left}));
    }
}

void PhasePanel::show_retreat(ScreenSeat& seat, Side side) {
    if (retreating_at_ != seat.revision()) {
        if (ui::button(fmt::format("{} retreats…", title_of(side)), {.width = ui::full_width})) {
            retreating_at_ = seat.revision();
        }
        return;
    }
    const State& state = state_in(seat);
    ui::text(fmt::format("If {} retreats, {} wins the battle{}.", title_of(side), title_of(enemy_of(side)),
                         state.campaign.exists() ? ", and its patrol must fight the next too" : ""),
             colours::wary);
    if (is_pursued(state)) {
        ui::text(fmt::format("Each enemy on his feet has a {}% shot at one of your men as they go.",
                             state.options.pursuit_chance),
                 colours::wary);
    }
    command_button<State>(seat, "Retreat", Retreat{side}, ui::share_of_row(2));
    ImGui::SameLine();
    if (ui::button("Fight on", {.width = ui::full_width})) {
        retreating_at_.reset();
    }
}

void PhasePanel::draw(const ToolContext& context, const Staging& stage) const {
    const Man* man = advice_ && stage.for_host && asked_at_ == context.seat.revision()
                         ? man_in(stage.view, advice_->man)
                         : nullptr;
    if (!man) {
        return;
    }
    add_halo(stage.scene.marks, *man, marking(colours::acetate, 3));
    if (const std::optional<Point> aim = aim_of(stage.view, advice_->command)) {
        stage.scene.marks.emplace_back(Stroke{{man->at, *aim}, marking(colours::acetate, 3), true});
    }
}

bool PhasePanel::cancel() {
    return dice_.clear() || std::exchange(retreating_at_, std::nullopt) ||
           (std::exchange(asked_at_, std::nullopt) && advice_);
}

void show_battle_hint(ToolContext& context, const Man* selected) {
    const State& state = state_in(context.seat);
    const bool our_phase = is_played_here(context.view(), state.battle.acting);
    const bool commands = our_phase && selected && selected->side == state.battle.acting;
    const std::array hints{
        ui::Hint{"skirmish-af", our_phase && !selected,
                 "Each action costs one Action Factor (AF), and no man takes more than two in a turn: the "
                 "dots. A d10 "
                 "splits your AF between the turn's two phases."},
        ui::Hint{"skirmish-march", our_phase && !selected,
                 "Drag a box round some men, and click where they are to go. They march until they meet the "
                 "enemy."},
        ui::Hint{"skirmish-grenade", commands && selected->hand != Hand::empty,
                 "A grenade takes three actions. It scatters more the farther it goes, and twice as much if "
                 "he cannot see the place."},
        ui::Hint{"skirmish-orders", commands,
                 "Click the ground to move 3\". Point at an enemy for the chance to hit, and click him twice "
                 "to fire."},
        ui::Hint{"skirmish-ground", our_phase && !selected && state.battle.turn > 1,
                 "One hedge between conceals a man, and two hide him. A man at a hedge fires through it."},
        ui::Hint{"skirmish-break", !state.battle.casualties.empty() && !selected,
                 "The bars at the top show each patrol's losses. When one fills, that patrol must retreat."}};
    ui::show_hint(context.settings, hints);
}

} // namespace sandtable::skirmish
