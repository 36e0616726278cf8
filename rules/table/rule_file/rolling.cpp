#include "rules/table/rule_file/rolling.hpp"

#include "rules/table/formation.hpp"
#include "rules/table/purpose.hpp"
#include "rules/table/rule_file/working.hpp"

namespace sandtable::rule_file {
namespace {

struct Thrown {
    Amount amount;
    std::vector<ShownDie> dice;
};

Thrown throw_dice(const Working& working, const Purpose& purpose, Dice& dice) {
    if (working.dice() == 0) {
        return {working.amount};
    }
    Pool pool = *working.pool;
    const bool is_one = working.is_one_handful();
    pool.handfuls.front().count *= is_one ? working.times : 1;
    Thrown thrown;
    int sum = 0;
    for (int left = is_one ? 1 : working.times; left > 0; --left) {
        const PoolResult rolled = roll_pool(pool, dice, purpose);
        sum += rolled.result;
        std::ranges::copy(rolled.dice, std::back_inserter(thrown.dice));
    }
    thrown.amount = number_in(working.amount) + (working.counts_misses ? -sum : sum);
    return thrown;
}

/// "Hits 3: 8d6, needing 5+: 6 5 (1) (2) …".
std::string working_text(const Step& step, const Working& working, const Thrown& thrown) {
    std::vector<std::string> faces;
    std::ranges::transform(thrown.dice, std::back_inserter(faces), [](const ShownDie& die) {
        return die.counts ? std::to_string(die.value) : fmt::format("({})", die.value);
    });
    const std::string sum = explanation_of(step, working);
    return fmt::format("{}: {}{}{}{}", step.name, to_text(thrown.amount), sum.empty() ? "" : ", from " + sum,
                       faces.empty() ? "" : ": ", joined(faces, " "));
}

Event opening_of(const Engagement& at) {
    Event event{.text = fmt::format("{}: {}", at.attacker.name, at.procedure->name),
                .audience = at.attacker.wholly_known_to()};
    event.text += at.weapon ? fmt::format(" ({})", at.weapon->name) : "";
    if (at.target) {
        event.text += fmt::format(", against {}", at.target->name);
        event.audience = event.audience & at.target->wholly_known_to();
        event.working.push_back(capitalised(stand_text(at, {})));
        const std::span figures = at.attacker.figures;
        for (std::size_t shot = 0; shot < std::min<std::size_t>(figures.size(), 6); ++shot) {
            event.cues.push_back(
                Cue::shot(figures[shot].at, at.target->figures[shot % at.target->figures.size()].at));
        }
    }
    if (at.waived) {
        event.working.push_back(fmt::format("The host allows it, in spite of: {}", *at.waived));
    }
    return event;
}

bool reads(const Engagement& at, Fact::Owner owner, Fact::Kind kind) {
    return std::ranges::any_of(at.procedure->facts,
                               [&](const Fact& fact) { return fact.owner == owner && fact.kind == kind; });
}

/// A roll whose number of dice alone is unknown can still show what each will need.
std::string preview_text(const Engagement& at, const Step& step) {
    Step settled = step;
    std::vector<std::size_t> others;
    std::string count;
    if (step.roll && step.roll->each) {
        step.roll->times.list_steps(others);
        if (std::ranges::any_of(others,
                                [&](std::size_t each) { return at.procedure->steps[each].is_chancy; })) {
            count = std::exchange(settled.roll->times, {.constant = 1.0}).text;
        }
    }
    const bool is_open = std::ranges::any_of(step.reads, [&](std::size_t each) {
        return at.procedure->steps[each].is_chancy &&
               std::ranges::count(step.reads, each) > std::ranges::count(others, each);
    });
    std::string text = step.text;
    if (!is_open) {
        caught([&] {
            const Working working = work_out(settled, at.givens(at.steps));
            const std::string sum = explanation_of(settled, working, count);
            text =
                working.pool ? sum : to_text(working.amount) + (sum.empty() ? "" : fmt::format(" ({})", sum));
        }).or_else([&](const Refusal& fault) { text = fault.reason; });
    }
    return text;
}

} // namespace

Result<AttackResult> roll_attack(const Engagement& engagement, Play& play) {
    Event event = opening_of(engagement);
    AttackResult result;
    Value::Object amounts;
    std::vector<Amount> values = engagement.steps;
    const auto take = [&](const Step& step, Amount& value) {
        const Working working = work_out(step, engagement.givens(values));
        const Purpose purpose{fmt::format("{}/{}", engagement.procedure->name, step.name),
                              engagement.attacker.figures.front().id.text, step.name};
        const Thrown thrown = throw_dice(working, purpose, play.dice);
        value = thrown.amount;
        if (step.effect && step.effect->kind == Effect::Kind::refuse) {
            return;
        }
        amounts.push_back({step.name, std::visit([](const auto& either) { return Value(either); }, value)});
        if (!step.effect && (working.dice() > 0 || is_something(value) || !step.roll)) {
            event.working.push_back(working_text(step, working, thrown));
            std::ranges::copy(thrown.dice, std::back_inserter(event.faces));
        } else if (step.effect && value != nothing_from(step)) {
            result.consequences.push_back({step.name, *step.effect, value,
                                           engagement.unit(step.effect->subject.owner), step.is_chancy});
        }
    };
    return caught([&] {
               for (std::size_t index = 0; index < values.size(); ++index) {
                   take(engagement.procedure->steps[index], values[index]);
               }
           })
        .map([&] {
            event.brief = result.consequences.empty() ? std::optional("no effect") : std::nullopt;
            const Audience audience = event.audience;
            play.report(std::move(event));
            if (result.consequences.empty()) {
                play.report({.text = "It has no effect", .audience = audience});
            }
            result.reply.set("steps", std::move(amounts));
            return std::move(result);
        });
}

std::vector<PieceId> casualty_order(const Engagement& engagement, const Combatant& unit) {
    if (&unit != &engagement.attacker) {
        return engagement.stand.exposed;
    }
    std::vector<PieceId> ids;
    std::transform(unit.figures.rbegin(), unit.figures.rend(), std::back_inserter(ids),
                   std::mem_fn(&Piece::id));
    return ids;
}

std::vector<Move> pushed_back(const Combatant& unit, Length length, const Map& map) {
    std::vector<const Piece*> group;
    std::vector<Point> centres;
    for (const Piece& figure : unit.figures) {
        group.push_back(&figure);
        centres.push_back(figure.at);
    }
    return shifted(group,
                   kept_on_table(heading(unit.figures.front().facing) * -length.units(), centres, map));
}

Event news_of(const Consequence& consequence, std::string_view what) {
    const std::string words =
        what.empty() ? std::string(consequence.name) : fmt::format("{}, {}", consequence.unit.name, what);
    return {.text = what.empty() ? words : fmt::format("{}: {}", consequence.name, words),
            .audience = consequence.unit.wholly_known_to(),
            .cues = {Cue::caption(centre_of(consequence.unit),
                                  what.empty() ? words : capitalised(std::string(what)))},
            .brief = words};
}

std::vector<std::pair<std::string, std::string>> preview_of(const Engagement& engagement) {
    std::vector<std::pair<std::string, std::string>> lines;
    lines.reserve(engagement.procedure->steps.size());
    for (const Step& step : engagement.procedure->steps) {
        lines.emplace_back(step.name, step.effect ? "" : preview_text(engagement, step));
    }
    return lines;
}

std::string stand_text(const Engagement& engagement, Units units) {
    if (!engagement.target) {
        return {};
    }
    const Ruleset& rules = *engagement.rules;
    const Length range = engagement.stand.gap.length;
    std::string text = within(range, Length()) ? "in contact" : "range " + units.text(range);
    const auto band =
        std::ranges::find_if(rules.bands, [&](const Band& each) { return within(range, each.reach); });
    text += band == rules.bands.end() || !reads(engagement, Fact::Owner::table, Fact::Kind::band)
                ? ""
                : fmt::format(" ({})", band->name);
    text += row_for(names("", ", in cover", ", out of sight"), engagement.stand.sight);
    if (const auto seeing = std::ssize(engagement.stand.ranges);
        seeing > 0 && seeing < engagement.attacker.strength()) {
        text += fmt::format(", seen by {} of {}", seeing, engagement.attacker.strength());
    }
    if (reads(engagement, Fact::Owner::attacker, Fact::Kind::arc)) {
        text += ", from its " + arc_towards(rules.arcs, engagement.attacker, centre_of(*engagement.target));
    }
    if (reads(engagement, Fact::Owner::target, Fact::Kind::arc)) {
        text += ", into the target's " +
                arc_towards(rules.arcs, *engagement.target, centre_of(engagement.attacker));
    }
    return text;
}

} // namespace sandtable::rule_file
