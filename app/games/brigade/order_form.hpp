#pragma once

#include "app/games/brigade/channel.hpp"

namespace sandtable::brigade {

/// The order that is being drawn up for the selected units, or for an HQ.
class OrderForm {
public:
    void show(Desk& desk);

    /// A route, or the line of some digging.
    std::vector<Point> points;

    /// Where each unit would go; they keep their places in the line.
    std::vector<std::pair<const Piece*, std::vector<Point>>> routes(const Desk& desk,
                                                                    std::span<const Point> drawn) const;
    bool is_digging() const { return kind_ == Order::Kind::dig; }

private:
    void show_advance(Desk& desk);
    Order order_with(const State& state, std::vector<Point> line) const;
    Result<Value> command(const Desk& desk) const;
    /// Those who are handed it: the selection, or where no message is needed, the companies under an HQ.
    std::vector<const Piece*> readers(const Desk& desk) const;

    Order::Kind kind_ = Order::Kind::advance;
    March march_;
    Task task_;
    Channel channel_;
};

} // namespace sandtable::brigade
