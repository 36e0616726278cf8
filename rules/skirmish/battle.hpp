#pragma once

#include "rules/skirmish/man.hpp"
#include "rules/skirmish/mission.hpp"

// What a battle keeps besides its men.

namespace sandtable::skirmish {

/// In free play there is no turn order. Muster is a campaign's choosing of patrols.
enum class Stage { free_play, muster, deployment, fighting, over };

constexpr auto names_of(Stage /*tag*/) {
    return names("free-play", "muster", "deployment", "fighting", "over");
}

/// Why the loser left the field.
enum class Ending { broke, lost_nerve, retreated, stalemate, mission_won, out_of_time, courier_lost };

constexpr auto names_of(Ending /*tag*/) {
    return names("broke", "lost-nerve", "retreated", "stalemate", "mission-won", "out-of-time",
                 "courier-lost");
}

struct Verdict {
    Side winner = Side::red;
    Ending ending = Ending::broke;

    static void fields(auto field) {
        field("winner", &Verdict::winner, {.required = true});
        field("ending", &Verdict::ending, {.required = true});
    }
    bool operator==(const Verdict&) const = default;
};

enum class Cause { bullet, grenade, bleeding, pursuit };

constexpr auto names_of(Cause /*tag*/) {
    return names("bullet", "grenade", "bleeding", "pursuit");
}

/// A wound, or a death from bleeding.
struct Casualty {
    int turn = 0;
    PieceId man;
    Cause cause = Cause::bullet;
    /// Nobody, for a dropped grenade or for bleeding.
    std::optional<PieceId> by;
    /// No more than he had.
    int loss = 0;
    bool fatal = false;
    /// Who saw it.
    Audience audience = Audience::all();

    static void fields(auto field) {
        field("turn", &Casualty::turn, {.min = 0});
        field("man", &Casualty::man, {.required = true});
        field("cause", &Casualty::cause);
        field("by", &Casualty::by);
        field("loss", &Casualty::loss, {.min = 0, .max = full_ce});
        field("fatal", &Casualty::fatal);
        field("audience", &Casualty::audience);
    }
    bool operator==(const Casualty&) const = default;
};

/// It bursts at the end of the phase.
struct DroppedGrenade {
    Point at{};
    Audience audience;

    static void fields(auto field) {
        field("at", &DroppedGrenade::at, {.required = true});
        field("audience", &DroppedGrenade::audience);
    }
    bool operator==(const DroppedGrenade&) const = default;
};

/// A man as his enemies last saw him.
struct LastSeen {
    PieceId id;
    std::string name;
    Side side = Side::red;
    Point at{};
    Weapon weapon = Weapon::rifle;
    Pose pose = Pose::standing;
    int ce = full_ce;
    int turn = 0;
    bool is_in_sight = true;
    /// Who saw him. Never his own side, which is not told that he has been seen.
    Audience audience;

    static void fields(auto field) {
        field("id", &LastSeen::id, {.required = true});
        field("name", &LastSeen::name, {.longest = 200});
        field("side", &LastSeen::side);
        field("at", &LastSeen::at, {.required = true});
        field("weapon", &LastSeen::weapon);
        field("pose", &LastSeen::pose);
        field("ce", &LastSeen::ce, {.min = 0, .max = full_ce});
        field("turn", &LastSeen::turn, {.min = 0});
        field("in_sight", &LastSeen::is_in_sight);
        field("audience", &LastSeen::audience);
    }
    bool operator==(const LastSeen&) const = default;
};

/// A move, a shot or a throw, kept for the battle's map.
struct Deed {
    enum class Kind { move, miss, hit, lob };

    Kind kind = Kind::move;
    PieceId by;
    Side side = Side::red;
    int turn = 0;
    /// The corners of a move's route; from the firer to his target; from the thrower to the burst.
    std::vector<Point> path;

    static void fields(auto field) {
        field("kind", &Deed::kind);
        field("by", &Deed::by, {.required = true});
        field("side", &Deed::side);
        field("turn", &Deed::turn, {.min = 0});
        field("path", &Deed::path, {.longest = 1000});
    }
    bool operator==(const Deed&) const = default;
};

constexpr auto names_of(Deed::Kind /*tag*/) {
    return names("move", "miss", "hit", "lob");
}

/// A patrol's men, added up.
struct Strength {
    /// The living.
    int men = 0;
    int ce = 0;
    int starting_ce = 0;
    /// For the whole turn.
    int af = 0;
    /// In this phase.
    int spent = 0;

    int lost() const { return std::max(0, starting_ce - ce); }

    void add(const Man& man) {
        men += man.is_dead() ? 0 : 1;
        ce += man.ce;
        starting_ce += man.tally.starting_ce.value_or(man.ce);
        af += man.tally.gave_af ? 1 : 0;
        spent += man.tally.spent;
    }
    bool operator==(const Strength&) const = default;
};

/// One side's part in a battle.
struct Patrol {
    /// Two corners of where it deploys, if that is not along its own edge.
    std::vector<Point> zone;
    bool deployed = false;
    /// This turn's d10.
    int die = 0;
    /// For this phase: carried over, or the host's correction.
    int extra_af = 0;
    /// It is on the march, and stops at the sight of any enemy but those whom it saw as it set off.
    bool is_marching = false;
    std::vector<PieceId> marching_past;
    /// Only in a view, and never saved: the men who are in the fog, as they were last known to be.
    Strength in_fog;

    static void fields(auto field) {
        field("zone", &Patrol::zone, {.longest = 2});
        field("deployed", &Patrol::deployed);
        field("die", &Patrol::die, {.min = 0, .max = 10});
        field("extra_af", &Patrol::extra_af, {.min = -100'000, .max = 100'000});
        field("marching", &Patrol::is_marching);
        field("marching_past", &Patrol::marching_past, {.longest = max_pieces});
    }
    bool operator==(const Patrol&) const = default;
};

struct Battle {
    Stage stage = Stage::free_play;
    int turn = 0;
    /// 1 or 2.
    int phase = 1;
    /// Who acts first in this turn. Before the first it is blue, so that red wins a tie.
    Side first = Side::blue;
    Side acting = Side::blue;
    BySide<Patrol> patrols;
    Mission mission;
    /// Whole turns since the last wound.
    int quiet_turns = 0;
    std::vector<DroppedGrenade> dropped;
    std::vector<Casualty> casualties;
    /// In the order of their ids.
    std::vector<LastSeen> last_seen;
    std::vector<Deed> deeds;
    std::optional<Verdict> verdict;

    bool is_on() const { return stage == Stage::fighting; }
    bool is_forming() const { return stage == Stage::muster || stage == Stage::deployment; }
    /// Counted through the battle, from 1.
    int phase_number() const { return 2 * (turn - 1) + phase; }

    static void fields(auto field) {
        field("stage", &Battle::stage);
        field("turn", &Battle::turn, {.min = 0, .max = 1e8});
        field("phase", &Battle::phase, {.min = 1, .max = 2});
        field("first", &Battle::first);
        field("acting", &Battle::acting);
        field("patrols", &Battle::patrols);
        field("mission", &Battle::mission);
        field("quiet_turns", &Battle::quiet_turns, {.min = 0, .max = 1000});
        field("dropped", &Battle::dropped);
        field("casualties", &Battle::casualties);
        field("last_seen", &Battle::last_seen);
        field("deeds", &Battle::deeds);
        field("verdict", &Battle::verdict);
    }
    bool operator==(const Battle&) const = default;
};

} // namespace sandtable::skirmish
