#pragma once

#include "app/ui/tools/tool.hpp"
#include "rules/table/formation.hpp"

namespace sandtable {

/// Selecting with the pointer, and dragging, turning or wheeling the selection. Each gesture is one undo
/// step.
class GroupDrag {
public:
    void press(ToolContext& context, const Pointer& pointer);
    /// For a piece that moves with its `fellows`, who include it: a drag takes them all, or with Shift only
    /// it.
    void press_among(ToolContext& context, const Pointer& pointer, const PieceId& id,
                     std::vector<PieceId> fellows);
    void drag(const Pointer& pointer);
    /// It sends `order`, if that is given, in place of the pending moves.
    void release(ToolContext& context, const Value& order = {});
    bool cancel();

    Value pending(const ToolContext& context) const;
    void draw(const ToolContext& context, const Staging& stage, const std::optional<Pointer>& hover) const;

private:
    enum class Grip { box, body, turn, left_corner, right_corner };

    struct Gesture {
        Grip grip = Grip::box;
        Pointer start;
        Point now{};
        /// The piece that was pressed.
        PieceId held;
        /// False until the pointer has gone far enough for this not to be a click.
        bool moving = false;
    };

    static std::vector<std::pair<Grip, Point>> handles(Group group, Length reach);
    Point offset(const ToolContext& context) const;
    Wheel wheel(const ToolContext& context, Group group) const;
    void draw_measure(const ToolContext& context, const Staging& stage) const;

    std::optional<Gesture> gesture_;
};

/// Sends some moves as the game would have them.
void submit_moves(ToolContext& context, const Value& moves);
/// Turns the selection about its centre.
void turn_selection(ToolContext& context, Angle by);

} // namespace sandtable
