#pragma once

#include "engine/geometry/region.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

struct Measurement {
    /// From each end to the next, base edge to base edge.
    std::vector<Gap> legs;
    Length length;
    /// Straight from the first end's centre to the last's.
    Sighting sighting;
};

std::vector<Footprint> footprints_of(std::span<const Piece* const> pieces);
/// One of each, neither list being empty.
std::pair<Footprint, Footprint> nearest_of(std::span<const Footprint> from, std::span<const Footprint> to);

/// An end on a figure stands for the nearest of its unit, unless another end is in that unit too.
Result<Measurement> measure(const View& view, const Ruler& ruler);

/// The ground within the ring. An arc spreads from the front corners of a rectangular base, and from the
/// centre of a round one.
Region ground_within(const Ring& ring, const Piece& piece);

struct Touch {
    PieceId id;
    Coverage coverage = Coverage::none;
    /// Whether it counts, after the host's rulings.
    bool is_target = false;
};

/// Every piece that the template touches or that the host has added, in the order of `View::pieces`.
Result<std::vector<Touch>> touched_by(const View& view, const Template& laid);

/// The targets as the reply to a command.
Value targets_reply(std::span<const Touch> touches);

} // namespace sandtable
