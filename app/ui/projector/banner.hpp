#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable {

/// The edge of the picture that the banner lies along, turned to be read by someone who sits there.
enum class Edge { off, bottom, left, top, right };

constexpr auto names_of(Edge /*tag*/) {
    return names("off", "bottom", "left", "top", "right");
}

/// The last result and the game's counters, in large type.
struct Banner {
    Edge edge = Edge::off;
    std::string result;
    std::vector<Counter> counters;
    /// Those that made the result.
    std::vector<ShownDie> dice;

    bool operator==(const Banner&) const = default;
};

Banner banner_of(Edge edge, const GameLook& game, const View& view, std::span<const LogEntry> log);

/// What is left of `whole` beside the banner. The banner's depth is fixed, so that the table never shifts.
Box beside_banner(const Box& whole, Edge edge, double ui_scale);

/// In the current ImGui window, with its title font.
void draw_banner(const Box& whole, const Banner& banner);

} // namespace sandtable
