#include "engine/record/correction.hpp"

#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable {
namespace {

using Kind = Revision::Kind;

/// Changes the position only if the command holds.
Result<std::vector<Event>> replay(std::unique_ptr<Position>& position, const Value& command, Dice& dice) {
    std::unique_ptr<Position> after = position->clone();
    Play play{dice};
    return after->perform(command, play).and_then([&](const Value&) { return dice.verdict(); }).map([&] {
        position = std::move(after);
        return std::move(play.events);
    });
}

Result<Revision> replay_corrected(std::unique_ptr<Position>& position, const Entry& entry,
                                  const Correction& correction,
                                  const std::optional<std::vector<int>>& typed) {
    if (correction.strike) {
        return Revision{.step = correction.step, .kind = Kind::struck_out};
    }
    KeptDice kept(entry.dice);
    TypedDice real(typed.value_or(std::vector<int>()));
    Dice& dice = typed ? static_cast<Dice&>(real) : kept;
    const Value& command = correction.command.is_null() ? entry.command : correction.command;
    return replay(position, command, dice).map([&](std::vector<Event> events) {
        return Revision{correction.step, Kind::corrected, command, dice.rolls(), std::move(events)};
    });
}

bool read_the_same(const std::vector<Event>& a, const std::vector<Event>& b) {
    return std::ranges::equal(a, b, [](const Event& first, const Event& second) {
        return first.text == second.text && first.working == second.working &&
               first.audience == second.audience;
    });
}

/// Empty if the step comes out as it stood.
std::optional<Revision> replay_kept(std::unique_ptr<Position>& position, int number, const Entry& entry) {
    if (entry.revised == Kind::struck_out) {
        return std::nullopt;
    }
    KeptDice dice(entry.dice);
    auto events = replay(position, entry.command, dice);
    const bool was_broken = entry.revised == Kind::broken;
    if (events ? !was_broken && read_the_same(*events, entry.events) : was_broken) {
        return std::nullopt;
    }
    if (!events) {
        return Revision{.step = number, .kind = Kind::broken, .fault = events.error().reason};
    }
    return Revision{.step = number, .kind = Kind::changed, .events = std::move(*events)};
}

Value::List steps_that_are(Kind kind, const std::vector<Revision>& revisions) {
    Value::List numbers;
    for (const Revision& revision : revisions) {
        if (revision.kind == kind) {
            numbers.emplace_back(revision.step);
        }
    }
    return numbers;
}

Event summary_of(const Correction& correction, const Entry& was, const std::vector<Revision>& revisions) {
    Event event{.text = fmt::format("The host {} step {}", correction.strike ? "strikes out" : "corrects",
                                    correction.step)};
    if (!was.events.empty()) {
        event.working.push_back("it was: " + was.events.front().text);
    }
    for (const Revision& revision : revisions) {
        if (revision.kind == Kind::corrected && !revision.events.empty()) {
            event.working.push_back("it is now: " + revision.events.front().text);
        } else if (revision.kind == Kind::broken) {
            event.working.push_back(
                fmt::format("step {} no longer holds: {}", revision.step, revision.fault));
        }
    }
    if (const auto changed = static_cast<int>(steps_that_are(Kind::changed, revisions).size()); changed > 0) {
        event.working.push_back(counted(changed, "later step") + " came out differently with the same dice");
    }
    return event;
}

} // namespace

std::map<std::size_t, Entry> standing_entries(const Record& record) {
    std::map<std::size_t, Entry> entries;
    for (std::size_t number = 1; number <= record.cursor(); ++number) {
        const Step& step = record.steps()[number - 1];
        if (step.revisions.empty()) {
            entries[number] = {step.command, step.dice, step.events};
        }
        for (const Revision& revision : step.revisions) {
            if (const auto found = entries.find(revision.step); found != entries.end()) {
                Entry& entry = found->second;
                entry = revision.kind == Kind::corrected ? Entry{revision.command, revision.dice} : entry;
                entry.events = revision.events;
                entry.revised = revision.kind;
            }
        }
    }
    return entries;
}

Result<Proposal> propose_correction(const Record& record, const Correction& correction,
                                    const std::optional<std::vector<int>>& typed) {
    const auto entries = standing_entries(record);
    const auto target = static_cast<std::size_t>(correction.step);
    if (!entries.contains(target)) {
        return target > record.cursor()
                   ? refuse("there is no step {}: the game has {}", target, record.cursor())
                   : refuse("step {} is itself a correction; correct the first entry again", target);
    }
    if (correction.strike == (typed || !correction.command.is_null())) {
        return refuse("give either 'strike', or a new 'command' or 'dice'");
    }
    // The recorded positions are good only up to the first step that has ever been revised.
    const auto first = std::ranges::find_if(
        entries, [&](const auto& each) { return each.first == target || each.second.revised; });
    auto position = record.position_at(first->first - 1);
    if (!position) {
        return refused(position);
    }
    std::vector<Revision> revisions;
    for (auto each = first; each != entries.end(); ++each) {
        if (each->first == target) {
            auto corrected = replay_corrected(*position, each->second, correction, typed);
            if (!corrected) {
                return refuse("step {} cannot be corrected so: {}", target, corrected.error().reason);
            }
            revisions.push_back(std::move(*corrected));
        } else if (auto revision = replay_kept(*position, static_cast<int>(each->first), each->second)) {
            revisions.push_back(std::move(*revision));
        }
    }
    Value reply = Value()
                      .set("changed", steps_that_are(Kind::changed, revisions))
                      .set("broken", steps_that_are(Kind::broken, revisions));
    Step step{.command = Value().set("do", Correction::name).merge(encode(correction)),
              .drawn = record.drawn(),
              .events = {summary_of(correction, entries.at(target), revisions)},
              .forward = record.now().patch_to(**position),
              .back = (*position)->patch_to(record.now())};
    step.revisions = std::move(revisions);
    return Proposal{std::move(step), std::move(reply), std::move(*position)};
}

} // namespace sandtable
