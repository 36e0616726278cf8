#pragma once

#include "rules/brigade/state.hpp"
#include "rules/brigade/survey.hpp"
#include "rules/brigade/tables.hpp"

// The weight of fire on the ground.

namespace sandtable::brigade {

inline constexpr Length mg_reach = metres(500);
inline constexpr double mg_arc = 45;
inline constexpr Length tank_reach = metres(300);

/// Ground that one firer sweeps or beats in a slice.
struct Zone {
    PieceId by;
    Side side = Side::red;
    Firer firer = Firer::rifle_platoon;
    /// Platoons, for rifles.
    int count = 1;
    Footprint ground;
    /// Where direct fire comes from; none for a shoot.
    std::optional<Point> eye;
    /// Field guns that are not howitzers.
    bool is_flat = false;

    bool is_shellfire() const { return !eye && firer != Firer::mg_barrage; }
    bool is_concentrated() const { return is_shellfire() && firer != Firer::interdicting; }
    bool spares(Side target, const Options& options) const {
        return side == target && !(is_shellfire() && options.shells_hit_friends);
    }
};

Shape zone_shape(Unit::Kind firer, Role role);
/// Where a shoot falls when it is centred there.
Footprint beaten_zone(const Unit& firer, const Shoot& shoot, Point centre);
Zone zone_of(const Unit& firer, const Shoot& shoot, Point centre);
/// What a unit's rifles, MGs or tank guns cover; none for other kinds.
std::optional<Zone> swept_zone(const Unit& unit, const Options& options);

/// The shoots that fall at that time, but for those of the silenced. A called one takes its battery off any
/// other.
std::vector<Zone> shellfire_at(const State& state, Time time, std::span<const PieceId> silenced = {});
/// Those, and the direct fire of every unit that is at its post and not laying a barrage.
std::vector<Zone> zones_at(const State& state, Time time, std::span<const PieceId> silenced = {});

/// The fire on one target.
struct Incoming {
    struct Share {
        const Zone* zone = nullptr;
        int wof = 0;
    };

    Cover cover = Cover::open;
    /// Every zone that touches it, even with no weight.
    std::vector<Share> shares;

    int wof() const;
    int wof_of(bool (Zone::*counts)() const) const;
    bool is_any() const { return !shares.empty(); }
};

/// Zones, indexed so that asking about a target costs about the same however many there are. Its answers
/// point into it.
class FireMap {
public:
    FireMap(const State& state, const Survey& survey, std::vector<Zone> zones);

    const std::vector<Zone>& zones() const { return zones_; }
    /// A neutral target is one that any zone hurts.
    Incoming on(const Footprint& target, Side side, Cover cover) const;

private:
    const State& state_;
    const Survey& survey_;
    std::vector<Zone> zones_;
    Grid grid_;
};

/// `inside` is the strongpoint or dugout that it is in, if any.
Cover cover_of(const Unit& unit, const Work* inside, const Survey& survey, Time now);
/// Whether that work shelters the unit at present.
bool is_inside(const Unit& unit, const Work& work, Time now);

/// Whether a pin roll gets its +1.
bool is_near_enemy_trench(const Unit& unit, const Survey& survey);

} // namespace sandtable::brigade
