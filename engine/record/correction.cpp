#include "engine/record/correction.hpp"

#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable {
namespace {

using Kind = Revision::Kind;

/// Plays steps again, one after another. The position changes only for those that hold.
class Replayer {
public:
    Replayer(std::unique_ptr<Position> from, const Record& record)
        : position(std::move(from)), seeded_(record.seed(), record.drawn()) {}

    Result<Revision> corrected(const Entry& entry, const Correction& correction,
                               const std::optional<std::vector<int>>& typed) {
        if (correction.strike) {
            return Revision{{}, correction.step, Kind::struck_out};
        }
        KeptDice kept(entry.dice, seeded_);
        TypedDice real(typed.value_or(std::vector<int>()));
        return replay(in_place_of(entry.command, correction.command), typed ? static_cast<Dice&>(real) : kept)
            .map([&](Played played) {
                return Revision{std::move(played), correction.step, Kind::corrected};
            });
    }

    /// Empty if the step comes out as it stood.
    std::optional<Revision> kept(int number, const Entry& entry) {
        if (entry.revised == Kind::struck_out) {
            return std::nullopt;
        }
        KeptDice dice(entry.dice, seeded_);
        auto played = replay(entry.command, dice);
        const bool was_broken = entry.revised == Kind::broken;
        if (played ? !was_broken && lacked_.empty() && read_the_same(*played, entry) : was_broken) {
            return std::nullopt;
        }
        if (!played) {
            return Revision{{}, number, Kind::broken, played.error().reason};
        }
        played->command = {};
        played->dice = lacked_;
        return Revision{std::move(*played), number, Kind::changed};
    }

    std::int64_t drawn() const { return seeded_.drawn(); }

    std::unique_ptr<Position> position;

private:
    /// A command of the same kind is about the same piece, unless it names another.
    static Value in_place_of(const Value& old, Value command) {
        if (command.is_null()) {
            return old;
        }
        const bool inherits = command["do"] == old["do"] && command["id"].is_null() && !old["id"].is_null();
        return inherits ? command.set("id", old["id"]) : command;
    }

    static bool read_the_same(const Played& a, const Played& b) {
        return std::ranges::equal(a.events, b.events, [](const Event& first, const Event& second) {
            return first.text == second.text && first.working == second.working &&
                   first.audience == second.audience;
        });
    }

    Result<Played> replay(const Value& command, Dice& dice) {
        const std::size_t rolled = seeded_.rolls().size();
        auto done = perform_on(*position, command, dice);
        lacked_.assign(seeded_.rolls().begin() + static_cast<std::ptrdiff_t>(rolled), seeded_.rolls().end());
        for (const Roll& roll : lacked_) {
            if (position->audience_of(roll.subject) == Audience::all()) {
                return refuse("it needs a d{} for {}, which was never rolled", roll.sides, roll.label);
            }
        }
        return std::move(done).map([&](Performance performance) {
            position = std::move(performance.after);
            return std::move(performance.played);
        });
    }

    SeededDice seeded_;
    /// What the program rolled for the latest step.
    std::vector<Roll> lacked_;
};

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
        } else if (!revision.dice.empty()) {
            event.working.push_back(fmt::format("step {} lacked a d{} for {}, so the program rolled it",
                                                revision.step, revision.dice.front().sides,
                                                revision.dice.front().label));
        }
    }
    if (const auto changed = static_cast<int>(steps_that_are(Kind::changed, revisions).size()); changed > 0) {
        event.working.push_back(counted(changed, "later step") + " came out differently with the same dice");
    }
    return event;
}

void revise(Entry& entry, const Revision& revision) {
    if (revision.kind == Kind::corrected) {
        entry = {revision};
    } else {
        entry.dice.insert(entry.dice.end(), revision.dice.begin(), revision.dice.end());
        entry.events = revision.events;
        entry.conceals = revision.conceals;
    }
    entry.revised = revision.kind;
}

} // namespace

std::map<std::size_t, Entry> standing_entries(const Record& record) {
    std::map<std::size_t, Entry> entries;
    for (std::size_t number = 1; number <= record.cursor(); ++number) {
        const Step& step = record.step(number);
        if (step.revisions.empty()) {
            entries[number] = {step};
        }
        for (const Revision& revision : step.revisions) {
            if (const auto found = entries.find(revision.step); found != entries.end()) {
                revise(found->second, revision);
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
    Replayer replayer(std::move(*position), record);
    std::vector<Revision> revisions;
    for (auto each = first; each != entries.end(); ++each) {
        if (each->first == target) {
            auto corrected = replayer.corrected(each->second, correction, typed);
            if (!corrected) {
                return refuse("step {} cannot be corrected so: {}", target, corrected.error().reason);
            }
            revisions.push_back(std::move(*corrected));
        } else if (auto revision = replayer.kept(static_cast<int>(each->first), each->second)) {
            revisions.push_back(std::move(*revision));
        }
    }
    Value reply = Value()
                      .set("changed", steps_that_are(Kind::changed, revisions))
                      .set("broken", steps_that_are(Kind::broken, revisions));
    const Position& after = *replayer.position;
    Step step{{.command = Value().set("do", Correction::name).merge(encode(correction)),
               .events = {summary_of(correction, entries.at(target), revisions)},
               .conceals = after.concealed_since(record.now())}};
    step.drawn = replayer.drawn();
    step.forward = record.now().patch_to(after);
    step.back = after.patch_to(record.now());
    step.revisions = std::move(revisions);
    return Proposal{std::move(step), std::move(reply), std::move(replayer.position)};
}

} // namespace sandtable
