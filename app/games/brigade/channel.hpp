#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// How an order gets to its unit: as part of the plan, by the umpire's word, or in a message that takes its
/// time.
class Channel {
public:
    /// Nothing is shown before the battle, when there is no choice.
    void show(const View& view, Side side);

    bool is_direct(const View& view) const;
    /// "Give the order", or "Send the order".
    std::string verb(const View& view) const { return is_direct(view) ? "Give the order" : "Send the order"; }

    /// Or why it cannot be given.
    Result<Value> command(const View& view, const Piece& to, const Order& order) const;

private:
    bool at_once_ = false;
    std::optional<PieceId> sender_;
    std::optional<Means> means_;
};

/// None is the quickest that there is. Only the umpire can hand a message over on the spot.
void choose_means(const View& view, std::optional<Means>& means);

/// The HQs that this viewer may write from or read at: those with players first.
std::vector<const Piece*> desks_of(const View& view, std::optional<Side> side = std::nullopt);

/// Makes `chosen` one of the pieces, if there are any.
void keep_among(std::span<const Piece* const> pieces, std::optional<PieceId>& chosen);

} // namespace sandtable::brigade
