#include "app/games/platoon/troop_list.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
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
    const Man* man = figure && figure->man ? find_man(state.platoons[figure->side], *figure->man) : nullptr;
    if (!man) {
        return std::nullopt;
    }
    return TroopList::Pick{figure->side, man->team, man->is_leader() ? figure->man : std::nullopt};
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
        return is_deploying(context)
                   ? "Click where they come on. Q and E turn them; Escape leaves them off."
                   : "Pick a team or a leader's section to deploy it. Drag a figure to move "
                     "his team; with Shift, him alone.";
    }

    bool covers_map(const ToolContext& context) const override {
        return as_a_sheet_ && check_game_is_on(state_in(context.seat));
    }
    void page(ToolContext& context) override { list_.show_both(context); }
    void leave(ToolContext& /*context*/) override { list_.picked.reset(); }

    void panel(ToolContext& context) override {
        if (!require_game(context)) {
            return;
        }
        if (const auto clicked = ui::segments(names("red", "blue", "both, with no map"),
                                              as_a_sheet_ ? 2 : static_cast<std::size_t>(side_))) {
            as_a_sheet_ = *clicked == 2;
            side_ = as_a_sheet_ ? side_ : static_cast<Side>(*clicked);
            list_.picked.reset();
        }
        const State& state = state_in(context.seat);
        if (state.platoons[side_].men.empty()) {
            ui::text(fmt::format("{} has no platoon yet. Choose one:", title_of(side_)));
            show_presets(context.seat, side_);
            return;
        }
        if (!state.campaign && !state.tallies[side_].morale) {
            if (auto command = dice_.show("Force Morale", context.view(), command_of(RollMorale()))) {
                context.seat.submit(std::move(*command));
            }
        }
        if (as_a_sheet_) {
            ui::note("For a game with real figures: mark kills, shock and pins here as they happen, or all "
                     "at the end.");
        } else if (list_.show(context, side_)) {
            context.selection.ids = figures_in(state, *list_.picked);
        }
        if (context.selection.ids.size() == 1 &&
            (ui::pressed({SDLK_DELETE}) || ui::pressed({SDLK_BACKSPACE}))) {
            context.seat.submit(command_of(Kill{.id = context.selection.ids.front()}));
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (is_deploying(context)) {
            context.seat.submit(pending(context));
            list_.picked.reset();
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
        return drag_.cancel() || dice_.clear() || std::exchange(list_.picked, std::nullopt).has_value();
    }

    void turn(ToolContext& context, Angle by) override {
        if (is_deploying(context)) {
            facing_[side_] = facing_[side_] + by;
        } else {
            turn_selection(context, by);
        }
    }

    Value pending(const ToolContext& context) const override {
        return is_deploying(context) && hover
                   ? command_of(Deploy{side_, list_.picked->group, hover->at, facing_[side_]})
                   : drag_.pending(context);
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
    /// Something is picked that has men to put on the table, and none there yet.
    bool is_deploying(const ToolContext& context) const {
        const State& state = state_in(context.seat);
        return list_.picked && figures_in(state, *list_.picked).empty() &&
               check(state, Deploy{list_.picked->side, list_.picked->group});
    }

    Side side_ = Side::red;
    bool as_a_sheet_ = false;
    BySide<Angle> facing_{Angle(90), Angle(270)};
    TroopList list_;
    GroupDrag drag_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_troops_tool() {
    return std::make_unique<TroopsTool>();
}

} // namespace sandtable::platoon
