#pragma once

#include "app/paper/rosters/roster.hpp"
#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

/// A roster that has been opened, and what it would do, for the player to check and correct.
class RosterPreview {
public:
    explicit RosterPreview(std::string bytes) : bytes_(std::move(bytes)) {}

    /// Gives the roster once the player has said to bring it in.
    std::optional<rosters::Intake> panel(ToolContext& context, Side side);
    /// The rows, under a choice of meaning for each column.
    void page();

private:
    void keep_up(const ToolContext& context, Side side);
    void show_choices();
    void show_headings();
    void show_row(std::size_t index, std::span<const std::string> cells) const;

    std::string bytes_;
    /// A place in the list of encodings, once the player has chosen.
    std::optional<std::size_t> encoding_;
    rosters::Columns columns_;
    bool keeps_cards_ = false;
    std::optional<Result<rosters::RosterFile>> file_;
    rosters::Layout layout_;
    Result<rosters::Intake> intake_;
    /// What `intake_` was worked out for: the layout, the side and the game's step.
    std::optional<std::tuple<rosters::Layout, Side, std::size_t>> worked_for_;
};

} // namespace sandtable
