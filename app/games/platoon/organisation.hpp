#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

/// A platoon's sections as columns, with men who can be dragged from one team to another.
class Organisation {
public:
    void page(ToolContext& context, Side side);
    /// The form of the man or team that is picked, or else of the platoon.
    void panel(ToolContext& context, Side side);
    /// False if nothing was picked.
    bool unpick() { return !std::holds_alternative<std::monostate>(std::exchange(picked_, {})); }

private:
    void show_section(ScreenSeat& seat, Side side, const std::string& section);
    void show_man(ScreenSeat& seat, Side side, const Man& man);
    void edit_team(ScreenSeat& seat, Side side, const Team& team);
    void edit_platoon(ScreenSeat& seat, Side side);

    /// A man's number, or a team's name.
    std::variant<std::monostate, int, std::string> picked_;
};

} // namespace sandtable::platoon
