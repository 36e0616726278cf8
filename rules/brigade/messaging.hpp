#pragma once

#include "rules/brigade/state.hpp"

// The commands that write, change and show messages.

namespace sandtable::brigade {

/// A pigeon's message must be short.
inline constexpr std::size_t longest_pigeon_text = 160;

struct Send {
    static constexpr std::string_view name = "send";
    PieceId from;
    PieceId to;
    /// The telephone if a line is through, and else a runner.
    std::optional<Means> means;
    /// An order writes its own if none is given.
    std::string text;
    std::optional<Order> order;

    static void fields(auto field) {
        field("from", &Send::from, {.required = true});
        field("to", &Send::to, {.required = true});
        field("means", &Send::means);
        field("text", &Send::text, {.longest = Slip::longest_text});
        field("order", &Send::order);
    }
};

Result<Send> check(const State& state, const Send& order);
Value resolve(State& state, const Send& order, Play& play);

/// The umpire rewrites a message, or rules that one on its way has arrived or is lost.
struct AmendMessage {
    static constexpr std::string_view name = "message";
    int number = 0;
    std::optional<std::string> text;
    std::optional<Fate> fate;

    static void fields(auto field) {
        field("number", &AmendMessage::number, {.required = true, .min = 1});
        field("text", &AmendMessage::text, {.longest = Slip::longest_text});
        field("fate", &AmendMessage::fate);
    }
};

Result<AmendMessage> check(const State& state, const AmendMessage& order);
Value resolve(State& state, const AmendMessage& order, Play& play);

/// Notes that the players have been given their new slips.
struct HandOver {
    static constexpr std::string_view name = "hand-over";
    /// Every HQ if not given.
    std::optional<PieceId> hq;

    static void fields(auto field) { field("hq", &HandOver::hq); }
};

Result<HandOver> check(const State& state, const HandOver& order);
Value resolve(State& state, const HandOver& order, Play& play);

/// A side's umpire lets an HQ have a slip. It is known by its words, as he is given no numbers.
struct Release {
    static constexpr std::string_view name = "release";
    PieceId hq;
    std::string slip;
    /// In place of those words.
    std::optional<std::string> text;

    static void fields(auto field) {
        field("hq", &Release::hq, {.required = true});
        field("slip", &Release::slip, {.longest = Slip::longest_text});
        field("text", &Release::text, {.longest = Slip::longest_text});
    }
};

Result<Release> check(const State& state, const Release& order);
Value resolve(State& state, const Release& order, Play& play);

/// HQ by HQ, and each one's in the order that they came.
std::vector<const Message*> to_hand_over(const State& state, const std::optional<PieceId>& hq = std::nullopt);

/// Chooses what the public screen shows: the clock, the clean map, or the slip of a message that has arrived.
struct ShowToRoom {
    static constexpr std::string_view name = "screen";
    Screen shows = Screen::clock;
    std::optional<int> number;

    static void fields(auto field) {
        field("shows", &ShowToRoom::shows, {.required = true});
        field("number", &ShowToRoom::number, {.min = 1});
    }
};

Result<ShowToRoom> check(const State& state, const ShowToRoom& order);
Value resolve(State& state, const ShowToRoom& order, Play& play);

/// In the order that they came. An HQ with no players in it needs nobody to read for it.
std::vector<const Message*> read_by_players(const State& state);

} // namespace sandtable::brigade
