#include "app/games/platoon/brief.hpp"
#include "app/games/platoon/party_form.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"

namespace sandtable::platoon {
namespace {

/// Where the rows come from.
enum class Source { figures, teams, counts };
constexpr auto names_of(Source /*tag*/) {
    return names("figures", "teams", "counts");
}

/// Names a band at the topmost point of its edge that is well inside the table.
void add_band_label(const Staging& stage, const Region& band, std::string text, Colour colour) {
    std::vector<Point> corners;
    for (const Polygon& ring : band.rings) {
        corners.insert(corners.end(), ring.begin(), ring.end());
    }
    const Box inside = Box{{0, 0}, stage.view.map().size}.grown(-2);
    std::erase_if(corners, [&](Point corner) { return !inside.contains(corner); });
    if (!corners.empty()) {
        const Point at = std::ranges::min(corners, {}, [&](Point corner) { return corner.y; });
        stage.scene.labels.push_back({.at = at, .text = std::move(text), .colour = colour});
    }
}

void add_zones(const Staging& stage, Side side) {
    const Zones zones = zones_of(stage.view.as<State>(), side);
    const Region table = region_of({{0, 0}, stage.view.map().size});
    const Region near_band = ground_of(zones.near_band) & table;
    const Region middle_band = ground_of(zones.middle_band) & table;
    const Region threatened = ground_of(zones.threatened) & table;
    Layer& layer = stage.scene.zones;
    layer.emplace_back(Wash{middle_band - near_band, colours::wary.faded(0.1), marking(colours::wary)});
    layer.emplace_back(Wash{near_band, colours::good.faded(0.2), marking(colours::good)});
    layer.emplace_back(Wash{threatened, Colour{0x7A1010, 0.3}, dashes(colours::bad)});
    add_band_label(stage, near_band, "near: " + stage.units.text(near_limit), colours::good);
    add_band_label(stage, middle_band, "middle: " + stage.units.text(middle_limit), colours::wary);
    add_band_label(stage, threatened, "enemy: " + stage.units.text(enemy_reach), colours::bad);
}

/// "N", or for a man who rolls, his place among the dice and his row: "3 M".
std::vector<std::string> tags_of(const Withdrawal& withdrawal) {
    std::vector<std::string> tags;
    tags.reserve(withdrawal.leavers.size());
    int dice = 0;
    for (const Withdrawal::Leaver& leaver : withdrawal.leavers) {
        const std::string_view initial = initial_of(leaver.row);
        tags.push_back(leaver.row == Row::near_row ? std::string(initial)
                                                   : fmt::format("{} {}", ++dice, initial));
    }
    return tags;
}

void show_cells(std::array<std::string, 4> cells, Colour colour, ImFont* font) {
    constexpr std::array edges{0.0, 0.34, 0.48, 0.73, 1.0};
    ImGui::Dummy({ui::share_of_row(1), ui::px(14)});
    const Box row = ui::last_box();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Box cell{{row.min.x + row.size().x * edges[index], row.min.y},
                       {row.min.x + row.size().x * edges[index + 1], row.max.y}};
        ui::draw_text(cell, cells[index], colour, font, index == 0 ? 0 : 1);
    }
}

void show_forecast(Forecast forecast, bool rout) {
    const ui::Fonts& fonts = ui::frame().fonts;
    ui::text(fmt::format("Expect {:.1f} captured, {:.1f} dispersed", forecast.expected[Fate::captured],
                         forecast.expected[Fate::dispersed]),
             colours::text, fonts.strong);
    show_cells({"Row", "Men", "Captured", "Dispersed"}, colours::quiet, fonts.small);
    for (const auto& [row, men] : forecast.men_in_row) {
        Odds<Fate> odds = fate_odds(row, rout);
        show_cells({fmt::format("{}  {}", initial_of(row), name_of(row)), std::to_string(men),
                    percent(odds[Fate::captured]), percent(odds[Fate::dispersed])},
                   colour_of(row), fonts.body);
    }
    ui::note(fmt::format("The chance that all get away is {}.", percent(forecast.chance_of_no_loss)));
}

void show_leader_at_risk(const Platoon& platoon, std::optional<int> number, Row row, bool rout) {
    if (const Man* man = number ? find_man(platoon, *number) : nullptr;
        man && man->is_leader() && row != Row::near_row) {
        Odds<Fate> odds = fate_odds(row, rout);
        ui::text(fmt::format("{} is at risk: {} captured, {} dispersed", short_title_of(platoon, *man),
                             percent(odds[Fate::captured]), percent(odds[Fate::dispersed])),
                 colours::brass, ui::frame().fonts.small);
    }
}

void show_departure(ToolContext& context, Side side) {
    const State& state = state_in(context.seat);
    const auto count = [&](Loss loss) {
        return std::ranges::count(state.platoons[side].men, loss, &Man::loss);
    };
    ui::text(fmt::format("{} has left the table, with {} dispersed and {} captured.", title_of(side),
                         count(Loss::dispersed), count(Loss::captured)));
    if (state.campaign && next_button(context.seat, "On to the bookkeeping")) {
        if (is_at(state, Stage::battle)) {
            context.seat.submit(command_of(Decide{winner_by_withdrawal(state).value_or(Side::neutral)}));
        }
        context.requests.wanted_tool = campaign_tool;
    }
}

class WithdrawalTool final : public Tool {
public:
    Face face() const override { return {withdrawal_tool, icons::flag, SDLK_w}; }

    std::string hint(const ToolContext& context) const override {
        if (placing_) {
            return "Click where the jump-off point goes.";
        }
        if (has_left(state_in(context.seat))) {
            return "It is done. Ctrl+Z takes it back.";
        }
        return std::string(row_for(
            names("Press Enter to roll, or type a d6 for each number. Drag a piece to see what would change; "
                  "letting "
                  "go moves it.",
                  "Say which row each team is in: Near, Middle, Far or Pinned. Press Enter to roll, or type "
                  "a d6 for "
                  "each man who is not near.",
                  "Type how many men are in each row, with Tab between and Enter after; the rest are near. "
                  "Then press Enter to roll, or type the dice."),
            source_));
    }

    void enter(ToolContext& context) override {
        const auto selected = context.selected();
        const bool is_meant = !selected.empty() && selected.front()->side != Side::neutral;
        take_side(state_in(context.seat),
                  is_meant ? selected.front()->side : likeliest_leaver(state_in(context.seat), order_.side));
        context.selection.ids.clear();
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (placing_) {
            context.seat.submit(pending(context));
            placing_ = false;
        } else {
            drag_.press(context, pointer);
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override { drag_.release(context); }
    bool cancel(ToolContext& /*context*/) override {
        return dice_.clear() || drag_.cancel() || std::exchange(placing_, false);
    }

    Value pending(const ToolContext& context) const override {
        if (!placing_ || !hover) {
            return drag_.pending(context);
        }
        const Piece point{
            .id = context.seat.free_ids(order_.side, 1).front(), .side = order_.side, .at = hover->at};
        return place_command(encode(point).merge(jump_off_preset().fields));
    }

    void panel(ToolContext& context) override {
        if (!require_game(context)) {
            return;
        }
        const State& state = state_in(context.seat);
        if (ui::choose(order_.side, 2)) {
            take_side(state, order_.side);
        }
        if (!state.campaign && battle_result(state) &&
            ui::button("The result", {.width = ui::full_width, .icon = icons::flag})) {
            context.requests.wanted_tool = troops_tool;
        }
        if (has_left(state)) {
            show_departure(context, order_.side);
            return;
        }
        if (const auto clicked = ui::segments(names("withdraws", "routs"), order_.rout ? 1 : 0)) {
            order_.rout = *clicked == 1;
        }
        if (ui::choose(source_) && source_ == Source::counts) {
            form_.start_counting();
        }
        source_ == Source::figures ? show_figures(context) : show_parties(context.seat);
    }

    double strip_height(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        return source_ == Source::figures || !check(state, PullOut{order_.side})
                   ? 0
                   : form_.height(state, order_.side, source_ == Source::teams);
    }
    void strip(ToolContext& context) override {
        form_.show(state_in(context.seat), order_.side, source_ == Source::teams);
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        // That a player so much as wonders about pulling out is worth knowing to his enemy.
        if (!stage.for_host) {
            return;
        }
        add_zones(stage, order_.side);
        drag_.draw(context, stage, hover);
        const auto withdrawal = check(stage.view.as<State>(), order_);
        if (!withdrawal || source_ != Source::figures) {
            return;
        }
        const std::vector<std::string> tags = tags_of(*withdrawal);
        for (std::size_t index = 0; index < tags.size(); ++index) {
            const auto& [id, row, way] = withdrawal->leavers[index];
            const Piece& figure = *stage.view.find(id);
            if (way && row != Row::pinned_row) {
                const Pen pen = way->clear ? Pen{colour_of(row), 1.4} : dashes(colour_of(row), 1.2);
                stage.scene.zones.emplace_back(Stroke{
                    way->detour.empty() ? std::vector{way->gap.span.from, way->gap.span.to} : way->detour,
                    pen});
            }
            std::erase_if(stage.scene.labels, [&](const Label& label) {
                return label.kind >= Label::Kind::status && label.at == figure.at;
            });
            stage.scene.labels.push_back(
                {Label::Kind::tag, figure.at, tags[index], colour_of(row), reach_of(figure)});
        }
    }

private:
    bool has_left(const State& state) const {
        return state.tallies[order_.side].left && !state.platoons[order_.side].men.empty();
    }

    void take_side(const State& state, Side side) {
        if (std::exchange(form_for_, {side, state.campaign ? state.campaign->turn() : 0}) !=
            std::pair(side, state.campaign ? state.campaign->turn() : 0)) {
            form_ = {};
        }
        order_.side = side;
        order_.rout = state.tallies[side].morale ? state.tallies[side].morale == 0 : order_.rout;
        if (std::ranges::count(state.figures, side, &Piece::side) > 0) {
            source_ = Source::figures;
        } else if (source_ == Source::figures && !state.platoons[side].men.empty()) {
            source_ = Source::teams;
        }
    }

    void show_figures(ToolContext& context) {
        placing_ = placing_ !=
                   ui::button("Add a jump-off point", {.width = ui::full_width,
                                                       .lit = placing_,
                                                       .tip = "Where troops deploy from, and withdraw to"});
        const View view = as_if(context.view(), pending(context));
        const auto withdrawal = check(view.as<State>(), order_);
        if (!withdrawal) {
            ui::note(capitalised(withdrawal.error().reason) + ".");
            ui::text(counters_of(descriptor(), view)[static_cast<std::size_t>(order_.side)].text,
                     colours::text, ui::frame().fonts.strong);
            return;
        }
        if (auto command = dice_.show("Resolve", context.view(), command_of(order_))) {
            context.seat.submit(std::move(*command));
        }
        show_forecast(forecast_of(*withdrawal), order_.rout);
        const auto& state = view.as<State>();
        for (const Withdrawal::Leaver& leaver : withdrawal->leavers) {
            show_leader_at_risk(state.platoons[order_.side], find_piece(state.figures, leaver.id)->man,
                                leaver.row, order_.rout);
        }
    }

    void show_parties(ScreenSeat& seat) {
        const State& state = state_in(seat);
        const bool by_teams = source_ == Source::teams;
        const PullOut order{order_.side, order_.rout, form_.parties(state, order_.side, by_teams)};
        const auto pulling_out = check(state, order);
        if (!pulling_out) {
            ui::problem(pulling_out.error().reason);
        } else if (by_teams && order.parties.empty()) {
            ui::note("This side has no platoon. Troops, on the left, gives it one; or type counts.");
        } else {
            if (auto command = dice_.show("Resolve", seat.view(), command_of(order))) {
                seat.submit(std::move(*command));
            }
            show_forecast(forecast_of(*pulling_out), order.rout);
            for (const PullingOut::Leaver& leaver : pulling_out->leavers) {
                show_leader_at_risk(state.platoons[order.side], leaver.man, leaver.row, order.rout);
            }
        }
    }

    Withdraw order_;
    Source source_ = Source::figures;
    PartyForm form_;
    /// The side and the turn that the form was filled in for.
    std::pair<Side, int> form_for_;
    bool placing_ = false;
    GroupDrag drag_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_withdrawal_tool() {
    return std::make_unique<WithdrawalTool>();
}

} // namespace sandtable::platoon
