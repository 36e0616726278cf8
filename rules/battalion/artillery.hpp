#pragma once

#include "rules/battalion/one_die.hpp"
#include "rules/battalion/strike.hpp"

namespace sandtable::battalion {

inline constexpr std::size_t most_templates = 9;

/// One template of a mission: a battery's, or that of guns described on the spot.
struct Salvo : Guns {
    std::optional<std::string> by;
    Point at{};
    /// The usual template if not given.
    std::optional<Shape> shape;
    Angle facing;

    static void fields(auto field) {
        Guns::fields(field);
        field("by", &Salvo::by, {.longest = 200});
        field("at", &Salvo::at);
        field("template", &Salvo::shape);
        field("facing", &Salvo::facing);
    }
    bool operator==(const Salvo&) const = default;
};

struct Mission {
    static constexpr std::string_view name = "mission";
    MissionKind kind = MissionKind::shoot;
    /// Who fires; it is needed to name a battery.
    Side side = Side::neutral;
    std::vector<Salvo> salvos;
    /// For a shoot at one element, with no template.
    std::optional<PieceId> target;
    /// The host's rulings on borderline elements.
    std::vector<PieceId> add;
    std::vector<PieceId> drop;
    /// The host waives ammunition and the observer's sight.
    bool anyway = false;

    static void fields(auto field) {
        field("kind", &Mission::kind);
        field("side", &Mission::side);
        field("templates", &Mission::salvos, {.required = true, .longest = most_templates});
        field("target", &Mission::target);
        field("add", &Mission::add, {.longest = max_pieces});
        field("drop", &Mission::drop, {.longest = max_pieces});
        field("anyway", &Mission::anyway);
    }
};

/// The plainest mission: one template, from no battery in particular.
struct Artillery {
    static constexpr std::string_view name = "artillery";
    Weapon weapon = Weapon::field;
    Point at{};
    std::optional<Shape> shape;
    Angle facing;
    std::vector<PieceId> add;
    std::vector<PieceId> drop;

    static void fields(auto field) {
        field("weapon", &Artillery::weapon, {.required = true});
        field("at", &Artillery::at, {.required = true});
        field("template", &Artillery::shape);
        field("facing", &Artillery::facing);
        field("add", &Artillery::add, {.longest = max_pieces});
        field("drop", &Artillery::drop, {.longest = max_pieces});
    }
};

/// The templates that are laid, and what lies under them.
struct Shoot {
    struct Laid {
        Guns guns;
        Area area;
        std::optional<std::string> battery;
        /// The battery has been asked before in this turn, and may not answer.
        bool is_repeat = false;
    };

    struct Target {
        PieceId id;
        /// Among the state's elements.
        std::size_t index = 0;
        /// The templates that cover it.
        std::vector<std::size_t> under;
        /// Not under any, but the host says so.
        bool added = false;
        bool friendly = false;
    };

    MissionKind kind = MissionKind::shoot;
    Side side = Side::neutral;
    std::vector<Laid> templates;
    bool is_single = false;
    /// It is at an enemy who is close to defenders, so every battery answers.
    bool is_defensive = false;
    /// What the host has waived, if anything.
    std::string waived;
    /// In the order placed, which is the order of their dice.
    std::vector<Target> targets;
    /// Under a template, but the host says not.
    std::vector<PieceId> dropped;
    /// Those, and the elements just outside: the ones that the host might make targets.
    std::vector<PieceId> borderline;
};

Result<Shoot> check(const State& state, const Mission& order);
Result<Shoot> check(const State& state, const Artillery& order);
/// Why the battery cannot fire there, if it cannot.
Result<> check_request(const State& state, const Battery& battery, Point at);

/// Of all its templates together, a battery that does not answer and a miss included.
Odds<int> hit_odds(const State& state, const Shoot& shoot, const Shoot::Target& target);
Value odds_reply(const State& state, const Shoot& shoot);
Value resolve(State& state, const Shoot& shoot, Play& play);

} // namespace sandtable::battalion
