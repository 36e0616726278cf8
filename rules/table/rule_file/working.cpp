#include "rules/table/rule_file/working.hpp"

#include "engine/dice/pool_text.hpp"
#include "rules/table/rule_file/lines.hpp"

namespace sandtable::rule_file {
namespace {

struct Changes {
    int added = 0;
    int dice = 0;
    std::vector<int> rerolled;
    bool rerolls_misses = false;
};

Changes changes_to(const Step& step, const Givens& givens, Working& working) {
    Changes changes;
    for (const Modifier& modifier : step.modifiers) {
        on_line(modifier.line, [&] {
            if (modifier.when && !is_something(evaluate(*modifier.when, givens))) {
                return;
            }
            // Towards 0, so that taking away half of 3 takes 1, as adding it adds 1.
            const double exact = number_in(evaluate(modifier.amount, givens));
            const int amount = std::min(highest_count, whole_in(std::abs(exact))) * (exact < 0 ? -1 : 1);
            switch (modifier.kind) {
            case Modifier::Kind::add: changes.added += amount; break;
            case Modifier::Kind::dice: changes.dice += amount; break;
            case Modifier::Kind::reroll_face: changes.rerolled.push_back(amount); break;
            default: changes.rerolls_misses = true;
            }
            if (amount != 0 || modifier.kind == Modifier::Kind::reroll_misses) {
                working.applied.emplace_back(&modifier, amount);
            }
        });
    }
    return changes;
}

/// Has the dice counted, with the modifier taken into what they need. Those that cannot fail or cannot pass
/// are not rolled.
void count_dice(Working& working, const Throw& roll, Needed needed, int added) {
    Pool& pool = *working.pool;
    const int top = pool.handfuls.front().top_value();
    working.unmodified = static_cast<double>(needed.number);
    added += std::exchange(pool.modifier, 0);
    // In faces from the worst, so that one sum serves high rolls and low.
    int least = needed.at_most ? top + 1 - (needed.number - added) : needed.number - added;
    least = std::clamp(least, roll.worst_fails ? 2 : 1, std::max(2, roll.best_passes ? top : top + 1));
    pool.needed = {needed.at_most ? top + 1 - least : least, needed.at_most};
    working.counts_misses = roll.counts_misses;
    const bool is_certain =
        pool.dice() == 1 && !pool.handfuls.front().explodes && (least == 1 || least > top);
    working.amount =
        static_cast<double>((is_certain && least == 1) != roll.counts_misses ? working.dice() : 0);
    if (is_certain) {
        working.times = 0;
    }
}

void prepare_dice(Working& working, const Throw& roll, const Changes& changes, const Givens& givens) {
    Pool& pool = *working.pool;
    Handful& handful = pool.handfuls.front();
    const bool counts = roll.needed || pool.counts_dice();
    if (pool.handfuls.size() == 1 && !handful.keep && (counts || (pool.modifier == 0 && !pool.needed))) {
        working.times = std::min(working.times, highest_count) * std::exchange(handful.count, 1);
    }
    if (working.times == 1 && pool.dice() > 1) {
        handful.count = std::max(handful.keep ? handful.keep->count : 1, handful.count + changes.dice);
    } else {
        working.times = std::max(0, working.times + changes.dice);
    }
    if (working.times > most_dice_in_pool || working.dice() > most_dice_in_pool) {
        throw Mistake(fmt::format("that is more than the limit of {} dice at once", most_dice_in_pool));
    }
    if (roll.keep && working.dice() > roll.keep->count) {
        handful.count *= std::exchange(working.times, 1);
        handful.keep = roll.keep;
    }
    handful.explodes = handful.explodes || roll.explodes;
    std::ranges::copy_if(changes.rerolled, std::back_inserter(pool.rerolled),
                         [&](int face) { return face >= 1 && face <= handful.top_value(); });
    pool.rerolls_misses = pool.rerolls_misses || changes.rerolls_misses;
    if (counts) {
        count_dice(working, roll,
                   roll.needed ? Needed{whole_in(evaluate(*roll.needed, givens)), roll.at_most}
                               : *pool.needed,
                   changes.added);
    } else if (pool.needed) {
        pool.modifier += changes.added;
    } else {
        working.amount = static_cast<double>(changes.added);
    }
    Pool whole = pool;
    whole.handfuls.front().count *= working.is_one_handful() ? std::max(1, working.times) : 1;
    taken_from(check_pool(whole));
}

void prepare_roll(Working& working, const Step& step, const Changes& changes, const Givens& givens) {
    working.times = std::max(0, whole_in(evaluate(step.roll->times, givens)));
    working.pool = step.roll->each;
    if (!working.pool) {
        // A stat may be 2 for one weapon and D6 for another.
        const Amount stat = evaluate(step.formula, givens);
        if (std::holds_alternative<double>(stat) && !step.roll->needed) {
            working.unmodified = std::min<double>(1e9, 1.0 * working.times * whole_in(stat));
            working.amount = number_in(*working.unmodified) + changes.added;
            return;
        }
        working.pool = taken_from(parse_pool(to_text(stat)));
        if (working.pool->direction != Direction::none) {
            throw Mistake(fmt::format("{} is not dice that can be added up", in_quotes(to_text(stat))));
        }
    }
    prepare_dice(working, *step.roll, changes, givens);
}

std::string modifiers_text(const Working& working) {
    std::vector<std::string> parts;
    for (const auto& [modifier, amount] : working.applied) {
        const std::array texts{with_sign(amount),
                               with_sign(amount) + (std::abs(amount) == 1 ? " die" : " dice"),
                               fmt::format("reroll {}s", amount), std::string("reroll misses")};
        parts.push_back(
            fmt::format("{} {}", modifier->name, texts.at(static_cast<std::size_t>(modifier->kind))));
    }
    return joined(parts);
}

/// "4d6", "3 × 2d6", or "d6 for each of the hits".
std::string dice_text(const Pool& each, const Working& working, std::string_view count) {
    std::string text = to_text(each);
    if (text.starts_with("1d")) {
        text.erase(0, 1);
    }
    if (!count.empty()) {
        return fmt::format("{} for each of the {}", text, count);
    }
    if (working.times == 1 && each.dice() != 1) {
        return text;
    }
    return working.times == 0
               ? "no dice"
               : fmt::format("{}{}{}", working.times, working.is_one_handful() ? "" : " × ", text);
}

} // namespace

Amount nothing_from(const Step& step) {
    return step.effect && step.effect->kind == Effect::Kind::set ? Amount("") : 0.0;
}

Working work_out(const Step& step, const Givens& givens) {
    Working working{nothing_from(step)};
    if (step.when && !on_line(step.line, [&] { return is_something(evaluate(*step.when, givens)); })) {
        return working;
    }
    const Changes changes = changes_to(step, givens, working);
    on_line(step.line, [&] {
        if (step.roll) {
            prepare_roll(working, step, changes, givens);
            return;
        }
        working.amount = *(working.unmodified = evaluate(step.formula, givens));
        if (!working.applied.empty()) {
            working.amount = number_in(working.amount) + changes.added;
        }
        const Effect::Kind kind = step.effect.value_or(Effect()).kind;
        if (kind == Effect::Kind::remove || kind == Effect::Kind::push) {
            working.amount = std::max(0.0, number_in(working.amount));
        }
        if (kind == Effect::Kind::remove || kind == Effect::Kind::add) {
            const double exact = number_in(working.amount);
            working.amount = static_cast<double>(whole_in(std::abs(exact)) * (exact < 0 ? -1 : 1));
        }
    });
    return working;
}

std::string explanation_of(const Step& step, const Working& working, std::string_view count) {
    const std::string modifiers = modifiers_text(working);
    if (!working.pool) {
        return modifiers.empty() || !working.unmodified
                   ? ""
                   : fmt::format("{}, {}", to_text(*working.unmodified), modifiers);
    }
    Pool plain = *working.pool;
    const std::optional<Needed> needed =
        plain.counts_dice() ? std::exchange(plain.needed, std::nullopt) : std::nullopt;
    plain.rerolled = step.roll->each.value_or(Pool()).rerolled;
    plain.rerolls_misses = plain.rerolls_misses && plain.needed;
    const bool is_certain =
        needed && working.times == 0 &&
        (needed->at_most ? needed->number < 1 || needed->number >= plain.handfuls.front().top_value()
                         : needed->number == 1 || needed->number > plain.handfuls.front().top_value());
    std::string text = dice_text(plain, working, count);
    if (!needed) {
        return modifiers.empty() ? text : fmt::format("{} ({})", text, modifiers);
    }
    const auto sign = [&](int number) {
        return fmt::format("{}{}", number, needed->at_most ? " or less" : "+");
    };
    text = fmt::format("{}, {} {}", is_certain ? "no roll" : text,
                       working.counts_misses ? "failing" : "needing", sign(needed->number));
    const int before = whole_in(working.unmodified.value_or(0.0));
    const std::string from = before == needed->number ? "" : sign(before) + (modifiers.empty() ? "" : ", ");
    return from.empty() && modifiers.empty() ? text : fmt::format("{} ({}{})", text, from, modifiers);
}

} // namespace sandtable::rule_file
