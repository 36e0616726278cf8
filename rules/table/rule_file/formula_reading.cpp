#include "rules/table/rule_file/formula_reading.hpp"

#include "engine/terrain/sight.hpp"

namespace sandtable::rule_file {
namespace {

using Op = Formula::Op;
using Owner = Fact::Owner;
using Kind = Fact::Kind;

constexpr auto owner_words = names("attacker's", "target's", "weapon's");

Formula joined_by(Op op, Formula left, std::optional<Formula> right = std::nullopt) {
    Formula whole{op};
    whole.parts.push_back(std::move(left));
    if (right) {
        whole.parts.push_back(std::move(*right));
    }
    return whole;
}

} // namespace

Formula FormulaReader::read(std::string_view text) {
    Cursor cursor(text);
    Formula formula = condition(cursor);
    cursor.expect_end();
    formula.text = trimmed(text);
    return formula;
}

std::vector<Fact> FormulaReader::facts_of(Owner owner) const {
    std::vector<Fact> facts;
    const auto add = [&](Kind kind, std::span<const std::string_view> all) {
        for (const std::string_view name : all) {
            facts.push_back({owner, kind, std::string(name)});
        }
    };
    if (owner == Owner::weapon) {
        add(Kind::stat, names_in(rules_.weapon_stats.all));
        add(Kind::count, names("count"));
        return facts;
    }
    for (const TrackKind& track : rules_.kit.tracks) {
        if (track.each_side == (owner != Owner::table)) {
            add(Kind::track, names(std::string_view(track.name)));
        }
    }
    if (owner == Owner::table) {
        add(Kind::track, names("turn", "phase"));
        add(Kind::range, names("range"));
        add(Kind::band, names("band"));
        add(Kind::sight, names("sight"));
        add(Kind::cover, names("cover"));
        return facts;
    }
    add(Kind::stat, names_in(rules_.stats.all));
    add(Kind::counter, names_in(rules_.kit.counters));
    add(Kind::figures, names("figures"));
    add(Kind::arc, names("arc"));
    add(Kind::height, names("height"));
    return facts;
}

Fact FormulaReader::take_fact(Cursor& cursor) {
    const std::optional<std::size_t> owner = cursor.take_any(owner_words);
    const std::vector<Fact> facts = facts_of(owner ? static_cast<Owner>(*owner) : Owner::table);
    Fact fact = facts[cursor.expect_any(names_in(facts), owner ? "stat or counter" : "track")];
    formula_of(fact);
    return fact;
}

Fact::Owner FormulaReader::take_unit(Cursor& cursor) {
    cursor.take("the");
    const auto owner = static_cast<Owner>(cursor.expect_any(std::span(enum_names<Owner>).first(2), "unit"));
    procedure_.has_target = procedure_.has_target || owner == Owner::target;
    return owner;
}

Formula FormulaReader::formula_of(const Fact& fact) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(procedure_.facts, fact) - procedure_.facts.begin());
    if (index == procedure_.facts.size()) {
        procedure_.facts.push_back(fact);
    }
    procedure_.has_weapon = procedure_.has_weapon || fact.owner == Owner::weapon;
    procedure_.has_target = procedure_.has_target || fact.owner == Owner::target || fact.kind == Kind::arc ||
                            fact.kind >= Kind::range;
    return {.op = Op::fact, .index = index};
}

std::vector<std::string_view> FormulaReader::choices_for(const Fact& fact) const {
    const auto all_of = [](const auto& words) {
        return std::vector<std::string_view>(words.begin(), words.end());
    };
    std::vector<std::string_view> choices;
    switch (fact.kind) {
    case Kind::sight: return all_of(enum_names<Sight>);
    case Kind::arc: return names_in(rules_.arcs);
    case Kind::band:
        choices = names_in(rules_.bands);
        choices.emplace_back("beyond");
        return choices;
    case Kind::counter:
        choices = all_of(find_named(rules_.kit.counters, fact.name)->choices);
        if (!choices.empty()) {
            choices.emplace_back("none");
        }
        return choices;
    case Kind::track:
        if (const TrackKind* track = find_named(rules_.kit.tracks, fact.name)) {
            return all_of(track->steps);
        }
        return fact.name == "phase" ? all_of(rules_.kit.phases) : choices;
    default: return choices;
    }
}

std::optional<std::string> FormulaReader::take_choice(Cursor& cursor, const Fact& fact) const {
    const std::vector<std::string_view> choices = choices_for(fact);
    if (choices.empty()) {
        return std::nullopt;
    }
    const std::string_view word = choices[cursor.expect_any(choices, fact.name)];
    return std::string(fact.kind == Kind::counter && word == "none" ? "" : word);
}

Formula FormulaReader::condition(Cursor& cursor) {
    const auto all = [&] {
        Formula left = comparison(cursor);
        while (cursor.take("and")) {
            left = joined_by(Op::both, std::move(left), comparison(cursor));
        }
        return left;
    };
    Formula left = all();
    while (cursor.take("or")) {
        left = joined_by(Op::either, std::move(left), all());
    }
    return left;
}

Formula FormulaReader::comparison(Cursor& cursor) {
    if (cursor.take("not")) {
        return joined_by(Op::opposite, comparison(cursor));
    }
    Formula left = sum(cursor);
    if (cursor.take("has")) {
        return joined_by(Op::has, std::move(left), Formula{.constant = std::string(cursor.take_words())});
    }
    if (cursor.take("is") || cursor.take("=")) {
        return cursor.take("not") ? joined_by(Op::opposite, likeness(cursor, std::move(left)))
                                  : likeness(cursor, std::move(left));
    }
    const std::optional<std::size_t> sign = cursor.take_any(names("<", "<=", ">", ">="));
    if (!sign) {
        return left;
    }
    Formula right = sum(cursor);
    if (*sign >= 2) {
        std::swap(left, right);
    }
    return joined_by(*sign % 2 == 0 ? Op::below : Op::at_most, std::move(left), std::move(right));
}

/// What follows `is`: one of a fact's own words, a sum, or else any word that a card or a table may hold.
Formula FormulaReader::likeness(Cursor& cursor, Formula left) {
    std::optional<Fact> fact =
        left.op == Op::fact ? std::optional(procedure_.facts[left.index]) : std::nullopt;
    if (fact && fact->kind == Kind::range && !Cursor(cursor).take_number()) {
        fact->kind = Kind::band;
        left = formula_of(*fact);
    }
    const bool is_anothers = Cursor(cursor).take_any(owner_words).has_value();
    std::optional<std::string> word = fact && !is_anothers ? take_choice(cursor, *fact) : std::nullopt;
    const bool can_be_a_word =
        fact ? fact->kind == Kind::stat : left.op == Op::step || left.op == Op::look_up;
    if (Cursor ahead = cursor; !word && can_be_a_word && !is_anothers && !ahead.take_number()) {
        const std::string_view words = ahead.take_words();
        if (!words.empty() && !words.starts_with('-') && !find_named(procedure_.steps, words) &&
            !ahead.is_at("(")) {
            word = words;
            cursor = ahead;
        }
    }
    return joined_by(Op::equal, std::move(left), word ? Formula{.constant = *word} : sum(cursor));
}

Formula FormulaReader::sum(Cursor& cursor) {
    Formula left = product(cursor);
    while (const std::optional<std::size_t> sign = cursor.take_any(names("+", "-"))) {
        // As in "4+".
        if (*sign == 0 && cursor.rest().empty()) {
            break;
        }
        left = joined_by(*sign == 0 ? Op::plus : Op::minus, std::move(left), product(cursor));
    }
    return left;
}

Formula FormulaReader::product(Cursor& cursor) {
    Formula left = term(cursor);
    while (const std::optional<std::size_t> sign = cursor.take_any(names("/", "*", "x"))) {
        left = joined_by(*sign == 0 ? Op::over : Op::times, std::move(left), term(cursor));
    }
    return left;
}

Formula FormulaReader::call(Cursor& cursor, Formula function, std::string_view name, std::size_t arguments) {
    cursor.expect("(");
    do {
        function.parts.push_back(condition(cursor));
    } while (cursor.take(","));
    cursor.expect(")");
    if (function.parts.size() != arguments) {
        throw Mistake(fmt::format("{} takes {} in its brackets, not {}", name,
                                  counted(static_cast<int>(arguments), "value"), function.parts.size()));
    }
    return function;
}

Formula FormulaReader::term(Cursor& cursor) {
    if (const std::optional<std::size_t> sign = cursor.take_any(names("+", "-"))) {
        return *sign == 0 ? term(cursor) : joined_by(Op::minus, {}, term(cursor));
    }
    if (cursor.take("(")) {
        Formula inner = condition(cursor);
        cursor.expect(")");
        return inner;
    }
    if (const std::optional<double> number = cursor.take_number()) {
        return {.constant = *number};
    }
    if (Cursor(cursor).take_any(owner_words)) {
        return formula_of(take_fact(cursor));
    }
    if (cursor.take("figures within")) {
        procedure_.has_target = true;
        return joined_by(Op::figures_within, term(cursor));
    }
    // One list, so that the longest name wins whatever it is the name of.
    const std::vector<Fact> facts = facts_of(Owner::table);
    std::vector<std::string_view> words;
    std::vector<Formula> meanings;
    const auto add = [&](std::span<const std::string_view> all, Op op) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            words.push_back(all[index]);
            meanings.push_back({.op = op, .index = index});
        }
    };
    add(names_in(procedure_.steps), Op::step);
    add(names_in(rules_.tables), Op::look_up);
    add(names_in(rules_.bands), Op::constant);
    add(names_in(facts), Op::fact);
    for (const auto& [name, op] :
         {std::pair("min", Op::least), {"max", Op::most}, {"round up", Op::up}, {"round down", Op::down}}) {
        add(names(name), op);
    }
    if (Cursor ahead = cursor; !Cursor(cursor).take_any(words)) {
        const std::vector<Fact> of_a_unit = facts_of(Owner::attacker);
        if (const auto stat = ahead.take_any(names_in(of_a_unit))) {
            throw Mistake(
                fmt::format("say whose it is: attacker's {0}, or target's {0}", of_a_unit[*stat].name));
        }
    }
    const std::size_t found = cursor.expect_any(words, "number or name");
    Formula& meaning = meanings[found];
    switch (meaning.op) {
    case Op::step: return std::move(meaning);
    case Op::constant: return {.constant = rules_.bands[meaning.index].reach.units()};
    case Op::fact: return formula_of(facts[meaning.index]);
    case Op::look_up:
        return call(cursor, meaning, words[found], rules_.tables[meaning.index].columns.empty() ? 1 : 2);
    default: return call(cursor, meaning, words[found], meaning.op <= Op::most ? 2 : 1);
    }
}

} // namespace sandtable::rule_file
