#pragma once

#include "app/games/battalion/screen.hpp"
#include "rules/battalion/artillery.hpp"

namespace sandtable::battalion {

/// Who fires, with what, and how: all of a mission but where it falls.
class FireOrder {
public:
    void show(ToolContext& context);

    Side side() const { return side_; }
    void take_side(Side side);
    /// The readiest: one with ammunition, not yet asked, whose observer is with the acting battalion.
    void call_first_battery(const State& state);
    bool is_single() const { return is_single_; }
    Shape shape(const State& state) const { return shape_.value_or(state.options.usual_template); }
    /// Its templates lie abreast about the point. In a view that lacks a battery, plain guns stand in for it.
    Mission mission(const State& state, Point at, Angle facing) const;

    /// The host waives ammunition and the observer's sight.
    bool anyway = false;

private:
    void show_mission(const State& state);
    void show_batteries(const State& state);
    int templates() const { return batteries_.empty() ? templates_ : static_cast<int>(batteries_.size()); }

    Side side_ = Side::red;
    MissionKind kind_ = MissionKind::shoot;
    bool is_single_ = false;
    std::vector<std::string> batteries_;
    // For when no battery is chosen.
    Guns guns_;
    int templates_ = 1;
    std::optional<Shape> shape_;
    /// Between the templates' centres; by the mission's kind if not given.
    std::optional<double> apart_;
};

} // namespace sandtable::battalion
