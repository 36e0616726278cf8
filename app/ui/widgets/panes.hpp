#pragma once

#include "app/scene/colour.hpp"
#include "app/ui/widgets/frame.hpp"

#include <functional>

namespace sandtable::ui {

/// A window with no frame that fills a box. `contents` makes its controls. It has no background, as clearing
/// the whole window to one is much quicker.
void pane(const char* name, const Box& box, Point padding, const std::function<void()>& contents,
          ImGuiWindowFlags flags = 0);
/// Gives the current pane a background of its own.
void fill_pane(Colour colour);

/// A part of a pane that scrolls by itself; a height of 0 takes what is left, and a negative one leaves that
/// much.
void scroller(const char* name, float height, const std::function<void()>& contents);
/// Columns no wider than is good to read, in the middle of a page. Each scrolls by itself.
void columns(std::size_t count, double widest, const std::function<void(std::size_t)>& column);

/// A modal box in the middle of the window. False once it is closed, by Escape or by `contents` returning
/// false.
bool dialog(const char* name, Point size, const std::function<bool()>& contents);

} // namespace sandtable::ui
