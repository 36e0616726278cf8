#pragma once

#include <array>
#include <string_view>

// Characters of Font Awesome 4.7. `all` is what gets loaded.

namespace sandtable::icons {

inline constexpr std::string_view arrow = "\uF245";
inline constexpr std::string_view bell = "\uF0F3";
inline constexpr std::string_view bomb = "\uF1E2";
inline constexpr std::string_view book = "\uF02D";
inline constexpr std::string_view brush = "\uF1FC";
inline constexpr std::string_view bulb = "\uF0EB";
inline constexpr std::string_view bullseye = "\uF140";
inline constexpr std::string_view check = "\uF00C";
inline constexpr std::string_view clock = "\uF017";
inline constexpr std::string_view cross = "\uF00D";
inline constexpr std::string_view crosshairs = "\uF05B";
inline constexpr std::string_view cubes = "\uF1B2";
inline constexpr std::string_view down = "\uF063";
inline constexpr std::string_view envelope = "\uF0E0";
inline constexpr std::string_view eye = "\uF06E";
inline constexpr std::string_view file = "\uF016";
inline constexpr std::string_view fire = "\uF06D";
inline constexpr std::string_view fit = "\uF0B2";
inline constexpr std::string_view flag = "\uF024";
inline constexpr std::string_view folder = "\uF07B";
inline constexpr std::string_view forward = "\uF04E";
inline constexpr std::string_view gavel = "\uF0E3";
inline constexpr std::string_view grid = "\uF0CE";
inline constexpr std::string_view history = "\uF1DA";
inline constexpr std::string_view home = "\uF015";
inline constexpr std::string_view keyboard = "\uF11C";
inline constexpr std::string_view ladder = "\uF0CB";
inline constexpr std::string_view last = "\uF050";
inline constexpr std::string_view link = "\uF0C1";
inline constexpr std::string_view map = "\uF279";
inline constexpr std::string_view medal = "\uF0A3";
inline constexpr std::string_view moon = "\uF186";
inline constexpr std::string_view open = "\uF07C";
inline constexpr std::string_view pause = "\uF04C";
inline constexpr std::string_view pencil = "\uF040";
inline constexpr std::string_view phone = "\uF10B";
inline constexpr std::string_view picture = "\uF03E";
inline constexpr std::string_view place = "\uF234";
inline constexpr std::string_view plane = "\uF072";
inline constexpr std::string_view play = "\uF04B";
inline constexpr std::string_view plus = "\uF067";
inline constexpr std::string_view print = "\uF02F";
inline constexpr std::string_view redo = "\uF01E";
inline constexpr std::string_view ring = "\uF1CE";
inline constexpr std::string_view ruler = "\uF07E";
inline constexpr std::string_view save = "\uF0C7";
inline constexpr std::string_view screen = "\uF26C";
inline constexpr std::string_view search = "\uF1E5";
inline constexpr std::string_view shapes = "\uF247";
inline constexpr std::string_view shield = "\uF132";
inline constexpr std::string_view signpost = "\uF277";
inline constexpr std::string_view sitemap = "\uF0E8";
inline constexpr std::string_view sliders = "\uF1DE";
inline constexpr std::string_view star = "\uF005";
inline constexpr std::string_view step = "\uF051";
inline constexpr std::string_view trash = "\uF1F8";
inline constexpr std::string_view undo = "\uF0E2";
inline constexpr std::string_view up = "\uF062";
inline constexpr std::string_view users = "\uF0C0";
inline constexpr std::string_view wand = "\uF0D0";
inline constexpr std::string_view warning = "\uF071";

inline constexpr std::array all{
    arrow, bell,    bomb,     book,     brush,  bulb,   bullseye, check,   clock,   cross,   crosshairs,
    cubes, down,    envelope, eye,      file,   fire,   fit,      flag,    folder,  forward, gavel,
    grid,  history, home,     keyboard, ladder, last,   link,     map,     medal,   moon,    open,
    pause, pencil,  phone,    picture,  place,  plane,  play,     plus,    print,   redo,    ring,
    ruler, save,    screen,   search,   shapes, shield, signpost, sitemap, sliders, star,    step,
    trash, undo,    up,       users,    wand,   warning};

} // namespace sandtable::icons
