#pragma once

#include <array>
#include <string_view>

// Characters of Font Awesome 4.7. `all` is what gets loaded.

namespace sandtable::icons {

inline constexpr std::string_view arrow = "\uF245";
inline constexpr std::string_view bomb = "\uF1E2";
inline constexpr std::string_view book = "\uF02D";
inline constexpr std::string_view sliders = "\uF1DE";
inline constexpr std::string_view crosshairs = "\uF05B";
inline constexpr std::string_view cubes = "\uF1B2";
inline constexpr std::string_view bullseye = "\uF140";
inline constexpr std::string_view eye = "\uF06E";
inline constexpr std::string_view bulb = "\uF0EB";
inline constexpr std::string_view check = "\uF00C";
inline constexpr std::string_view forward = "\uF04E";
inline constexpr std::string_view play = "\uF04B";
inline constexpr std::string_view star = "\uF005";
inline constexpr std::string_view users = "\uF0C0";
inline constexpr std::string_view file = "\uF016";
inline constexpr std::string_view fit = "\uF0B2";
inline constexpr std::string_view flag = "\uF024";
inline constexpr std::string_view folder = "\uF07B";
inline constexpr std::string_view history = "\uF1DA";
inline constexpr std::string_view home = "\uF015";
inline constexpr std::string_view keyboard = "\uF11C";
inline constexpr std::string_view open = "\uF07C";
inline constexpr std::string_view place = "\uF234";
inline constexpr std::string_view redo = "\uF01E";
inline constexpr std::string_view ring = "\uF1CE";
inline constexpr std::string_view ruler = "\uF07E";
inline constexpr std::string_view save = "\uF0C7";
inline constexpr std::string_view screen = "\uF26C";
inline constexpr std::string_view shapes = "\uF247";
inline constexpr std::string_view trash = "\uF1F8";
inline constexpr std::string_view undo = "\uF0E2";
inline constexpr std::string_view warning = "\uF071";

inline constexpr std::array all{arrow, bomb,    book, sliders, crosshairs, cubes,  bullseye, eye,
                                file,  fit,     flag, folder,  history,    home,   keyboard, open,
                                place, redo,    ring, ruler,   save,       screen, shapes,   trash,
                                undo,  warning, bulb, check,   forward,    play,   star,     users};

} // namespace sandtable::icons
