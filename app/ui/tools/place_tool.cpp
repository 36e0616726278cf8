#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/table/formation.hpp"

#include <cmath>

namespace sandtable {
namespace {

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(std::vector<Preset> presets) : presets_(std::move(presets)) { choose(0); }

    Face face() const override { return {"Place", icons::place, SDLK_p}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click to place; drag to set the facing as you do. Q and E turn. Escape stops.";
    }

    void panel(ToolContext& /*context*/) override {
        ui::title("Place");
        ui::choose(side_);
        ui::gap();
        const float half = ui::share_of_row(2);
        for (std::size_t index = 0; index < presets_.size(); ++index) {
            if (index % 2 == 1) {
                ImGui::SameLine();
            }
            if (ui::button(presets_[index].label, {.width = half, .lit = index == chosen_})) {
                choose(index);
            }
        }
        ui::gap();
        ui::count_row("How many", count_, 1, 40);
        ui::shape_rows("Base", base_);
        hidden_ = hidden_ != ui::checkbox("Hidden", hidden_);
    }

    void press(ToolContext& /*context*/, const Pointer& pointer) override { held_at_ = pointer.at; }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override {
        if (held_at_ && distance(*held_at_, pointer.at) > pointer.reach * 2) {
            facing_ = Angle(std::round(bearing(*held_at_, pointer.at).degrees()));
        }
    }

    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        if (Value command = held_at_ ? pending(context) : Value(); !command.is_null()) {
            context.seat.submit(std::move(command),
                                [&context, ids = context.seat.free_ids(side_, count_, hidden_)] {
                                    context.selection.ids = ids;
                                });
        }
        held_at_.reset();
    }

    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(held_at_, std::nullopt).has_value();
    }
    void turn(ToolContext& /*context*/, Angle by) override { facing_ = facing_ + by; }

    Value pending(const ToolContext& context) const override {
        if (!held_at_ && !hover) {
            return {};
        }
        const std::vector<Point> places =
            places_about(held_at_ ? *held_at_ : hover->at, context.view().map());
        // The second click of a double click would put one piece exactly under another.
        if (const Piece* below = piece_at(context.view(), Pointer{places.front()});
            below && distance(below->at, places.front()) < context.selection.reach / 2) {
            return {};
        }
        std::vector<Value> commands;
        for (const PieceId& id : context.seat.free_ids(side_, count_, hidden_)) {
            const Point at = places[commands.size()];
            const Piece piece{
                .id = id, .side = side_, .at = at, .facing = facing_, .base = base_, .hidden = hidden_};
            commands.push_back(
                place_command(encode(piece).merge(presets_[chosen_].fields).set("base", encode(base_))));
        }
        return as_one_step(std::move(commands));
    }

private:
    /// In one rank, or in several if there are many; and all on the table.
    std::vector<Point> places_about(Point centre, const Map& map) const {
        const Point pitch = Point(base_.width.units(), base_.depth.units()) + 0.6;
        const int files = count_ <= 6 ? count_ : std::min((count_ + 1) / 2, 10);
        std::vector<Point> places;
        for (int index = 0; index < count_; ++index) {
            const auto [rank, file] = std::div(index, files);
            places.push_back(map.size / 2.0 +
                             rotated(Point(file - (files - 1) / 2.0, rank) * pitch, facing_));
        }
        const Point offset = kept_on_table(centre - map.size / 2.0, places, map);
        for (Point& place : places) {
            place += offset;
        }
        return places;
    }

    void choose(std::size_t index) {
        chosen_ = index;
        base_ = decode<Shape>(presets_[index].fields["base"]).value_or(Shape());
    }

    std::vector<Preset> presets_;
    std::size_t chosen_ = 0;
    Side side_ = Side::red;
    int count_ = 1;
    Shape base_;
    bool hidden_ = false;
    Angle facing_;
    std::optional<Point> held_at_;
};

} // namespace

std::unique_ptr<Tool> make_place_tool(std::vector<Preset> presets) {
    return std::make_unique<PlaceTool>(std::move(presets));
}

} // namespace sandtable
