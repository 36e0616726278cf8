#include "app/projector/displays.hpp"

#include <SDL.h>
#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace sandtable {

std::vector<Display> connected_displays() {
    const char* driver = SDL_GetCurrentVideoDriver();
    std::vector<Display> displays =
        driver && std::string_view(driver) == "x11" ? x11_displays() : std::vector<Display>();
    if (!displays.empty()) {
        return displays;
    }
    std::map<std::string, int> seen;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        SDL_Rect bounds{};
        const char* given = SDL_GetDisplayName(index);
        if (SDL_GetDisplayBounds(index, &bounds) == 0 && bounds.w > 0 && bounds.h > 0) {
            const std::string name = given ? given : "Display";
            const int number = ++seen[name];
            displays.push_back({number == 1 ? name : fmt::format("{} ({})", name, number),
                                {{bounds.x, bounds.y}, {bounds.x + bounds.w, bounds.y + bounds.h}}});
        }
    }
    return displays;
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
