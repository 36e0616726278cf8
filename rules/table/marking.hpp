#pragma once

#include "rules/table/game.hpp"

// The commands that leave marks on the table and take them off.

namespace sandtable {

struct Unpin {
    static constexpr std::string_view name = "unpin";
    /// Every mark, if none is named.
    std::optional<int> mark;

    static void fields(auto field) { field("mark", &Unpin::mark, {.min = 1}); }
};

Result<Value> carry_out(Game& game, const Ruler& ruler, Play& play);
Result<Value> carry_out(Game& game, const Ring& ring, Play& play);
Result<Value> carry_out(Game& game, const Template& laid, Play& play);
Result<Value> carry_out(Game& game, const Unpin& unpin, Play& play);

/// Takes off the rulers and rings of pieces that are not in the game, and forgets rulings about them.
/// This is also what keeps a hidden piece's marks out of a view.
void drop_orphaned_marks(Game& game);

} // namespace sandtable
