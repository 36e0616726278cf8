#pragma once

#include "app/tools/desk.hpp"

namespace sandtable {

/// A game's strip above the map, and whatever goes on by itself whichever tool is in hand.
class Board {
public:
    Board() = default;
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;
    virtual ~Board() = default;

    /// At the usual scale; 0 while it has nothing to show.
    virtual double height(const View& view) const = 0;
    /// Called in every frame that it has a height, in a pane of its own.
    virtual void show(Desk& desk) = 0;
};

} // namespace sandtable
