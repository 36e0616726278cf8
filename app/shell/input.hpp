#pragma once

#include "app/ui/surface.hpp"

#include <deque>

namespace sandtable {

/// Carries SDL's mouse, keyboard, touch, clipboard and cursors to and from one surface's ImGui context.
class InputQueue {
public:
    explicit InputQueue(Surface& surface);

    /// Keeps the event if it is input.
    void add(const SDL_Event& event);
    bool is_empty() const { return events_.empty(); }
    bool holds_only_moves() const;

    /// Hands over what one frame can take: any movement, but only up to the next change of a button or key.
    /// ImGui sees states, not events, so a quick click would otherwise be lost.
    void feed_frame();
    void update_cursor();

private:
    /// False if the frame can take no more.
    bool feed(const SDL_Event& event, ui::Frame& frame);
    void feed_pointer(int x, int y);
    void feed_gesture(const SDL_MultiGestureEvent& gesture, ui::Frame& frame);

    using Cursor = std::unique_ptr<SDL_Cursor, decltype(&SDL_FreeCursor)>;

    Surface& surface_;
    std::deque<SDL_Event> events_;
    std::optional<Point> fingers_at_;
    ImGuiMouseCursor cursor_kind_ = ImGuiMouseCursor_Arrow;
    Cursor cursor_{nullptr, SDL_FreeCursor};
};

} // namespace sandtable
