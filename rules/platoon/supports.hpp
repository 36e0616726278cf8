#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

// Supports on the table. Their losses are counted, but the platoon does not bear them.

/// What the side has bought or been given, and has yet to deploy. Only its own view knows them all.
std::vector<std::string> supports_to_deploy(const State& state, Side side);

/// A first guess from its name, which the player can change.
SupportKind usual_kind(std::string_view name);
int usual_crew(SupportKind kind);

struct DeploySupport {
    static constexpr std::string_view name = "deploy-support";
    Side side = Side::red;
    std::string support;
    Point at{};
    Angle facing;
    std::optional<SupportKind> kind;
    std::optional<int> crew;
    /// The host allows one that was not bought. Outside a campaign, nothing is bought.
    bool anyway = false;

    static void fields(auto field) {
        field("side", &DeploySupport::side, {.required = true});
        field("name", &DeploySupport::support, {.required = true, .longest = 200});
        field("at", &DeploySupport::at, {.required = true});
        field("facing", &DeploySupport::facing);
        field("kind", &DeploySupport::kind);
        field("crew", &DeploySupport::crew, {.min = 1, .max = most_crew});
        field("anyway", &DeploySupport::anyway);
    }
};

struct SupportArrival {
    Figure figure;
    bool is_unbought = false;
};

Result<SupportArrival> check(const State& state, const DeploySupport& order);
Value resolve(State& state, const SupportArrival& arrival, Play& play);

struct MarkSupport {
    static constexpr std::string_view name = "mark-support";
    PieceId id;
    std::optional<int> shock;
    std::optional<int> lost;
    std::optional<Nerve> nerve;
    /// It leaves the table unharmed; or if it is a work, it has been cleared.
    bool leaves = false;

    static void fields(auto field) {
        field("id", &MarkSupport::id, {.required = true});
        field("shock", &MarkSupport::shock, {.min = 0, .max = 99});
        field("lost", &MarkSupport::lost, {.min = 0, .max = most_crew});
        field("nerve", &MarkSupport::nerve);
        field("leaves", &MarkSupport::leaves);
    }
};

Result<MarkSupport> check(const State& state, const MarkSupport& order);
Value resolve(State& state, const MarkSupport& order, Play& play);

Nerve nerve_of(const Figure& figure);

} // namespace sandtable::platoon
