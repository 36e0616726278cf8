#include "app/tools/common_tools.hpp"
#include "app/widgets/form_editor.hpp"
#include "app/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"

#include <cmath>

namespace sandtable {
namespace {

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(std::vector<Preset> presets) : presets_(std::move(presets)) { choose(0); }

    Face face() const override { return {"Place", icons::place, SDLK_p}; }

    std::string hint(const Desk& /*desk*/) const override {
        return "Click to place; drag to set the facing as you do. Q and E turn. Escape stops.";
    }

    void panel(Desk& /*desk*/) override {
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

    void draw(const Desk& /*desk*/, const Stage& /*stage*/) const override {}

    void press(Desk& /*desk*/, const Pointer& pointer) override { held_at_ = pointer.at; }

    void drag(Desk& /*desk*/, const Pointer& pointer) override {
        if (held_at_ && distance(*held_at_, pointer.at) > pointer.reach * 2) {
            facing_ = Angle(std::round(bearing(*held_at_, pointer.at).degrees()));
        }
    }

    void release(Desk& desk, const Pointer& /*pointer*/) override {
        if (held_at_) {
            desk.submit(pending(desk), [&desk, ids = desk.free_ids(side_, count_)] { desk.selection = ids; });
        }
        held_at_.reset();
    }

    bool cancel(Desk& /*desk*/) override { return std::exchange(held_at_, std::nullopt).has_value(); }
    void turn(Desk& /*desk*/, Angle by) override { facing_ = facing_ + by; }

    Value pending(const Desk& desk) const override {
        if (!held_at_ && !hover) {
            return {};
        }
        const Point centre = held_at_ ? *held_at_ : hover->at;
        const Point pitch = Point(base_.width.units(), base_.depth.units()) + 0.6;
        const int files = count_ <= 6 ? count_ : std::min((count_ + 1) / 2, 10);
        std::vector<Value> commands;
        for (const PieceId& id : desk.free_ids(side_, count_)) {
            const auto [rank, file] = std::div(static_cast<int>(commands.size()), files);
            const Point at = centre + rotated(Point(file - (files - 1) / 2.0, rank) * pitch, facing_);
            const Piece piece{
                .id = id, .side = side_, .at = at, .facing = facing_, .base = base_, .hidden = hidden_};
            commands.push_back(
                place_command(encode(piece).merge(presets_[chosen_].fields).set("base", encode(base_))));
        }
        return as_one_step(std::move(commands));
    }

private:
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
