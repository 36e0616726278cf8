#pragma once

#include "rules/table/rule_file/rule_file.hpp"
#include "rules/table/table.hpp"

namespace sandtable::rule_file {

/// Runs one of the rule file's procedures. A unit is named by any of its figures.
struct Attack {
    static constexpr std::string_view name = "attack";
    /// The file's first, if not given.
    std::optional<std::string> procedure;
    PieceId by;
    std::optional<PieceId> target;
    /// The unit's first, if not given.
    std::optional<std::string> weapon;
    /// Whatever the file's refusals say.
    bool anyway = false;

    static void fields(auto field) {
        field("procedure", &Attack::procedure, {.longest = 200});
        field("by", &Attack::by, {.required = true});
        field("target", &Attack::target);
        field("weapon", &Attack::weapon, {.longest = 200});
        field("anyway", &Attack::anyway);
    }
};

/// A unit of any game, as a rule file sees it.
struct Combatant {
    std::string name;
    /// Never empty. The first is the last to be removed, and the unit faces as he does.
    std::vector<Piece> figures;
    /// For a piece that stands for several men, such as a crew.
    std::optional<int> men;
    Card card;
    Stats counters;
    /// Its side's, and those of the whole game, with the turn and the phase.
    Stats tracks;

    Side side() const { return figures.front().side; }
    int strength() const { return men.value_or(static_cast<int>(figures.size())); }
    /// Those who know of any of it, and those who know of all.
    Audience known_to() const;
    Audience wholly_known_to() const;
};

/// Its own; or if it has none, all of the file's.
std::span<const Profile> weapons_of(const Combatant& unit, const Ruleset& rules);

/// How two units stand to each other.
struct Stand {
    /// From nearest base to nearest base.
    Gap gap;
    /// Cover, if at least half of the figures that can be seen are in cover from all who see them.
    Sight sight = Sight::clear;
    /// From each of the attacker's figures that sees the target, to the nearest figure that it sees.
    std::vector<double> ranges;
    /// The target's figures in the order that they fall: those seen before the rest, and the nearest first.
    std::vector<PieceId> exposed;
};

/// A procedure that is ready to be rolled, with all that does not turn on dice worked out.
struct Engagement {
    /// It keeps the two below alive.
    RuleFile file;
    const Ruleset* rules = nullptr;
    const Procedure* procedure = nullptr;
    Combatant attacker;
    /// Only the figures that the attacker's side knows of.
    std::optional<Combatant> target;
    std::optional<Profile> weapon;
    Stand stand;
    std::vector<Result<Amount>> facts;
    /// By step. Those that turn on dice are 0.
    std::vector<Amount> steps;
    /// The refusal that the host has waived.
    std::optional<std::string> waived;

    const Combatant& unit(Fact::Owner owner) const;
    Givens givens(std::span<const Amount> so_far) const {
        return {facts, so_far, rules->tables, stand.ranges};
    }
};

Result<Engagement> engage(const std::optional<RuleFile>& file, const Attack& order,
                          const std::function<Result<Combatant>(const PieceId&)>& unit_with,
                          const SightConditions& conditions);

/// For a game whose state has `rules`, and a function `combatant_of(state, id)`.
template <class State>
Result<Engagement> engagement_in(const State& state, const Attack& order) {
    return engage(
        state.rules, order, [&](const PieceId& id) { return combatant_of(state, id); },
        sight_conditions_of(state));
}

/// The name of the unit's arc that a place lies in. Those of a rectangle meet at its corners.
std::string arc_towards(std::span<const Arc> arcs, const Combatant& unit, Point place);
/// Where the edge of an arc leaves the unit.
Point start_of_arc(const Combatant& unit, Angle edge);
Point centre_of(const Combatant& unit);

} // namespace sandtable::rule_file
