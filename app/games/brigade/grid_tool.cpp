#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/table/map_editing.hpp"

namespace sandtable::brigade {
namespace {

class GridTool final : public Tool {
public:
    Face face() const override {
        return {.name = "Grid", .icon = icons::grid, .key = SDLK_g, .group = Face::Group::occasional};
    }

    std::string hint(const ToolContext& /*context*/) const override {
        return corners_.size() < 2
                   ? "Zoom in, and click two opposite corners of one of the map's own squares."
                   : "Type that square's name, and press Enter.";
    }

    void enter(ToolContext& /*context*/) override { corners_.clear(); }
    bool cancel(ToolContext& /*context*/) override { return !std::exchange(corners_, {}).empty(); }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        ui::title("The grid");
        ui::text(fmt::format("Reports give places by squares of {}.", in_metres(grid_of(view.map()).square)));
        if (view.as<State>().begun) {
            ui::note("The players have their maps, so the grid now stays as it is.");
            return;
        }
        if (corners_.size() < 2) {
            ui::note(
                "If your map is a scan with squares of its own, click two opposite corners of one of them.");
            if (grid_of(view.map()) != MapGrid() &&
                ui::button("Go back to the usual grid", {.width = ui::full_width})) {
                context.seat.submit(command_of(EditMap{.grid = MapGrid()}));
            }
            return;
        }
        ui::row_label("That square is");
        const bool entered = ui::live_text_field("That square is", name_, "D4");
        const Result<MapGrid> grid = chosen_grid();
        if (!grid) {
            ui::problem(grid.error().reason);
        } else if (next_button(context.seat, "Use this grid") || entered) {
            context.seat.submit(pending(context), [this] { corners_.clear(); });
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (corners_.size() == 2 || context.view().as<State>().begun) {
            corners_.clear();
        } else if (corners_.push_back(pointer.at); corners_.size() == 2) {
            name_ = grid_reference(context.view().map(), (corners_[0] + corners_[1]) / 2.0);
            name_.pop_back();
        }
    }

    Value pending(const ToolContext& /*context*/) const override {
        return corners_.size() == 2 && chosen_grid() ? command_of(EditMap{.grid = *chosen_grid()}) : Value();
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (stage.for_host && !corners_.empty()) {
            const Point last = corners_.size() == 1 && hover ? hover->at : corners_.back();
            stage.scene.marks.emplace_back(Wash{region_of(box_between(corners_.front(), last)),
                                                colours::acetate.faded(0.2), marking(colours::acetate)});
            stage.scene.marks.emplace_back(Dot{corners_.front(), colours::acetate});
        }
    }

private:
    Result<MapGrid> chosen_grid() const { return grid_through(corners_[0], corners_[1], name_); }

    std::vector<Point> corners_;
    std::string name_;
};

} // namespace

std::unique_ptr<Tool> make_grid_tool() {
    return std::make_unique<GridTool>();
}

} // namespace sandtable::brigade
