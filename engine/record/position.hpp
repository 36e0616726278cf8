#pragma once

#include "engine/dice/dice.hpp"
#include "engine/record/event.hpp"

#include <memory>

namespace sandtable {

/// What a rule needs while it runs: dice to roll, and a log to write in.
struct Play {
    Dice& dice;
    std::vector<Event> events;

    /// Fields to add to the command as it is recorded, so that playing it again makes the same choices.
    Value settled;
    /// Every command so far only sets the table up; and one of them may have hidden a piece.
    bool sets_up = true;
    bool may_conceal = false;
    /// Pieces that were hidden and then given another id, by their old one.
    std::vector<Concealment> conceals;
    /// So many of the events have been kept from those who have lost sight of their piece.
    std::size_t vetted = 0;

    void report(Event event) { events.push_back(std::move(event)); }

    /// For an event that only those may hear who still know of the piece when the step is over.
    void report_about(std::string id, Event event) {
        event.about = std::move(id);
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

    /// Who knows of a die's subject; no answer if it is not a piece.
    virtual std::optional<Audience> audience_of(const std::string& subject) const = 0;
    /// The pieces that are known to fewer now than they were then.
    virtual std::vector<Concealment> concealed_since(const Position& earlier) const = 0;

    // These run no rule code, so a corrected rule cannot break an old save.
    virtual Value snapshot() const = 0;
    virtual Value patch_to(const Position& other) const = 0;
    virtual Result<> apply(const Value& patch) = 0;
    /// Refuses a state that no command could have made, such as two pieces with one id.
    virtual Result<> check_whole() const = 0;
};

} // namespace sandtable
