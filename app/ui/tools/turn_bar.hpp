#pragma once

#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

/// A game's strip above the map, and whatever goes on by itself whichever tool is in hand.
class TurnBar {
public:
    TurnBar() = default;
    TurnBar(const TurnBar&) = delete;
    TurnBar& operator=(const TurnBar&) = delete;
    virtual ~TurnBar() = default;

    /// At the usual scale; 0 while it has nothing to show.
    virtual double height(const View& view) const = 0;
    /// Called in every frame that it has a height, in a pane of its own.
    virtual void show(ToolContext& context) = 0;
};

} // namespace sandtable
