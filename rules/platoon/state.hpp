#pragma once

#include "rules/platoon/campaign.hpp"
#include "rules/table/rule_file/rule_file.hpp"
#include "rules/table/table.hpp"

namespace sandtable::platoon {

enum class Fate { safe, dispersed, captured };

constexpr auto names_of(Fate /*tag*/) {
    return names("safe", "dispersed", "captured");
}

/// The first three have men, and the rest are works.
enum class SupportKind { team, gun, vehicle, mines, wire, entrenchment };
constexpr auto names_of(SupportKind /*tag*/) {
    return names("team", "gun", "vehicle", "mines", "wire", "entrenchment");
}

constexpr bool has_crew(SupportKind kind) {
    return kind <= SupportKind::vehicle;
}

inline constexpr int most_crew = 20;

/// A support on the table, which is one piece however many men it has.
struct Detachment {
    SupportKind kind = SupportKind::team;
    int crew = 0;
    int lost = 0;
    int shock = 0;

    int men() const { return std::max(0, crew - lost); }

    static void fields(auto field) {
        field("kind", &Detachment::kind);
        field("crew", &Detachment::crew, {.min = 0, .max = most_crew});
        field("lost", &Detachment::lost, {.min = 0, .max = most_crew});
        field("shock", &Detachment::shock, {.min = 0, .max = 99});
    }
    bool operator==(const Detachment&) const = default;
};

struct Figure : Piece {
    enum class Kind { figure };

    Kind kind = Kind::figure;
    bool pinned = false;
    bool broken = false;
    /// Not yet deployed.
    bool reserve = false;
    /// Set once his side has left the table. He stays where he stood, so that the players can see why.
    std::optional<Fate> fate;
    /// The number of the man of its platoon that it stands for, if any.
    std::optional<int> man;
    std::optional<Detachment> support;

    /// Not a work, nor a support that has been wiped out.
    bool has_men() const { return !support || support->men() > 0; }
    bool can_see() const { return !reserve && has_men(); }
    bool uses(std::string_view key) const { return key != "fate" || fate; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Figure::kind);
        field("pinned", &Figure::pinned, {.label = "Pinned"});
        field("broken", &Figure::broken, {.label = "Broken"});
        field("reserve", &Figure::reserve, {.label = "Not deployed"});
        field("fate", &Figure::fate, {.label = "Fate"});
        field("man", &Figure::man, {.min = 1});
        field("support", &Figure::support);
    }
    bool operator==(const Figure&) const = default;
};

constexpr auto names_of(Figure::Kind /*tag*/) {
    return names("figure");
}

struct JumpOffPoint : Piece {
    enum class Kind { jump_off };

    Kind kind = Kind::jump_off;

    static bool can_see() { return false; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &JumpOffPoint::kind);
    }
    bool operator==(const JumpOffPoint&) const = default;
};

constexpr auto names_of(JumpOffPoint::Kind /*tag*/) {
    return names("jump-off");
}

/// A side's markers form a chain in the order placed.
struct PatrolMarker : Piece {
    enum class Kind { patrol };

    Kind kind = Kind::patrol;
    /// A jump-off point has been placed behind it.
    bool used = false;

    static bool can_see() { return true; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &PatrolMarker::kind);
        field("used", &PatrolMarker::used, {.label = "It has its jump-off point"});
    }
    bool operator==(const PatrolMarker&) const = default;
};

constexpr auto names_of(PatrolMarker::Kind /*tag*/) {
    return names("patrol");
}

inline constexpr int most_morale = 20;
inline constexpr int points_to_a_die = 6;
inline constexpr int most_command_dice = 9;

/// Whose go it is at the table.
struct Phase {
    int turn = 1;
    /// Counted through the whole game; 0 before the first.
    int number = 0;
    Side side = Side::neutral;
    std::vector<int> dice;

    static void fields(auto field) {
        field("turn", &Phase::turn, {.min = 1, .max = 1e6});
        field("number", &Phase::number, {.min = 0, .max = 1e6});
        field("side", &Phase::side);
        field("dice", &Phase::dice, {.min = 1, .max = 6, .longest = most_command_dice});
    }
    bool operator==(const Phase&) const = default;
};

enum class TableEdge { west, east, north, south };
constexpr auto names_of(TableEdge /*tag*/) {
    return names("west", "east", "north", "south");
}

/// How a side comes on in the patrol phase.
struct Entry {
    Side side = Side::red;
    TableEdge edge = TableEdge::west;
    /// How far in from it the markers start.
    Length depth;
    int markers = 4;
    int jump_offs = 3;
    /// None for a game outside a campaign.
    std::optional<Scenario> scenario;
    bool attacks = true;

    static void fields(auto field) {
        field("side", &Entry::side, {.required = true});
        field("edge", &Entry::edge, {.required = true});
        field("depth", &Entry::depth, {.min = 0, .max = 100});
        field("markers", &Entry::markers, {.min = 2, .max = 6});
        field("jump_offs", &Entry::jump_offs, {.min = 1, .max = 6});
        field("scenario", &Entry::scenario);
        field("attacks", &Entry::attacks);
    }
    bool operator==(const Entry&) const = default;
};

/// One side's counters in the game that is being played.
struct Tally {
    /// None until it is rolled.
    std::optional<int> morale;
    /// Of Chain of Command.
    int points = 0;
    /// Among supports, whose losses the platoon does not bear.
    int others_killed = 0;
    /// It has withdrawn or routed.
    bool left = false;
    int card_support = 0;
    std::optional<int> starting_morale;
    /// The usual number if not given.
    std::optional<int> command_dice;
    // These are secret.
    int base_support = 0;
    std::vector<Purchase> supports;
    /// The names of those that have been put on the table.
    std::vector<std::string> deployed;

    int dice() const { return points / points_to_a_die; }

    static void fields(auto field) {
        field("morale", &Tally::morale, {.min = 0, .max = most_morale});
        field("points", &Tally::points, {.min = 0, .max = 99});
        field("others_killed", &Tally::others_killed, {.min = 0, .max = 1e6});
        field("left", &Tally::left);
        field("card_support", &Tally::card_support, {.min = 0, .max = 1e6});
        field("base_support", &Tally::base_support, {.min = 0, .max = 99});
        field("supports", &Tally::supports, {.longest = 99});
        field("starting_morale", &Tally::starting_morale, {.min = 0, .max = most_morale});
        field("command_dice", &Tally::command_dice, {.min = 1, .max = most_command_dice});
        field("deployed", &Tally::deployed, {.longest = 1000});
    }
    bool operator==(const Tally&) const = default;
};

/// A campaign that another has followed, kept for the diary.
struct Finished {
    Campaign campaign;
    BySide<Platoon> platoons;

    static void fields(auto field) {
        field("campaign", &Finished::campaign, {.required = true});
        field("platoons", &Finished::platoons);
    }
    bool operator==(const Finished&) const = default;
};

struct Options : TableOptions {
    /// 12" is 40 yards.
    Options() { ground_scale = 120; }

    bool broken_enemies_block = false;
    bool broken_count_as_pinned = true;
    bool pinned_roll_when_near = true;
    bool any_route = false;
    bool name_every_man = false;
    bool dead_means_killed = false;

    // These follow public descriptions of the core rulebook, and its owners can correct them.
    Length patrol_move = inches(12);
    Length patrol_chain = inches(12);
    Length patrol_lock = inches(12);
    Length jump_off_back = inches(6);
    Length green_reach = inches(4);
    Length regular_reach = inches(6);
    Length elite_reach = inches(9);
    int command_dice = 5;
    int point_face = 5;
    int sixes_to_keep_phase = 2;
    int sixes_to_end_turn = 3;
    int shock_to_pin = 1;
    int shock_to_break = 2;

    static void fields(auto field) {
        const auto aid = [](std::string_view label) { return About{.label = label, .min = 0, .max = 100}; };
        field("name_every_man", &Options::name_every_man, {.label = "Every man has a name"});
        field("patrol_move", &Options::patrol_move, aid("A patrol marker moves (in)"));
        field("patrol_chain", &Options::patrol_chain, aid("It stays this near the next (in)"));
        field("patrol_lock", &Options::patrol_lock, aid("It locks this near an enemy's (in)"));
        field("jump_off_back", &Options::jump_off_back, aid("A jump-off point is this far back (in)"));
        field("green_reach", &Options::green_reach, aid("Green troops deploy within (in)"));
        field("regular_reach", &Options::regular_reach, aid("Regulars deploy within (in)"));
        field("elite_reach", &Options::elite_reach, aid("Elite troops deploy within (in)"));
        const auto count = [](std::string_view label, double least, double most) {
            return About{.label = label, .min = least, .max = most};
        };
        field("command_dice", &Options::command_dice, count("Command dice", 1, most_command_dice));
        field("point_face", &Options::point_face,
              count("Roll that earns a Chain of Command point (0: none)", 0, 6));
        field("sixes_to_keep_phase", &Options::sixes_to_keep_phase,
              count("Sixes that keep the phase", 1, 10));
        field("sixes_to_end_turn", &Options::sixes_to_end_turn, count("Sixes that end the turn", 1, 10));
        field("shock_to_pin", &Options::shock_to_pin, count("Pinned when shock per man is over", 1, 9));
        field("shock_to_break", &Options::shock_to_break, count("Broken when shock per man reaches", 1, 9));
        field("any_route", &Options::any_route,
              {.label = "Men withdraw by any route, not only a straight one", .origin = Origin::house});
        field("dead_means_killed", &Options::dead_means_killed,
              {.label = "The men count all who were killed on the table as dead",
               .origin = Origin::reconstructed});
        field("broken_enemies_block", &Options::broken_enemies_block,
              {.label = "Broken enemies block a withdrawal too", .origin = Origin::reconstructed});
        field("broken_count_as_pinned", &Options::broken_count_as_pinned,
              {.label = "Broken men use the pinned row", .origin = Origin::house});
        field("pinned_roll_when_near", &Options::pinned_roll_when_near,
              {.label = "Pinned men roll even when near", .origin = Origin::reconstructed});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

struct State {
    static constexpr std::string_view name = "platoon";
    Table table;
    Options options;
    std::vector<JumpOffPoint> jump_off_points;
    std::vector<Figure> figures;
    std::vector<PatrolMarker> patrol_markers;
    /// Whose turn it is to move one; neutral before the first has moved.
    Side patrol_mover = Side::neutral;
    BySide<Tally> tallies;
    /// With no men, for a side that is only figures.
    BySide<Platoon> platoons;
    std::optional<Campaign> campaign;
    std::vector<Finished> earlier;
    std::vector<CellEffect> outlook_effects;
    Phase phase;
    /// The players' own, in place of the usual ones.
    std::vector<Entry> entries;
    /// The figures of men who are marked as killed, in case that is taken back.
    std::vector<Figure> fallen;
    /// Of a game outside a campaign.
    std::optional<Side> declared_winner;
    /// The players' own fire table, from the core rulebook.
    std::optional<RuleFile> rules;

    static void rosters(auto visit) {
        visit(&State::jump_off_points);
        visit(&State::figures);
        visit(&State::patrol_markers);
    }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("jump_off_points", &State::jump_off_points, {.longest = max_pieces});
        field("figures", &State::figures, {.longest = max_pieces});
        field("patrol_markers", &State::patrol_markers, {.longest = max_pieces});
        field("patrol_mover", &State::patrol_mover);
        field("tallies", &State::tallies);
        field("platoons", &State::platoons);
        field("campaign", &State::campaign);
        field("earlier", &State::earlier, {.longest = 1000});
        field("outlook_effects", &State::outlook_effects);
        field("phase", &State::phase);
        field("entries", &State::entries, {.longest = 100});
        field("fallen", &State::fallen, {.longest = max_pieces});
        field("rules", &State::rules);
        field("declared_winner", &State::declared_winner);
    }
};

/// Refuses a state, read from a file, whose parts do not fit together.
Result<> check_sound(const State& state);

/// Refuses, saying what the campaign is waiting for, unless it is at one of these.
Result<> require_stage(const State& state, std::initializer_list<Stage> stages);
/// A game is always on, but between a campaign's battles.
Result<> check_game_is_on(const State& state);
Result<> check_table(const Map& map);

/// What the ladder is drawn over.
Map backdrop_of(const Plan& plan);
/// Lays a map with nothing on it.
void clear_table(State& state, Battlefield map);
/// Wipes out the kills, shock, wounds and deeds that were marked in a game.
void forget_the_game(Platoon& platoon);

/// On the table, leaders and supports included.
int killed_of(const State& state, Side side);
int cost_of(std::span<const Purchase> purchases);
/// "2 minefields, 1 wire".
std::string defences_of(const Holding& holding);

/// Null if he is not on the table.
const Figure* figure_of(const State& state, Side side, int man);

} // namespace sandtable::platoon
