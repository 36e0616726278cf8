#pragma once

#include "rules/skirmish/state.hpp"

// Who may act, and what acting costs.

namespace sandtable::skirmish {

inline constexpr int actions_a_man = 2;

/// The d10 says how many of a side's AF are for the first phase; the rest are for the second.
constexpr int af_for_phase(int phase, int die, int af) {
    return phase == 1 ? std::min(die, af) : af - std::min(die, af);
}

/// In the present phase: none once the side has had its part of it.
int af_left(const State& state, Side side);
/// For the second phase, while the first lasts.
int af_to_come(const State& state, Side side);

inline int actions_left(const Man& man) {
    return man.is_dead() ? 0 : std::max(0, actions_a_man - man.actions);
}

/// Refuses unless the battle is being fought, and says where it stands instead.
Result<> check_battle_is_on(const State& state);

/// A living man who may take an action now. In free play, any.
Result<const Man*> acting_man(const State& state, const PieceId& id);
/// One who is not knocked down, either.
Result<const Man*> able_man(const State& state, const PieceId& id);
/// One who can work his weapon.
Result<const Man*> man_with_free_hands(const State& state, const PieceId& id);

/// Charges one action to the man and his side, which is then no longer on the march.
void spend_action(State& state, Man& man);
/// The same for one that rolls nothing, which it reports with a word over the man: "rolls over".
void take_action(State& state, Man& man, std::string_view does, Play& play);

/// Whether the side whose phase it is has AF, and a man who can use one.
bool can_still_act(const State& state);

/// The host's correction of the AF that the acting side has left.
struct SetAf {
    static constexpr std::string_view name = "af";
    int left = 0;

    static void fields(auto field) { field("left", &SetAf::left, {.required = true, .min = 0, .max = 99}); }
};

Result<SetAf> check(const State& state, const SetAf& order);
Value resolve(State& state, const SetAf& order, Play& play);

} // namespace sandtable::skirmish
