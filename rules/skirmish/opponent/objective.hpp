#pragma once

#include "rules/skirmish/opponent/situation.hpp"

namespace sandtable::skirmish::opponent {

/// Where a man makes for when he has nothing better to do.
struct Objective {
    enum class Kind { none, enemy, search, centre };

    Kind kind = Kind::none;
    const Man* enemy = nullptr;
    /// Where he stands, and where his next two moves on the way would end, as far as there are two.
    std::vector<Point> way;

    /// How many moves nearer he is at a point that he has reached in so many.
    double progress_at(Point at, int moves) const;
};

/// The nearest enemy; with none in view, a sweep of the table; and the centre when a stalemate is coming.
Objective objective_of(const Situation& situation, const Man& man);

} // namespace sandtable::skirmish::opponent
