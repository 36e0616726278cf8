#pragma once

#include "tests/fuzz/targets/target.hpp"

namespace sandtable::fuzz {

/// The playthroughs, without their replies.
Inputs kept_scripts();

/// Moments from a game's kept saves and playthroughs: each is the first line of a save, and the next few
/// commands. Every command and field that the game has is in one of them, if only as null, which stands for
/// absent; so the fuzzer need not guess their names.
Inputs moments_of(std::string_view game);

} // namespace sandtable::fuzz
