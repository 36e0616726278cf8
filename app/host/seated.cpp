#include "app/host/seated.hpp"

#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

View view_of(const Position& position, const Sender& sender) {
    return {dynamic_cast<const Game&>(position), sender.viewer, sender.hq};
}

Result<std::vector<Roll>> rolls_for(std::span<const Die> wanted, const GivenDice& dice) {
    TypedDice typed(dice.faces);
    for (const Die& die :
         wanted.first(dice.roll_rest ? std::min(wanted.size(), dice.faces.size()) : wanted.size())) {
        typed.roll(die);
    }
    return typed.verdict().map([&] { return typed.rolls(); });
}

} // namespace

Result<Proposal> propose_as(const Record& record, const View& view, const Value& command,
                            const GivenDice& dice) {
    return view.dice_for(command, dice.faces)
        .and_then([&](const std::vector<Die>& wanted) { return rolls_for(wanted, dice); })
        .and_then([&](const std::vector<Roll>& rolls) { return record.propose_with_rolls(command, rolls); });
}

Result<Seated> Seated::at(const Record& record, const Seat& seat) {
    const Seating& seating = find_rulebook(record.now().name()).value()->seating;
    return sender_at(seating, dynamic_cast<const Game&>(record.now()), seat).map([&](Sender sender) {
        return Seated(record, seating, std::move(sender));
    });
}

Seated::Seated(const Record& record, const Seating& seating, Sender sender)
    : record_(&record), seating_(&seating), sender_(std::move(sender)),
      view_(view_of(record.now(), sender_)) {}

Result<Value> Seated::odds(const Value& command) const {
    return leave_for(command, std::nullopt).and_then([&](Grant::Sight) {
        // The odds of a shot give its range away.
        return view_.is_by_eye() ? refuse("there are no odds while ranges are judged by eye")
                                 : view_.odds(command);
    });
}

Result<Grant::Sight> Seated::leave_for(const Value& command, const std::optional<GivenDice>& dice) const {
    auto sight = permission_for(*seating_, {view_, sender_, command, record_->is_hosted()});
    return sight == Grant::Sight::blind && dice && !dice->faces.empty()
               ? refuse("only the host can type the dice for that")
               : sight;
}

Result<Proposal> Seated::propose(const Value& command, const std::optional<GivenDice>& dice) const {
    const auto sight = leave_for(command, dice);
    if (!sight) {
        return refused(sight);
    }
    const bool is_blind = *sight == Grant::Sight::blind;
    // Whatever his own view can say against it is said in that view's words.
    const auto wanted = view_.dice_for(command, dice ? dice->faces : std::vector<int>());
    if (!wanted && !is_blind) {
        return refused(wanted);
    }
    std::vector<Roll> rolls;
    if (dice && !is_blind) {
        const auto typed = rolls_for(*wanted, *dice);
        if (!typed) {
            return refused(typed);
        }
        rolls = *typed;
    }
    auto proposal = record_->propose_with_rolls(command, rolls);
    if (!proposal) {
        return wanted ? refuse("that cannot be done now") : refused(wanted);
    }
    proposal->reply = is_blind ? Value() : reply_to(command, *proposal);
    return proposal;
}

/// The command is played again on the view, with the dice that fell. If a secret made it come out otherwise,
/// the reply would be false, and there is none.
Value Seated::reply_to(const Value& command, const Proposal& done) const {
    SeededDice lacking(Seed(0));
    KeptDice dice(done.step.dice, lacking);
    const auto tried = view_.tried(command, dice);
    if (!tried || lacking.drawn() > 0) {
        return {};
    }
    const View truly = view_of(*done.after, sender_);
    const auto is_true = [&](const Piece* piece) {
        Value supposed = tried->second.fields_of(piece->id);
        supposed.take("unseen");
        return !view_.find(piece->id) || supposed == truly.fields_of(piece->id);
    };
    if (!std::ranges::all_of(truly.pieces(), is_true)) {
        return {};
    }
    return dice.rolls().empty() ? tried->first : Value(tried->first).set("dice", encode(dice.faces()));
}

std::vector<Action> Seated::awaited() const {
    const bool is_host = sender_.seat.is_host();
    if (!seating_->actions || (!is_host && sender_.side == Side::neutral)) {
        return {};
    }
    std::vector<Action> actions = seating_->actions(view_, sender_);
    if (!is_host && !record_->is_hosted()) {
        std::ranges::move(seating_->actions(view_, Sender()), std::back_inserter(actions));
    }
    std::erase_if(actions, [&](const Action& action) {
        return !(is_host ? record_->propose(action.command, std::nullopt)
                         : propose(action.command, std::nullopt));
    });
    return actions;
}

Prompt Seated::prompt() const {
    return seating_->prompt_in(view_, sender_.side);
}

Result<> Seated::check_undo() const {
    const std::size_t last = record_->cursor();
    if (last == 0 || record_->step(last).seat != sender_.seat) {
        return refuse("the last step is not yours, so only the host can undo it");
    }
    return record_->position_at(last - 1).and_then([&](const std::unique_ptr<Position>& position) {
        const View before = view_of(*position, sender_);
        const Step& step = record_->step(last);
        const bool saw_dice =
            !step.dice.empty() && step.dice_known_to.value_or(Audience::all()).includes(sender_.viewer);
        const bool saw_more = std::ranges::any_of(view_.pieces(), [&](const Piece* piece) {
            return piece->side != sender_.side && !before.find(piece->id);
        });
        const auto sight = permission_for(*seating_, {before, sender_, step.command, record_->is_hosted()});
        if (!sight) {
            return Result<>(refuse("the last step was a ruling of the host's, so only the host can undo it"));
        }
        // A patrol that finds nothing has learnt as much as one that finds something.
        return saw_dice || saw_more || *sight == Grant::Sight::blind
                   ? refuse("that step showed you something new, so only the host can undo it")
                   : Result<>();
    });
}

Result<> Seated::check_redo() const {
    const std::size_t next = record_->cursor() + 1;
    return next <= record_->length() && record_->step(next).seat == sender_.seat
               ? Result<>()
               : refuse("you have nothing to redo");
}

} // namespace sandtable
