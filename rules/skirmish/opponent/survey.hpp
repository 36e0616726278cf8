#pragma once

#include "rules/skirmish/state.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace sandtable::skirmish::opponent {

/// A place on the table, as a survey numbers it.
enum class Spot : std::uint32_t {};

/// What a man on a usual base loses to a burst that far from its middle.
int loss_at(Length distance);

/// A throw scatters along its line, so it is enough to know how far the ground is open along that.
struct Throwline {
    /// From the thrower's base to the target's middle.
    Length flight;
    /// How far short of the target, and how far past him, a burst can be and not be shielded from him.
    Length open_before;
    Length open_beyond;
    double mean_loss = 0;

    /// How far past him it lands, for d10 − d10. None if it cannot hurt him from there.
    std::optional<Length> overshoot(int error, const Options& options) const;
};

/// What a man at one spot can do to a man at another, both on usual bases.
struct Line {
    Length range;
    Sight sight = Sight::blocked;
    Throwline lob;
};

/// The middles of the inch squares in a box. They are the places that the computer thinks of going to.
std::vector<Point> lattice_in(const Box& box);

/// The rules' answers about the ground, each worked out once. It remembers nothing of any man, and no answer
/// depends on what was asked before.
class Survey {
public:
    /// This thread's survey, begun afresh if the ground or the options have changed. It lasts until the next
    /// call.
    static Survey& of(const State& state);

    Spot spot_at(Point at);
    Point at(Spot spot) const { return place(spot).at; }

    const Line& line(Spot from, Spot to);
    /// Where one move can end, if no man is in the way.
    const std::vector<Spot>& steps(Spot from, Pose pose);
    /// Where each move ends on a quick way there; empty if there is none.
    const std::vector<Point>& way(Spot from, Spot to);

private:
    struct Place {
        Point at{};
        std::optional<std::vector<Spot>> walks;
        std::optional<std::vector<Spot>> crawls;
    };

    explicit Survey(const State& state);

    const Place& place(Spot spot) const { return places_[static_cast<std::size_t>(spot)]; }
    bool serves(const State& state) const;
    Throwline throwline(Point from, Point to) const;

    /// Without men.
    State ground_;
    std::deque<Place> places_;
    std::map<std::pair<double, double>, Spot> spots_;
    std::unordered_map<std::uint64_t, Line> lines_;
    std::unordered_map<std::uint64_t, std::vector<Point>> ways_;
};

} // namespace sandtable::skirmish::opponent
