#pragma once

#include "app/scene/colour.hpp"
#include "app/ui/widgets/frame.hpp"

// Our controls. Any text may be a player's own: it is never used as a format, and "##" in it hides nothing.

namespace sandtable::ui {

/// Wraps at the edge of the panel.
void text(std::string_view words, Colour colour = colours::text, ImFont* font = nullptr);
/// Small and quiet.
void note(std::string_view words);
void title(std::string_view words, Colour colour = colours::text);
/// Starts a section of a panel.
void heading(std::string_view words);
/// Why something cannot be done.
void problem(std::string_view reason);
/// For the last control.
void tooltip(std::string_view words);
void gap(double size = 4);

/// Draws one line inside a box, cut off at its edge; `align` runs from 0 (left) to 1 (right).
void draw_text(const Box& box, std::string_view words, Colour colour, ImFont* font, double align = 0);
double text_width(std::string_view words, ImFont* font);
Box last_box();
/// Records the last control as a landmark.
void mark(std::string_view label);

/// Gives the controls made in its lifetime ids of their own.
class Scope {
public:
    explicit Scope(std::string_view name);
    explicit Scope(std::size_t number);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();
};

struct ButtonLook {
    /// 0 fits the words; `full_width` fills the row.
    float width = 0;
    std::string_view icon;
    bool icon_only = false;
    /// The main action, or the chosen one of several.
    bool lit = false;
    /// With no plate until it is pointed at.
    bool flat = false;
    bool enabled = true;
    std::string_view tip;
};

inline constexpr float full_width = -1;

/// The width of each of `count` controls that share the rest of the row.
float share_of_row(std::size_t count);

bool button(std::string_view label, const ButtonLook& look = {});
bool checkbox(std::string_view label, bool checked);

/// A row of buttons with one lit. Gives the index of the one clicked.
std::optional<std::size_t> segments(std::span<const std::string_view> choices, std::size_t chosen);
std::optional<std::size_t> dropdown(std::string_view label, std::span<const std::string_view> choices,
                                    std::optional<std::size_t> chosen, float width = full_width);

template <NamedEnum Enum>
bool choose(Enum& value, std::size_t first_few = enum_names<Enum>.size()) {
    const auto clicked =
        segments(std::span(enum_names<Enum>).first(first_few), static_cast<std::size_t>(value));
    value = clicked ? static_cast<Enum>(*clicked) : value;
    return clicked.has_value();
}

/// Gives the new text when the player presses Enter or leaves the field.
std::optional<std::string> text_field(std::string_view label, const std::string& value,
                                      float width = full_width);
/// Changes `value` with every key. True when Enter is pressed in it.
bool live_text_field(std::string_view label, std::string& value, std::string_view hint,
                     float width = full_width, ImGuiInputTextFlags flags = 0);

} // namespace sandtable::ui
