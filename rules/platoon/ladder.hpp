#pragma once

#include "rules/platoon/scribe.hpp"

namespace sandtable::platoon {

// The choices of a campaign turn, up to the battle.

/// The nearest rung that a side does not hold; none if it holds them all.
std::optional<int> target_of(const Campaign& campaign, Side side);
/// The farthest that it holds.
std::optional<int> front_of(const Campaign& campaign, Side side);

/// Whose choice it is; neutral if it is nobody's.
Side chooser(const Campaign& campaign);

/// Counter-attacking as scenario 3 is an assault. To dig in is to halt, or for a side that has been handed
/// the initiative, to end the turn.
enum class Choice { attack, assault, consolidate, dig_in, fight, give_ground };

constexpr auto names_of(Choice /*tag*/) {
    return names("attack", "assault", "consolidate", "dig-in", "fight", "give-ground");
}

/// The battle that it would bring. The side must have a target.
Engagement attack_by(const Campaign& campaign, Side side, Choice choice);

struct Offer {
    Choice choice = Choice::attack;
    std::string title;
    std::string consequence;
};

/// The legal choices.
std::vector<Offer> offers(const Campaign& campaign);

struct RollOff {
    static constexpr std::string_view name = "roll-off";

    static void fields(auto /*field*/) {}
};

Result<RollOff> check(const State& state, const RollOff& order);
Value resolve(State& state, const RollOff& order, Play& play);

struct Choose {
    static constexpr std::string_view name = "choose";
    Choice choice = Choice::attack;
    Defence defence = Defence::entrenchment;
    /// The table to fight on, if the rung has none yet.
    std::optional<Map> map;

    static void fields(auto field) {
        field("choice", &Choose::choice, {.required = true});
        field("defence", &Choose::defence);
        field("map", &Choose::map);
    }
};

Result<Choose> check(const State& state, const Choose& order);
Value resolve(State& state, const Choose& order, Play& play);

/// Defences are lost with the ground, and when it is left behind.
void take_rung(Campaign& campaign, Side side, int rung);

/// Refuses unless the side has ground to give.
Result<> check_giving_ground(const Campaign& campaign, Side side);
/// Cedes a rung, which is the whole of the turn. Only an approved one earns a defence.
void give_ground(const Scribe& scribe, Side side, std::optional<Defence> approved);

/// Opens the next turn, or ends the campaign.
void end_turn(const Scribe& scribe);

/// Who would have won, and why, if the turn ended now.
std::optional<std::pair<Side, std::string>> verdict_of(const Campaign& campaign);

/// Whether the side's last battle was a failure at a first rung that it must take.
bool has_failed_at_first_rung(const Campaign& campaign, Side side);

} // namespace sandtable::platoon
