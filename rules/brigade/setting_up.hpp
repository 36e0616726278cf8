#pragma once

#include "rules/brigade/state.hpp"

// The commands that lay out forces, wire and telephone lines.

namespace sandtable::brigade {

enum class Preset { battalion, brigade, division };

constexpr auto names_of(Preset /*tag*/) {
    return names("battalion", "brigade", "division");
}

/// A whole formation with its HQs, lines and guns, drawn up behind a point of its front. Red's is British,
/// and Blue's German, where a regiment stands for the brigade.
struct Formation {
    static constexpr std::string_view name = "formation";
    Side side = Side::red;
    Preset preset = Preset::brigade;
    Point at{};

    static void fields(auto field) {
        field("side", &Formation::side, {.required = true});
        field("preset", &Formation::preset);
        field("at", &Formation::at, {.required = true});
    }
};

/// The pieces and lines that it would add.
Result<Dispositions> check(const State& state, const Formation& order);
Value resolve(State& state, const Dispositions& raised, Play& play);

/// Takes platoons from a company to make another, side by side.
struct Split {
    static constexpr std::string_view name = "split";
    PieceId id;
    int platoons = 2;

    static void fields(auto field) {
        field("id", &Split::id, {.required = true});
        field("platoons", &Split::platoons, {.min = 1, .max = 7});
    }
};

Result<Split> check(const State& state, const Split& order);
Value resolve(State& state, const Split& order, Play& play);

/// Wire is laid in belts of about a beaten zone's width.
inline constexpr Length longest_belt = metres(250);

/// Lays wire along points or, with a number, sets the stage of one belt.
struct LayWire {
    static constexpr std::string_view name = "wire";
    std::optional<int> number;
    Side side = Side::blue;
    std::vector<Point> points;
    Wire stage = Wire::uncut;

    static void fields(auto field) {
        field("number", &LayWire::number, {.min = 1});
        field("side", &LayWire::side);
        field("points", &LayWire::points, {.longest = 1000});
        field("stage", &LayWire::stage);
    }
};

Result<LayWire> check(const State& state, const LayWire& order);
Value resolve(State& state, const LayWire& order, Play& play);

/// Lays a telephone line, or takes the place of the one between those HQs.
struct LayLine : Line {
    static constexpr std::string_view name = "line";
};

Result<LayLine> check(const State& state, const LayLine& order);
Value resolve(State& state, const LayLine& order, Play& play);

} // namespace sandtable::brigade
