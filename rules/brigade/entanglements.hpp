#pragma once

#include "rules/brigade/survey.hpp"

namespace sandtable::brigade {

/// The belts of wire, indexed by where they lie. It points into the list.
class Entanglements {
public:
    explicit Entanglements(std::span<const Belt> wire);

    /// The worst standing wire that a step crosses, the enemy's before its own; null if there is none.
    const Belt* worst_on(const Segment& step, Side side) const;
    /// Two units cannot come to blows while wire stands between them, or either is still caught in it.
    bool part(const Unit& a, const Unit& b) const;

private:
    std::span<const Belt> wire_;
    Grid grid_;
};

} // namespace sandtable::brigade
