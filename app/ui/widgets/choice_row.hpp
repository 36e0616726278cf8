#pragma once

#include "app/ui/widgets/form_editor.hpp"

namespace sandtable::ui {

/// A labelled dropdown of an enum's names. True if the player has picked another.
template <NamedEnum Enum>
bool choice_row(std::string_view label, Enum& value, std::size_t first_few = enum_names<Enum>.size()) {
    row_label(label);
    const auto before = static_cast<std::size_t>(value);
    const std::size_t now =
        dropdown(label, std::span(enum_names<Enum>).first(first_few), before).value_or(before);
    value = static_cast<Enum>(now);
    return now != before;
}

/// Buttons in rows of `across`, with one lit. Gives the index of the one clicked.
inline std::optional<std::size_t> button_grid(std::span<const std::string_view> labels,
                                              std::optional<std::size_t> lit, std::size_t across) {
    const float width = share_of_row(across);
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (index % across != 0) {
            ImGui::SameLine();
        }
        const Scope scope(index);
        clicked = button(labels[index], {.width = width, .lit = index == lit}) ? index : clicked;
    }
    return clicked;
}

} // namespace sandtable::ui
