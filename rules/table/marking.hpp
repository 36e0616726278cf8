#pragma once

#include "engine/dice/pool_text.hpp"
#include "rules/table/game.hpp"

// The commands that leave marks on the table and take them off.

namespace sandtable {

struct Unpin {
    static constexpr std::string_view name = "unpin";
    /// Every mark, if none is named.
    std::optional<int> mark;

    static void fields(auto field) { field("mark", &Unpin::mark, {.min = 1}); }
};

/// Aims a template, and lays it where the dice take it.
struct Scatter {
    static constexpr std::string_view name = "scatter";
    Stencil stencil;
    Point at{};
    Angle facing;
    /// How far it goes, in the map's unit.
    std::string roll = "2d6";
    /// The scatter die has hits as well as arrows.
    bool can_hit = true;

    static void fields(auto field) {
        field("shape", &Scatter::stencil, {.required = true});
        field("at", &Scatter::at, {.required = true});
        field("facing", &Scatter::facing);
        field("roll", &Scatter::roll, {.longest = longest_pool_text});
        field("can_hit", &Scatter::can_hit);
    }
};

/// Refuses any roll but a plain total.
Result<Pool> scatter_pool(std::string_view roll, bool can_hit);

Result<Value> carry_out(Game& game, const Scatter& aimed, Play& play);
Result<Value> carry_out(Game& game, const Ruler& ruler, Play& play);
Result<Value> carry_out(Game& game, const Ring& ring, Play& play);
Result<Value> carry_out(Game& game, const Template& laid, Play& play);
Result<Value> carry_out(Game& game, const Unpin& unpin, Play& play);

/// Takes off the rulers and rings of pieces that are not in the game, and forgets rulings about them.
/// This is also what keeps a hidden piece's marks out of a view.
void drop_orphaned_marks(Game& game);

} // namespace sandtable
