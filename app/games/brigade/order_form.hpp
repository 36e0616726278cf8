#pragma once

#include "app/games/brigade/channel.hpp"

namespace sandtable::brigade {

/// The order that is being drawn up for the selected units, or for an HQ.
class OrderForm {
public:
    void show(ToolContext& context);

    /// A route, or the line of some digging.
    std::vector<Point> points;

    /// Where each unit would go; they keep their places in the line.
    std::vector<std::pair<const Piece*, std::vector<Point>>> routes(const ToolContext& context,
                                                                    std::span<const Point> drawn) const;
    bool is_digging() const { return kind_ == Order::Kind::dig; }

private:
    void show_advance(ScreenSeat& seat);
    Order order_with(const State& state, std::vector<Point> line) const;
    Result<Value> command(const ToolContext& context) const;
    /// Those who are handed it: the selection, or where no message is needed, the companies under an HQ.
    std::vector<const Piece*> readers(const ToolContext& context) const;

    Order::Kind kind_ = Order::Kind::advance;
    March march_;
    Task task_;
    Channel channel_;
};

} // namespace sandtable::brigade
