#pragma once

#include "engine/dice/pool.hpp"
#include "engine/geometry/stencil.hpp"
#include "rules/table/kit.hpp"
#include "rules/table/piece.hpp"
#include "rules/table/rule_file/formula.hpp"

namespace sandtable::rule_file {

// A rule file as it has been understood.

/// A line that changes the roll or the sum above it.
struct Modifier {
    enum class Kind { add, dice, reroll_face, reroll_misses };

    int line = 0;
    std::string name;
    Kind kind = Kind::add;
    Formula amount;
    std::optional<Formula> when;
    /// All after the colon.
    std::string text;
};

/// So many dice, or rolls, which are added up; or counted, if something is needed.
struct Throw {
    /// None if the step's formula gives it, as a stat such as D3.
    std::optional<Pool> each;
    Formula times{.constant = 1.0};
    std::optional<Formula> needed;
    bool at_most = false;
    bool counts_misses = false;
    /// Whatever is needed, the worst face fails and the best passes.
    bool worst_fails = false;
    bool best_passes = false;
    bool explodes = false;
    std::optional<Handful::Keep> keep;
};

/// What a step does to the table. It comes to how much it does.
struct Effect {
    enum class Kind { refuse, say, remove, add, set, push };

    Kind kind = Kind::say;
    /// Whose figures, counter or track.
    Fact subject;
};

struct Step {
    int line = 0;
    std::string name;
    /// All after the colon.
    std::string text;
    Formula formula;
    std::optional<Throw> roll;
    std::optional<Effect> effect;
    std::optional<Formula> when;
    std::vector<Modifier> modifiers;
    /// The earlier steps that it reads.
    std::vector<std::size_t> reads;
    /// It rolls dice, or reads a step that turns on some.
    bool is_chancy = false;
};

struct Procedure {
    std::string name;
    std::vector<Step> steps;
    std::vector<Fact> facts;
    bool has_target = false;
    bool has_weapon = false;
};

struct Band {
    std::string name;
    Length reach;
};

/// Clockwise, from one bearing to another. Several may have one name.
struct Arc {
    std::string name;
    Angle from;
    Angle to;
};

struct TemplateKind {
    std::string name;
    Stencil stencil;
    /// The dice for how far it scatters; empty if it does not.
    std::string scatter;
};

struct UnitType {
    std::string name;
    int figures = 1;
    Look look = Look::soldier;
    Shape base;
    Card card;
};

struct Ruleset {
    std::string title;
    std::vector<std::string> about;
    Kit kit;
    /// With the values of a card that lacks them, where there are any.
    Stats stats;
    Stats weapon_stats;
    std::vector<Profile> weapons;
    std::vector<UnitType> units;
    /// From the nearest.
    std::vector<Band> bands;
    std::vector<Arc> arcs;
    std::vector<TemplateKind> templates;
    std::vector<LookUp> tables;
    std::vector<Procedure> procedures;
};

inline constexpr std::size_t most_bytes = 64U << 10U;
inline constexpr std::size_t longest_line = 400;
inline constexpr std::size_t most_lines_in_a_section = 100;
inline constexpr std::size_t most_sections = 200;

/// The bytes of a file as text. A refusal names the line, here and below.
Result<std::string> text_of_file(std::string_view bytes);
Result<Ruleset> parse_ruleset(std::string_view text);

} // namespace sandtable::rule_file
