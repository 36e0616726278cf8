#pragma once

#include "engine/dice/odds.hpp"
#include "rules/brigade/fire.hpp"

// What the umpire can be shown before the dice are rolled.

namespace sandtable::brigade {

/// One unit's prospects in the coming slice.
struct Assessment {
    Incoming incoming;
    /// None for a unit that is not trying to move.
    std::optional<double> pinned;
    double loses_a_box = 0;
};

/// "B Battery, field: 2".
std::string to_text(const State& state, const Incoming::Share& share);

/// Squares of ground with the same weight of fire on a man in that cover, merged along their rows.
struct Swathe {
    Box ground;
    int wof = 0;
};

/// The fire of the coming slice, once men have gone down or come up as the shelling will make them. It takes
/// it that no battery is silenced, and that nobody stays down.
class Forecast {
public:
    explicit Forecast(State state);
    Forecast(const Forecast&) = delete;
    Forecast& operator=(const Forecast&) = delete;
    ~Forecast() = default;

    const Survey& survey() const { return survey_; }
    const std::vector<Zone>& zones() const { return fire_.zones(); }
    /// The unit must be in the state. The answer points into this forecast.
    Assessment of(const PieceId& id) const;
    /// For the overlay: the fire that would fall on one side.
    std::vector<Swathe> swathes(Side side, Cover cover) const;
    Incoming at(Point point, Side side, Cover cover) const {
        return fire_.on(footprint_of(point), side, cover);
    }

private:
    State state_;
    Survey survey_;
    FireMap fire_;
};

} // namespace sandtable::brigade
