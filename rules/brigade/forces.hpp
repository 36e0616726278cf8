#pragma once

#include "rules/brigade/time.hpp"
#include "rules/table/by_side.hpp"

// What stands on the umpire's map.

namespace sandtable::brigade {

constexpr Length metres(double count) {
    return Length(count);
}

/// "250 m".
inline std::string in_metres(Length length) {
    return fmt::format("{:.0f} m", length.units());
}

enum class Gun { field, howitzer, heavy, very_heavy };

constexpr auto names_of(Gun /*tag*/) {
    return names("field", "howitzer", "heavy", "very-heavy");
}

/// In the open under the rules for an advance; or, out of action, through empty or crowded trenches.
enum class Gait { assault, empty_trenches, crowded_trenches };

constexpr auto names_of(Gait /*tag*/) {
    return names("assault", "empty-trenches", "crowded-trenches");
}

/// Where a unit is to go.
struct March {
    /// What is left of it.
    std::vector<Point> route;
    Time start;
    Gait gait = Gait::assault;
    /// The most that it covers in a slice, so as to keep behind a barrage.
    std::optional<Length> pace;

    static void fields(auto field) {
        field("route", &March::route, {.longest = 200});
        field("start", &March::start);
        field("gait", &March::gait);
        field("pace", &March::pace, {.min = 1, .max = 1000});
    }
    bool operator==(const March&) const = default;
};

enum class Earthwork {
    fire_trench,
    communication_trench,
    strongpoint,
    dugout,
    russian_sap,
    tunnel,
    quiet_tunnel
};

constexpr auto names_of(Earthwork /*tag*/) {
    return names("fire-trench", "communication-trench", "strongpoint", "dugout", "russian-sap", "tunnel",
                 "quiet-tunnel");
}

/// What a trench is being dug out of.
enum class Beginning { scratch, sap, communication_trench };

constexpr auto names_of(Beginning /*tag*/) {
    return names("scratch", "sap", "communication-trench");
}

struct Task {
    Earthwork work = Earthwork::fire_trench;
    /// The line of a trench, or the one place of a strongpoint or dugout.
    std::vector<Point> points;
    Beginning from = Beginning::scratch;
    /// In half minutes, as work under fire goes at half the rate.
    int done = 0;

    static void fields(auto field) {
        field("work", &Task::work, {.required = true});
        field("points", &Task::points, {.required = true, .longest = 200});
        field("from", &Task::from);
        field("done", &Task::done, {.min = 0});
    }
    bool operator==(const Task&) const = default;
};

enum class Status { fighting, spent, running, broken_down, bogged, destroyed };

constexpr auto names_of(Status /*tag*/) {
    return names("fighting", "spent", "running", "broken-down", "bogged", "destroyed");
}

/// Leaving is the slice between a dugout and the parapet.
enum class Posture { manning, sheltering, leaving };

constexpr auto names_of(Posture /*tag*/) {
    return names("manning", "sheltering", "leaving");
}

/// What the rules carry over from one slice to the next.
struct Doings {
    /// Where it left from, and would filter back to.
    std::optional<Point> home;
    /// When it last set out; none while it is at rest.
    std::optional<Time> under_way_since;
    bool at_uncut_wire = false;
    /// The one that it shelters in.
    std::optional<PieceId> dugout;
    /// Its dugout has had to roll for damage since it went down.
    bool shaken = false;
    int melee_rounds = 0;
    bool won_melee = false;
    /// Since when it has been in a captured trench with nothing brought up.
    std::optional<Time> unsupplied_since;
    std::optional<Time> last_report;
    std::optional<Time> last_flare;

    static void fields(auto field) {
        field("home", &Doings::home);
        field("under_way_since", &Doings::under_way_since);
        field("at_uncut_wire", &Doings::at_uncut_wire);
        field("dugout", &Doings::dugout);
        field("shaken", &Doings::shaken);
        field("melee_rounds", &Doings::melee_rounds, {.min = 0});
        field("won_melee", &Doings::won_melee);
        field("unsupplied_since", &Doings::unsupplied_since);
        field("last_report", &Doings::last_report);
        field("last_flare", &Doings::last_flare);
    }
    bool operator==(const Doings&) const = default;
};

struct Unit : Piece {
    enum class Kind { company, mg, mortar, battery, tank, sappers };

    Kind kind = Kind::company;
    /// The one that it reports to.
    std::optional<PieceId> hq;
    /// In boxes; its kind's usual number if not given.
    std::optional<int> strength;
    int lost = 0;
    Status status = Status::fighting;
    Posture posture = Posture::manning;
    bool pinned = false;
    /// Still to be spent in wire.
    Minutes delay{};
    bool has_bombs = true;
    /// On standing orders it goes to retake an objective that is lost.
    bool counter_attacks = false;
    Gun gun = Gun::field;
    /// Its counter only stands for a battery that is out of reach behind the map.
    bool off_map = false;
    /// The enemy battery that it fires on all battle.
    std::optional<PieceId> counter_battery;
    March march;
    std::optional<Task> task;
    Doings doings;

    /// A tank's two boxes are the hits that knock it out.
    int full_strength() const {
        return strength.value_or(std::array{4, 1, 1, 4, 2, 1}.at(static_cast<std::size_t>(kind)));
    }
    int boxes() const { return std::max(0, full_strength() - lost); }
    /// It still fires and holds ground, as a stranded tank does.
    bool is_in_action() const {
        return boxes() > 0 &&
               (status == Status::fighting || status == Status::broken_down || status == Status::bogged);
    }
    bool is_on_the_field() const { return is_in_action() && !off_map; }
    bool is_infantry() const { return kind != Kind::tank && kind != Kind::battery; }
    bool is_marching(Time now) const {
        return status == Status::fighting && !march.route.empty() && march.start <= now;
    }
    static bool can_see() { return false; }

    bool uses(std::string_view key) const {
        if (key == "gun" || key == "off_map") {
            return kind == Kind::battery;
        }
        if (key == "has_bombs" || key == "counter_attacks") {
            return kind == Kind::company;
        }
        return key != "hidden" && (is_infantry() || (key != "posture" && key != "pinned" && key != "delay"));
    }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Unit::kind);
        field("hq", &Unit::hq);
        field("strength", &Unit::strength, {.min = 1, .max = 8});
        field("lost", &Unit::lost, {.label = "Boxes lost", .min = 0, .max = 8});
        field("status", &Unit::status, {.label = "Status"});
        field("posture", &Unit::posture, {.label = "Posture"});
        field("pinned", &Unit::pinned);
        field("delay", &Unit::delay, {.label = "Minutes in wire", .min = 0, .max = 10'000});
        field("has_bombs", &Unit::has_bombs, {.label = "Has bombs"});
        field("counter_attacks", &Unit::counter_attacks, {.label = "Counter-attacks on standing orders"});
        field("gun", &Unit::gun, {.label = "Guns"});
        field("off_map", &Unit::off_map, {.label = "Off the map"});
        field("counter_battery", &Unit::counter_battery);
        field("march", &Unit::march);
        field("task", &Unit::task);
        field("doings", &Unit::doings);
    }
    bool operator==(const Unit&) const = default;
};

constexpr auto names_of(Unit::Kind /*tag*/) {
    return names("company", "mg", "mortar", "battery", "tank", "sappers");
}

struct Work : Piece {
    enum class Kind { strongpoint, dugout };

    Kind kind = Kind::strongpoint;
    int hits = 0;

    /// A strongpoint is ruined at 2 hits, and a dugout collapses at 4.
    bool stands() const { return hits < (kind == Kind::strongpoint ? 2 : 4); }
    static bool can_see() { return false; }
    static bool uses(std::string_view key) { return key != "hidden"; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Work::kind);
        field("hits", &Work::hits, {.label = "Hits", .min = 0, .max = 4});
    }
    bool operator==(const Work&) const = default;
};

constexpr auto names_of(Work::Kind /*tag*/) {
    return names("strongpoint", "dugout");
}

enum class Echelon { battalion, brigade, division };

constexpr auto names_of(Echelon /*tag*/) {
    return names("battalion", "brigade", "division");
}

enum class Leader { weak, average, good, brilliant };

constexpr auto names_of(Leader /*tag*/) {
    return names("weak", "average", "good", "brilliant");
}

enum class Quality { raw, average, veteran, elite };

constexpr auto names_of(Quality /*tag*/) {
    return names("raw", "average", "veteran", "elite");
}

enum class Morale { carry_on, hold, run };

constexpr auto names_of(Morale /*tag*/) {
    return names("carry-on", "hold", "run");
}

/// A headquarters, which also stands for its formation.
struct Hq : Piece {
    enum class Kind { hq };

    Kind kind = Kind::hq;
    Echelon echelon = Echelon::battalion;
    std::optional<PieceId> parent;
    /// Players sit in it. Any other passes reports up and orders down by itself.
    bool played = false;
    Leader leader = Leader::average;
    Quality quality = Quality::average;
    int pigeons = 2;
    Morale morale = Morale::carry_on;
    std::optional<Time> last_morale_roll;
    /// It has gone forward, and so tests morale only when it is attacked.
    bool has_attacked = false;
    /// When it last noted what it could hear or was told from the air.
    std::optional<Time> last_note;
    /// When it last sent anything to the HQ above.
    std::optional<Time> last_report;
    /// For its players' pack.
    std::optional<std::string> briefing;

    static bool can_see() { return false; }
    bool uses(std::string_view key) const {
        return key != "hidden" &&
               (echelon == Echelon::battalion || (key != "leader" && key != "quality" && key != "morale"));
    }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Hq::kind);
        field("echelon", &Hq::echelon, {.label = "Echelon"});
        field("parent", &Hq::parent);
        field("played", &Hq::played, {.label = "Players command it"});
        field("leader", &Hq::leader, {.label = "Leader"});
        field("quality", &Hq::quality, {.label = "Troops"});
        field("pigeons", &Hq::pigeons, {.label = "Pigeons", .min = 0, .max = 99});
        field("morale", &Hq::morale, {.label = "Morale"});
        field("last_morale_roll", &Hq::last_morale_roll);
        field("has_attacked", &Hq::has_attacked);
        field("last_note", &Hq::last_note);
        field("last_report", &Hq::last_report);
        field("briefing", &Hq::briefing, {.longest = 2000});
    }
    bool operator==(const Hq&) const = default;
};

constexpr auto names_of(Hq::Kind /*tag*/) {
    return names("hq");
}

/// Its side is the one that is to take it.
struct Objective : Piece {
    enum class Kind { objective };

    Kind kind = Kind::objective;
    /// None while the enemy has it.
    std::optional<Time> taken;

    static bool can_see() { return false; }
    static bool uses(std::string_view key) { return key != "hidden"; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Objective::kind);
        field("taken", &Objective::taken);
    }
    bool operator==(const Objective&) const = default;
};

constexpr auto names_of(Objective::Kind /*tag*/) {
    return names("objective");
}

enum class Wire { uncut, gapped, well_gapped, destroyed };

constexpr auto names_of(Wire /*tag*/) {
    return names("uncut", "gapped", "well-gapped", "destroyed");
}

/// A stretch of wire that is cut as one.
struct Belt {
    int number = 0;
    Side side = Side::blue;
    Point from{};
    Point to{};
    Wire stage = Wire::uncut;
    /// Concentrated fire since it last rolled.
    Minutes shelled{};

    Segment line() const { return {from, to}; }

    static void fields(auto field) {
        field("number", &Belt::number, {.required = true, .min = 1});
        field("side", &Belt::side);
        field("from", &Belt::from, {.required = true});
        field("to", &Belt::to, {.required = true});
        field("stage", &Belt::stage);
        field("shelled", &Belt::shelled, {.min = 0});
    }
    bool operator==(const Belt&) const = default;
};

/// A telephone line between two headquarters.
struct Line {
    PieceId from;
    PieceId to;
    std::vector<Point> via;
    bool buried = false;
    bool cut = false;
    /// Free of shelling since it was cut.
    Minutes quiet{};

    bool joins(const PieceId& a, const PieceId& b) const {
        return (from == a && to == b) || (from == b && to == a);
    }

    static void fields(auto field) {
        field("from", &Line::from, {.required = true});
        field("to", &Line::to, {.required = true});
        field("via", &Line::via, {.longest = 200});
        field("buried", &Line::buried);
        field("cut", &Line::cut);
        field("quiet", &Line::quiet, {.min = 0});
    }
    bool operator==(const Line&) const = default;
};

} // namespace sandtable::brigade
