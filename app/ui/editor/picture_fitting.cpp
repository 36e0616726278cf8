#include "app/ui/editor/parts.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/picture/raster.hpp"
#include "engine/terrain/drafting.hpp"
#include "rules/table/map_editing.hpp"

namespace sandtable::editor {
namespace {

Value scale_command(const Map& map, double factor) {
    return command_of(EditMap{.size = map.size * factor, .stretch = true});
}

/// Sets a picture's scale, and straightens a photograph.
class PictureFitting final : public Tool {
public:
    Face face() const override { return {"picture"}; }

    std::string hint(const ToolContext& context) const override {
        if (!context.view().map().picture) {
            return "Drop a picture on the window, or open one.";
        }
        if (pins_.size() == pins_wanted()) {
            return "Drag a point to correct it, and then give the true size.";
        }
        return straightens_ ? "Click the table's four corners in the photograph, in any order."
                            : "Click two points in the picture whose distance apart you know.";
    }

    void enter(ToolContext& /*context*/) override { pins_.clear(); }

    void panel(ToolContext& context) override {
        const Map& map = context.view().map();
        if (std::exchange(revision_, context.seat.revision()) != context.seat.revision()) {
            pins_.clear();
            held_.reset();
        }
        if (ui::button("Open a picture",
                       {.width = ui::full_width, .icon = icons::picture, .lit = !map.picture})) {
            context.requests.wants_map = true;
        }
        if (!map.picture) {
            ui::note("A PNG, JPEG or WebP, such as a photograph of your table; or a Universal VTT file with "
                     "its walls. It takes the place of this map.");
            return;
        }
        if (Length width(map.size.x);
            measure_row("Whole width", width, context.seat.units(), LengthOf::table)) {
            context.seat.submit(scale_command(map, width.units() / map.size.x));
        }
        ui::gap();
        if (const auto clicked =
                ui::segments(names("scale by 2 points", "straighten by 4"), straightens_ ? 1 : 0)) {
            straightens_ = *clicked == 1;
            pins_.clear();
        }
        if (pins_.size() < pins_wanted()) {
            ui::note(hint(context));
        } else if (straightens_) {
            show_straightening(context.seat, *map.picture);
        } else if (Length apart = distance(pins_[0], pins_[1]);
                   measure_row("They are apart", apart, context.seat.units())) {
            context.seat.submit(scale_command(
                map, apart.units() / std::max(distance(pins_[0], pins_[1]), tolerance).units()));
        }
        ui::gap();
        show_other_changes(context.seat, *map.picture);
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (!context.view().map().picture) {
            return;
        }
        const auto near_by = std::ranges::find_if(
            pins_, [&](Point pin) { return distance(pin, pointer.at) <= pointer.reach * 1.5; });
        if (near_by != pins_.end()) {
            held_ = near_by - pins_.begin();
            return;
        }
        if (pins_.size() == pins_wanted()) {
            pins_.clear();
        }
        held_ = pins_.size();
        pins_.push_back(kept_on(context.view().map(), pointer.at));
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        if (held_ && *held_ < pins_.size()) {
            pins_[*held_] = kept_on(context.view().map(), pointer.at);
        }
    }

    void release(ToolContext& /*context*/, const Pointer& /*pointer*/) override { held_.reset(); }

    bool cancel(ToolContext& /*context*/) override { return !std::exchange(pins_, {}).empty(); }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        const bool is_quad = pins_.size() == 4;
        add_outline(stage.scene.marks,
                    is_quad ? Feature{Terrain::meadow, in_corner_order(pins_)}
                            : Feature{Terrain::wall, pins_},
                    marking(colours::brass));
        for (const Point pin : pins_) {
            stage.scene.marks.emplace_back(Dot{pin});
        }
    }

private:
    std::size_t pins_wanted() const { return straightens_ ? 4 : 2; }

    void show_straightening(ScreenSeat& seat, const Backdrop& picture) {
        const Map& map = seat.view().map();
        Point size = true_size_.value_or(map.unit == MapUnit::inches ? Map().size : map.size);
        if (table_size_rows({"True width", "True depth"}, size, seat.units())) {
            true_size_ = size;
        }
        if (ui::button("Straighten", {.width = ui::full_width, .lit = true})) {
            std::vector<Point> corners = in_corner_order(pins_);
            for (Point& corner : corners) {
                corner = picture.shows_at(corner / map.size);
            }
            seat.submit(command_of(EditMap{.size = size, .stretch = true, .corners = corners}));
        }
        warn_of_tracing(map);
    }

    static void warn_of_tracing(const Map& map) {
        if (!map.features.empty()) {
            ui::note("Terrain does not follow the picture's corners, so straighten before you trace.");
        }
    }

    static void show_other_changes(ScreenSeat& seat, const Backdrop& picture) {
        const Map& map = seat.view().map();
        const float third = ui::share_of_row(3);
        const bool is_untraced = map.features.empty();
        if (ui::button("Turn", {.width = third,
                                .enabled = is_untraced,
                                .tip = "A quarter turn, before any terrain is traced"})) {
            std::vector<Point> corners = picture.corners;
            std::ranges::rotate(corners, corners.end() - 1);
            seat.submit(command_of(
                EditMap{.size = Point(map.size.y, map.size.x), .stretch = true, .corners = corners}));
        }
        ImGui::SameLine();
        const std::vector<Point> whole = Backdrop().corners;
        if (ui::button("Uncrop", {.width = third,
                                  .enabled = is_untraced && picture.corners != whole,
                                  .tip = "The whole picture again, as it came"})) {
            const Point pixels =
                read_picture_header(picture.file.bytes())
                    .map([&](const PictureHeader& header) { return picture.as_laid(header).upright_size(); })
                    .value_or(map.size);
            seat.submit(command_of(
                EditMap{.size = pixels * (map.size.x / pixels.x), .stretch = true, .corners = whole}));
        }
        ImGui::SameLine();
        if (ui::button("Remove", {.width = third,
                                  .tip = "Takes the picture away, and draws the terrain traced over it"})) {
            seat.submit(command_of(EditMap{.remove_picture = true}));
        }
    }

    bool straightens_ = false;
    std::vector<Point> pins_;
    std::optional<std::size_t> held_;
    std::optional<Point> true_size_;
    std::size_t revision_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_picture_fitting() {
    return std::make_unique<PictureFitting>();
}

} // namespace sandtable::editor
