#pragma once

#include "engine/dice/odds.hpp"
#include "engine/geometry/region.hpp"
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
    /// For the overlay: the ground where the fire on one side has a weight of 1, of 2, and so on. The last
    /// has `heaviest` or more.
    std::vector<Region> swathes(Side side, Cover cover, std::size_t heaviest) const;
    Incoming at(Point point, Side side, Cover cover) const {
        return fire_.on(footprint_of(point), side, cover);
    }

private:
    State state_;
    Survey survey_;
    FireMap fire_;
};

} // namespace sandtable::brigade
