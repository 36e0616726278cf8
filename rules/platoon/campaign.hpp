#pragma once

#include "engine/terrain/obstacles.hpp"
#include "rules/platoon/plan.hpp"

namespace sandtable::platoon {

// A campaign as it now stands, and all that has happened in it.

enum class Defence { minefield, entrenchment, wire };

constexpr auto names_of(Defence /*tag*/) {
    return names("minefield", "entrenchment", "wire");
}

/// The state of one rung.
struct Holding {
    Side holder = Side::neutral;
    bool consolidated = false;
    std::vector<Defence> defences;
    /// As it was left after the last battle there.
    std::optional<Battlefield> table;

    static void fields(auto field) {
        field("holder", &Holding::holder);
        field("consolidated", &Holding::consolidated);
        field("defences", &Holding::defences, {.longest = 1000});
        field("table", &Holding::table);
    }
    bool operator==(const Holding&) const = default;
};

/// What the campaign is waiting for. Handed is the choice of a side that has been handed the initiative.
enum class Stage { muster, roll_off, initiative, handed, attacked, battle, aftermath, over };

constexpr auto names_of(Stage /*tag*/) {
    return names("muster", "roll-off", "initiative", "handed", "attacked", "battle", "aftermath", "over");
}

/// The nine after a battle. Relief is the question that the sixth may end with.
enum class Step {
    withdrawal,
    casualties,
    leaders,
    co,
    men,
    outlook,
    relief,
    medals,
    replacements,
    reorganisation
};

constexpr auto names_of(Step /*tag*/) {
    return names("withdrawal", "casualties", "leaders", "co", "men", "outlook", "relief", "medals",
                 "replacements", "reorganisation");
}

struct Engagement {
    Side attacker = Side::red;
    /// From 0.
    int rung = 0;
    Scenario scenario = Scenario::patrol;

    static void fields(auto field) {
        field("attacker", &Engagement::attacker);
        field("rung", &Engagement::rung, {.min = 0, .max = most_rungs});
        field("scenario", &Engagement::scenario);
    }
    bool operator==(const Engagement&) const = default;
};

struct Recommendation {
    int man = 0;
    /// On his ladder of medals.
    int step = 0;
    Feat feat = Feat::agreed;
    int turn = 0;

    static void fields(auto field) {
        field("man", &Recommendation::man, {.required = true});
        field("step", &Recommendation::step, {.min = 0, .max = 20});
        field("feat", &Recommendation::feat);
        field("turn", &Recommendation::turn, {.min = 0});
    }
    bool operator==(const Recommendation&) const = default;
};

/// What belongs to the platoon's leader, and starts afresh with his successor.
struct Reputation {
    /// His number. He keeps it while he is away, until he is known to be gone.
    int leader = 0;
    int co = 0;
    int men = 0;
    /// Every cell that he has been in; the last is his outlook.
    std::vector<Cell> path;
    /// Towards a fresh leader's first outlook.
    int games = 0;
    int points = 0;
    bool interviewed = false;
    bool paraded = false;
    /// The dice of an interview or a parade that are still to be rolled.
    int dressings_down = 0;

    std::optional<Cell> outlook() const { return path.empty() ? std::nullopt : std::optional(path.back()); }

    static void fields(auto field) {
        field("leader", &Reputation::leader);
        field("co", &Reputation::co, {.min = -opinion_limit, .max = opinion_limit});
        field("men", &Reputation::men, {.min = -opinion_limit, .max = opinion_limit});
        field("path", &Reputation::path);
        field("games", &Reputation::games, {.min = 0, .max = 3});
        field("points", &Reputation::points, {.min = 0, .max = 9});
        field("interviewed", &Reputation::interviewed);
        field("paraded", &Reputation::paraded);
        field("dressings_down", &Reputation::dressings_down, {.min = 0, .max = 3});
    }
    bool operator==(const Reputation&) const = default;
};

struct Standing {
    Reputation reputation;
    int calls = 0;
    int fresh_platoons = 0;
    std::vector<std::string> cards_played;
    std::vector<Recommendation> recommendations;
    /// The platoon as it was mustered, but with no characters: the pattern of a fresh one.
    Platoon establishment;
    /// Those that a fresh platoon has taken over from.
    std::vector<Platoon> withdrawn;

    static void fields(auto field) {
        field("reputation", &Standing::reputation);
        field("calls", &Standing::calls, {.min = 0, .max = 9});
        field("fresh_platoons", &Standing::fresh_platoons, {.min = 0, .max = 9});
        field("cards_played", &Standing::cards_played);
        field("recommendations", &Standing::recommendations);
        field("establishment", &Standing::establishment);
        field("withdrawn", &Standing::withdrawn, {.longest = 100});
    }
    bool operator==(const Standing&) const = default;
};

/// A line of the diary.
struct Line {
    /// None for what came before the battle.
    std::optional<Step> step;
    Side side = Side::neutral;
    std::string text;
    std::string working;

    static void fields(auto field) {
        field("step", &Line::step);
        field("side", &Line::side);
        field("text", &Line::text, {.required = true});
        field("working", &Line::working);
    }
    bool operator==(const Line&) const = default;
};

/// How the diary's line about men who are back ends. Saved diaries hold it, so it must not be reworded.
inline constexpr std::string_view back_after_a_turn = "back, having missed a turn";

struct Purchase {
    std::string name;
    int cost = 0;

    static void fields(auto field) {
        field("name", &Purchase::name, {.required = true, .longest = 200});
        field("cost", &Purchase::cost, {.min = 0, .max = 99});
    }
    bool operator==(const Purchase&) const = default;
};

inline constexpr std::size_t longest_account = 4000;

/// How a turn went for one side, and how it stood at the end.
struct Fortunes {
    std::optional<Outcome> outcome;
    int killed = 0;
    /// As the men count them.
    int dead = 0;
    bool lost_an_nco = false;
    std::optional<int> morale;
    int co = 0;
    int men = 0;
    int present = 0;
    /// The number of the man who answers for the turn; 0 if the platoon's leader missed it.
    std::optional<int> commander;
    std::optional<int> starting_morale;
    /// They are no secret once the battle is over.
    std::vector<Purchase> supports;
    /// In the player's own words.
    std::string account;

    static void fields(auto field) {
        field("outcome", &Fortunes::outcome);
        field("killed", &Fortunes::killed, {.min = 0, .max = 1e6});
        field("dead", &Fortunes::dead, {.min = 0, .max = 1e6});
        field("lost_an_nco", &Fortunes::lost_an_nco);
        field("morale", &Fortunes::morale, {.min = 0, .max = 20});
        field("co", &Fortunes::co, {.min = -opinion_limit, .max = opinion_limit});
        field("men", &Fortunes::men, {.min = -opinion_limit, .max = opinion_limit});
        field("present", &Fortunes::present, {.min = 0, .max = most_men});
        field("commander", &Fortunes::commander, {.min = 0});
        field("starting_morale", &Fortunes::starting_morale, {.min = 0, .max = 20});
        field("supports", &Fortunes::supports, {.longest = 99});
        field("account", &Fortunes::account, {.longest = longest_account});
    }
    bool operator==(const Fortunes&) const = default;
};

/// Turn 0 is the muster.
struct TurnRecord {
    std::optional<Engagement> engagement;
    bool was_fought = false;
    /// Neutral for a draw, or a turn with no battle and no advance.
    Side winner = Side::neutral;
    BySide<Fortunes> fortunes;
    /// The holder of each rung at the end.
    std::vector<Side> holders;
    std::vector<Line> lines;
    /// The one that its battle was fought on.
    std::optional<Battlefield> table;

    static void fields(auto field) {
        field("engagement", &TurnRecord::engagement);
        field("was_fought", &TurnRecord::was_fought);
        field("winner", &TurnRecord::winner);
        field("fortunes", &TurnRecord::fortunes);
        field("holders", &TurnRecord::holders, {.longest = most_rungs});
        field("lines", &TurnRecord::lines);
        field("table", &TurnRecord::table);
    }
    bool operator==(const TurnRecord&) const = default;
};

struct Campaign {
    Plan plan;
    Stage stage = Stage::muster;
    /// The next to be taken, in the aftermath.
    Step step = Step::withdrawal;
    Side initiative = Side::neutral;
    /// One for each rung of the plan.
    std::vector<Holding> ladder;
    BySide<Standing> standings;
    /// Never empty. The last is the turn that is being played.
    std::vector<TurnRecord> turns{1};
    /// Once it is over; neutral for a draw.
    Side winner = Side::neutral;
    std::string ending;

    int turn() const { return static_cast<int>(turns.size()) - 1; }
    TurnRecord& now() { return turns.back(); }
    const TurnRecord& now() const { return turns.back(); }
    /// Null until this turn's battle has been chosen.
    const Engagement* engagement() const { return now().engagement ? &*now().engagement : nullptr; }
    /// Whether the table has the ladder on it, and not a battle.
    bool shows_ladder() const {
        return stage != Stage::battle && (stage != Stage::aftermath || step != Step::withdrawal);
    }

    static void fields(auto field) {
        field("plan", &Campaign::plan, {.required = true});
        field("stage", &Campaign::stage);
        field("step", &Campaign::step);
        field("initiative", &Campaign::initiative);
        field("ladder", &Campaign::ladder, {.longest = most_rungs});
        field("standings", &Campaign::standings);
        field("turns", &Campaign::turns);
        field("winner", &Campaign::winner);
        field("ending", &Campaign::ending);
    }
    bool operator==(const Campaign&) const = default;
};

} // namespace sandtable::platoon
