#pragma once

#include "rules/battalion/direct_fire.hpp"

namespace sandtable::battalion {

// A house rule: a company rolls one die to destroy an enemy element within close. If it fails, each element
// that went in takes a hit.

struct Assault : Engagement {
    static constexpr std::string_view name = "assault";
};

struct Rush {
    Act act;
    std::vector<PieceId> attackers;
    PieceId target;
    Length range;
    Attempt attempt;
};

Result<Rush> check(const State& state, const Assault& order);
Value odds_reply(const State& state, const Rush& rush);
Value resolve(State& state, const Rush& rush, Play& play);

} // namespace sandtable::battalion
