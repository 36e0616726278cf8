#pragma once

#include "app/ui/seat/screen_seat.hpp"
#include "app/ui/tools/rule_file_watch.hpp"
#include "app/ui/tools/window_requests.hpp"

namespace sandtable {

struct GameDescriptor;

/// The pieces in hand, which pass from tool to tool.
struct Selection {
    /// In the order selected.
    std::vector<PieceId> ids;
    /// Where a drag catches, and what a ruler is compared with.
    std::optional<Length> allowance;
    /// A few pixels of the map, as a length on the table: the size of the handles.
    Length reach = inches(0.5);

    bool has(const PieceId& id) const { return lists(ids, id); }
    /// Those that are in the view.
    std::vector<const Piece*> pieces_in(const View& view) const {
        std::vector<const Piece*> pieces;
        for (const PieceId& id : ids) {
            if (const Piece* piece = view.find(id)) {
                pieces.push_back(piece);
            }
        }
        return pieces;
    }
};

/// A place that the host has pointed out to the room.
class Ping {
public:
    void point_out(Point at) { last_ = {at, Clock::now()}; }
    /// The place and its age, while it is showing.
    std::optional<std::pair<Point, Seconds>> fresh() const {
        const Seconds age = last_ ? Clock::now() - last_->second : cue_lifetime;
        return age < cue_lifetime ? std::optional(std::pair(last_->first, age)) : std::nullopt;
    }

private:
    using Clock = std::chrono::steady_clock;

    std::optional<std::pair<Point, Clock::time_point>> last_;
};

/// The parts that the window hands to a tool. A panel that needs only one of them takes only that.
struct ToolContext {
    const GameDescriptor& game;
    Settings& settings;
    ScreenSeat seat;
    Selection selection;
    WindowRequests requests;
    Ping ping;
    RuleFileWatch rule_file;
    /// The heading of a bulletin that has been taken down, to look at the table.
    std::string bulletin_put_away;

    const View& view() const { return seat.view(); }
    std::vector<const Piece*> selected() const { return selection.pieces_in(view()); }
};

} // namespace sandtable
