#pragma once

#include "app/games/skirmish/screen.hpp"

// Sending men somewhere, and marching there.

namespace sandtable::skirmish {

/// The men picked, if there are several and their side is the one to act here.
std::vector<const Man*> group_under_orders(const ToolContext& context);

/// Once every man who can march has somewhere to go, they set off.
void send_group(ToolContext& context, std::span<const Man* const> group, Point to);

/// The panel for a group.
void show_group(ToolContext& context, std::span<const Man* const> group);

/// Whichever applies: Halt, March on, or the advance that the mission calls for.
void show_march_button(ToolContext& context);

/// False if no side that is played here was on the march.
bool halt(ScreenSeat& seat);

/// One move now. If that does not get him there, it is his destination.
void move_toward(ScreenSeat& seat, const Man& man, Point to);

/// The way that each man has still to go. They are found once for each position.
class MarchRoutes {
public:
    void draw(const ToolContext& context, const Staging& stage) const;

private:
    mutable std::optional<std::size_t> revision_;
    mutable std::vector<std::vector<Point>> routes_;
};

/// Where a group would stand, if it were sent there.
void add_group_places(const Staging& stage, std::span<const Man* const> group, Point to);

} // namespace sandtable::skirmish
