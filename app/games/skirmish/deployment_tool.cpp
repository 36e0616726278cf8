#include "app/games/skirmish/adviser.hpp"
#include "app/games/skirmish/footwork.hpp"
#include "app/games/skirmish/muster_page.hpp"
#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/turn.hpp"

#include <glm/common.hpp>

namespace sandtable::skirmish {
namespace {

/// The selected man, if he is this player's to post.
const Man* man_to_post(const ToolContext& context) {
    const Man* man = man_in(context.view(), selected_man(context));
    return man && is_played_here(context.view(), man->side) ? man : nullptr;
}

/// A side that this player posts, and which the other cannot: with fog, he must say when he has done.
std::optional<Side> secret_side(const ScreenSeat& seat) {
    const State& state = state_in(seat);
    for (const Side side : both_sides) {
        if (is_played_here(seat.view(), side) && !is_played_here(seat.view(), enemy_of(side)) &&
            !state.computer[enemy_of(side)]) {
            return side;
        }
    }
    return std::nullopt;
}

class DeploymentTool final : public StageTool {
public:
    std::string hint(const ToolContext& context) const override {
        if (choosing_) {
            return "Pick the patrol and its kit. Enter sends it out, and Escape keeps the old one.";
        }
        if (const std::optional<Side> side = secret_side(context.seat);
            side && awaits(state_in(context.seat), enemy_of(*side))) {
            return awaits(state_in(context.seat), *side)
                       ? "Drag your men within the tinted zone. Enter says that you are ready."
                       : "Hand over to go on.";
        }
        const auto& computer = state_in(context.seat).computer;
        return computer.red && computer.blue
                   ? "Enter begins the battle."
                   : "Drag your men within the tinted zone. Enter begins the battle.";
    }

    void enter(ToolContext& /*context*/) override { choosing_ = posting_ = std::nullopt; }
    bool covers_map(const ToolContext& context) const override {
        return choosing_ && is_played_here(context.view(), *choosing_);
    }
    void page(ToolContext& context) override {
        muster_.show(context, *choosing_, [this] { choosing_.reset(); });
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Man* man = man_at(context.view(), pointer);
        context.selection.ids = man ? std::vector{man->id} : std::vector<PieceId>();
        grip_ = man_to_post(context) ? std::optional(man->at - pointer.at) : std::nullopt;
        dragged_to_.reset();
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        const Man* man = man_to_post(context);
        if (man && grip_ && (dragged_to_ || distance(man->at, pointer.at + *grip_) > pointer.reach / 2)) {
            // He slides along the zone's edge, and waits at the last good place for the pointer to leave a
            // wall.
            const Box zone = zone_of(state_in(context.seat), man->side).grown(-reach_of(*man).units());
            const Point to = glm::clamp(pointer.at + *grip_, zone.min, glm::max(zone.min, zone.max));
            dragged_to_ = check_deployed_at(state_in(context.seat), *man, to) ? to : dragged_to_;
        }
    }

    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        if (Value command = pending(context); !command.is_null()) {
            context.seat.submit(std::move(command));
        }
        grip_ = dragged_to_ = std::nullopt;
    }

    bool cancel(ToolContext& context) override {
        dragged_to_.reset();
        return std::exchange(grip_, std::nullopt) || std::exchange(choosing_, std::nullopt) ||
               dice_.clear() || !std::exchange(context.selection.ids, {}).empty();
    }

    Value pending(const ToolContext& context) const override {
        const Man* man = man_to_post(context);
        return man && dragged_to_ ? command_of(Move{man->id, *dragged_to_}) : Value();
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const auto& state = stage.view.as<State>();
        for (const Man& man : state.men) {
            if (!stage.for_host || man.is_dead() || !is_played_here(stage.view, man.side)) {
                continue;
            }
            if (context.selection.has(man.id)) {
                add_halo(stage.scene.marks, man, marking(colours::white));
            }
            if (is_seen_from_enemy_zone(state, man)) {
                add_status(stage.scene, man, "in the enemy's sight", colours::bad);
            }
        }
    }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        show_briefing(context.view());
        if (covers_map(context)) {
            return;
        }
        show_beginning(context);
        show_patrol_changes(context);
        ui::gap();
        show_players(context);
        // The winner holds the same field against the next patrol.
        if (state.campaign.battles.empty()) {
            show_table_choice(context);
        }
        show_mission_choice(context.seat);
        show_secrecy(context.seat);
        if (const Man* man = man_to_post(context)) {
            ui::heading(man->label());
            show_poses(context.seat, *man);
        }
    }

private:
    void show_beginning(ToolContext& context) {
        const State& state = state_in(context.seat);
        const std::optional<Side> side = secret_side(context.seat);
        ui::gap();
        if (side && awaits(state, *side) && awaits(state, enemy_of(*side))) {
            command_button<State>(context.seat, fmt::format("{} is ready", title_of(*side)), Deploy{*side},
                                  ui::full_width, SDLK_RETURN);
        } else if (side && awaits(state, enemy_of(*side))) {
            ui::note("You can still move your men.");
        } else if (std::ranges::any_of(
                       both_sides, [&](Side each) { return state.computer[each] && awaits(state, each); })) {
            ui::note("The computer has yet to deploy.");
        } else if (auto command = dice_.show("Begin", context.view(), command_of(Begin()))) {
            context.seat.submit(std::move(*command), [&context] { context.selection.ids.clear(); });
        }
    }

    void show_patrol_changes(ToolContext& context) {
        for (const Side side : both_sides) {
            if (!is_played_here(context.view(), side)) {
                continue;
            }
            const bool musters = state_in(context.seat).campaign.is_on();
            if (ui::button(fmt::format("Place {} for me", title_of(side)),
                           {.width = ui::share_of_row(musters ? 2 : 1),
                            .tip = "Where the computer would put them"})) {
                posting_ = side;
            }
            if (musters) {
                ImGui::SameLine();
                const ui::Scope scope(name_of(side));
                choosing_ = ui::button("Change the patrol", {.width = ui::full_width}) ? side : choosing_;
                muster_ = {};
            }
        }
        if (posting_) {
            if (const auto& decision = adviser_.advice(context, *posting_)) {
                context.seat.submit(decision->command);
                posting_.reset();
            }
        }
    }

    /// From the pointer to the man's centre.
    std::optional<Point> grip_;
    std::optional<Point> dragged_to_;
    std::optional<Side> choosing_;
    MusterPage muster_;
    /// The side that the computer has been asked to post.
    std::optional<Side> posting_;
    Adviser adviser_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<StageTool> make_deployment_tool() {
    return std::make_unique<DeploymentTool>();
}

} // namespace sandtable::skirmish
