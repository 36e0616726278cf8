#include "app/ui/projector/displays.hpp"

#include "app/ui/projector/outputs.hpp"

#include <SDL.h>
#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace sandtable {
namespace {

Box box_of(const SDL_Rect& bounds) {
    return {{bounds.x, bounds.y}, {bounds.x + bounds.w, bounds.y + bounds.h}};
}

std::vector<Display> sdl_displays() {
    std::vector<Display> displays;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect bounds{};
        const char* given = SDL_GetDisplayName(index);
        if (SDL_GetDisplayBounds(index, &bounds) == 0 && bounds.w > 0 && bounds.h > 0) {
            displays.push_back({given ? given : "Display", box_of(bounds)});
        }
    }
    return with_twins_numbered(std::move(displays));
}

} // namespace

std::vector<Display> connected_displays() {
    const char* driver = SDL_GetCurrentVideoDriver();
    const std::vector<Output> outputs =
        driver && std::string_view(driver) == "x11" ? x11_outputs() : std::vector<Output>();
    return outputs.empty() ? sdl_displays() : displays_of(outputs);
}

std::vector<Display> with_twins_numbered(std::vector<Display> displays) {
    std::map<std::string, int> seen;
    for (Display& display : displays) {
        if (const int number = ++seen[display.name]; number > 1) {
            display.name += fmt::format(" ({})", number);
        }
    }
    return displays;
}

bool sdl_knows(const Display& display) {
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect bounds{};
        SDL_DisplayMode mode{};
        // The bounds can be fresh while the mode, which is what it fills, is stale.
        if (SDL_GetDisplayBounds(index, &bounds) == 0 && SDL_GetDesktopDisplayMode(index, &mode) == 0 &&
            box_of(bounds) == display.bounds && Point(mode.w, mode.h) == display.bounds.size()) {
            return true;
        }
    }
    return false;
}

const Display* display_holding(std::span<const Display> displays, const Box& window) {
    const auto found = std::ranges::find_if(
        displays, [&](const Display& each) { return each.bounds.contains(window.centre()); });
    return found == displays.end() ? nullptr : &*found;
}

Box place_in_view(std::span<const Display> displays, const std::optional<Box>& remembered) {
    const Point usual_size(1600, 960);
    const Point smallest_filled(1280, 720);
    if (const Display* holder = remembered ? display_holding(displays, *remembered) : nullptr;
        holder && holder->bounds.contains({remembered->centre().x, remembered->min.y})) {
        return {remembered->min, remembered->min + glm::min(remembered->size(), holder->bounds.size())};
    }
    const Box first = displays.empty() ? Box{{0, 0}, usual_size} : displays.front().bounds;
    const Point roomy = glm::max(glm::round(first.size() * 0.88), glm::min(first.size(), smallest_filled));
    const Point size = glm::min(roomy, glm::max(usual_size, glm::round(first.size() * 0.7)));
    const Point corner = glm::round(first.centre() - size / 2.0);
    return {corner, corner + size};
}

} // namespace sandtable
