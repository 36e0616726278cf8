#pragma once

#include "app/paper/game_papers.hpp"
#include "rules/table/rule_file/engagement.hpp"
#include "rules/table/seating.hpp"

namespace sandtable {

namespace web {

class Panel;

/// A seat that a phone can take.
struct SeatOffer {
    Sender sender;
    std::string title;
    /// A flag among the game's options that is about this seat, for the host to find beside it.
    std::string_view option;
};

struct NamedPage {
    std::string_view name;
    void (*show)(Panel& panel) = nullptr;
};

/// What a game's own part of a phone shows. Each has a usual form if it is left out.
struct PhonePages {
    /// With nothing in hand.
    void (*home)(Panel& panel) = nullptr;
    /// For a piece that has been tapped; and if it is the player's own, for any enemy that he tapped next.
    void (*piece)(Panel& panel, const Piece& piece, const Piece* target) = nullptr;
    /// For one of his own that is being dragged. With none, nothing can be.
    void (*move)(Panel& panel, const Piece& piece) = nullptr;
    std::span<const NamedPage> others;
    /// In place of the one that the window shows.
    Scene (*scene)(const View& view) = nullptr;
    /// In place of one for each side.
    std::vector<SeatOffer> (*seats)(const View& whole) = nullptr;
    /// The phone buzzes when this grows.
    int (*arrivals)(const View& view) = nullptr;
};

} // namespace web

/// How a game that takes a rule file hands its units to it.
struct RulePlay {
    Result<rule_file::Combatant> (*combatant)(const View& view, const PieceId& figure) = nullptr;
    Result<rule_file::Engagement> (*engage)(const View& view, const rule_file::Attack& order) = nullptr;
    /// Among the embedded rule files, the one for a player to start his own from.
    std::string_view starter;
};

/// One game on a phone: the third part of its descriptor.
struct GamePhone : GamePapers {
    web::PhonePages phone;
    RulePlay rule_play;
};

} // namespace sandtable
