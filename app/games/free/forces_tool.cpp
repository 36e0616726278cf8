#include "app/games/free/screen.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/frame.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/free/units.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::free_table {
namespace {

/// Each side's units, and the bringing on of reserves.
class ForcesTool final : public Tool {
public:
    Face face() const override { return {forces_tool, icons::users, SDLK_k}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return arriving_ ? "Click where it comes on. Q and E turn it."
                         : "Click a unit to take it in hand, or a reserve to bring it on.";
    }

    void enter(ToolContext& context) override { cancel(context); }
    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(arriving_, std::nullopt).has_value();
    }
    void turn(ToolContext& /*context*/, Angle by) override { turned_ = turned_ + by; }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        ui::title("Forces");
        if (ui::button("Bring in an army list", {.width = ui::full_width,
                                                 .icon = icons::open,
                                                 .tip = "A spreadsheet, or a BattleScribe roster"})) {
            context.requests.wanted_tool = roster_tool;
        }
        std::vector<Company> companies = companies_in(state);
        std::erase_if(companies, [&](const Company& each) {
            return each.is_a_marker() || (!each.unit && !is_in_reserve(*state.table.map, each));
        });
        if (companies.empty()) {
            ui::note("Or press P, and place several figures at once as a unit.");
        }
        pointed_.clear();
        for (const Side side : sides_of(state.table)) {
            std::vector<Company> own = companies;
            std::erase_if(own, [&](const Company& each) { return each.leader().side != side; });
            if (!own.empty()) {
                show_side(context, own);
            }
        }
    }

    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        if (const Value command = pending(context); !command.is_null()) {
            context.seat.submit(command, [this] { arriving_.reset(); });
        }
    }

    Value pending(const ToolContext& context) const override {
        const Piece* leader = arriving_ && hover ? context.view().find(*arriving_) : nullptr;
        if (!leader) {
            return {};
        }
        const std::vector<const Piece*> unit = context.view().unit_of(*leader);
        const Map& map = context.view().map();
        Manoeuvre order{turned(unit, centre_of(unit), turned_)};
        std::vector<Point> places;
        std::ranges::transform(order.moves, std::back_inserter(places),
                               [&](const Move& move) { return move.to - centre_of(unit) + map.size / 2.0; });
        const Point offset = kept_on_table(hover->at - map.size / 2.0, places, map);
        for (std::size_t index = 0; index < places.size(); ++index) {
            order.moves[index].to = places[index] + offset;
        }
        return command_of(order);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        for (const PieceId& id : stage.for_host ? std::span(pointed_) : std::span<const PieceId>()) {
            if (const Piece* figure = stage.view.find(id)) {
                add_halo(stage.scene.marks, *figure, marking(colours::white));
            }
        }
    }

private:
    void show_side(ToolContext& context, std::span<const Company> companies) {
        const State& state = state_in(context.seat);
        const Side side = companies.front().leader().side;
        double points = 0;
        for (const Company& company : companies) {
            points += company.unit ? card_of(state, *company.unit).points.value_or(0) : 0;
        }
        ui::heading(fmt::format("{}: {}{}", title_of(state.table, side),
                                counted(static_cast<int>(companies.size()), "unit"),
                                points == 0 ? "" : fmt::format(", {} points", figures(points))));
        const ui::Compact compact;
        for (const Company& company : companies) {
            const ui::Scope scope(company.leader().id.text);
            const bool waits = is_in_reserve(*state.table.map, company);
            const std::string counters =
                company.unit ? counters_text(state, company.unit->counters, true) : "";
            const std::string aside = waits ? "In reserve: bring on"
                                      : counters.empty()
                                          ? counted(static_cast<int>(company.figures.size()), "figure")
                                          : counters;
            const bool clicked =
                ui::list_row(company.name(), aside, arriving_ == company.leader().id, colours::pale(side));
            if (clicked || ImGui::IsItemHovered()) {
                std::ranges::transform(company.figures, std::back_inserter(pointed_), &Token::id);
            }
            if (clicked && waits) {
                arriving_ = company.leader().id;
                turned_ = {};
            } else if (clicked) {
                context.selection.ids = pointed_;
                context.requests.wanted_tool = select_tool;
            }
        }
    }

    std::optional<PieceId> arriving_;
    Angle turned_;
    /// The figures of the unit whose line is under the pointer.
    std::vector<PieceId> pointed_;
};

} // namespace

std::unique_ptr<Tool> make_forces_tool() {
    return std::make_unique<ForcesTool>();
}

} // namespace sandtable::free_table
