#include "app/ui/editor/palette.hpp"
#include "app/ui/editor/parts.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/drafting.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::editor {
namespace {

using enum Terrain;

/// A drag makes these straight or square, and anything else freehand.
bool is_ruled(Terrain kind) {
    constexpr std::array ruled{wall, low_wall, hedge,   fence, wire,    building,
                               ruin, paving,   orchard, wheat, ploughed};
    return std::ranges::find(ruled, kind) != ruled.end();
}

std::optional<Length> first_width(Terrain kind, MapUnit unit) {
    const bool on_ground = unit == MapUnit::metres;
    if (is_door_or_window(kind)) {
        return Length((kind == door ? 1.2 : 1) * (on_ground ? 5 : 1));
    }
    if (!has_width(kind)) {
        return std::nullopt;
    }
    const Length on_table = width_of({kind});
    return on_ground ? on_table * (kind == crater ? 20 : 3) : on_table;
}

/// Lays new terrain.
class Brush final : public Tool {
public:
    Brush(Habits& habits, TileCache& tiles) : habits_(habits), palette_(tiles) {}

    Face face() const override { return {"draw"}; }

    std::string hint(const ToolContext& /*context*/) const override {
        if (is_door_or_window(kind_)) {
            return "Click on a wall, a house, a hedge or a fence.";
        }
        if (extent_of(kind_) == Extent::spots) {
            return "Click for one, or drag for a row.";
        }
        if (!corners_.empty()) {
            return "Click the next corner. Click the last again, or press Enter, to finish. Backspace takes "
                   "one back.";
        }
        const std::string_view ruled = extent_of(kind_) == Extent::line ? "a straight line" : "a rectangle";
        return fmt::format("Drag {}, or click corner by corner.{}", is_ruled(kind_) ? ruled : "freehand",
                           kind_ == hill ? " A hill inside a hill is a contour higher." : "");
    }

    void panel(ToolContext& context) override {
        const Map& map = context.view().map();
        if (const std::optional<Swatch> clicked = palette_.show({kind_, is_bunker_}, map)) {
            kind_ = clicked->kind;
            is_bunker_ = clicked->is_bunker;
            corners_.clear();
        }
        if (std::optional<Length> width = width_on(map);
            width && measure_row("Width", *width, context.seat.units())) {
            widths_[kind_] = *width;
        }
        if (is_trench(kind_) && map.unit == MapUnit::metres) {
            ui::choice_row("Dug by", holder_);
        }
        show_snapping(habits_);
        if (map.picture) {
            traces_ = traces_ != ui::checkbox("Unseen: the picture shows it", traces_);
        }
        if (!corners_.empty() && ui::pressed({SDLK_RETURN})) {
            lay(context.seat, corners_);
        }
        if (!corners_.empty() && ui::pressed({SDLK_BACKSPACE})) {
            corners_.pop_back();
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        trail_ = {kept_on(context.view().map(), pointer.at)};
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        const Map& map = context.view().map();
        const Point at = kept_on(map, pointer.at);
        const Length stride =
            extent_of(kind_) == Extent::spots ? width_on(map).value_or(Length()) * 0.9 : pointer.reach;
        if (!trail_.empty() && corners_.empty() && distance(trail_.back(), at) > stride) {
            trail_.push_back(at);
        }
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        if (trail_.empty()) {
            return;
        }
        const Map& map = context.view().map();
        if (is_door_or_window(kind_) || extent_of(kind_) == Extent::spots || trail_.size() > 1) {
            lay(context.seat, points_for(map, pointer));
        } else if (ends_line(map, pointer)) {
            lay(context.seat, corners_);
        } else {
            corners_.push_back(corner_at(map, pointer.at, pointer.reach));
        }
        trail_.clear();
    }

    bool cancel(ToolContext& /*context*/) override {
        const bool had_begun = !corners_.empty() || !trail_.empty();
        corners_.clear();
        trail_.clear();
        return had_begun;
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        const Map& map = stage.view.map();
        const Feature ghost = feature_of(map, hover ? points_for(map, *hover) : corners_);
        add_outline(stage.scene.marks, ghost, marking(colours::brass, is_door_or_window(kind_) ? 5 : 2));
        if (is_door_or_window(kind_) || ghost.points.empty() || extent_of(kind_) == Extent::spots) {
            return;
        }
        for (const Point corner : corners_) {
            stage.scene.marks.emplace_back(Dot{corner});
        }
        stage.scene.marks.emplace_back(Dot{ghost.points.back(), colours::brass});
        if (ghost.points.size() > 1 && (is_ruled(kind_) || !corners_.empty())) {
            const auto leg = [&](int back) {
                return stage.units.text(
                    distance(ghost.points.rbegin()[back], ghost.points.rbegin()[back + 1]));
            };
            const bool is_box = corners_.empty() && ghost.points.size() == 4;
            stage.scene.labels.push_back(
                {.at = bounds_of(ghost.points).centre(), .text = is_box ? leg(0) + " × " + leg(1) : leg(0)});
        }
    }

private:
    std::optional<Length> width_on(const Map& map) const {
        return widths_.contains(kind_) ? widths_.at(kind_) : first_width(kind_, map.unit);
    }

    Point corner_at(const Map& map, Point at, Length reach) const {
        return kept_on(map, habits_.snaps ? snapped(map, at, reach) : at);
    }

    bool ends_line(const Map& map, const Pointer& pointer) const {
        const auto is_on = [&](Point corner) {
            return distance(corner, pointer.at) <= pointer.reach ||
                   corner == corner_at(map, pointer.at, pointer.reach);
        };
        return !corners_.empty() &&
               (is_on(corners_.back()) || (extent_of(kind_) == Extent::area && is_on(corners_.front())));
    }

    /// What there would be if the pointer finished here.
    std::vector<Point> points_for(const Map& map, const Pointer& pointer) const {
        if (is_door_or_window(kind_)) {
            const auto opening =
                opening_near(map.features, pointer.at, pointer.reach * 3, width_on(map).value_or(Length()));
            return opening ? std::vector{opening->from, opening->to} : std::vector<Point>();
        }
        if (extent_of(kind_) == Extent::spots) {
            return trail_.empty() ? std::vector{pointer.at} : trail_;
        }
        const Point end = corner_at(map, pointer.at, pointer.reach);
        if (trail_.size() < 2) {
            std::vector<Point> points = corners_;
            points.push_back(end);
            return points;
        }
        const Point start = corner_at(map, trail_.front(), pointer.reach);
        const bool is_line = extent_of(kind_) == Extent::line;
        if (is_ruled(kind_)) {
            const Box box = box_between(start, end);
            // A bunker's door goes in the last side, which is then at the bottom.
            const std::vector<Point> corners{
                {box.min.x, box.max.y}, box.min, {box.max.x, box.min.y}, box.max};
            return is_line      ? std::vector{start, end}
                   : is_bunker_ ? corners
                                : std::vector{corners[1], corners[2], corners[3], corners[0]};
        }
        std::vector<Point> points = simplified(trail_, pointer.reach / 2);
        if (is_line) {
            points.front() = start;
            points.back() = end;
        }
        return points;
    }

    Feature feature_of(const Map& map, std::vector<Point> points) const {
        Feature feature{kind_, std::move(points), has_width(kind_) ? width_on(map) : std::nullopt};
        if (is_trench(kind_) && map.unit == MapUnit::metres) {
            feature.side = holder_;
        }
        if (map.picture && traces_) {
            feature.unseen = true;
        }
        if (is_bunker_) {
            feature.bunker = true;
        }
        return feature;
    }

    std::optional<std::string_view> fault_in(const std::vector<Point>& points) const {
        const Extent extent = extent_of(kind_);
        if (points.empty()) {
            return "nothing is drawn, as a door or a window goes on a wall, a house, a hedge or a fence";
        }
        const Point size = bounds_of(points).size();
        if (extent == Extent::area && (points.size() < 3 || std::min(size.x, size.y) == 0)) {
            return is_ruled(kind_)
                       ? "nothing is drawn, as that has no width: drag from one corner to the opposite one"
                       : "nothing is drawn, as that is only a line: draw right round the area";
        }
        if (extent == Extent::line && size == Point(0)) {
            return "nothing is drawn, as a line needs two ends on the table: drag it, or click each end";
        }
        return std::nullopt;
    }

    void lay(ScreenSeat& seat, std::vector<Point> points) {
        corners_.clear();
        if (const auto fault = fault_in(points)) {
            seat.notice = {std::string(*fault), true};
            return;
        }
        Feature feature = feature_of(seat.view().map(), std::move(points));
        if (kind_ == hill) {
            const auto under = [&](Point at) {
                return seat.view().sight_conditions().obstacles.level_at(at);
            };
            feature.level = std::min(under(std::ranges::min(feature.points, {}, under)) + 1, 9);
        }
        std::vector<Value> commands{Value().set("do", "terrain").merge(encode(feature))};
        for (const Feature& opening : is_bunker_ ? openings_for_bunker(feature) : std::vector<Feature>()) {
            commands.push_back(Value().set("do", "terrain").merge(encode(opening)));
        }
        seat.submit(as_one_step(std::move(commands)));
    }

    Habits& habits_;
    Palette palette_;
    Terrain kind_ = building;
    bool is_bunker_ = false;
    std::map<Terrain, Length> widths_;
    Holder holder_ = Holder::red;
    bool traces_ = true;
    /// The corners clicked so far.
    std::vector<Point> corners_;
    /// Where the pointer has been since it was pressed.
    std::vector<Point> trail_;
};

} // namespace

std::unique_ptr<Tool> make_brush(Habits& habits, TileCache& tiles) {
    return std::make_unique<Brush>(habits, tiles);
}

} // namespace sandtable::editor
