#pragma once

#include "rules/platoon/scribe.hpp"
#include "rules/table/battle_result.hpp"

namespace sandtable::platoon {

// The nine steps after a battle, and those of them that a turn with no battle has.

/// The step's number in the book.
int number_of(Step step);
std::string_view title_of(Step step);

/// Whether there is anything to do in that step of this turn.
bool is_due(const State& state, Step step);

/// Goes to the first step that is due.
void open_aftermath(const Scribe& scribe);

/// Ends the battle. Kills and fates can still be marked until the first step is taken.
struct Decide {
    static constexpr std::string_view name = "result";
    /// Neutral for a draw.
    Side winner = Side::neutral;

    static void fields(auto field) { field("winner", &Decide::winner, {.required = true}); }
};

Result<Decide> check(const State& state, const Decide& order);
Value resolve(State& state, const Decide& order, Play& play);

/// The side that holds the table once the other has left it; neutral if both have left, and none if neither
/// has.
std::optional<Side> winner_by_withdrawal(const State& state);
/// The loser, or else the side that is nearer to routing.
Side likeliest_leaver(const State& state, Side otherwise);
/// Of the battle, until the next turn of its campaign begins; or of the campaign, once that is over.
std::optional<BattleResult> battle_result(const State& state);

/// A side's outcome, by the kills as they are now marked.
Outcome outcome_for(const State& state, Side side);

/// Takes the next step for both sides, Red first. Each field is for one step, and the others ignore it.
struct After {
    static constexpr std::string_view name = "after";
    /// The host's ruling that the step is not to be rolled.
    bool skip = false;
    /// Where the outlook goes if a losing draw rolls a 6.
    BySide<Way> way;
    /// Whether a leader whose outlook has only a house value against him is relieved.
    BySide<bool> relieve;
    BySide<bool> call;
    /// The side that announces that it gives ground in the next turn, and the defence that it earns.
    std::optional<Side> gives_ground;
    Defence defence = Defence::entrenchment;
    /// A new leader's name and background are made up, and take none of the step's dice.
    bool invent_characters = false;

    static void fields(auto field) {
        field("skip", &After::skip);
        field("way", &After::way);
        field("relieve", &After::relieve);
        field("call", &After::call);
        field("gives_ground", &After::gives_ground);
        field("defence", &After::defence);
        field("invent_characters", &After::invent_characters);
    }
};

Result<After> check(const State& state, const After& order);
Value resolve(State& state, const After& order, Play& play);

/// A side's own account of a turn, for the diary.
struct WriteAccount {
    static constexpr std::string_view name = "account";
    Side side = Side::red;
    int turn = 1;
    std::string text;

    static void fields(auto field) {
        field("side", &WriteAccount::side, {.required = true});
        field("turn", &WriteAccount::turn, {.required = true, .min = 1});
        field("text", &WriteAccount::text, {.longest = longest_account});
    }
};

Result<WriteAccount> check(const State& state, const WriteAccount& order);
Value resolve(State& state, const WriteAccount& order, Play& play);

// The steps themselves, for one side.

/// How the side's killed rankers would be split.
Casualties casualties_of(const State& state, Side side);
void count_casualties(const Scribe& scribe, Side side);

void settle_leaders(const Scribe& scribe, Side side);
/// The platoon's leader leaves it for good, and his successor starts afresh.
void lose_leader(const Scribe& scribe, Side side, Presence presence, std::string_view how);
/// Starts the reputation of whoever now leads.
void take_command(const Scribe& scribe, Side side, bool is_veteran);

/// Opinions and an outlook are one man's, and move only with what he did himself. Null unless this step would
/// judge a leader who was not in command.
const Man* leader_passed_over(const State& state, Side side);
void judge_by_co(const Scribe& scribe, Side side);
std::vector<Grievance> grievances_of(const Campaign& campaign, Side side);
void judge_by_men(const Scribe& scribe, Side side);
void move_outlook(const Scribe& scribe, Side side, Way chosen);
/// Whether the players must be asked if a house value is to relieve him.
bool faces_relief(const State& state, Side side);

void award_medals(const Scribe& scribe, Side side);

/// What a call would be worked out from; refused if the side has none left, or no room.
Result<Call> call_of(const State& state, Side side);
void call_replacements(const Scribe& scribe, Side side);

} // namespace sandtable::platoon
