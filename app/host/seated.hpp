#pragma once

#include "engine/record/record.hpp"
#include "rules/table/seating.hpp"

namespace sandtable {

/// Real dice, as a command gives them.
struct GivenDice {
    std::vector<int> faces;
    bool roll_rest = false;
};

/// Someone who cannot see every target types dice only for those that he can. The program rolls for the
/// others, so that no die goes astray and no refusal names them.
Result<Proposal> propose_as(const Record& record, const View& view, const Value& command,
                            const GivenDice& dice);

/// A game as one seat deals with it. But for the host's, nothing that it gives back was worked out on more
/// than that seat's view.
class Seated {
public:
    /// The record must outlive this, and take no step meanwhile.
    static Result<Seated> at(const Record& record, const Seat& seat);

    const Sender& sender() const { return sender_; }
    const View& view() const { return view_; }

    /// Refuses what only the host may do. The rules have yet to be asked.
    Result<Grant::Sight> leave_for(const Value& command, const std::optional<GivenDice>& dice) const;
    Result<Value> odds(const Value& command) const;
    /// The proposal's reply is the seat's own, with the dice that he may see.
    Result<Proposal> propose(const Value& command, const std::optional<GivenDice>& dice) const;
    /// Those that would be accepted now.
    std::vector<Action> awaited() const;
    Prompt prompt() const;
    /// A player takes back only his own last step, and not one that has shown him anything.
    Result<> check_undo() const;
    Result<> check_redo() const;

private:
    Seated(const Record& record, const Seating& seating, Sender sender);

    Value reply_to(const Value& command, const Proposal& done) const;

    const Record* record_;
    const Seating* seating_;
    Sender sender_;
    View view_;
};

} // namespace sandtable
