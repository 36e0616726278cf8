#pragma once

#include "rules/table/piece.hpp"

#include <mutex>
#include <unordered_map>

namespace sandtable {

/// Which of a game's lists a piece is in, and where.
struct PiecePlace {
    std::size_t roster = 0;
    std::size_t index = 0;
};

/// Finds pieces by id. It looks through them one by one until it has been asked often enough to repay an
/// index. Several threads may ask at once.
class PieceIndex {
public:
    /// Calls its argument with each piece and its place, until that returns true.
    using Walk = std::function<void(const std::function<bool(const Piece&, PiecePlace)>&)>;

    std::optional<PiecePlace> find(const PieceId& id, const Walk& walk) const;
    void note_added(const PieceId& id, PiecePlace place);
    /// After any other change to the lists.
    void forget();

private:
    mutable std::mutex asking_;
    mutable int searches_ = 0;
    mutable std::optional<std::unordered_map<std::string, PiecePlace>> places_;
};

} // namespace sandtable
