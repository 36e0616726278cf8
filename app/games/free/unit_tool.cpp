#include "app/games/free/card_panel.hpp"
#include "app/ui/panels/inspector.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/free/units.hpp"
#include <set>

namespace sandtable::free_table {
namespace {

/// Those with any figure selected.
std::vector<Company> selected_in(const ToolContext& context) {
    const std::set<PieceId> ids(context.selection.ids.begin(), context.selection.ids.end());
    std::vector<Company> companies =
        ids.empty() ? std::vector<Company>() : companies_in(state_in(context.seat));
    std::erase_if(companies, [&](const Company& company) {
        return std::ranges::none_of(company.figures,
                                    [&](const Token* figure) { return ids.contains(figure->id); });
    });
    return companies;
}

/// Each unit's leader comes before its other figures, as a group faces the way that its first piece does.
void select_whole_units(ToolContext& context) {
    std::vector<PieceId> whole;
    std::set<PieceId> taken;
    for (const PieceId& id : context.selection.ids) {
        const std::span<const PieceId> fellows =
            taken.contains(id) ? std::span<const PieceId>() : fellows_of(state_in(context.seat), id);
        for (const PieceId& each : fellows.empty() ? std::span(&id, 1) : fellows) {
            if (taken.insert(each).second) {
                whole.push_back(each);
            }
        }
    }
    context.selection.ids = std::move(whole);
}

void duplicate_units(ToolContext& context, std::span<const Company> companies) {
    std::vector<const Piece*> group;
    for (const Company& company : companies) {
        group.insert(group.end(), company.figures.begin(), company.figures.end());
    }
    Copies copies = copies_of(context, group);
    for (std::span<const PieceId> ids = copies.ids; const Company& company : companies) {
        const std::span own = ids.first(company.figures.size());
        ids = ids.subspan(own.size());
        if (const Unit* unit = company.unit) {
            const bool is_secret = company.leader().hidden || context.view().table_options().fog;
            const std::string name =
                next_name(state_in(context.seat), company.name(), own.front(), is_secret);
            copies.commands.push_back(
                command_of(FormUnit{{own.begin(), own.end()}, name, unit->type, unit->card}));
        }
    }
    context.seat.submit(as_one_step(copies.commands),
                        [&context, ids = copies.ids] { context.selection.ids = ids; });
}

void remove_units(ToolContext& context, std::span<const Company> companies) {
    std::vector<Value> commands;
    std::ranges::transform(companies, std::back_inserter(commands), [](const Company& company) {
        return command_of(RemoveUnit{company.leader().id});
    });
    context.seat.submit(as_one_step(std::move(commands)), [&context] { context.selection.ids.clear(); });
}

/// The free table's Select. A click takes a whole unit, and a second click one figure of it.
class UnitTool final : public Tool {
public:
    Face face() const override { return {select_tool, icons::arrow, SDLK_v, Face::measuring}; }
    void enter(ToolContext& /*context*/) override { last_click_ = {}; }
    bool shows_bulletin(const View& /*view*/) const override { return true; }

    std::string hint(const ToolContext& context) const override {
        if (context.selection.ids.empty()) {
            return "Click a piece or drag a box round several. Right-drag pans; the wheel zooms.";
        }
        return context.selection.ids.size() > 1 && !is_part_of_a_unit(context)
                   ? "Drag to move; Q and E turn. Double-click a figure to take only him. Number keys put on "
                     "counters."
                   : "Drag to move. The white handle or Q and E turn; a brass corner wheels. Shift-click "
                     "adds; Delete removes.";
    }

    void panel(ToolContext& context) override {
        if (ui::pressed({.key = SDLK_a, .ctrl = true})) {
            context.selection.ids.clear();
            std::ranges::transform(context.view().pieces(), std::back_inserter(context.selection.ids),
                                   &Piece::id);
        }
        const std::vector<Company> companies = selected_in(context);
        if (const PieceId first = companies.empty() ? PieceId() : companies.front().leader().id;
            std::exchange(shown_, first) != first) {
            card_.shut();
            shows_figures_ = false;
        }
        const bool are_units = std::ranges::any_of(companies, &Company::unit) && !is_part_of_a_unit(context);
        if (are_units && !shows_figures_) {
            show_units(context, companies);
        } else if (companies.empty()) {
            inspector_.show(context);
        } else {
            show_figures(context, companies);
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        drag_.draw(context, stage, hover);
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const State& state = state_in(context.seat);
        const std::vector<PieceId> before = context.selection.ids;
        const Piece* piece = piece_at(context.view(), pointer);
        const std::span<const PieceId> fellows =
            piece ? fellows_of(state, piece->id) : std::span<const PieceId>();
        const bool is_in_hand = !before.empty() && std::ranges::all_of(before, [&](const PieceId& id) {
            return lists(fellows, id);
        });
        const std::pair click(fellows.empty() ? PieceId() : fellows.front(), context.seat.revision());
        const bool is_second = std::exchange(last_click_, click) == click && !pointer.shift;
        goes_inside_ = is_in_hand && (is_second || before.size() < fellows.size());
        drag_.press(context, pointer);
        if (goes_inside_ || context.selection.ids == before) {
            return;
        }
        if (piece && !context.selection.has(piece->id)) {
            std::erase_if(context.selection.ids, [&](const PieceId& id) { return lists(fellows, id); });
        }
        select_whole_units(context);
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }

    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        const std::vector<PieceId> before = context.selection.ids;
        drag_.release(context);
        if (!goes_inside_ && context.selection.ids != before) {
            select_whole_units(context);
        }
    }

    bool cancel(ToolContext& context) override {
        return drag_.cancel() || card_.shut() || !std::exchange(context.selection.ids, {}).empty();
    }

    void turn(ToolContext& context, Angle by) override { turn_selection(context, by); }
    Value pending(const ToolContext& context) const override {
        return context.game.as_order(context.view(), drag_.pending(context));
    }
    Value public_pending(const ToolContext& context) const override { return pending(context); }

private:
    static bool is_part_of_a_unit(const ToolContext& context) {
        const std::vector<PieceId>& ids = context.selection.ids;
        return !ids.empty() && std::ranges::any_of(fellows_of(state_in(context.seat), ids.front()),
                                                   [&](const PieceId& id) { return !lists(ids, id); });
    }

    void show_units(ToolContext& context, std::span<const Company> companies) {
        const Company& first = companies.front();
        const State& state = state_in(context.seat);
        ui::title(companies.size() == 1 ? first.name() : counted(static_cast<int>(companies.size()), "unit"),
                  colours::pale(first.leader().side));
        if (!card_.is_editing()) {
            ui::note(companies.size() == 1
                         ? fmt::format("{} · {}", title_of(state.table, first.leader().side),
                                       strength_text(state, first))
                         : "A counter goes on all of them.");
            show_counters(context, companies);
            ui::gap(2);
            show_actions(context, companies);
            ui::gap(2);
        }
        if (companies.size() == 1) {
            card_.show(context, first);
        }
    }

    void show_actions(ToolContext& context, std::span<const Company> companies) {
        const ui::Compact compact;
        const State& state = state_in(context.seat);
        const float third = ui::share_of_row(3);
        if (companies.size() > 1) {
            offer_to_form(context, "Join", third);
        } else if (ui::button("Attack", {.width = third, .lit = state.rules.has_value(), .tip = "Key: F"})) {
            context.requests.wanted_tool = attack_tool;
        }
        ImGui::SameLine();
        if (ui::button("To reserve", {.width = third,
                                      .enabled = !is_in_reserve(context.view().map(), companies.front()),
                                      .tip = "It waits off the table, in Forces"})) {
            context.seat.submit(command_of(into_reserve(context.selected(), context.view().map())),
                                [&context] { context.selection.ids.clear(); });
        }
        ImGui::SameLine();
        shows_figures_ = ui::button(
            "Figures", {.width = third, .tip = "Their look, bases and facing; hide them, or line them up"});
        if (ui::button("Duplicate", {.width = third, .tip = "Ctrl+D"}) ||
            ui::pressed({.key = SDLK_d, .ctrl = true})) {
            duplicate_units(context, companies);
        }
        ImGui::SameLine();
        if (ui::button("Break up", {.width = third,
                                    .enabled = companies.size() == 1,
                                    .tip = "Into loose figures, with no card"})) {
            context.seat.submit(command_of(Disband{companies.front().leader().id}));
        }
        ImGui::SameLine();
        if (ui::button("Remove", {.width = third, .tip = "Delete"}) || ui::pressed({SDLK_DELETE}) ||
            ui::pressed({SDLK_BACKSPACE})) {
            remove_units(context, companies);
        }
    }

    static void offer_to_form(ToolContext& context, std::string_view label, float width) {
        const State& state = state_in(context.seat);
        FormUnit order;
        std::ranges::transform(context.selected(), std::back_inserter(order.figures), &Piece::id);
        const Unit* first = unit_with(state, order.figures.front());
        const bool is_secret = context.selected().front()->hidden || state.options.fog;
        order.title = first && !is_part_of_a_unit(context)
                          ? first->name
                          : next_name(state, first ? first->name : "Unit", order.figures.front(), is_secret);
        order.type = first ? first->type : "";
        order.card = first ? first->card : Card();
        const Result<> allowed = order.figures.size() > most_figures
                                     ? refuse("a unit has {} figures at most", most_figures)
                                     : check(state, order).map([](const FormUnit&) {});
        if (order_button(context.seat, {label, allowed, SDLK_g}, width)) {
            context.seat.submit(command_of(order));
        }
    }

    void show_figures(ToolContext& context, std::span<const Company> companies) {
        if (shows_figures_) {
            shows_figures_ = !ui::button("Back to the unit", {.width = ui::full_width, .icon = icons::undo});
        } else if (card_.is_editing()) {
            card_.show(context, companies.front());
            return;
        } else if (context.selected().size() > 1) {
            offer_to_form(context, "Make them a unit", ui::full_width);
        } else if (companies.front().unit) {
            show_counters(context, companies);
        }
        inspector_.show(context);
        if (std::ranges::none_of(companies, &Company::unit)) {
            ui::heading("Counters");
            show_counters(context, companies);
            if (companies.size() == 1) {
                card_.show(context, companies.front());
            }
        }
    }

    GroupDrag drag_;
    Inspector inspector_;
    CardPanel card_;
    /// The press was on the unit that is in hand, so a click takes one figure.
    bool goes_inside_ = false;
    /// The unit that was last pressed, and the state of the game then.
    std::pair<PieceId, std::size_t> last_click_;
    bool shows_figures_ = false;
    /// The leader of the unit that the panel was last for.
    PieceId shown_;
};

} // namespace

std::unique_ptr<Tool> make_unit_tool() {
    return std::make_unique<UnitTool>();
}

} // namespace sandtable::free_table
