#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

End end_at(const View& view, const Pointer& pointer) {
    const Piece* piece = piece_at(view, Pointer{pointer.at, pointer.reach / 2});
    return piece ? End(piece->id) : End(pointer.at);
}

/// A drag measures in one gesture. A click instead leaves the ruler open, and each further click adds a
/// waypoint.
class MeasureTool final : public Tool {
public:
    Face face() const override {
        return {"Measure", icons::ruler, SDLK_m, Face::measuring, Face::Group::aids};
    }

    std::string hint(const ToolContext& /*context*/) const override {
        if (phase_ == Phase::open) {
            return "Click to add a waypoint; double-click or click a piece to finish. Backspace takes one "
                   "back. Enter pins it to the table.";
        }
        return "Drag between two pieces or points, or click to start a ruler with waypoints. Enter pins it.";
    }

    void enter(ToolContext& context) override { cancel(context); }

    void press(ToolContext& context, const Pointer& pointer) override {
        const End end = end_at(context.view(), pointer);
        if (phase_ != Phase::open) {
            fixed_ = {end};
            by_figures_ = pointer.shift ? std::optional(true) : std::nullopt;
            phase_ = Phase::dragging;
        } else if (distance(pointer.at, last_press_) <= pointer.reach / 2) {
            phase_ = fixed_.size() > 1 ? Phase::finished : Phase::open;
        } else {
            fixed_.push_back(end);
            phase_ = std::holds_alternative<PieceId>(end) ? Phase::finished : Phase::open;
        }
        last_press_ = pointer.at;
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        if (phase_ == Phase::dragging) {
            phase_ = distance(pointer.at, last_press_) > pointer.reach ? Phase::finished : Phase::open;
            if (phase_ == Phase::finished) {
                fixed_.push_back(end_at(context.view(), pointer));
            }
        }
    }

    bool cancel(ToolContext& /*context*/) override {
        phase_ = Phase::finished;
        return !std::exchange(fixed_, {}).empty();
    }

    void panel(ToolContext& context) override {
        if (phase_ == Phase::open && fixed_.size() > 1 && ui::pressed({SDLK_BACKSPACE})) {
            fixed_.pop_back();
        }
        const auto found = measure(context.view(), ruler(context.view()));
        ui::title(found ? length_text(found->length, context.selection.allowance, context.seat.units())
                        : "Measure");
        if (found) {
            const char* lead = found->sighting.sight == Sight::cover ? "Seen, but in " : "Sight is ";
            ui::text(lead + to_text(found->sighting), colour_of(found->sighting.sight));
        } else {
            ui::text("From base edge to base edge.");
            if (context.game.mustering.form_unit) {
                ui::note("Units are measured between their nearest figures. Hold Shift to measure from one "
                         "figure.");
            }
        }
        if ((ui::button(
                 "Pin it",
                 {.width = ui::full_width, .lit = true, .enabled = found.has_value(), .tip = "Enter"}) ||
             ui::pressed({SDLK_RETURN})) &&
            found) {
            context.seat.submit(
                command_of(fixed_.size() > 1 ? Ruler{fixed_, by_figures_} : ruler(context.view())),
                [this, &context] { cancel(context); });
        }
        ui::gap();
        show_unit_choice(context);
        show_allowance(context);
        show_marks(context.seat);
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        if (const auto found = measure(stage.view, ruler(stage.view))) {
            add_ruler(stage.scene, *found, context.selection.allowance, stage.units, colours::white);
        }
        if (const Piece* piece = stage.for_host ? piece_at(stage.view, hover) : nullptr) {
            add_halo(stage.scene.marks, *piece, {colours::white.faded(0.6)});
        }
    }

private:
    enum class Phase { dragging, open, finished };

    /// The loose end snaps only to what this view knows, so it cannot point a hidden piece out.
    Ruler ruler(const View& view) const {
        Ruler shown{fixed_, by_figures_};
        if (phase_ != Phase::finished && hover && distance(hover->at, last_press_) > hover->reach / 2) {
            shown.through.push_back(end_at(view, *hover));
        }
        return shown;
    }

    Phase phase_ = Phase::finished;
    std::vector<End> fixed_;
    std::optional<bool> by_figures_;
    Point last_press_{};
};

} // namespace

std::unique_ptr<Tool> make_measure_tool() {
    return std::make_unique<MeasureTool>();
}

} // namespace sandtable
