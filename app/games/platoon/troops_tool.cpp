#include "app/games/platoon/aftermath_panel.hpp"
#include "app/games/platoon/phase_strip.hpp"
#include "app/games/platoon/support_panel.hpp"
#include "app/games/platoon/troop_list.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/marking.hpp"

namespace sandtable::platoon {
namespace {

/// The figures that move as one with a team, or with a section's leader. A senior leader goes by himself.
std::vector<PieceId> figures_in(const State& state, const TroopList::Pick& pick) {
    if (pick.support) {
        return {*pick.support};
    }
    std::vector<PieceId> ids;
    for (const Man* man : men_of(state.platoons[pick.side], pick.group)) {
        const Figure* figure = figure_of(state, pick.side, man->number);
        if (figure && (pick.group != headquarters || man->number == pick.leader)) {
            ids.push_back(figure->id);
        }
    }
    return ids;
}

std::optional<TroopList::Pick> pick_for(const State& state, const Piece* piece) {
    const Figure* figure = piece ? find_piece(state.figures, piece->id) : nullptr;
    if (figure && figure->support) {
        return TroopList::Pick{.side = figure->side, .support = figure->id};
    }
    const Man* man = figure && figure->man ? find_man(state.platoons[figure->side], *figure->man) : nullptr;
    if (!man) {
        return std::nullopt;
    }
    return TroopList::Pick{figure->side, man->team, man->is_leader() ? figure->man : std::nullopt};
}

Value kill_command(const State& state, const PieceId& id) {
    const Figure* figure = find_piece(state.figures, id);
    if (!figure || !figure->support) {
        return command_of(Kill{.id = id});
    }
    return command_of(figure->has_men() ? MarkSupport{.id = id, .lost = figure->support->lost + 1}
                                        : MarkSupport{.id = id, .leaves = true});
}

void add_deployment_rings(const Staging& stage, Side side, bool is_deploying) {
    const auto& state = stage.view.as<State>();
    std::vector<Footprint> rings;
    for (const JumpOffPoint& point : state.jump_off_points) {
        if (point.side == side) {
            rings.push_back(point.footprint().grown(deployment_reach(state, side)));
        }
    }
    stage.scene.zones.emplace_back(Wash{ground_of(rings) & region_of({{0, 0}, stage.view.map().size}),
                                        colours::of(side).faded(is_deploying ? 0.25 : 0.1),
                                        dashes(colours::pale(side), is_deploying ? 2 : 1)});
}

class TroopsTool final : public Tool {
public:
    Face face() const override { return {troops_tool, icons::shield, SDLK_g}; }

    bool is_home(const View& view) const override {
        const auto& state = view.as<State>();
        return check_game_is_on(state) &&
               !(state.platoons.red.men.empty() && state.platoons.blue.men.empty());
    }

    std::string hint(const ToolContext& context) const override {
        if (covers_map(context)) {
            return "Mark kills, shock and pins as they happen on the real table.";
        }
        return is_deploying(context)
                   ? "Click where they come on. Q and E turn them; Escape leaves them off."
                   : "Pick a team or a leader's section to deploy it. Drag a figure to move "
                     "his team; with Shift, him alone.";
    }

    bool covers_map(const ToolContext& context) const override {
        return as_a_sheet_ && check_game_is_on(state_in(context.seat));
    }
    void page(ToolContext& context) override { list_.show_both(context); }
    bool shows_bulletin(const View& view) const override { return !view.as<State>().campaign; }
    void leave(ToolContext& /*context*/) override {
        list_.picked.reset();
        supports_.shut();
    }

    void panel(ToolContext& context) override {
        if (!require_game(context)) {
            return;
        }
        const State& state = state_in(context.seat);
        if (!state.campaign && battle_result(state)) {
            show_ending(context);
            return;
        }
        if (std::exchange(phase_followed_, state.phase.number) != state.phase.number &&
            state.phase.number > 0) {
            side_ = state.phase.side;
            leave(context);
        }
        if (const auto clicked = ui::segments(names("red", "blue", "both, with no map"),
                                              as_a_sheet_ ? 2 : static_cast<std::size_t>(side_))) {
            as_a_sheet_ = *clicked == 2;
            side_ = as_a_sheet_ ? side_ : static_cast<Side>(*clicked);
            leave(context);
        }
        if (state.platoons[side_].men.empty()) {
            ui::text(fmt::format("{} has no platoon yet. Choose one:", title_of(side_)));
            show_presets(context.seat, side_);
            return;
        }
        if (awaits_morale(state)) {
            if (auto command = dice_.show("Force Morale", context.view(), command_of(RollMorale()))) {
                context.seat.submit(std::move(*command));
            }
        }
        if (as_a_sheet_) {
            ui::note("For a game with real figures: mark kills, shock and pins here as they happen, or all "
                     "at the end.");
        } else {
            supports_.show(context.seat, side_);
            if (supports_.is_open()) {
                list_.picked.reset();
                return;
            }
            if (list_.show(context, side_)) {
                context.selection.ids = figures_in(state, *list_.picked);
                turned_ = {};
            }
        }
        ui::heading("When it is over");
        show_result(context);
        if (context.selection.ids.size() == 1 &&
            (ui::pressed({SDLK_DELETE}) || ui::pressed({SDLK_BACKSPACE}))) {
            context.seat.submit(kill_command(state, context.selection.ids.front()));
        }
    }

    double strip_height(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        return check_game_is_on(state) && !battle_result(state) && !awaits_morale(state) ? PhaseStrip::height
                                                                                         : 0;
    }
    void strip(ToolContext& context) override { phase_.show(context.seat); }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (is_deploying(context)) {
            context.seat.submit(pending(context));
            leave(context);
            turned_ = {};
            return;
        }
        const State& state = state_in(context.seat);
        const Piece* piece = piece_at(context.view(), pointer);
        list_.picked = pick_for(state, piece);
        if (list_.picked) {
            side_ = list_.picked->side;
            drag_.press_among(context, pointer, piece->id, figures_in(state, *list_.picked));
        } else {
            drag_.press(context, pointer);
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override { drag_.release(context); }
    bool cancel(ToolContext& /*context*/) override {
        return drag_.cancel() || dice_.clear() || phase_.cancel() || supports_.shut() ||
               std::exchange(list_.picked, std::nullopt).has_value();
    }

    void turn(ToolContext& context, Angle by) override {
        if (is_deploying(context)) {
            turned_ = turned_ + by;
        } else {
            turn_selection(context, by);
        }
    }

    Value pending(const ToolContext& context) const override {
        if (!is_deploying(context) || !hover) {
            return drag_.pending(context);
        }
        const Angle facing = facing_the_enemy(state_in(context.seat), side_, hover->at) + turned_;
        if (std::optional<DeploySupport> support = supports_.in_hand()) {
            support->at = hover->at;
            support->facing = facing;
            return command_of(*support);
        }
        return command_of(deployment_of(*list_.picked, hover->at, facing));
    }
    Value public_pending(const ToolContext& context) const override { return drag_.pending(context); }

    void draw(const ToolContext& context, const Staging& stage) const override {
        for (const Side side : both_sides) {
            add_deployment_rings(stage, side, stage.for_host && side == side_ && is_deploying(context));
        }
        drag_.draw(context, stage, is_deploying(context) ? std::nullopt : hover);
        const auto& state = stage.view.as<State>();
        const auto& pick = list_.picked;
        if (const Figure* figure =
                pick && pick->leader ? figure_of(state, pick->side, *pick->leader) : nullptr;
            figure && stage.for_host) {
            const Powers powers =
                powers_of(state, pick->side, *find_man(state.platoons[pick->side], *pick->leader));
            stage.scene.zones.emplace_back(Plate{figure->footprint().grown(inches(powers.inches)),
                                                 colours::none, dashes(colours::brass, 1.5)});
        }
    }

private:
    static Deploy deployment_of(const TroopList::Pick& pick, Point at, Angle facing) {
        return {pick.side, pick.group, at, facing, pick.group == headquarters ? pick.leader : std::nullopt};
    }

    /// A support is in hand; or something is picked that has men to put on the table, and none there yet.
    bool is_deploying(const ToolContext& context) const {
        const State& state = state_in(context.seat);
        return supports_.in_hand() || (list_.picked && figures_in(state, *list_.picked).empty() &&
                                       check(state, deployment_of(*list_.picked, {}, {})));
    }

    /// A campaign rolls it with the briefing.
    bool awaits_morale(const State& state) const {
        return !state.campaign && !state.tallies[side_].morale && state.phase.number == 0;
    }

    static void show_ending(ToolContext& context) {
        const BattleResult result = *battle_result(state_in(context.seat));
        ui::title(result.headline(), colours::pale(result.winner));
        ui::text(result.why + ".");
        show_bulletin_switch(context, "the result");
        ui::note("If that is wrong, say who won; or Ctrl+Z goes back to the game.");
        show_result(context);
    }

    Side side_ = Side::red;
    bool as_a_sheet_ = false;
    /// From facing the enemy, by Q and E.
    Angle turned_;
    /// The list turns to the side whose phase it is.
    int phase_followed_ = 0;
    PhaseStrip phase_;
    SupportPanel supports_;
    TroopList list_;
    GroupDrag drag_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_troops_tool() {
    return std::make_unique<TroopsTool>();
}

} // namespace sandtable::platoon
