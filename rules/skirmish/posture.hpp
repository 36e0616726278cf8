#pragma once

#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

/// To stand, kneel or go prone; for a man who is face up, to rise. It is free during deployment.
struct ChangePose {
    static constexpr std::string_view name = "pose";
    PieceId id;
    Pose pose = Pose::standing;

    static void fields(auto field) {
        field("id", &ChangePose::id, {.required = true});
        field("pose", &ChangePose::pose, {.required = true});
    }
};

Result<ChangePose> check(const State& state, const ChangePose& order);
Value resolve(State& state, const ChangePose& order, Play& play);

/// Nobody chooses to be knocked down.
Result<> check_chosen(Pose pose);

struct RollOver {
    static constexpr std::string_view name = "roll-over";
    PieceId id;

    static void fields(auto field) { field("id", &RollOver::id, {.required = true}); }
};

Result<RollOver> check(const State& state, const RollOver& order);
Value resolve(State& state, const RollOver& order, Play& play);

} // namespace sandtable::skirmish
