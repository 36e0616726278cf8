#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

/// A platoon's sections as columns, with men who can be dragged from one team to another.
class Organisation {
public:
    void page(Desk& desk, Side side);
    /// The form of the man or team that is picked, or else of the platoon.
    void panel(Desk& desk, Side side);
    /// False if nothing was picked.
    bool unpick() { return !std::holds_alternative<std::monostate>(std::exchange(picked_, {})); }

private:
    void show_section(Desk& desk, Side side, const std::string& section);
    void show_man(Desk& desk, Side side, const Man& man);
    void edit_team(Desk& desk, Side side, const Team& team);
    void edit_platoon(Desk& desk, Side side);

    /// A man's number, or a team's name.
    std::variant<std::monostate, int, std::string> picked_;
};

} // namespace sandtable::platoon
