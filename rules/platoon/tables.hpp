#pragma once

#include "engine/data/text.hpp"
#include "engine/dice/dice.hpp"
#include "rules/platoon/roster.hpp"

namespace sandtable::platoon {

// The campaign's tables. The sequence after a battle and the rules panel both roll these.

/// The last two are the ways of giving ground.
enum class Outcome { victory, draw, losing_draw, loss, approved, hasty };

constexpr auto names_of(Outcome /*tag*/) {
    return names("victory", "draw", "losing-draw", "loss", "approved", "hasty");
}

/// A loser who killed at least half as many again as he lost, and at least one, has a losing draw.
Outcome outcome_of_losing(int killed, int lost);

struct Casualties {
    int lost = 0;
    int miss_next = 0;
    /// The winner's recovered men included.
    int back = 0;
};

Casualties split_casualties(int killed, int morale_lead);

int turn_limit_for(int rungs);
int calls_for(int rungs, bool well_supported);

/// A d6 and what it gave.
struct Reading {
    int die = 0;
    int value = 0;
};

inline constexpr int opinion_limit = 12;

Reading roll_co_opinion(const Subject& who, Outcome outcome, Dice& dice);

enum class Grievance { more_dead, fewer_dead, nco_lost, many_dead, few_dead };

constexpr auto names_of(Grievance /*tag*/) {
    return names("more-dead", "fewer-dead", "nco-lost", "many-dead", "few-dead");
}

std::string_view wording_of(Grievance line);
/// The lines of the men's table that apply.
std::vector<Grievance> grievances(int dead, int enemy_dead, bool lost_an_nco);
Reading roll_mens_opinion(const Subject& who, Grievance line, Dice& dice);

/// What the CO's opinion does.
struct Favour {
    int support = 0;
    /// None if there are to be no medals.
    std::optional<int> medals = 0;
    int replacements = 0;
    int morale = 0;
};

Favour favour_at(int co_opinion);

/// What the men's opinion adds to the Force Morale roll.
int morale_from_men(int mens_opinion);

struct Powers {
    int initiatives = 0;
    int inches = 0;

    bool operator==(const Powers&) const = default;
};

/// The men's opinion counts only for the platoon leader; give 0 for any other.
Powers powers_of(const Man& leader, int mens_opinion);

Reading roll_force_morale(const Subject& who, int modifier, Dice& dice);

struct Call {
    int lost = 0;
    int opinion = 0;
    int divisor = 2;
    /// The places that are empty.
    int room = 0;
};

Reading roll_replacements(const Subject& who, const Call& call, Dice& dice);
/// "(12 lost + opinion 1) ÷ 2 + d6 2".
std::string working_of(const Call& call, Reading reading);

/// Which senior leader has gone.
enum class Vacancy { only_senior, officer, senior_nco };

constexpr auto names_of(Vacancy /*tag*/) {
    return names("only-senior", "officer", "senior-nco");
}

enum class Successor { new_officer, nco_sent, junior_promoted, nobody };

constexpr auto names_of(Successor /*tag*/) {
    return names("new-officer", "nco-sent", "junior-promoted", "nobody");
}

struct Succession {
    Successor successor = Successor::nobody;
    std::string working;
};

Succession roll_succession(const Subject& who, Vacancy vacancy, bool junior_has_medal, Dice& dice);

enum class Captivity { gone, held, escapes };

constexpr auto names_of(Captivity /*tag*/) {
    return names("gone", "held", "escapes");
}

Captivity roll_captivity(const Subject& who, Dice& dice);
bool roll_acceptance(const Subject& who, Dice& dice);

/// "d6 4", for the die that was last rolled.
std::string last_die(const Dice& dice);

} // namespace sandtable::platoon
