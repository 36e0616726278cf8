#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/order_form.hpp"
#include "app/games/brigade/overview.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/games/brigade/unit_card.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/setting_up.hpp"

namespace sandtable::brigade {
namespace {

const Piece* taker_of_orders_at(const View& view, const std::optional<Pointer>& pointer) {
    const auto& state = view.as<State>();
    return piece_at(view, pointer,
                    [&](const Piece& piece) { return require_correspondent(state, piece.id).has_value(); });
}

class OrdersTool final : public Tool {
public:
    Face face() const override { return {"Orders", icons::signpost, SDLK_j}; }
    bool is_home(const View& /*view*/) const override { return true; }

    bool shows_bulletin(const View& /*view*/) const override { return true; }

    std::string hint(const ToolContext& context) const override {
        const std::string square = hover ? grid_reference(context.view().map(), hover->at) + ".  " : "";
        if (context.selected().empty()) {
            return square + "Click a unit or an HQ to see it and give it orders, or drag from it to where it "
                            "is to go.";
        }
        return fmt::format(
            "{}Click {}, then Enter. Shift-click adds a unit; Backspace drops a point; Escape lets go.",
            square, form_.is_digging() ? "where the work is to be" : "along the route");
    }

    void enter(ToolContext& /*context*/) override { form_.points.clear(); }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        const auto& state = view.as<State>();
        std::erase_if(context.selection.ids,
                      [&](const PieceId& id) { return !require_correspondent(state, id); });
        if (is_for_the_room(view)) {
            return;
        }
        const std::vector<const Piece*> group = context.selected();
        if (group.empty()) {
            form_.points.clear();
            overview_.show(context);
            return;
        }
        ui::title(group.size() == 1 ? group.front()->label()
                                    : counted(static_cast<int>(group.size()), "unit"),
                  colours::pale(group.front()->side));
        const Unit* unit = group.size() == 1 ? find_piece(state.units, group.front()->id) : nullptr;
        if (unit && form_.points.empty()) {
            show_unit(context.seat, *unit);
            if (is_umpire(view)) {
                show_prospects(state, forecasts_.of(view).of(unit->id));
            }
        }
        form_.show(context);
        if (unit && form_.points.empty()) {
            show_rulings(context, *unit);
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Piece* piece = form_.points.empty() ? taker_of_orders_at(context.view(), pointer) : nullptr;
        pressed_at_ = piece ? std::optional(pointer.at) : std::nullopt;
        if (!piece) {
            add_point(context, pointer.at);
        } else if (!pointer.shift || context.selected().empty() ||
                   context.selected().front()->side != piece->side) {
            context.selection.ids =
                context.selection.has(piece->id) ? context.selection.ids : std::vector{piece->id};
        } else if (std::erase(context.selection.ids, piece->id) == 0) {
            context.selection.ids.push_back(piece->id);
        }
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        if (const auto from = std::exchange(pressed_at_, std::nullopt);
            from && distance(*from, pointer.at) > pointer.reach * 2) {
            add_point(context, pointer.at);
        }
    }

    bool cancel(ToolContext& context) override {
        pressed_at_.reset();
        return !std::exchange(form_.points, {}).empty() || !std::exchange(context.selection.ids, {}).empty();
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        if (!stage.for_host) {
            return;
        }
        const auto& state = stage.view.as<State>();
        for (const Unit& unit : state.units) {
            const bool chosen = context.selection.has(unit.id);
            add_route(stage.scene.zones, unit.at, unit.march.route,
                      {colours::pale(unit.side).faded(chosen ? 1 : 0.85), chosen ? 2.5 : 1.4,
                       unit.march.start > state.now, true});
        }
        for (const Piece* piece : context.selected()) {
            add_highlight(stage.scene.marks, *piece, colours::white);
        }
        const Piece* pointed =
            form_.points.empty() && !pressed_at_ ? taker_of_orders_at(stage.view, hover) : nullptr;
        if (pointed) {
            add_highlight(stage.scene.marks, *pointed, colours::brass);
            stage.scene.labels.push_back(
                {Label::Kind::tag, pointed->at, pointed->label(), colours::pale(pointed->side), metres(45)});
        }
        draw_fire(context, stage);
        draw_order(context, stage.scene, hover && !pointed && (pressed_at_ || !form_.points.empty()));
    }

private:
    static void show_rulings(ToolContext& context, const Unit& unit) {
        if (is_out_of_date(context.view())) {
            return;
        }
        const Split halves{unit.id, std::max(1, unit.boxes() / 2)};
        const float half = ui::share_of_row(2);
        if (ui::button("Split in two",
                       {.width = half, .enabled = check(context.view().as<State>(), halves).has_value()})) {
            context.seat.submit(command_of(halves));
        }
        ImGui::SameLine();
        if (ui::button("Move or change",
                       {.width = half, .tip = "Set its place, boxes or state by hand: V"})) {
            context.requests.wanted_tool = select_tool;
        }
    }

    void add_point(const ToolContext& context, Point at) {
        if (!context.selected().empty()) {
            form_.points.push_back(glm::round(glm::clamp(at, Point(0), context.view().map().size)));
        }
    }

    /// What the one selected unit sweeps, and the zones that make up the fire on it.
    void draw_fire(const ToolContext& context, const Staging& stage) const {
        const auto& state = stage.view.as<State>();
        const Unit* unit = context.selection.ids.size() == 1
                               ? find_piece(state.units, context.selection.ids.front())
                               : nullptr;
        if (!unit || !form_.points.empty()) {
            return;
        }
        if (const auto own = swept_zone(*unit, state.options); own && unit->is_in_action()) {
            add_zone(stage.scene, *own);
        }
        if (!is_umpire(stage.view)) {
            return;
        }
        const Assessment assessment = forecasts_.of(stage.view).of(unit->id);
        for (const Incoming::Share& share : assessment.incoming.shares) {
            stage.scene.marks.emplace_back(
                Plate{share.zone->ground, colours::bad.faded(0.12), marking(colours::bad, 1.2)});
            stage.scene.labels.push_back({Label::Kind::badge,
                                          share.zone->eye.value_or(share.zone->ground.centre()),
                                          std::to_string(share.wof), colours::bad});
        }
    }

    void draw_order(const ToolContext& context, Scene& scene, bool to_pointer) const {
        std::vector<Point> drawn = form_.points;
        if (to_pointer) {
            drawn.push_back(hover->at);
        }
        for (const auto& [piece, route] : form_.routes(context, drawn)) {
            if (form_.is_digging()) {
                scene.marks.emplace_back(Stroke{route, marking(colours::acetate, 4)});
            } else {
                add_route(scene.marks, piece->at, route, marking(colours::acetate));
            }
        }
        if (const auto group = context.selected(); !drawn.empty() && !group.empty()) {
            Length length = form_.is_digging() ? Length() : distance(group.front()->at, drawn.front());
            for_each_segment(drawn, false,
                             [&](const Segment& leg) { length = length + distance(leg.from, leg.to); });
            scene.labels.push_back({Label::Kind::measure, drawn.back(), in_metres(length), colours::acetate,
                                    context.selection.reach});
        }
        for (const Point point : form_.points) {
            scene.marks.emplace_back(Dot{point, colours::acetate});
        }
    }

    Overview overview_;
    OrderForm form_;
    /// Where a unit was pressed, until the button is let go.
    std::optional<Point> pressed_at_;
    mutable Forecasts forecasts_;
};

} // namespace

std::unique_ptr<Tool> make_orders_tool() {
    return std::make_unique<OrdersTool>();
}

} // namespace sandtable::brigade
