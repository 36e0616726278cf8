#include "app/ui/editor/map_tool.hpp"

#include "app/ui/editor/parts.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

/// Another view may hold an old map, or lack the forces that a scenario needs.
bool may_edit(const ScreenSeat& seat) {
    return seat.view().viewer() == Viewer::umpire;
}

class MapTool final : public Tool {
public:
    explicit MapTool(TileCache& tiles)
        : modes_{editor::make_brush(habits_, tiles), editor::make_handles(habits_),
                 editor::make_picture_fitting(), editor::make_table_form()} {}

    Face face() const override { return {map_tool, icons::map, SDLK_F2, false, Face::Group::occasional}; }
    std::string hint(const ToolContext& context) const override {
        return may_edit(context.seat) ? mode().hint(context) : "The map is changed in the umpire's view.";
    }

    void panel(ToolContext& context) override {
        if (!may_edit(context.seat)) {
            mode().cancel(context);
            ui::title("Map");
            ui::text("The map is changed in the umpire's view, which shows everything on it.");
            if (ui::button("Look as the umpire", {.enabled = !context.seat.is_public})) {
                context.seat.look_as(Viewer::umpire);
            }
            return;
        }
        std::vector<std::string_view> labels;
        std::ranges::transform(modes_, std::back_inserter(labels),
                               [](const auto& each) { return each->face().name; });
        if (const auto clicked = ui::segments(labels, chosen_)) {
            change_to(context, *clicked);
        }
        // A picture that has just arrived wants its scale first.
        const Map& map = context.view().map();
        const PictureFile picture = map.picture ? map.picture->file : PictureFile();
        if (std::exchange(picture_known_, picture) != picture && map.picture && map.features.empty()) {
            change_to(context, picture_mode);
        }
        mode().hover = hover;
        const ui::Scope scope(chosen_);
        mode().panel(context);
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        if (!stage.for_host || !may_edit(context.seat)) {
            return;
        }
        for (const Feature& feature : stage.view.map().features) {
            if (feature.unseen.value_or(false)) {
                editor::add_outline(
                    stage.scene.zones, feature,
                    marking(feature.kind == Terrain::door ? colours::grave : colours::acetate, 1.5));
            }
        }
        mode().hover = hover;
        mode().draw(context, stage);
    }

    void enter(ToolContext& context) override { mode().enter(context); }
    void leave(ToolContext& context) override { mode().cancel(context); }
    void press(ToolContext& context, const Pointer& pointer) override {
        if (may_edit(context.seat)) {
            mode().press(context, pointer);
        } else {
            context.seat.notice = {"nothing is drawn, as the map is changed only in the umpire's view", true};
        }
    }
    void drag(ToolContext& context, const Pointer& pointer) override { mode().drag(context, pointer); }
    void release(ToolContext& context, const Pointer& pointer) override { mode().release(context, pointer); }
    bool cancel(ToolContext& context) override { return mode().cancel(context); }
    void turn(ToolContext& context, Angle by) override { mode().turn(context, by); }

private:
    static constexpr std::size_t picture_mode = 2;

    Tool& mode() const { return *modes_[chosen_]; }

    void change_to(ToolContext& context, std::size_t index) {
        mode().cancel(context);
        chosen_ = index;
        mode().enter(context);
    }

    editor::Habits habits_;
    std::array<std::unique_ptr<Tool>, 4> modes_;
    std::size_t chosen_ = 0;
    PictureFile picture_known_;
};

} // namespace

std::unique_ptr<Tool> make_map_tool(TileCache& tiles) {
    return std::make_unique<MapTool>(tiles);
}

} // namespace sandtable
