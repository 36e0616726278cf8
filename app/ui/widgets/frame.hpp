#pragma once

#include "engine/geometry/polygon.hpp"
#include "rules/table/units.hpp"

#include <SDL_keycode.h>
#include <imgui.h>

#include <string>
#include <vector>

namespace sandtable::ui {

struct Fonts {
    ImFont* body = nullptr;
    ImFont* small = nullptr;
    ImFont* strong = nullptr;
    ImFont* title = nullptr;
    /// Only digits and a colon.
    ImFont* clock = nullptr;
};

struct KeyPress {
    SDL_Keycode key = SDLK_UNKNOWN;
    /// Ctrl, or Command on a Mac.
    bool ctrl = false;
    bool shift = false;

    bool operator==(const KeyPress&) const = default;
};

/// Where a control was drawn, under the words that a player would know it by. Tests click by these.
struct Landmark {
    std::string label;
    Box box;
};

/// What widgets know of their window beyond what Dear ImGui holds.
struct Frame {
    double scale = 1;
    Fonts fonts;
    /// False while the frame only takes input, and nothing of it will be shown.
    bool drawing = true;
    /// What the positions and sizes in forms are in.
    Units units;
    /// Why a field has not taken what was just typed in it; empty text if it has. The window tells the
    /// player.
    std::optional<std::string> complaint;

    /// This frame's key and text, unless a text field has the keyboard.
    std::optional<KeyPress> key;
    std::string typed;
    /// Two fingers on a touch screen or trackpad: the change of their spread as a factor, and their travel.
    double pinch = 1;
    Point swipe{};

    std::vector<Landmark> landmarks;
    /// The text in the field being edited, which is not yet anyone's value.
    ImGuiID draft_owner = 0;
    std::string draft;
};

/// That of the current ImGui context.
inline Frame& frame() {
    return *static_cast<Frame*>(ImGui::GetIO().UserData);
}

/// A size at the usual scale, in pixels.
inline float px(double size) {
    return static_cast<float>(size * frame().scale);
}

/// True once for a press, so that the first to ask has it.
inline bool pressed(KeyPress press) {
    const bool matches = frame().key == press;
    if (matches) {
        frame().key.reset();
    }
    return matches;
}

/// The way that an arrow key points, if one was pressed.
inline std::optional<Point> pressed_arrow(bool shift) {
    for (const auto& [key, way] : {std::pair(SDLK_LEFT, Point(-1, 0)), std::pair(SDLK_RIGHT, Point(1, 0)),
                                   std::pair(SDLK_UP, Point(0, -1)), std::pair(SDLK_DOWN, Point(0, 1))}) {
        if (pressed({.key = key, .shift = shift})) {
            return way;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ui
