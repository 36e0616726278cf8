#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

// The commands that shape a platoon, and the host's rulings on a campaign.

/// Gives a side a nation's preset platoon or, with no nation, renames or regrades the one that it has.
struct SetPlatoon {
    static constexpr std::string_view name = "platoon";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::optional<Nation> nation;
    std::optional<std::string> title;
    std::optional<Quality> quality;

    static void fields(auto field) {
        field("side", &SetPlatoon::side, {.required = true});
        field("nation", &SetPlatoon::nation);
        field("name", &SetPlatoon::title, {.longest = 200});
        field("quality", &SetPlatoon::quality);
    }
};

Result<SetPlatoon> check(const State& state, const SetPlatoon& order);
Value resolve(State& state, const SetPlatoon& order, Play& play);

/// Adds a team, or changes one.
struct SetTeam {
    static constexpr std::string_view name = "team";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::string team;
    std::optional<std::string> rename;
    std::optional<std::string> section;
    std::optional<std::string> kit;
    /// Enlists or discharges men to make it so many, which cannot be done once a campaign is under way.
    std::optional<int> men;
    /// Only an empty team can be.
    bool disband = false;

    static void fields(auto field) {
        field("side", &SetTeam::side, {.required = true});
        field("team", &SetTeam::team, {.required = true, .longest = 200});
        field("rename", &SetTeam::rename, {.longest = 200});
        field("section", &SetTeam::section, {.longest = 200});
        field("kit", &SetTeam::kit, {.longest = 200});
        field("men", &SetTeam::men, {.min = 0, .max = 30});
        field("disband", &SetTeam::disband);
    }
};

Result<SetTeam> check(const State& state, const SetTeam& order);
Value resolve(State& state, const SetTeam& order, Play& play);

/// Whether the platoons can still be made larger or smaller.
bool is_being_raised(const State& state);

/// Puts a ranker in a team, or a leader with a section.
struct Assign {
    static constexpr std::string_view name = "assign";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    int man = 0;
    std::string to;

    static void fields(auto field) {
        field("side", &Assign::side, {.required = true});
        field("man", &Assign::man, {.required = true});
        field("to", &Assign::to, {.required = true});
    }
};

Result<Assign> check(const State& state, const Assign& order);
Value resolve(State& state, const Assign& order, Play& play);

/// The host changes any of a man's fields, or of his character's.
struct AmendMan {
    static constexpr std::string_view name = "man";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    int man = 0;
    Value changes;

    static void fields(auto field) {
        field("side", &AmendMan::side, {.required = true});
        field("man", &AmendMan::man, {.required = true});
        field("set", &AmendMan::changes, {.required = true});
    }
};

struct AmendedMan {
    Side side = Side::red;
    Man man;
    std::string changes;
};

Result<AmendedMan> check(const State& state, const AmendMan& order);
Value resolve(State& state, const AmendedMan& amended, Play& play);

} // namespace sandtable::platoon
