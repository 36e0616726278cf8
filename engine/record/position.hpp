#pragma once

#include "engine/dice/dice.hpp"
#include "engine/record/event.hpp"

#include <memory>

namespace sandtable {

/// What a rule needs while it runs: dice to roll, and a log to write in.
struct Play {
    Dice& dice;
    std::vector<Event> events;

    /// The index of an event, and the id of the piece that it is about.
    std::vector<std::pair<std::size_t, std::string>> subjects;

    void report(Event event) { events.push_back(std::move(event)); }

    /// For an event that only those may hear who still know of the piece when the step is over.
    void report_about(std::string id, Event event) {
        subjects.emplace_back(events.size(), std::move(id));
        report(std::move(event));
    }
};

/// The state of some game, as much of it as the record needs to know.
class Position {
public:
    Position() = default;
    Position(const Position&) = default;
    Position& operator=(const Position&) = delete;
    virtual ~Position() = default;

    /// The name of the game.
    virtual std::string_view name() const = 0;
    virtual std::unique_ptr<Position> clone() const = 0;

    /// Carries out a command and gives its reply. A refusal may leave it half done, so work on a clone.
    virtual Result<Value> perform(const Value& command, Play& play) = 0;

    // These run no rule code, so a corrected rule cannot break an old save.
    virtual Value snapshot() const = 0;
    virtual Value patch_to(const Position& other) const = 0;
    virtual Result<> apply(const Value& patch) = 0;
    /// Refuses a state that no command could have made, such as two pieces with one id.
    virtual Result<> check_whole() const = 0;
};

} // namespace sandtable
