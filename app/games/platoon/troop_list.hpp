#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

/// A platoon's leaders, teams and supports, each with buttons that mark what has happened to it in this game.
class TroopList {
public:
    struct Pick {
        Side side = Side::red;
        /// A team, or a leader's section.
        std::string group;
        std::optional<int> leader;
        /// In place of those two.
        std::optional<PieceId> support;
        bool operator==(const Pick&) const = default;
    };

    /// True if a row has just been picked.
    bool show(ToolContext& context, Side side);
    /// Both sides', as a page.
    void show_both(ToolContext& context);

    std::optional<Pick> picked;

private:
    void show_leader(ScreenSeat& seat, Side side, const Man& man);
    void show_deeds(ScreenSeat& seat, Side side, const Man& man);
    void show_team(ScreenSeat& seat, Side side, const Team& team);
    void show_support(ScreenSeat& seat, const Figure& figure);
    /// Gives whether it is the one picked.
    bool show_name(const Pick& pick, std::string_view label, std::string_view aside, Colour colour);

    bool is_citing_ = false;
    int agreed_dice_ = 1;
};

} // namespace sandtable::platoon
