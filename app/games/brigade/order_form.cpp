#include "app/games/brigade/order_form.hpp"

#include "app/games/brigade/rows.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "rules/brigade/digging.hpp"
#include "rules/brigade/orders.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::brigade {

void OrderForm::show(ToolContext& context) {
    const View& view = context.view();
    const auto& state = view.as<State>();
    ui::heading("Order");
    if (ui::choose(kind_, state.begun ? 5 : 3)) {
        points.clear();
    }
    if (kind_ == Order::Kind::advance) {
        show_advance(context.seat);
    } else if (is_digging()) {
        ui::choice_row("Work", task_.work);
        if (task_.work <= Earthwork::communication_trench) {
            ui::choice_row("Starting from", task_.from);
        }
    }
    channel_.show(view, context.selected().front()->side);
    if (!points.empty() && ui::pressed({SDLK_BACKSPACE})) {
        points.pop_back();
    }
    if (points.empty() && (kind_ == Order::Kind::advance || is_digging())) {
        ui::note(is_digging() ? "Click the map where the work is to be."
                              : "Drag from it, or click open ground, to start a route.");
        return;
    }
    if (is_digging() && !is_one_place(task_.work) && points.size() == 1) {
        ui::note("Click where the trench goes from there.");
        return;
    }
    const Result<Value> sound = command(context);
    if (!sound) {
        ui::problem(sound.error().reason);
        return;
    }
    if (is_digging()) {
        ui::note(fmt::format("It takes {}, and twice that under fire.",
                             to_text(time_for(*order_with(state, points).task))));
    }
    if (next_button(context.seat, channel_.verb(view))) {
        context.seat.submit(*sound, [this, &context] {
            points.clear();
            context.selection.ids.clear();
        });
    }
}

void OrderForm::show_advance(ScreenSeat& seat) {
    march_.start = std::max(march_.start, seat.view().as<State>().now);
    time_row(seat, "Start at", march_.start);
    ui::choice_row("Going", march_.gait);
    if (ui::checkbox("Keep behind a barrage", march_.pace.has_value())) {
        march_.pace = march_.pace ? std::nullopt : std::optional(metres(100));
    }
    if (march_.pace && metres_row("Metres in 5 min", *march_.pace, 25, 400)) {
        march_.pace = std::max(*march_.pace, metres(25));
    }
}

std::vector<const Piece*> OrderForm::readers(const ToolContext& context) const {
    const auto& state = context.view().as<State>();
    std::vector<const Piece*> readers;
    for (const Piece* piece : context.selected()) {
        if (!find_piece(state.hqs, piece->id) || !channel_.is_direct(context.view())) {
            readers.push_back(piece);
            continue;
        }
        for (const Unit& unit : state.units) {
            if (unit.status == Status::fighting && is_concerned(unit, {kind_}) &&
                is_at_or_below(state, unit.hq, piece->id) && !context.selection.has(unit.id)) {
                readers.push_back(&unit);
            }
        }
    }
    return readers;
}

std::vector<std::pair<const Piece*, std::vector<Point>>>
OrderForm::routes(const ToolContext& context, std::span<const Point> drawn) const {
    const std::vector<const Piece*> pieces = readers(context);
    double middle = 0;
    for (const Piece* piece : pieces) {
        middle += piece->at.x / static_cast<double>(pieces.size());
    }
    std::vector<std::pair<const Piece*, std::vector<Point>>> routes;
    for (const Piece* piece : pieces) {
        March march{{drawn.begin(), drawn.end()}};
        shift_route(context.view().map(), march, is_digging() ? 0 : piece->at.x - middle);
        routes.emplace_back(piece, std::move(march.route));
    }
    return routes;
}

Order OrderForm::order_with(const State& state, std::vector<Point> line) const {
    Order order{kind_};
    if (kind_ == Order::Kind::advance) {
        order.march = {std::move(line), std::max(march_.start, state.now), march_.gait, march_.pace};
    } else if (is_digging()) {
        order.task = {task_.work, is_one_place(task_.work) ? std::vector{line.back()} : line,
                      task_.work <= Earthwork::communication_trench ? task_.from : Beginning::scratch};
    }
    return order;
}

Result<Value> OrderForm::command(const ToolContext& context) const {
    std::vector<Value> commands;
    for (auto& [reader, line] : routes(context, points)) {
        auto sound = channel_.command(context.view(), *reader,
                                      order_with(context.view().as<State>(), std::move(line)));
        if (!sound) {
            return sound;
        }
        commands.push_back(std::move(*sound));
    }
    return commands.empty() ? refuse("it has no units that could obey")
                            : Result<Value>(as_one_step(std::move(commands)));
}

} // namespace sandtable::brigade
