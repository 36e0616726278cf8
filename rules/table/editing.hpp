#pragma once

#include "rules/table/game.hpp"

// The commands that every game has, for setting up and for the host's corrections.

namespace sandtable {

struct Move {
    static constexpr std::string_view name = "move";
    PieceId id;
    Point to{};
    std::optional<Angle> facing;

    static void fields(auto field) {
        field("id", &Move::id, {.required = true});
        field("to", &Move::to, {.required = true});
        field("facing", &Move::facing);
    }
};

struct Turn {
    static constexpr std::string_view name = "turn";
    PieceId id;
    Angle facing;

    static void fields(auto field) {
        field("id", &Turn::id, {.required = true});
        field("facing", &Turn::facing, {.required = true});
    }
};

struct Remove {
    static constexpr std::string_view name = "remove";
    PieceId id;

    static void fields(auto field) { field("id", &Remove::id, {.required = true}); }
};

/// Gives a piece another id.
struct Rename {
    static constexpr std::string_view name = "rename";
    PieceId id;
    PieceId to;

    static void fields(auto field) {
        field("id", &Rename::id, {.required = true});
        field("to", &Rename::to, {.required = true});
    }
};

/// Several commands as one step: all are done, or none.
struct Together {
    static constexpr std::string_view name = "together";
    std::vector<Value> commands;

    static void fields(auto field) {
        field("commands", &Together::commands, {.required = true, .longest = max_pieces});
    }
};

// These carry another struct's fields, so they have no struct of their own.
inline constexpr std::string_view place_name = "place";
inline constexpr std::string_view edit_name = "edit";
inline constexpr std::string_view options_name = "options";
Value place_command(const Value& piece);
Value edit_command(const PieceId& id, const Value& changes);
Value options_command(const Value& changes);

/// The one command, or a `together` of several.
Value as_one_step(std::vector<Value> commands);

struct SharedCommand {
    /// What part it has in a game. Setting up that conceals may hide a piece from some who knew of it.
    enum class Part { setting_up, concealing, play };

    std::string_view name;
    Result<Value> (*perform)(Game&, const Value& fields, Play&);
    Part part = Part::setting_up;
    /// It names pieces only through `report_about`, so that the fog can wait for the end of a run of them.
    bool only_arranges = false;
    /// Null for a command that rolls nothing.
    Result<Value> (*odds)(const Value& fields) = nullptr;
};

std::span<const SharedCommand> shared_commands();

} // namespace sandtable
