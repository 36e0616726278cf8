#pragma once

#include "rules/table/view.hpp"
#include <atomic>

// What a player may do, and what the game is waiting for him to do. All of it is worked out on his own view.

namespace sandtable {

/// A seat, and what it stands for in the game in play.
struct Sender {
    Seat seat;
    Viewer viewer = Viewer::umpire;
    /// Neutral for the host and the public.
    Side side = Side::neutral;
    /// For a seat that speaks for only one piece of its side.
    std::optional<PieceId> hq;
};

/// A command as it reaches the door.
struct Petition {
    const View& view;
    const Sender& sender;
    const Value& command;
    bool is_hosted = true;

    /// The field must be the id of one of the sender's pieces.
    Result<> owns(std::string_view field) const;
    /// The field `side` must be the sender's.
    Result<> is_own_side() const;
    /// Refuses if the game is waiting for the other side. Neutral stands for either.
    Result<> is_turn_of(Side side) const;
};

/// Leave for a side to send one command. Whatever has none is the host's alone.
struct Grant {
    /// What a blind one does turns on things that its sender cannot see. It gets no reply, and he rolls no
    /// dice.
    enum class Sight { seen, blind };

    std::string_view verb;
    /// Those that a player may fill in. Any other is a ruling of the host's.
    std::vector<std::string_view> fields;
    Result<> (*allows)(const Petition& petition) = nullptr;
    Sight sight = Sight::seen;
};

/// Something that takes the game forward.
struct Action {
    std::string label;
    /// Complete, with a sensible value for anything that a player would choose.
    Value command;
    /// The fields that he would choose.
    std::vector<std::string> asks;

    static void fields(auto field) {
        field("label", &Action::label);
        field("command", &Action::command);
        field("asks", &Action::asks);
    }
};

/// Whose move it is, and why, in words that both sides may read.
struct Prompt {
    /// Neutral if either side can go on.
    Side side = Side::neutral;
    /// "Blue must test discipline". Empty in a game that keeps no order of play.
    std::string why;
};

/// The program as one of the players.
struct Opposition {
    /// The command that sets it against one person, or takes it out of the game; null if that is so already.
    Value (*engage)(const View& whole, bool plays) = nullptr;
    /// Whether it plays any side.
    bool (*is_engaged)(const View& view) = nullptr;
    // The rest are for one that takes turns.
    /// The side that it plays and that play is waiting for.
    std::optional<Side> (*to_move)(const View& view) = nullptr;
    /// From that side's own view. Setting `hurry` from another thread cuts the thinking short.
    Value (*move)(const View& own, Side side, const std::atomic<bool>& hurry) = nullptr;
    /// For a person who has nothing left to do but say so; null if he has.
    Value (*forced_move)(const View& own, Side side) = nullptr;
};

/// How a game seats its players.
struct Seating {
    /// The first for a command is the one that counts.
    std::vector<Grant> grants;
    /// The host's chores, which fall to the players when they have none. These come before the others.
    std::vector<Grant> unhosted;
    /// Commands after which a player has done for now, if the move has passed to the other.
    std::vector<std::string_view> yields;
    /// It may list some that the rules would refuse: the door tries each before it is offered.
    std::vector<Action> (*actions)(const View& view, const Sender& sender) = nullptr;
    /// If both sides are waited for, it names `first`.
    Prompt (*prompt)(const View& view, Side first) = nullptr;
    /// The side of a piece that has a seat of its own; none if it has not.
    std::optional<Side> (*seated_piece)(const View& whole, const PieceId& id) = nullptr;
    Opposition computer;

    bool has_computer_in(const View& view) const { return computer.is_engaged && computer.is_engaged(view); }
    /// `first` may be neutral.
    Prompt prompt_in(const View& view, Side first) const {
        return prompt ? prompt(view, first == Side::neutral ? Side::red : first) : Prompt();
    }
    /// A `together` does if any part does.
    bool is_yield(const Value& command) const;
};

/// Adds leave to move, turn and take off one's own pieces, and to roll dice for all to see; and with no host,
/// to mark the table.
Seating with_table_grants(Seating seating);

/// Neutral for the umpire and the public.
Side side_of(Viewer viewer);

Result<Sender> sender_at(const Seating& seating, const Game& game, const Seat& seat);

/// For any sender but the host.
Result<Grant::Sight> permission_for(const Seating& seating, const Petition& petition);

// The usual conditions of a grant.

inline Result<> is_for_own_piece(const Petition& petition) {
    return petition.owns("id");
}

inline Result<> is_by_own_piece(const Petition& petition) {
    return petition.owns("by");
}

/// Each of the `moves`.
Result<> moves_own_pieces(const Petition& petition);

inline Result<> is_for_own_side(const Petition& petition) {
    return petition.is_own_side();
}

} // namespace sandtable
