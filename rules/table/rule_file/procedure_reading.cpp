#include "engine/dice/pool_text.hpp"
#include "rules/table/rule_file/formula_reading.hpp"

#include <regex>

namespace sandtable::rule_file {
namespace {

/// Reads a procedure a line at a time. What a line is, its first word says.
class ProcedureReader {
public:
    ProcedureReader(const Ruleset& rules, Procedure& procedure)
        : rules_(rules), procedure_(procedure), formulas_(rules, procedure) {}

    void take(const Line& line) {
        const auto parts = parted_at(line.text, "if");
        const std::string_view body = parts ? parts->first : std::string_view(line.text);
        std::optional<Formula> when = parts ? std::optional(formulas_.read(parts->second)) : std::nullopt;
        if (body.starts_with('+') || body.starts_with('-') || Cursor(body).is_at("reroll") ||
            Cursor(body).is_at("re-roll")) {
            modify({.line = line.number, .name = line.name, .when = std::move(when), .text = line.text},
                   body);
        } else {
            add({.line = line.number, .name = line.name, .text = line.text, .when = std::move(when)}, body);
        }
        note_chance(procedure_.steps.back());
    }

private:
    void add(Step step, std::string_view body) {
        if (find_named(procedure_.steps, step.name)) {
            throw Mistake(
                fmt::format("an earlier line of this procedure is called {}", in_quotes(step.name)));
        }
        if (Cursor cursor(body); cursor.take("roll")) {
            read_roll(step, cursor.rest());
        } else if (!read_effect(step, cursor)) {
            step.formula = formulas_.read(body);
        }
        procedure_.steps.push_back(std::move(step));
    }

    void modify(Modifier modifier, std::string_view body) {
        if (procedure_.steps.empty() || procedure_.steps.back().effect) {
            throw Mistake("a line that starts with +, - or reroll changes a roll or a sum, and must come "
                          "just under one");
        }
        Step& step = procedure_.steps.back();
        const auto dice = parted_at(body, "dice") ? parted_at(body, "dice") : parted_at(body, "die");
        if (Cursor cursor(body); cursor.take_any(names("reroll", "re-roll"))) {
            read_reroll(modifier, cursor, step);
        } else {
            modifier.kind = dice ? Modifier::Kind::dice : Modifier::Kind::add;
            modifier.amount = formulas_.read(dice ? dice->first : body);
            Cursor(dice ? dice->second : "").expect_end();
        }
        if (modifier.kind != Modifier::Kind::add && !step.roll) {
            throw Mistake(fmt::format("{}, above it, rolls no dice", in_quotes(step.name)));
        }
        step.modifiers.push_back(std::move(modifier));
    }

    void read_reroll(Modifier& modifier, Cursor& cursor, const Step& step) {
        if (cursor.take_any(names("misses", "failures", "fails"))) {
            cursor.expect_end();
            if (step.roll && !step.roll->needed && !(step.roll->each && step.roll->each->needed)) {
                throw Mistake(
                    fmt::format("{} needs no number, so none of its dice can miss", in_quotes(step.name)));
            }
            modifier.kind = Modifier::Kind::reroll_misses;
            return;
        }
        static const std::regex plural(R"((\d+)'?s)", std::regex::icase);
        const std::string face(cursor.rest());
        std::smatch parts;
        modifier.kind = Modifier::Kind::reroll_face;
        modifier.amount = formulas_.read(std::regex_match(face, parts, plural) ? parts.str(1) : face);
    }

    void read_roll(Step& step, std::string_view text) {
        Throw& roll = step.roll.emplace();
        auto clauses = parted_at(text, ",");
        // "roll 6 d6 needing 4" lacks its comma, and can mean nothing else.
        for (const std::string_view word : {"needing", "failing"}) {
            const std::string_view first = clauses ? clauses->first : text;
            if (const auto parts = parted_at(first, word)) {
                clauses = {parts->first, text.substr(parts->first.size())};
            }
        }
        read_dice(step, clauses ? clauses->first : text);
        while (clauses) {
            const std::string_view rest = clauses->second;
            clauses = parted_at(rest, ",");
            read_clause(roll, Cursor(clauses ? clauses->first : rest));
        }
        if (!roll.needed && (roll.worst_fails || roll.best_passes)) {
            throw Mistake("say what the dice need, as in \"needing 4\"");
        }
        if (roll.counts_misses && (roll.explodes || roll.keep)) {
            throw Mistake("dice that are counted for failing cannot also explode or be kept");
        }
        if (roll.each && roll.needed && roll.needed->op == Formula::Op::constant && !roll.at_most &&
            number_in(roll.needed->constant) > roll.each->handfuls.front().top_value()) {
            throw Mistake(
                "no one die can show that: to test a total, roll it on one line and compare it on the next");
        }
    }

    /// "2d6+1", "Hits d6", or "weapon's Damage for each Wounds".
    void read_dice(Step& step, std::string_view text) {
        static const std::regex so_many(R"((.*[^ ]) (d\d+))", std::regex::icase);
        std::string dice(text);
        std::smatch parts;
        if (const auto each = parted_at(text, "for each")) {
            Cursor rest(each->second);
            rest.take("of");
            step.roll->times = formulas_.read(rest.rest());
            dice = each->first;
        } else if (!parse_pool(dice) && std::regex_match(dice, parts, so_many)) {
            step.roll->times = formulas_.read(parts.str(1));
            dice = parts.str(2);
        }
        if (Cursor(dice).take_any(names("attacker's", "target's", "weapon's"))) {
            step.formula = formulas_.read(dice);
            return;
        }
        step.roll->each = taken_from(parse_pool(dice));
        if (step.roll->each->direction != Direction::none) {
            throw Mistake("a procedure rolls no direction: templates scatter by themselves");
        }
    }

    void read_clause(Throw& roll, Cursor cursor) {
        if (const auto word = cursor.take_any(names("needing", "failing"))) {
            const auto or_less = parted_at(cursor.rest(), "or less");
            const auto ending = or_less ? or_less : parted_at(cursor.rest(), "or more");
            roll.counts_misses = *word == 1;
            roll.at_most = or_less.has_value();
            roll.needed = formulas_.read(ending ? ending->first : cursor.rest());
            cursor = Cursor(ending ? ending->second : "");
        } else if (cursor.take("keeping")) {
            cursor.take("the");
            const bool highest = cursor.expect_any(names("highest", "lowest"), "word") == 0;
            roll.keep = {std::clamp(whole_in(cursor.take_number().value_or(1)), 1, most_dice_in_pool),
                         highest};
        } else {
            const std::size_t clause = cursor.expect_any(names("worst always fails", "best always passes",
                                                               "exploding", "needing", "failing", "keeping"),
                                                         "part of a roll");
            *std::array{&roll.worst_fails, &roll.best_passes, &roll.explodes}.at(clause) = true;
        }
        cursor.expect_end();
    }

    bool read_effect(Step& step, Cursor cursor) {
        using enum Effect::Kind;
        const auto verb = cursor.take_any(names("refuse", "say", "remove", "add", "take", "set", "push"));
        if (!verb) {
            return false;
        }
        step.effect = Effect{std::array{refuse, say, remove, add, add, set, push}.at(*verb)};
        step.formula.constant = 1.0;
        switch (step.effect->kind) {
        case remove: read_removal(step, cursor); break;
        case add: read_addition(step, cursor, *verb == 4); break;
        case set: read_setting(step, cursor); break;
        case push:
            step.effect->subject = {formulas_.take_unit(cursor), Fact::Kind::figures};
            cursor.expect("back");
            step.formula = formulas_.read(cursor.rest());
            break;
        default: cursor.expect_end();
        }
        return true;
    }

    /// "target", or "Kills figures from target".
    void read_removal(Step& step, Cursor cursor) {
        const auto from = parted_at(cursor.rest(), "from");
        if (from) {
            std::string_view count = from->first;
            for (const std::string_view noun : {" figures", " figure"}) {
                if (count.ends_with(noun) && !count.ends_with(fmt::format("'s{}", noun))) {
                    count.remove_suffix(noun.size());
                }
            }
            step.formula = formulas_.read(count);
            cursor = Cursor(from->second);
        }
        step.effect->subject = {formulas_.take_unit(cursor), Fact::Kind::figures, "figures"};
        cursor.expect_end();
        const Formula all = formulas_.formula_of(step.effect->subject);
        const Formula least{.op = Formula::Op::least, .parts = {step.formula, all}};
        step.formula = from ? least : all;
    }

    /// "1 to target's Pins", or "2 from attacker's Score".
    void read_addition(Step& step, const Cursor& cursor, bool takes) {
        const auto parts = parted_at(cursor.rest(), takes ? "from" : "to");
        if (!parts) {
            throw Mistake(takes ? "write it as \"take 1 from target's Pins\""
                                : "write it as \"add 1 to target's Pins\"");
        }
        Cursor subject(parts->second);
        step.effect->subject = take_counter(subject);
        subject.expect_end();
        const CounterKind* counter = find_named(rules_.kit.counters, step.effect->subject.name);
        if (step.effect->subject.kind == Fact::Kind::counter && counter->form != CounterKind::Form::number) {
            throw Mistake(fmt::format("{} is not a number: use set", counter->name));
        }
        const Formula amount = formulas_.read(parts->first);
        step.formula = takes ? Formula{.op = Formula::Op::minus, .parts = {{}, amount}} : amount;
    }

    /// "target's Order to Hide".
    void read_setting(Step& step, Cursor cursor) {
        step.effect->subject = take_counter(cursor);
        cursor.expect("to");
        if (const std::optional<std::string> word = formulas_.take_choice(cursor, step.effect->subject)) {
            step.formula.constant = word->empty() ? Amount(0.0) : *word;
            cursor.expect_end();
        } else if (const auto yes = cursor.take_any(names("no", "yes"))) {
            step.formula.constant = static_cast<double>(*yes);
            cursor.expect_end();
        } else {
            step.formula = formulas_.read(cursor.rest());
        }
    }

    Fact take_counter(Cursor& cursor) {
        Fact fact = formulas_.take_fact(cursor);
        if (fact.kind != Fact::Kind::counter &&
            (fact.kind != Fact::Kind::track || !find_named(rules_.kit.tracks, fact.name))) {
            throw Mistake(
                fmt::format("only a counter or a track can be changed, and {} is neither", fact.name));
        }
        return fact;
    }

    void note_chance(Step& step) const {
        step.reads.clear();
        const auto read = [&](const std::optional<Formula>& formula) {
            if (formula) {
                formula->list_steps(step.reads);
            }
        };
        read(step.formula);
        read(step.when);
        read(step.roll ? std::optional(step.roll->times) : std::nullopt);
        read(step.roll ? step.roll->needed : std::nullopt);
        for (const Modifier& modifier : step.modifiers) {
            read(modifier.amount);
            read(modifier.when);
        }
        if (std::ranges::count(step.reads, procedure_.steps.size() - 1) > 0) {
            throw Mistake(fmt::format("a line that changes {} cannot also read it", in_quotes(step.name)));
        }
        step.is_chancy = step.roll || std::ranges::any_of(step.reads, [&](std::size_t earlier) {
                             return procedure_.steps[earlier].is_chancy;
                         });
        if (step.is_chancy && step.effect && step.effect->kind == Effect::Kind::refuse) {
            throw Mistake("a refusal comes before any dice, and cannot turn on them");
        }
    }

    const Ruleset& rules_;
    Procedure& procedure_;
    FormulaReader formulas_;
};

} // namespace

Procedure procedure_in(const Section& section, const Ruleset& rules) {
    Procedure procedure{section.heading.text};
    ProcedureReader reader(rules, procedure);
    for (const Line& line : section.lines) {
        on_line(line.number, [&] { reader.take(line); });
    }
    return procedure;
}

} // namespace sandtable::rule_file
