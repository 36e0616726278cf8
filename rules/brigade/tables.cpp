#include "rules/brigade/tables.hpp"

#include "engine/data/text.hpp"

#include <cmath>

namespace sandtable::brigade {
namespace {

// clang-format off
constexpr std::array<std::array<int, 4>, 9> weights{{
//   open  parapet  strongpoint  dugout
    {1,    0,       0,           0}, // rifle platoon
    {2,    1,       0,           0}, // MG section
    {1,    1,       0,           0}, // MG barrage
    {1,    1,       0,           0}, // trench mortar
    {2,    1,       1,           0}, // field, concentrated
    {2,    3,       1,           0}, // heavy
    {3,    3,       2,           1}, // very heavy
    {1,    1,       1,           0}, // tank
    {1,    0,       0,           0}, // field, interdicting
}};
// clang-format on

std::string signed_term(std::string_view name, int amount) {
    return fmt::format(" {} {}{}{}", amount < 0 ? "−" : "+", name, name.empty() ? "" : " ", std::abs(amount));
}

template <class Factor>
Score score_of(int die, std::span<const Factor> factors, std::optional<Factor> left_out = std::nullopt) {
    Score score{die, fmt::format("d6 {}", die)};
    for (std::size_t index = 0; index < enum_names<Factor>.size(); ++index) {
        if (const auto factor = static_cast<Factor>(index);
            factor != left_out && std::ranges::count(factors, factor) > 0) {
            score.total += modifier_of(factor);
            score.working += signed_term(words_for(factor), modifier_of(factor));
        }
    }
    score.working += factors.empty() ? "" : fmt::format(" = {}", score.total);
    return score;
}

} // namespace

int weight_of_fire(Firer firer, Cover cover) {
    return row_for(row_for(weights, firer), cover);
}

std::string to_text(const Test& test) {
    return fmt::format("d6 {}{}, needing {} or less", test.die,
                       test.modifier == 0 ? "" : signed_term("", test.modifier), test.limit);
}

Test roll_at_or_under(const Purpose& purpose, int limit, Dice& dice, int modifier) {
    return limit > 0 ? Test{dice.roll({purpose, 6}), modifier, limit} : Test{.die = 1};
}

bool rolls_a_one(const Purpose& purpose, Dice& dice) {
    return dice.roll({purpose, 6, {1}}) == 1;
}

Test roll_pin(const Subject& who, int wof, int boxes_lost, bool near_trench, Dice& dice) {
    return roll_at_or_under(who.under("pinning"), wof, dice, (near_trench ? 1 : 0) - boxes_lost);
}

Length rate_of(const Going& going) {
    Length rate = metres(250);
    if (going.is_tank) {
        rate = metres(150);
    } else if (going.won_melee || going.gait == Gait::crowded_trenches) {
        rate = metres(100);
    } else if (going.under_fire) {
        rate = metres(going.through_wire ? 100 : 125);
    } else if (going.gait == Gait::empty_trenches) {
        rate = metres(400);
    }
    return rate / (going.rough ? 2 : 1) / (going.night ? 2 : 1);
}

int wire_dice(Wire stage, bool under_fire) {
    return row_for(std::array{3, 2, 1, 0}, stage) * (under_fire ? 2 : 1);
}

Minutes roll_wire_delay(const Subject& who, Wire stage, bool under_fire, Dice& dice) {
    Minutes delay{};
    for (int left = wire_dice(stage, under_fire); left > 0; --left) {
        delay += Minutes(dice.roll({who.under("minutes-in-the-wire"), 6}));
    }
    return delay;
}

int modifier_of(MeleeFactor factor) {
    return row_for(std::array{-2, -3, 4, -3, -2, 2, -3}, factor);
}

int modifier_of(MoraleFactor factor) {
    return row_for(std::array{2, 1, -1, 1, -2, -2, -2}, factor);
}

std::string_view words_for(MeleeFactor factor) {
    return row_for(
        names("outnumbered", "outnumbered two to one", "tank", "dugout", "no bombs", "elite", "raw"), factor);
}

std::string_view words_for(MoraleFactor factor) {
    return row_for(names("brilliant leader", "good leader", "weak leader", "veteran", "raw",
                         "quarter strength", "hungry"),
                   factor);
}

Score roll_melee(const Subject& who, std::span<const MeleeFactor> factors, Dice& dice) {
    const bool two_to_one = std::ranges::count(factors, MeleeFactor::outnumbered_2to1) > 0;
    return score_of(dice.roll({who.under("melee"), 6}), factors,
                    two_to_one ? std::optional(MeleeFactor::outnumbered) : std::nullopt);
}

Score roll_morale(const Subject& who, std::span<const MoraleFactor> factors, Dice& dice) {
    return score_of(dice.roll({who.under("morale"), 6}), factors);
}

Morale morale_for(int score) {
    if (score >= 5) {
        return Morale::carry_on;
    }
    return score >= 3 ? Morale::hold : Morale::run;
}

TankStart roll_tank_start(const Subject& who, Dice& dice) {
    return static_cast<TankStart>((dice.roll({who.under("reaching-the-start-line"), 6, {2, 4}}) - 1) / 2);
}

Minutes roll_contingency_delay(const Subject& who, Dice& dice) {
    return Minutes(5 + 5 * dice.roll({who.under("opening-fire"), 3}));
}

Minutes time_to_dig(Earthwork work, Beginning from, Length length) {
    constexpr double month = 30 * 24;
    const double hundreds = length.units() / 100;
    const std::array hours{row_for(std::array{48, 36, 24}, from) * hundreds,
                           (from == Beginning::sap ? 8 : 24) * hundreds,
                           3.0,
                           48.0,
                           month * hundreds / 2,
                           month * hundreds / 1.5,
                           month * hundreds * 4};
    return Minutes(static_cast<int>(std::min(std::round(row_for(hours, work) * 60), 5e8)));
}

bool is_one_place(Earthwork work) {
    return work == Earthwork::strongpoint || work == Earthwork::dugout;
}

int platoons_to_dig(Earthwork work) {
    return row_for(std::array{4, 4, 1, 1, 0, 0, 0}, work);
}

} // namespace sandtable::brigade
