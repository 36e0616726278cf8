#pragma once

#include "engine/dice/dice.hpp"
#include "rules/brigade/forces.hpp"

// The rules that need no map. The slices and the rules panel both roll these.

namespace sandtable::brigade {

enum class Firer { rifle_platoon, mg, mg_barrage, mortar, field, heavy, very_heavy, tank, interdicting };

constexpr auto names_of(Firer /*tag*/) {
    return names("rifle-platoon", "mg", "mg-barrage", "mortar", "field", "heavy", "very-heavy", "tank",
                 "interdicting");
}

/// A parapet stands for woods and buildings too.
enum class Cover { open, parapet, strongpoint, dugout };

constexpr auto names_of(Cover /*tag*/) {
    return names("open", "parapet", "strongpoint", "dugout");
}

int weight_of_fire(Firer firer, Cover cover);

/// A d6 that is tested against a limit.
struct Test {
    int die = 0;
    int modifier = 0;
    int limit = 0;

    bool succeeds() const { return die + modifier <= limit; }
};

/// "d6 3 − 1 against 2".
std::string to_text(const Test& test);

/// At or under the limit. With a limit of 0 nothing is rolled.
Test roll_at_or_under(const Purpose& purpose, int limit, Dice& dice, int modifier = 0);
/// The commonest roll of all: something goes wrong on a 1.
bool rolls_a_one(const Purpose& purpose, Dice& dice);

Test roll_pin(const Subject& who, int wof, int boxes_lost, bool near_trench, Dice& dice);

/// What slows a unit in a slice.
struct Going {
    Gait gait = Gait::assault;
    bool is_tank = false;
    bool under_fire = false;
    /// Friendly wire, or the enemy's where it is cut.
    bool through_wire = false;
    bool won_melee = false;
    bool rough = false;
    bool night = false;
};

Length rate_of(const Going& going);

/// The d6s of minutes that crossing it takes.
int wire_dice(Wire stage, bool under_fire);
/// Uncut wire counts as three levels where it can be crossed at all.
Minutes roll_wire_delay(const Subject& who, Wire stage, bool under_fire, Dice& dice);

enum class MeleeFactor { outnumbered, outnumbered_2to1, tank, dugout, no_bombs, elite, raw };

constexpr auto names_of(MeleeFactor /*tag*/) {
    return names("outnumbered", "outnumbered-2to1", "tank", "dugout", "no-bombs", "elite", "raw");
}

enum class MoraleFactor { brilliant, good, weak, veteran, raw, quarter_strength, hungry };

constexpr auto names_of(MoraleFactor /*tag*/) {
    return names("brilliant", "good", "weak", "veteran", "raw", "quarter-strength", "hungry");
}

/// From a flag for each factor, in their order.
template <class Factor>
std::vector<Factor> factors_that_apply(const std::array<bool, enum_names<Factor>.size()>& applies) {
    std::vector<Factor> factors;
    for (std::size_t index = 0; index < applies.size(); ++index) {
        if (applies[index]) {
            factors.push_back(static_cast<Factor>(index));
        }
    }
    return factors;
}

int modifier_of(MeleeFactor factor);
int modifier_of(MoraleFactor factor);
/// In a player's words.
std::string_view words_for(MeleeFactor factor);
std::string_view words_for(MoraleFactor factor);

/// A d6 and its modifiers.
struct Score {
    int total = 0;
    /// "d6 4 + tank 4 − raw 3 = 5".
    std::string working;
};

/// A factor counts once, and being outnumbered two to one takes the place of being outnumbered.
Score roll_melee(const Subject& who, std::span<const MeleeFactor> factors, Dice& dice);
Score roll_morale(const Subject& who, std::span<const MoraleFactor> factors, Dice& dice);
Morale morale_for(int score);

enum class TankStart { breaks_down_on_the_way, breaks_down_on_the_start_line, starts };

constexpr auto names_of(TankStart /*tag*/) {
    return names("breaks-down-on-the-way", "breaks-down-on-the-start-line", "starts");
}

TankStart roll_tank_start(const Subject& who, Dice& dice);

/// From the message's arrival to the first shell.
Minutes roll_contingency_delay(const Subject& who, Dice& dice);

/// Free of fire. `length` counts for all but a strongpoint or a dugout.
Minutes time_to_dig(Earthwork work, Beginning from, Length length);
bool is_one_place(Earthwork work);
/// The platoons of infantry that must work beside the sappers.
int platoons_to_dig(Earthwork work);

} // namespace sandtable::brigade
