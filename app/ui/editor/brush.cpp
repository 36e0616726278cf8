#include "app/ui/editor/parts.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/drafting.hpp"

namespace sandtable::editor {
namespace {

using enum Terrain;

/// Like with like.
constexpr std::array palette{
    building, ruin,   door,     window,  wall,         low_wall, hedge,
    fence,    wire,   road,     track,   paving,       stream,   water,
    hill,     woods,  tree,     orchard, palms,        scrub,    rocks,
    dunes,    wheat,  ploughed, meadow,  mud,          trench,   communication_trench,
    sap,      crater, cut_up,   ravine,  reverse_slope};
static_assert(palette.size() == enum_names<Terrain>.size());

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
    explicit Brush(Habits& habits) : habits_(habits) {}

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
        show_palette(map.unit);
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
    void show_palette(MapUnit unit) {
        const ui::Compact compact;
        const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
        for (const Terrain kind : palette) {
            // A map of the ground has its wire laid by the game, which keeps count of the damage to it.
            if (kind == wire && unit == MapUnit::metres) {
                continue;
            }
            const std::string label = capitalised(spoken(name_of(kind)));
            const auto width =
                static_cast<float>(ui::text_width(label, ui::frame().fonts.strong)) + ui::px(12);
            if (kind != palette.front() && ui::last_box().max.x + ui::px(3) + width <= right) {
                ImGui::SameLine();
            }
            if (ui::button(label, {.width = width, .lit = kind == kind_})) {
                kind_ = kind;
                corners_.clear();
            }
        }
        ui::gap(2);
    }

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
            return is_line
                       ? std::vector{start, end}
                       : std::vector<Point>{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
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
        return feature;
    }

    std::optional<std::string_view> fault_in(const std::vector<Point>& points) const {
        const Extent extent = extent_of(kind_);
        if (points.empty()) {
            return "a door or a window goes on a wall, a house, a hedge or a fence";
        }
        const Point size = bounds_of(points).size();
        if (extent == Extent::area && (points.size() < 3 || std::min(size.x, size.y) == 0)) {
            return "an area needs three corners or more: draw round it";
        }
        if (extent == Extent::line && size == Point(0)) {
            return "a line needs two ends: drag it, or click each";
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
        seat.submit(Value().set("do", "terrain").merge(encode(feature)));
    }

    Habits& habits_;
    Terrain kind_ = building;
    std::map<Terrain, Length> widths_;
    Holder holder_ = Holder::red;
    bool traces_ = true;
    /// The corners clicked so far.
    std::vector<Point> corners_;
    /// Where the pointer has been since it was pressed.
    std::vector<Point> trail_;
};

} // namespace

std::unique_ptr<Tool> make_brush(Habits& habits) {
    return std::make_unique<Brush>(habits);
}

} // namespace sandtable::editor
