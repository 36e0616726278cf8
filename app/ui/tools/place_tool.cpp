#include "app/ui/game_descriptor.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/side_choice.hpp"
#include "engine/data/text.hpp"
#include "rules/table/formation.hpp"

#include <cmath>

namespace sandtable {
namespace {

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(std::vector<Preset> presets) : usual_(std::move(presets)), presets_(usual_) {
        choose(0);
    }

    Face face() const override { return {"Place", icons::place, SDLK_p}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click to place; drag to set the facing as you do. Q and E turn. Escape stops.";
    }

    void enter(ToolContext& context) override { keep_up(context); }

    void panel(ToolContext& context) override {
        keep_up(context);
        ui::title("Place");
        ui::choose_side(context.view(), side_, ui::Neutrals::yes);
        ui::gap();
        std::vector<std::string_view> labels;
        std::ranges::transform(presets_, std::back_inserter(labels),
                               [](const Preset& each) { return std::string_view(each.label); });
        if (const auto clicked = ui::button_grid(labels, chosen_, labels.size() > 8 ? 3 : 2)) {
            choose(*clicked);
        }
        ui::gap();
        ui::count_row("How many", count_, 1, 40);
        ui::shape_rows("Base", base_);
        hidden_ = hidden_ != ui::checkbox("Hidden", hidden_);
        if (context.game.mustering.form_unit && count_ > 1 && !presets_[chosen_].figures) {
            ImGui::SameLine(0, ui::px(24));
            as_unit_ = as_unit_ != ui::checkbox("As one unit", as_unit_);
        }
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
        const std::vector<PieceId> ids = context.seat.free_ids(side_, count_, hidden_);
        for (const PieceId& id : ids) {
            const Point at = places[commands.size()];
            const Piece piece{
                .id = id, .side = side_, .at = at, .facing = facing_, .base = base_, .hidden = hidden_};
            commands.push_back(
                place_command(encode(piece).merge(presets_[chosen_].fields).set("base", encode(base_))));
        }
        const Preset& preset = presets_[chosen_];
        const bool is_a_unit =
            preset.figures || (as_unit_ && count_ > 1 && preset.fields["kind"] != Value("marker"));
        if (const auto form_unit = context.game.mustering.form_unit; form_unit && is_a_unit) {
            commands.push_back(
                form_unit(context.view(), preset, ids, hidden_ || context.view().table_options().fog));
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

    /// A rule file's units come first, and change when it does.
    void keep_up(const ToolContext& context) {
        const auto listed = context.game.mustering.presets;
        std::vector<Preset> presets = listed ? listed(context.view()) : std::vector<Preset>();
        presets.insert(presets.end(), usual_.begin(), usual_.end());
        if (presets != presets_) {
            presets_ = std::move(presets);
            choose(chosen_ = 0);
        }
    }

    void choose(std::size_t index) {
        count_ = presets_[index].figures.value_or(presets_[chosen_].figures ? 1 : count_);
        chosen_ = index;
        base_ = decode<Shape>(presets_[index].fields["base"]).value_or(Shape());
    }

    std::vector<Preset> usual_;
    std::vector<Preset> presets_;
    std::size_t chosen_ = 0;
    Side side_ = Side::red;
    int count_ = 1;
    Shape base_;
    bool hidden_ = false;
    bool as_unit_ = true;
    Angle facing_;
    std::optional<Point> held_at_;
};

} // namespace

std::unique_ptr<Tool> make_place_tool(std::vector<Preset> presets) {
    return std::make_unique<PlaceTool>(std::move(presets));
}

} // namespace sandtable
