#pragma once

#include "engine/record/step.hpp"

#include <deque>

namespace sandtable {

/// A resolved command that is not yet part of the game.
struct Proposal {
    Step step;
    Value reply;
    std::unique_ptr<Position> after;
};

/// Steps that were undone, and then left for others.
struct LeftLine {
    /// The place of its last step among all that were ever made, from 1.
    std::size_t number = 0;
    /// How many steps it has in common with the line in play, and those that come after them.
    std::size_t shared = 0;
    std::vector<const Step*> steps;
};

/// Something that the host did in a game that has none, which every viewer's log tells of. No undo takes it
/// back.
struct Remark {
    /// How many of the steps in play came before it.
    std::size_t after = 0;
    std::string text;
};

/// Who is at the table: a host who may do anything, or only the two sides.
enum class Hosting { hosted, two_players };

constexpr auto names_of(Hosting /*tag*/) {
    return names("host", "two");
}

/// A game's history: where it started, every step ever made, the line of them that is in play, and a cursor
/// that undo and redo move along that line.
class Record {
public:
    Record(std::unique_ptr<Position> start, Seed seed);

    const Position& now() const { return *now_; }
    Seed seed() const { return seed_; }
    void reseed(Seed seed) { seed_ = seed; }
    bool is_hosted() const { return hosting_ == Hosting::hosted; }
    void set_hosting(Hosting hosting) { hosting_ = hosting; }

    /// The earliest first.
    std::span<const Remark> remarks() const { return remarks_; }
    void remark(std::string text) { remarks_.push_back({cursor_, std::move(text)}); }

    /// Of the line in play, from 1. Those after the cursor have been undone.
    const Step& step(std::size_t number) const { return made_[line_[number - 1]].step; }
    std::size_t length() const { return line_.size(); }
    std::size_t cursor() const { return cursor_; }
    /// How many dice the program has rolled, up to the cursor.
    std::int64_t drawn() const { return cursor_ == 0 ? 0 : step(cursor_).drawn; }

    /// Resolves a command on a copy of the position, with typed dice if there are any, else the seeded ones.
    Result<Proposal> propose(const Value& command, const std::optional<std::vector<int>>& typed,
                             bool roll_rest = false) const;
    /// The same with real dice that each go to their purpose; the seeded ones serve any other.
    Result<Proposal> propose_with_rolls(const Value& command, std::span<const Roll> rolls) const;
    /// Makes it the next step. Any that were undone become a line that has been left.
    void commit(Proposal proposal);

    /// The position after that many steps. It costs the distance from the cursor, not the length of the game.
    Result<std::unique_ptr<Position>> position_at(std::size_t cursor) const;
    /// Takes a result of `position_at` as the present.
    void move_to(std::size_t cursor, std::unique_ptr<Position> position);

    /// The latest first.
    std::vector<LeftLine> left_lines() const;
    Result<std::unique_ptr<Position>> end_of_line(std::size_t number) const;
    /// Takes a result of `end_of_line` as the present, and so leaves the line that was in play.
    void take_line(std::size_t number, std::unique_ptr<Position> position);

    /// For loading, which changes the position in place: discard the record after a refusal.
    Result<> restore_step(Step step);
    Result<> restore_cursor(std::size_t cursor);

private:
    struct Made {
        Step step;
        /// The index of the step before it, and its own number along its line.
        std::size_t previous = 0;
        std::size_t number = 1;
        bool is_followed = false;
    };

    Result<Proposal> resolve(const Value& command, Dice& dice, const SeededDice& seeded) const;
    Result<> carry(Position& position, std::size_t target) const;
    void push(Step step);
    /// Any remark that came after a later step is now after this one.
    void set_cursor(std::size_t cursor);
    bool is_in_play(std::size_t index) const;
    /// The indexes of the steps that lead from the line in play to this one, in order.
    std::vector<std::size_t> branch_to(std::size_t index) const;

    std::unique_ptr<Position> now_;
    Seed seed_;
    std::deque<Made> made_;
    std::vector<std::size_t> line_;
    std::size_t cursor_ = 0;
    Hosting hosting_ = Hosting::hosted;
    std::vector<Remark> remarks_;
};

} // namespace sandtable
