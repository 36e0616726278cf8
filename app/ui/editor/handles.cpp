#include "app/ui/editor/feature_form.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/drafting.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/map_editing.hpp"
#include <set>

namespace sandtable::editor {
namespace {

/// Features as they would become, by index.
using Changes = std::map<std::size_t, Feature>;

void submit_changes(ScreenSeat& seat, const Changes& changes) {
    std::vector<Value> commands;
    for (const auto& [index, feature] : changes) {
        if (feature != seat.view().map().features[index]) {
            commands.push_back(command_of(EditTerrain{static_cast<int>(index), feature}));
        }
    }
    if (!commands.empty()) {
        seat.submit(as_one_step(std::move(commands)));
    }
}

/// Where a corner can be added, by the index of the corner before.
std::vector<Point> middles_of(const Feature& feature) {
    std::vector<Point> middles;
    if (extent_of(feature.kind) != Extent::spots && !is_door_or_window(feature.kind)) {
        for_each_segment(feature.points, extent_of(feature.kind) == Extent::area,
                         [&](const Segment& leg) { middles.push_back(leg.at(0.5)); });
    }
    return middles;
}

std::optional<std::size_t> point_under(std::span<const Point> points, const Pointer& pointer) {
    const auto nearest =
        std::ranges::min_element(points, {}, [&](Point at) { return distance(at, pointer.at); });
    return nearest != points.end() && distance(*nearest, pointer.at) <= pointer.reach
               ? std::optional<std::size_t>(nearest - points.begin())
               : std::nullopt;
}

/// The feature with other points, and its doors and windows still on it.
Changes reshaped(const Map& map, std::size_t index, std::vector<Point> points) {
    const Feature& before = map.features[index];
    Feature after = before;
    after.points = std::move(points);
    Changes changes{{index, after}};
    for (const std::size_t opening : openings_in(map, before)) {
        changes[opening] = reseated(map.features[opening], before, after);
    }
    return changes;
}

/// Picks, moves, reshapes, turns, copies and removes terrain.
class Handles final : public Tool {
public:
    explicit Handles(Habits& habits) : habits_(habits) {}

    Face face() const override { return {"change"}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return chosen_.empty() ? "Click terrain to pick it, or drag it. Shift-click picks more, and "
                                 "Shift-drag all in a box."
                               : "Drag it to move it, a corner to reshape it, or a small dot to add a "
                                 "corner. Q and E turn it.";
    }

    void enter(ToolContext& /*context*/) override { chosen_.clear(); }

    void panel(ToolContext& context) override {
        follow(context.seat);
        const Map& map = context.view().map();
        if (const auto index = only_chosen()) {
            const ui::Scope scope(*index);
            if (const auto changed = edit_feature(context.seat, map.features[*index])) {
                submit_changes(context.seat, {{*index, *changed}});
            }
        } else {
            ui::text(chosen_.empty() ? "Click terrain on the map."
                                     : counted(static_cast<int>(chosen_.size()), "feature"));
        }
        if (!chosen_.empty()) {
            show_actions(context);
        }
        show_snapping(habits_);
        if (ui::pressed({.key = SDLK_a, .ctrl = true})) {
            choose_within(map, reach_of(map));
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Map& map = context.view().map();
        grip_ = {.from = pointer.at, .to = pointer};
        corner_.reset();
        if (const auto index = only_chosen();
            index && !pointer.shift && take_corner(map.features[*index], pointer)) {
            grip_->kind = Grip::Kind::corner;
            return;
        }
        const auto under = feature_at(map, pointer.at, pointer.reach);
        if (!pointer.shift && !(under && chosen_.contains(*under))) {
            chosen_.clear();
        }
        if (under && !pointer.shift) {
            chosen_.insert(*under);
            grip_->kind = Grip::Kind::whole;
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override {
        if (grip_) {
            grip_->to = pointer;
            grip_->has_moved = grip_->has_moved || distance(grip_->from, pointer.at) > pointer.reach / 2;
        }
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        if (!grip_) {
            return;
        }
        const Map& map = context.view().map();
        const Grip grip = *grip_;
        submit_changes(context.seat, dragged(map));
        grip_.reset();
        if (grip.adds_corner && !grip.has_moved) {
            corner_.reset();
        }
        if (grip.kind == Grip::Kind::box && grip.has_moved) {
            choose_within(map, box_between(grip.from, pointer.at));
        } else if (const auto under = feature_at(map, pointer.at, pointer.reach);
                   under && grip.kind == Grip::Kind::box && chosen_.erase(*under) == 0) {
            chosen_.insert(*under);
        }
    }

    bool cancel(ToolContext& /*context*/) override {
        corner_.reset();
        return std::exchange(grip_, std::nullopt).has_value() || !std::exchange(chosen_, {}).empty();
    }

    void turn(ToolContext& context, Angle by) override {
        if (chosen_.empty() || grip_) {
            return;
        }
        // The mean of the corners stays put through any number of turns, as the middle of their box would
        // not.
        Point sum{};
        double count = 0;
        for (const std::size_t index : chosen_) {
            for (const Point corner : context.view().map().features[index].points) {
                sum += corner;
                ++count;
            }
        }
        submit_changes(context.seat, carried(context.view().map(), [&](Point at) {
                           return sum / count + rotated(at - sum / count, by);
                       }));
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        const Map& map = stage.view.map();
        if (map.features.size() != features_known_) {
            return;
        }
        Layer& layer = stage.scene.marks;
        if (const auto under = hover && !grip_ ? feature_at(map, hover->at, hover->reach) : std::nullopt) {
            add_outline(layer, map.features[*under], dashes(colours::white, 1.5));
        }
        Changes shown = dragged(map);
        for (const std::size_t index : chosen_) {
            shown.try_emplace(index, map.features[index]);
        }
        for (const auto& [index, feature] : shown) {
            add_outline(layer, feature, marking(colours::brass));
        }
        if (const auto index = only_chosen()) {
            add_handles(layer, shown[*index]);
        }
        if (grip_ && grip_->kind == Grip::Kind::box && grip_->has_moved) {
            layer.emplace_back(Wash{region_of(box_between(grip_->from, grip_->to.at)),
                                    colours::white.faded(0.1), dashes(colours::white, 1)});
        }
    }

private:
    struct Grip {
        enum class Kind { box, whole, corner };

        Kind kind = Kind::box;
        Point from{};
        Pointer to;
        bool has_moved = false;
        bool adds_corner = false;
    };

    std::optional<std::size_t> only_chosen() const {
        return chosen_.size() == 1 ? std::optional(*chosen_.begin()) : std::nullopt;
    }

    /// An undo can take away what was picked, or one of its corners.
    void follow(const ScreenSeat& seat) {
        const SharedList<Feature>& features = seat.view().map().features;
        if (std::exchange(features_known_, features.size()) != features.size()) {
            chosen_.clear();
        }
        if (std::exchange(revision_, seat.revision()) != seat.revision()) {
            grip_.reset();
            corner_.reset();
        }
    }

    bool take_corner(const Feature& feature, const Pointer& pointer) {
        // A door is too short to leave anything else to hold it by.
        if (is_door_or_window(feature.kind) || !grip_) {
            return false;
        }
        corner_ = point_under(feature.points, pointer);
        if (const auto middle = corner_ ? std::nullopt : point_under(middles_of(feature), pointer)) {
            corner_ = *middle + 1;
            grip_->adds_corner = true;
        }
        return corner_.has_value();
    }

    void choose_within(const Map& map, const Box& box) {
        for (std::size_t index = 0; index < map.features.size(); ++index) {
            if (const Box bounds = bounds_of(map.features[index].points);
                box.contains(bounds.min) && box.contains(bounds.max)) {
                chosen_.insert(index);
            }
        }
    }

    /// What is picked, with its doors and windows, every point put where `place` says.
    Changes carried(const Map& map, const std::function<Point(Point)>& place) const {
        std::set<std::size_t> all = chosen_;
        for (const std::size_t index : chosen_) {
            std::ranges::copy(openings_in(map, map.features[index]), std::inserter(all, all.end()));
        }
        Changes changes;
        for (const std::size_t index : all) {
            Feature& feature = changes[index] = map.features[index];
            std::ranges::transform(feature.points, feature.points.begin(), place);
        }
        return changes;
    }

    Changes dragged(const Map& map) const {
        if (!grip_ || !grip_->has_moved || grip_->kind == Grip::Kind::box) {
            return {};
        }
        const Pointer& to = grip_->to;
        if (const auto index = only_chosen()) {
            Feature feature = map.features[*index];
            if (corner_) {
                const Point at = kept_on(map, habits_.snaps ? snapped(map, to.at, to.reach, index) : to.at);
                if (grip_->adds_corner) {
                    feature.points.insert(feature.points.begin() + static_cast<std::ptrdiff_t>(*corner_), at);
                }
                feature.points[*corner_] = at;
                return reshaped(map, *index, feature.points);
            }
            const Length width = distance(feature.points.front(), feature.points.back());
            if (const auto seat = is_door_or_window(feature.kind)
                                      ? opening_near(map.features, to.at, to.reach * 3, width)
                                      : std::nullopt) {
                feature.points = {seat->from, seat->to};
                return {{*index, feature}};
            }
        }
        const Point way = kept_on(map, to.at) - grip_->from;
        return carried(map, [&](Point at) { return at + (habits_.snaps ? on_grid(map, way) : way); });
    }

    void add_handles(Layer& layer, const Feature& feature) const {
        for (const Point middle : middles_of(feature)) {
            layer.emplace_back(Dot{middle, colours::brass, 2.5});
        }
        for (std::size_t index = 0; !is_door_or_window(feature.kind) && index < feature.points.size();
             ++index) {
            layer.emplace_back(
                Dot{feature.points[index], index == corner_ ? colours::acetate : colours::white});
        }
    }

    void show_actions(ToolContext& context) {
        const float half = ui::share_of_row(2);
        if (ui::button("Turn left", {.width = half, .icon = icons::undo, .tip = "Q; with Shift, 1°"})) {
            turn(context, Angle(-15));
        }
        ImGui::SameLine();
        if (ui::button("Turn right", {.width = half, .icon = icons::redo, .tip = "E; with Shift, 1°"})) {
            turn(context, Angle(15));
        }
        if (ui::button("Copy", {.width = half, .icon = icons::plus, .tip = "Ctrl+D"}) ||
            ui::pressed({.key = SDLK_d, .ctrl = true})) {
            copy(context.seat);
        }
        ImGui::SameLine();
        const auto index = grip_ ? std::nullopt : only_chosen();
        const Map& map = context.view().map();
        const bool spares_corner =
            index && corner_ &&
            map.features[*index].points.size() > fewest_points(extent_of(map.features[*index].kind));
        if (!ui::button(spares_corner ? "Remove corner" : "Remove",
                        {.width = half, .icon = icons::trash, .tip = "Delete"}) &&
            !ui::pressed({SDLK_DELETE}) && !ui::pressed({SDLK_BACKSPACE})) {
            return;
        }
        if (spares_corner) {
            std::vector<Point> points = map.features[*index].points;
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(*corner_));
            submit_changes(context.seat, reshaped(map, *index, std::move(points)));
        } else {
            remove(context.seat);
        }
    }

    void remove(ScreenSeat& seat) const {
        RemoveTerrain order;
        for (const auto& [index, feature] : carried(seat.view().map(), std::identity())) {
            order.indexes.push_back(static_cast<int>(index));
        }
        seat.submit(command_of(order));
    }

    /// The copies are then picked, ready to be dragged away.
    void copy(ScreenSeat& seat) {
        const Map& map = seat.view().map();
        const Point aside = on_grid(map, Point(std::max(map.size.x, map.size.y) / 36));
        std::vector<Value> commands;
        std::set<std::size_t> copies;
        for (const auto& [index, feature] : carried(map, [&](Point at) { return at + aside; })) {
            if (chosen_.contains(index)) {
                copies.insert(map.features.size() + commands.size());
            }
            commands.push_back(Value().set("do", "terrain").merge(encode(feature)));
        }
        const std::size_t count = map.features.size() + commands.size();
        seat.submit(as_one_step(std::move(commands)), [this, copies, count] {
            chosen_ = copies;
            features_known_ = count;
        });
    }

    Habits& habits_;
    std::set<std::size_t> chosen_;
    /// Of the one feature picked.
    std::optional<std::size_t> corner_;
    std::optional<Grip> grip_;
    std::size_t features_known_ = 0;
    std::size_t revision_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_handles(Habits& habits) {
    return std::make_unique<Handles>(habits);
}

} // namespace sandtable::editor
