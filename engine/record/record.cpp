#include "engine/record/record.hpp"

namespace sandtable {

Record::Record(std::unique_ptr<Position> start, Seed seed)
    : start_(std::move(start)), now_(start_->clone()), seed_(seed) {}

Result<Proposal> Record::propose(const Value& command, const std::optional<std::vector<int>>& typed,
                                 bool roll_rest) const {
    SeededDice seeded(seed_, drawn());
    TypedDice real(typed.value_or(std::vector<int>()), roll_rest ? &seeded : nullptr);
    return resolve(command, typed ? static_cast<Dice&>(real) : seeded, seeded);
}

Result<Proposal> Record::propose_with_rolls(const Value& command, std::vector<Roll> rolls) const {
    SeededDice seeded(seed_, drawn());
    KeptDice real(std::move(rolls), &seeded);
    return resolve(command, real, seeded);
}

Result<Proposal> Record::resolve(const Value& command, Dice& dice, const SeededDice& seeded) const {
    Play play{dice};
    std::unique_ptr<Position> after = now_->clone();
    auto reply = after->perform(command, play);
    if (!reply) {
        return refused(reply);
    }
    if (const auto fitted = dice.verdict(); !fitted) {
        return refused(fitted);
    }
    Step step{.command = command,
              .dice = play.dice.rolls(),
              .typed = dice.rolls().size() > seeded.rolls().size(),
              .drawn = seeded.drawn(),
              .events = std::move(play.events),
              .forward = now_->patch_to(*after),
              .back = after->patch_to(*now_)};
    return Proposal{std::move(step), std::move(*reply), std::move(after)};
}

void Record::commit(Proposal proposal) {
    push(std::move(proposal.step));
    now_ = std::move(proposal.after);
}

Result<std::unique_ptr<Position>> Record::position_at(std::size_t cursor) const {
    std::unique_ptr<Position> position = now_->clone();
    return carry(*position, cursor).and_then([&] { return position->check_whole(); }).map([&] {
        return std::move(position);
    });
}

void Record::move_to(std::size_t cursor, std::unique_ptr<Position> position) {
    cursor_ = cursor;
    now_ = std::move(position);
}

Result<> Record::restore_step(Step step) {
    return now_->apply(step.forward).map([&] { push(std::move(step)); });
}

Result<> Record::restore_cursor(std::size_t cursor) {
    return carry(*now_, cursor).map([&] { cursor_ = cursor; });
}

Result<> Record::carry(Position& position, std::size_t target) const {
    if (target > steps_.size()) {
        return refuse("there is no step {}: the game has {}", target, steps_.size());
    }
    for (std::size_t at = cursor_; at != target;) {
        const bool forward = at < target;
        const std::size_t index = forward ? at++ : --at;
        if (const auto applied = position.apply(forward ? steps_[index].forward : steps_[index].back);
            !applied) {
            return refuse("step {} is damaged: {}", index + 1, applied.error().reason);
        }
    }
    return {};
}

void Record::push(Step step) {
    steps_.resize(cursor_++);
    steps_.push_back(std::move(step));
}

} // namespace sandtable
