#pragma once

#include "engine/record/position.hpp"

namespace sandtable {

/// What a correction made of an earlier step.
struct Revision {
    enum class Kind { corrected, struck_out, changed, broken };

    /// Counts from 1.
    int step = 0;
    Kind kind = Kind::changed;
    /// For the step that was corrected: what now stands in its place.
    Value command;
    std::vector<Roll> dice;
    /// What now happens; nothing, if it is struck out or broken.
    std::vector<Event> events;
    /// Why a broken step no longer holds.
    std::string fault;

    static void fields(auto field) {
        field("step", &Revision::step, {.required = true, .min = 1});
        field("kind", &Revision::kind, {.required = true});
        field("command", &Revision::command);
        field("dice", &Revision::dice);
        field("events", &Revision::events, {.longest = 1'000'000});
        field("fault", &Revision::fault);
    }
};

constexpr auto names_of(Revision::Kind /*tag*/) {
    return names("corrected", "struck-out", "changed", "broken");
}

/// One thing that undo takes back.
struct Step {
    Value command;
    std::vector<Roll> dice;
    /// Whether the dice were real ones.
    bool typed = false;
    /// How many dice the program has rolled in the game, this step's included.
    std::int64_t drawn = 0;
    std::vector<Event> events;
    Value forward;
    Value back;
    /// Only a correction has any.
    std::vector<Revision> revisions;

    static void fields(auto field) {
        field("command", &Step::command, {.required = true});
        field("dice", &Step::dice, {.longest = 1'000'000});
        field("typed", &Step::typed);
        field("drawn", &Step::drawn, {.min = 0, .max = 1e15});
        field("events", &Step::events, {.longest = 1'000'000});
        field("forward", &Step::forward, {.required = true});
        field("back", &Step::back, {.required = true});
        field("revisions", &Step::revisions, {.longest = 1'000'000});
    }
};

/// A resolved command that is not yet part of the game.
struct Proposal {
    Step step;
    Value reply;
    std::unique_ptr<Position> after;
};

/// A game's history: where it started, each step, and a cursor that undo and redo move.
class Record {
public:
    Record(std::unique_ptr<Position> start, Seed seed);

    const Position& start() const { return *start_; }
    const Position& now() const { return *now_; }
    Seed seed() const { return seed_; }
    void reseed(Seed seed) { seed_ = seed; }

    /// Those from the cursor on have been undone.
    const std::vector<Step>& steps() const { return steps_; }
    std::size_t cursor() const { return cursor_; }
    /// How many dice the program has rolled, up to the cursor.
    std::int64_t drawn() const { return cursor_ == 0 ? 0 : steps_[cursor_ - 1].drawn; }

    /// Resolves a command on a copy of the position, with typed dice if there are any, else the seeded ones.
    Result<Proposal> propose(const Value& command, const std::optional<std::vector<int>>& typed,
                             bool roll_rest = false) const;
    /// The same with real dice that each go to their purpose; the seeded ones serve any other.
    Result<Proposal> propose_with_rolls(const Value& command, std::vector<Roll> rolls) const;
    /// Makes it the next step, in place of any that were undone.
    void commit(Proposal proposal);

    /// The position after that many steps. It costs the distance from the cursor, not the length of the game.
    Result<std::unique_ptr<Position>> position_at(std::size_t cursor) const;
    /// Takes a result of `position_at` as the present.
    void move_to(std::size_t cursor, std::unique_ptr<Position> position);

    // For loading, which changes the position in place: discard the record after a refusal.
    Result<> restore_step(Step step);
    Result<> restore_cursor(std::size_t cursor);

private:
    Result<Proposal> resolve(const Value& command, Dice& dice, const SeededDice& seeded) const;
    Result<> carry(Position& position, std::size_t target) const;
    void push(Step step);

    std::unique_ptr<Position> start_;
    std::unique_ptr<Position> now_;
    Seed seed_;
    std::vector<Step> steps_;
    std::size_t cursor_ = 0;
};

} // namespace sandtable
