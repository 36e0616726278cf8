#include "app/ui/projector/outputs.hpp"

#include <cmath>

namespace sandtable {
namespace {

constexpr std::string_view xwayland = "XWAYLAND";

/// The size tells apart two screens that take turns on one socket.
std::string sized_name(std::string_view socket, Point millimetres) {
    return fmt::format("{} {}\"", socket, std::lround(std::hypot(millimetres.x, millimetres.y) / 25.4));
}

/// What the X server makes up for a screen that reports no size: 96 pixels to the inch.
Point supposed_millimetres(Point pixels) {
    return {std::round(pixels.x * 25.4 / 96), std::round(pixels.y * 25.4 / 96)};
}

Display display_of(const Output& output) {
    const std::string socket = without_passing_number(output.socket);
    const std::string label = socket == xwayland ? "Display" : socket;
    if (output.millimetres.x > 0 && output.millimetres.y > 0) {
        return {
            sized_name(label, output.millimetres), output.bounds, {sized_name(socket, output.millimetres)}};
    }
    Display display{label, output.bounds, {sized_name(socket, supposed_millimetres(output.bounds.size()))}};
    for (const Point mode : output.modes) {
        display.former_names.push_back(sized_name(socket, supposed_millimetres(mode)));
    }
    return display;
}

} // namespace

std::vector<Display> displays_of(std::span<const Output> outputs) {
    std::vector<Display> displays;
    for (const Output& output : outputs) {
        displays.push_back(display_of(output));
    }
    return with_twins_numbered(std::move(displays));
}

std::string without_passing_number(std::string name) {
    if (name.starts_with(xwayland)) {
        name.erase(xwayland.size(), name.find_first_not_of("0123456789", xwayland.size()) - xwayland.size());
    }
    return name;
}

} // namespace sandtable
