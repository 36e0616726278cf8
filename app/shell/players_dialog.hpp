#pragma once

#include "app/host/library.hpp"
#include "app/host/session.hpp"

namespace sandtable {

enum class Party { host, two_people, phones, one_and_computer };

/// Asks who is playing a scenario, before any of it has been shown.
class PlayersDialog {
public:
    /// Refuses a scenario that cannot be set up.
    static Result<PlayersDialog> open(NewGame order);

    /// False once it is closed.
    bool show();

    const NewGame& order() const { return order_; }
    /// None if he changed his mind.
    std::optional<Party> choice() const { return choice_; }

private:
    PlayersDialog(NewGame order, const View& whole, const Seating& seating);

    NewGame order_;
    std::string title_;
    bool has_computer_;
    /// The scenario was made for one.
    bool is_solo_;
    bool has_many_sides_;
    std::optional<Party> choice_;
};

/// Sets a game that has just been started up for them.
Result<> seat_players(Session& session, Party party);

} // namespace sandtable
