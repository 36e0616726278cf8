#include "app/games/battalion/battery_panel.hpp"
#include "app/games/battalion/plan_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/raising.hpp"

namespace sandtable::battalion {
namespace {

enum class ForcesPage { raise, battalions, batteries };
constexpr auto names_of(ForcesPage /*tag*/) {
    return names("raise", "battalions", "batteries");
}

void edit_pattern(Pattern& pattern) {
    if (ui::choice_row("Made of", pattern.branch)) {
        pattern.armour.reset();
    }
    ui::count_row("Elements each", pattern.elements, 1, most_elements_in_a_company);
    if (int armour = pattern.armour.value_or(usual_armour(pattern.branch));
        usual_armour(pattern.branch) > 0 && ui::count_row("Armour", armour, 0, 99)) {
        pattern.armour = armour;
    }
}

class ForcesTool final : public Tool {
public:
    Face face() const override { return {forces_tool, icons::sitemap, SDLK_k}; }

    std::string hint(const ToolContext& /*context*/) const override {
        if (page_ == ForcesPage::raise) {
            return "Click where the battalion's HQ goes. Q and E turn it.";
        }
        if (route_) {
            return "Click each bend of the route's centre line, and press Enter.";
        }
        return is_aiming_ ? "Click an objective inside the regiment's route, or click one to take it away."
                          : "Click a battalion, here or on the map, to change it and to draw its route and "
                            "objectives.";
    }

    void enter(ToolContext& context) override {
        page_ = state_in(context.seat).battalions.empty() ? ForcesPage::raise : ForcesPage::battalions;
    }
    void leave(ToolContext& context) override { cancel(context); }
    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(route_, std::nullopt).has_value() || std::exchange(is_aiming_, false);
    }
    void turn(ToolContext& /*context*/, Angle by) override {
        facing_[raise_.side] = facing_[raise_.side] + by;
    }

    void panel(ToolContext& context) override {
        if (const bool has_switched = ui::choose(raise_.side, 2); ui::choose(page_) || has_switched) {
            picked_.reset();
            cancel(context);
        }
        if (!own_audience(raise_.side).includes(context.view().viewer())) {
            ui::text("A side's forces are its own secret. Change the view, at the top right.");
            return;
        }
        const ui::Compact compact;
        if (page_ == ForcesPage::raise) {
            show_raising();
        } else if (page_ == ForcesPage::batteries) {
            batteries_.show(context, raise_.side);
        } else if (const Battalion* battalion = picked(context.seat)) {
            show_battalion(context.seat, *battalion);
        } else {
            show_battalions(context.seat);
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Battalion* battalion = picked(context.seat);
        if (page_ == ForcesPage::raise) {
            context.seat.submit(pending(context));
        } else if (route_ && battalion) {
            route_->push_back(pointer.at);
        } else if (is_aiming_ && battalion) {
            SetObjectives order{battalion->id, battalion->objectives, anyway_};
            if (std::erase_if(order.points,
                              [&](Point at) { return distance(at, pointer.at) < inches(1.5); }) == 0) {
                order.points.push_back(pointer.at);
            }
            context.seat.submit(command_of(order));
        } else if (const Piece* piece = piece_at(context.view(), pointer);
                   piece && piece->side != Side::neutral) {
            const Element* element = find_piece(state_in(context.seat).elements, piece->id);
            picked_ = element ? element->battalion : std::nullopt;
            raise_.side = piece->side;
            page_ = ForcesPage::battalions;
        }
    }

    Value pending(const ToolContext& context) const override {
        if (const Battalion* battalion = picked(context.seat); route_ && battalion) {
            SetRoute order{battalion->side, battalion->regiment, *route_};
            if (hover) {
                order.points.push_back(hover->at);
            }
            return command_of(order);
        }
        if (page_ != ForcesPage::raise || !hover ||
            !own_audience(raise_.side).includes(context.view().viewer())) {
            return {};
        }
        Raise order = raise_;
        order.at = hover->at;
        order.facing = facing_[order.side];
        return command_of(order);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        add_plans(stage.scene, stage.view.as<State>(), raise_.side);
    }

private:
    const Battalion* picked(const ScreenSeat& seat) const {
        return picked_ && page_ == ForcesPage::battalions ? find_battalion(state_in(seat), *picked_)
                                                          : nullptr;
    }

    void show_raising() {
        ui::count_row("Companies", raise_.companies, 1, most_companies);
        edit_pattern(raise_);
        ui::choice_row("Grade", raise_.grade);
        ui::choice_row("Orders", raise_.orders);
        ui::row_label("It starts");
        if (const auto clicked =
                ui::dropdown("It starts", names("on the table", "as its HQ's marker", "placed, but unseen"),
                             static_cast<std::size_t>(raise_.showing))) {
            raise_.showing = static_cast<Showing>(*clicked);
        }
        ui::row_label("Regiment");
        ui::live_text_field("Regiment", raise_.regiment, "1st Regiment");
        ui::gap();
        ui::text(fmt::format("Click the map to place {} {} of {}, all {}.", raise_.companies,
                             raise_.companies == 1 ? "company" : "companies",
                             counted(raise_.elements, "element"), name_of(raise_.grade)));
    }

    void show_battalions(ScreenSeat& seat) {
        const State& state = state_in(seat);
        for (const Regiment& regiment : state.regiments) {
            if (regiment.side != raise_.side) {
                continue;
            }
            ui::heading(regiment.name);
            for (const Battalion& battalion : state.battalions) {
                const ui::Scope scope(battalion.id.text);
                if (battalion.side == regiment.side && battalion.regiment == regiment.name &&
                    ui::list_row(battalion.name,
                                 fmt::format("{}, {}", name_of(battalion.grade), name_of(battalion.orders)),
                                 false)) {
                    picked_ = battalion.id;
                }
            }
        }
        for (const std::string& fault : planning_faults(state, raise_.side)) {
            ui::problem(fault);
        }
    }

    void show_battalion(ScreenSeat& seat, const Battalion& battalion) {
        const ui::Scope scope(battalion.id.text);
        picked_ = ui::list_row(battalion.name, "all battalions", true, colours::pale(battalion.side))
                      ? std::nullopt
                      : picked_;
        show_planning(seat, battalion);
        if (route_ || is_aiming_) {
            return;
        }
        if (Value change = ui::edit_form(form_of<Character>(), encode(battalion)); !change.is_null()) {
            seat.submit(command_of(AmendBattalion{battalion.id, std::move(change)}));
        }
        ui::heading(fmt::format("Companies: {}", companies_left(state_in(seat), battalion)));
        edit_pattern(attached_);
        command_button<State>(seat, "Add a company", Attach{attached_, battalion.id}, ui::share_of_row(2));
        ImGui::SameLine();
        command_button<State>(seat, "Disband it all", AmendBattalion{.id = battalion.id, .disband = true});
    }

    void show_planning(ScreenSeat& seat, const Battalion& battalion) {
        const Regiment* regiment = find_named(state_in(seat).regiments, battalion.side, battalion.regiment);
        if (!regiment) {
            return;
        }
        const bool toggles = ui::button(
            route_ ? "That is the route" : "Draw the route",
            {.width = ui::share_of_row(2), .lit = route_.has_value(), .tip = "The whole regiment shares it"});
        if (route_ && (toggles || ui::pressed({SDLK_RETURN}))) {
            seat.submit(command_of(SetRoute{battalion.side, regiment->name,
                                            route_->empty() ? regiment->route : *route_}),
                        [this] {
                            route_.reset();
                            is_aiming_ = true;
                        });
        } else if (toggles) {
            route_.emplace();
            is_aiming_ = false;
        }
        ImGui::SameLine();
        if (ui::button("Objectives", {.width = ui::full_width, .lit = is_aiming_})) {
            is_aiming_ = !is_aiming_;
            route_.reset();
        }
        if (Length width = regiment->width;
            (route_ || is_aiming_) && ui::length_row("Route's width", width, seat.units())) {
            seat.submit(command_of(SetRoute{battalion.side, regiment->name, regiment->route, width}));
        }
        if (is_aiming_) {
            ui::note("Click the map for an objective, or click one to take it away.");
            show_waiver(anyway_);
        }
    }

    ForcesPage page_ = ForcesPage::raise;
    Raise raise_;
    BySide<Angle> facing_{Angle(90), Angle(270)};
    std::optional<PieceId> picked_;
    Pattern attached_;
    /// While one is being drawn.
    std::optional<std::vector<Point>> route_;
    bool is_aiming_ = false;
    bool anyway_ = false;
    BatteryPanel batteries_;
};

} // namespace

std::unique_ptr<Tool> make_forces_tool() {
    return std::make_unique<ForcesTool>();
}

} // namespace sandtable::battalion
