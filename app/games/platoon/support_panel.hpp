#pragma once

#include "app/games/platoon/screen.hpp"
#include "rules/platoon/supports.hpp"

namespace sandtable::platoon {

/// Picks a support to put on the table. It stays shut until asked for, as the list is a secret.
class SupportPanel {
public:
    void show(ScreenSeat& seat, Side side);
    /// True if it was open.
    bool shut();

    bool is_open() const { return is_open_; }
    /// The one that a click on the table would deploy, but for where and which way.
    const std::optional<DeploySupport>& in_hand() const { return in_hand_; }

private:
    void take(const State& state, Side side, const std::string& name);

    bool is_open_ = false;
    std::string other_;
    std::optional<DeploySupport> in_hand_;
};

} // namespace sandtable::platoon
