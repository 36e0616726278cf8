#include "engine/record/record.hpp"

namespace sandtable {
namespace {

Result<> apply_step(Position& position, const Value& patch, std::size_t number) {
    return position.apply(patch).map_error([&](const Refusal& refusal) {
        return Refusal{fmt::format("step {} is damaged: {}", number, refusal.reason)};
    });
}

} // namespace

Record::Record(std::unique_ptr<Position> start, Seed seed) : now_(std::move(start)), seed_(seed) {}

Result<Proposal> Record::propose(const Value& command, const std::optional<std::vector<int>>& typed,
                                 bool roll_rest) const {
    SeededDice seeded(seed_, drawn());
    TypedDice real(typed.value_or(std::vector<int>()), roll_rest ? &seeded : nullptr);
    return resolve(command, typed ? static_cast<Dice&>(real) : seeded, seeded);
}

Result<Proposal> Record::propose_with_rolls(const Value& command, std::span<const Roll> rolls) const {
    SeededDice seeded(seed_, drawn());
    KeptDice real(rolls, seeded);
    return resolve(command, real, seeded);
}

Result<Proposal> Record::resolve(const Value& command, Dice& dice, const SeededDice& seeded) const {
    return perform_on(*now_, command, dice).map([&](Performance done) {
        Step step{std::move(done.played)};
        step.typed = step.dice.size() > seeded.rolls().size();
        step.drawn = seeded.drawn();
        step.forward = now_->patch_to(*done.after);
        step.back = done.after->patch_to(*now_);
        return Proposal{std::move(step), std::move(done.reply), std::move(done.after)};
    });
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
    set_cursor(cursor);
    now_ = std::move(position);
}

std::vector<LeftLine> Record::left_lines() const {
    std::vector<LeftLine> lines;
    for (std::size_t index = made_.size(); index-- > 0;) {
        if (!made_[index].is_followed && !is_in_play(index)) {
            const std::vector<std::size_t> branch = branch_to(index);
            LeftLine& line = lines.emplace_back(LeftLine{index + 1, made_[branch.front()].number - 1});
            std::ranges::transform(branch, std::back_inserter(line.steps),
                                   [&](std::size_t each) { return &made_[each].step; });
        }
    }
    return lines;
}

Result<std::unique_ptr<Position>> Record::end_of_line(std::size_t number) const {
    if (number < 1 || number > made_.size() || made_[number - 1].is_followed || is_in_play(number - 1)) {
        return refuse("no line of play that was left has the number {}", number);
    }
    const std::vector<std::size_t> branch = branch_to(number - 1);
    std::unique_ptr<Position> position = now_->clone();
    Result<> carried = carry(*position, made_[branch.front()].number - 1);
    for (const std::size_t index : branch) {
        carried = carried ? apply_step(*position, made_[index].step.forward, made_[index].number) : carried;
    }
    return carried.and_then([&] { return position->check_whole(); }).map([&] { return std::move(position); });
}

void Record::take_line(std::size_t number, std::unique_ptr<Position> position) {
    const std::vector<std::size_t> branch = branch_to(number - 1);
    line_.resize(made_[branch.front()].number - 1);
    set_cursor(line_.size());
    line_.insert(line_.end(), branch.begin(), branch.end());
    move_to(line_.size(), std::move(position));
}

Result<> Record::restore_step(Step step) {
    return now_->apply(step.forward).map([&] { push(std::move(step)); });
}

Result<> Record::restore_cursor(std::size_t cursor) {
    return carry(*now_, cursor).map([&] { set_cursor(cursor); });
}

Result<> Record::carry(Position& position, std::size_t target) const {
    if (target > length()) {
        return refuse("there is no step {}: the game has {}", target, length());
    }
    Result<> carried;
    for (std::size_t at = cursor_; carried && at != target;) {
        const bool forward = at < target;
        const std::size_t number = forward ? ++at : at--;
        carried = apply_step(position, forward ? step(number).forward : step(number).back, number);
    }
    return carried;
}

void Record::push(Step step) {
    line_.resize(cursor_++);
    const std::size_t previous = line_.empty() ? 0 : line_.back();
    if (!line_.empty()) {
        made_[previous].is_followed = true;
    }
    line_.push_back(made_.size());
    made_.push_back({std::move(step), previous, cursor_});
}

void Record::set_cursor(std::size_t cursor) {
    cursor_ = cursor;
    for (auto remark = remarks_.rbegin(); remark != remarks_.rend() && remark->after > cursor; ++remark) {
        remark->after = cursor;
    }
}

bool Record::is_in_play(std::size_t index) const {
    return made_[index].number <= length() && line_[made_[index].number - 1] == index;
}

std::vector<std::size_t> Record::branch_to(std::size_t index) const {
    std::vector<std::size_t> branch{index};
    while (made_[branch.back()].number > 1 && !is_in_play(made_[branch.back()].previous)) {
        branch.push_back(made_[branch.back()].previous);
    }
    std::ranges::reverse(branch);
    return branch;
}

} // namespace sandtable
