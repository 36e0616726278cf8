#include "app/games/skirmish/aim.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/secrecy.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

void show_loading_and_pose(ScreenSeat& seat, const Man& firer) {
    command_button<State>(seat, "Load", Load{firer.id}, ui::share_of_row(2));
    ImGui::SameLine();
    if (const auto clicked = ui::dropdown("Pose", enum_names<Pose>, static_cast<std::size_t>(firer.pose))) {
        const auto pose = static_cast<Pose>(*clicked);
        seat.submit(state_in(seat).battle.is_on()
                        ? command_of(ChangePose{firer.id, pose})
                        : edit_command(firer.id, Value().set("pose", encode(pose))));
    }
}

class FireTool final : public Tool {
public:
    Face face() const override { return {"Fire", icons::crosshairs, SDLK_f}; }

    std::string hint(const ToolContext& context) const override {
        if (!man_in(context.view(), firer_)) {
            return "Click the man who fires.";
        }
        if (!aim_.is_taken()) {
            return "Click his target, or a friend to fire with instead.";
        }
        return "Press Enter to roll, or type real dice first. + and − change the rounds. Escape picks "
               "another firer.";
    }

    void enter(ToolContext& context) override {
        firer_ = selected_man(context);
        aim_.forget();
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Man* man = man_at(context.view(), pointer);
        const Man* firer = man_in(context.view(), firer_);
        aim_.forget();
        if (man && firer && (man->side != firer->side || pointer.shift)) {
            aim_.take(*man);
        } else if (man) {
            firer_ = man->id;
            context.selection.ids = {man->id};
        }
    }

    /// Dragging from the firer to the target does for two clicks.
    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        const Man* firer = man_in(context.view(), firer_);
        if (const Man* target = firer ? aim_.target(context.view(), *firer, hover) : nullptr) {
            aim_.take(*target);
        }
    }

    bool cancel(ToolContext& /*context*/) override {
        const bool was_taken = aim_.is_taken();
        const bool only_dice = aim_.cancel() && aim_.is_taken();
        return only_dice || std::exchange(firer_, std::nullopt).has_value() || was_taken;
    }

    void panel(ToolContext& context) override {
        const Man* firer = man_in(context.view(), firer_);
        if (!firer) {
            ui::title("Fire");
            ui::text("Click the man who fires, then his target.");
            return;
        }
        if (!knows_secrets_of(firer->side, context.view().viewer()) && !firer->supposed_rounds) {
            ui::note("The enemy's ammunition is not shown in this view.");
            return;
        }
        const Man* target = aim_.target(context.view(), *firer, hover);
        ui::text(fmt::format("{} fires{}", firer->label(), target ? " at " + target->label() : ""),
                 colours::text, ui::frame().fonts.strong);
        if (!firer->supposed_rounds) {
            ui::note(fmt::format("{}: {} loaded, {} spare", capitalised(std::string(name_of(firer->weapon))),
                                 firer->rounds_loaded(), firer->spare));
        }
        aim_.show_rounds(*firer);
        show_loading_and_pose(context.seat, *firer);
        if (target) {
            aim_.show(context, *firer, *target);
        } else {
            ui::text("Click his target.");
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        if (const Man* pointed = stage.for_host ? man_at(stage.view, hover) : nullptr) {
            add_halo(stage.scene.marks, *pointed, {colours::white.faded(0.6)});
        }
        if (const Man* firer = man_in(stage.view, firer_)) {
            add_halo(stage.scene.marks, *firer, marking(colours::white));
            if (const Man* target = aim_.target(stage.view, *firer, hover)) {
                aim_.draw(context, stage, *firer, *target);
            }
        }
    }

private:
    std::optional<PieceId> firer_;
    Aim aim_;
};

} // namespace

std::unique_ptr<Tool> make_fire_tool() {
    return std::make_unique<FireTool>();
}

} // namespace sandtable::skirmish
