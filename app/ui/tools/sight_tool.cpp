#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/fog.hpp"
#include "rules/table/measuring.hpp"
#include "rules/table/scenery.hpp"

namespace sandtable {
namespace {

/// The enemies of a piece that it has in sight.
std::vector<std::pair<const Piece*, Measurement>> enemies_seen(const View& view, const Piece& eye) {
    std::vector<std::pair<const Piece*, Measurement>> seen;
    for (const Piece* piece : view.observers()) {
        if (are_enemies(piece->side, eye.side)) {
            if (auto found = measure(view, Ruler{{eye.id, piece->id}});
                found && found->sighting.sight != Sight::blocked) {
                seen.emplace_back(piece, std::move(*found));
            }
        }
    }
    return seen;
}

/// A piece standing in a doorway is meant before the door.
const Feature* door_at(const View& view, const std::optional<Pointer>& pointer) {
    return pointer && !piece_at(view, Pointer{pointer->at})
               ? door_near(view.map(), pointer->at, pointer->reach)
               : nullptr;
}

class SightTool final : public Tool {
public:
    Face face() const override { return {"Sight", icons::eye, SDLK_s, Face::measuring, Face::Group::aids}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click a piece to light all that it sees; drag it to try another place. Click a door to open "
               "or shut it.";
    }

    void panel(ToolContext& context) override {
        const View view = as_if(context.view(), pending(context));
        const Piece* eye = eye_in(context, view);
        ui::title("Sight");
        if (ui::checkbox("Fog: a side knows only what it sees", view.table_options().fog)) {
            context.seat.submit(options_command(Value().set("fog", !view.table_options().fog)));
        }
        ui::note("Dark ground is out of sight; thin shafts of light are views through doors and windows. A "
                 "dashed ring marks a piece that its enemy does not know of.");
        if (!eye) {
            ui::text("Click a piece.");
            return;
        }
        const auto seen = enemies_seen(view, *eye);
        ui::heading(eye->label() + (seen.empty() ? " sees no enemy" : " sees"));
        for (const auto& [piece, found] : seen) {
            ui::text(fmt::format("{} at {}, {}", piece->label(), context.seat.units().text(found.length),
                                 to_text(found.sighting)),
                     colour_of(found.sighting.sight));
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        if (const Piece* eye = eye_in(context, stage.view)) {
            const Region seen = ground_seen_by(stage.view, *eye);
            stage.scene.scenery.emplace_back(
                Wash{region_of({{0, 0}, stage.view.map().size}) - seen, Colour{0x0A0E14, 0.55}});
            stage.scene.zones.emplace_back(Wash{seen, Colour{0xFFF2B0, 0.1}, {Colour{0xFFF2B0, 0.55}, 1}});
            for (const auto& [piece, found] : enemies_seen(stage.view, *eye)) {
                const Colour colour = colour_of(found.sighting.sight);
                add_halo(stage.scene.marks, *piece,
                         found.sighting.sight == Sight::clear ? marking(colour) : dashes(colour));
            }
        }
        drag_.draw(context, stage, hover);
        if (const Feature* door = stage.for_host ? door_at(stage.view, hover) : nullptr) {
            stage.scene.marks.emplace_back(Stroke{door->points, marking(colours::white, 4)});
            stage.scene.labels.push_back(
                {.at = hover->at,
                 .text = door->closed.value_or(false) ? "Open the door" : "Shut the door",
                 .clearance = inches(0.8)});
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (const Feature* door = door_at(context.view(), pointer)) {
            context.seat.submit(command_of(
                SetDoor{Segment{door->points[0], door->points[1]}.at(0.5), !door->closed.value_or(false)}));
        } else {
            drag_.press(context, pointer);
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override { drag_.release(context); }
    bool cancel(ToolContext& /*context*/) override { return drag_.cancel(); }
    void turn(ToolContext& context, Angle by) override { turn_selection(context, by); }
    Value pending(const ToolContext& context) const override { return drag_.pending(context); }
    Value public_pending(const ToolContext& context) const override { return drag_.pending(context); }

private:
    static const Piece* eye_in(const ToolContext& context, const View& view) {
        return context.selection.ids.empty() ? nullptr : view.find(context.selection.ids.back());
    }

    GroupDrag drag_;
};

} // namespace

std::unique_ptr<Tool> make_sight_tool() {
    return std::make_unique<SightTool>();
}

} // namespace sandtable
