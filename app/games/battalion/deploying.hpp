#pragma once

#include "app/games/battalion/screen.hpp"
#include "rules/battalion/deployment.hpp"

namespace sandtable::battalion {

/// Puts a hidden formation on the table, company by company, inside the ground that is shaded.
class Deploying {
public:
    void panel(ToolContext& context, const Battalion& battalion);
    void press(ToolContext& context, const Battalion& battalion, Point at) const;
    void turn(Angle by) { turned_ = turned_ + by; }
    /// The company where the pointer is, legal or not.
    Value pending(const State& state, const Battalion& battalion, Point at) const;
    void draw(const ToolContext& context, const Staging& stage, const Battalion& battalion,
              const std::optional<Pointer>& hover) const;

private:
    Deploy order_for(const State& state, const Battalion& battalion, std::optional<Point> at) const;

    int company_ = 0;
    Angle turned_;
    bool anyway_ = false;
};

} // namespace sandtable::battalion
