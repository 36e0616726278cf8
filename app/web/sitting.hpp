#pragma once

#include "app/host/session.hpp"
#include "app/web/game_phone.hpp"

namespace sandtable::web {

/// All that one seat may be told at one moment. Whatever is sent to a phone is made from this and nothing
/// else.
struct Sitting {
    SeatOffer seat;
    View view;
    const Seating* seating = nullptr;
    bool is_hosted = true;
    bool types_dice = false;
    Units units;
    /// The latest entries, newest first.
    std::vector<LogEntry> log;
    std::vector<Action> awaited;

    Prompt prompt() const { return seating->prompt_in(view, seat.sender.side); }
    /// Changes whenever the seat hears of something.
    int moment() const;
};

/// Never the host's. The public's is last.
std::vector<SeatOffer> seats_in(const GamePhone& game, const View& whole);
/// Its name among the keys.
std::string key_name(const Sender& sender);

/// With no host, an HQ has the same chores as its side. Trying each is slow, so `sides` saves doing it again.
Sitting sitting_for(Session& session, const SeatOffer& seat, bool types_dice, Unit unit,
                    const Sitting* sides = nullptr);
/// Takes a phone's command to the door, as that seat's whatever it says of itself. `moment` is the one that
/// it was made at.
Result<Value> run_for(Session& session, const Sitting& sitting, Value command, int moment);

} // namespace sandtable::web
