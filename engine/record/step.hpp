#pragma once

#include "engine/record/position.hpp"

namespace sandtable {

/// A command, and what came of it.
struct Played {
    static constexpr bool is_terse = true;
    Value command;
    std::vector<Roll> dice;
    /// Who may know that any dice were thrown, unless that is everyone.
    std::optional<Audience> dice_known_to;
    std::vector<Event> events;
    /// It only sets the table up, and is no part of the play.
    bool sets_up = false;
    std::vector<Concealment> conceals;

    static void fields(auto field) {
        constexpr About many{.longest = 1'000'000};
        field("command", &Played::command);
        field("dice", &Played::dice, many);
        field("dice_known_to", &Played::dice_known_to);
        field("events", &Played::events, many);
        field("sets_up", &Played::sets_up);
        field("conceals", &Played::conceals);
    }
};

struct Performance {
    Played played;
    Value reply;
    std::unique_ptr<Position> after;
};

/// Carries a command out on a copy of the position.
Result<Performance> perform_on(const Position& before, const Value& command, Dice& dice);

/// What a correction made of an earlier step. Only the step that was corrected has a command and all its
/// dice; another has just the dice that it was found to lack. One that is struck out or broken has no events.
struct Revision : Played {
    enum class Kind { corrected, struck_out, changed, broken };

    /// Counts from 1.
    int step = 0;
    Kind kind = Kind::changed;
    /// Why a broken step no longer holds.
    std::string fault;

    static void fields(auto field) {
        field("step", &Revision::step, {.required = true, .min = 1});
        field("kind", &Revision::kind, {.required = true});
        Played::fields(field);
        field("fault", &Revision::fault);
    }
};

constexpr auto names_of(Revision::Kind /*tag*/) {
    return names("corrected", "struck-out", "changed", "broken");
}

/// One thing that undo takes back.
struct Step : Played {
    Seat seat;
    /// Whether the dice were real ones.
    bool typed = false;
    /// How many dice the program has rolled in the game, this step's included.
    std::int64_t drawn = 0;
    Value forward;
    Value back;
    /// Only a correction has any.
    std::vector<Revision> revisions;

    static void fields(auto field) {
        field("seat", &Step::seat);
        Played::fields(field);
        field("typed", &Step::typed);
        field("drawn", &Step::drawn, {.min = 0, .max = 1e15});
        field("forward", &Step::forward, {.required = true});
        field("back", &Step::back, {.required = true});
        field("revisions", &Step::revisions, {.longest = 1'000'000});
    }
};

} // namespace sandtable
