#pragma once

#include "app/host/calibration.hpp"
#include "engine/data/files.hpp"
#include "engine/geometry/stencil.hpp"
#include "engine/record/event.hpp"
#include "rules/table/units.hpp"

namespace sandtable {

struct TemplatePreset {
    std::string name;
    Stencil stencil;
    /// The dice for how far it scatters, if it does.
    std::optional<std::string> scatter;

    static void fields(auto field) {
        field("name", &TemplatePreset::name, {.required = true});
        field("shape", &TemplatePreset::stencil, {.required = true});
        field("scatter", &TemplatePreset::scatter);
    }
    bool operator==(const TemplatePreset&) const = default;
};

/// Where the host was looking.
struct Vantage {
    Point centre{};
    /// 1 shows the whole table.
    double zoom = 1;

    static void fields(auto field) {
        field("centre", &Vantage::centre, {.required = true});
        field("zoom", &Vantage::zoom, {.min = 0.01, .max = 1e6});
    }
    bool operator==(const Vantage&) const = default;
};

/// What belongs to this computer and its owner, not to any game.
struct Settings {
    /// The paths of games, the latest first.
    std::vector<std::string> recent;
    /// In the latest game; the whole table if empty.
    std::optional<Vantage> vantage;
    /// Of the latest game, in settings from before a save kept its own.
    std::optional<Viewer> viewer;
    std::optional<Point> window_corner;
    std::optional<Point> window_size;
    /// By the window's size if empty.
    std::optional<double> ui_scale;
    Unit unit = Unit::inches;
    /// For a trackpad: two fingers pan, or zoom while Ctrl is held.
    bool scrolling_pans = false;
    std::vector<TemplatePreset> templates{
        {"Small blast", {.length = inches(3)}},
        {"Large blast", {.length = inches(5)}},
        {"Flame", {.form = Stencil::Form::cone, .length = inches(8), .degrees = 30}},
        {"Strafe", {.form = Stencil::Form::line, .length = inches(12), .width = inches(2)}}};
    /// The dice tray's favourites.
    std::vector<std::string> rolls;
    std::vector<Calibration> calibrations;
    bool hints = true;
    std::vector<std::string> hints_read;
    /// A phase then waits for its dice, and does not end by itself.
    bool rolls_between_phases = false;
    /// For real figures: the computer waits after each action, and its dice are typed in.
    bool computer_steps = false;
    bool rolls_for_computer = false;
    bool sounds = true;
    /// The paths of the player's own maps and scenarios, the latest first.
    std::vector<std::string> tables;
    /// The path of the rule file that was last opened. No save holds one, as saves are passed round.
    std::optional<std::string> rule_file;

    static void fields(auto field) {
        field("recent", &Settings::recent);
        field("vantage", &Settings::vantage);
        field("viewer", &Settings::viewer);
        field("window_corner", &Settings::window_corner, {.min = -100'000, .max = 100'000});
        field("window_size", &Settings::window_size, {.min = 1, .max = 100'000});
        field("ui_scale", &Settings::ui_scale, {.min = 0.5, .max = 4});
        field("unit", &Settings::unit);
        field("scrolling_pans", &Settings::scrolling_pans);
        field("templates", &Settings::templates);
        field("rolls", &Settings::rolls);
        field("calibrations", &Settings::calibrations);
        field("hints", &Settings::hints);
        field("hints_read", &Settings::hints_read);
        field("rolls_between_phases", &Settings::rolls_between_phases);
        field("computer_steps", &Settings::computer_steps);
        field("rolls_for_computer", &Settings::rolls_for_computer);
        field("sounds", &Settings::sounds);
        field("tables", &Settings::tables);
        field("rule_file", &Settings::rule_file);
    }
    bool operator==(const Settings&) const = default;
};

Result<Settings> parse_settings(std::string_view text);
std::string settings_text(const Settings& settings);

/// Both of two windows' changes to the settings that they started from. Where they clash, ours win.
Settings merged(const Settings& base, const Settings& ours, const Settings& theirs);

} // namespace sandtable
