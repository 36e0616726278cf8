#include "app/ui/projector/guard.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// Empty if it is as it was.
std::string news_of(const Display& display, std::span<const Display> before) {
    const auto was = std::ranges::find(before, display.name, &Display::name);
    if (was == before.end()) {
        return display.name + " has been plugged in or switched on.";
    }
    if (const Point size = display.bounds.size(); size != was->bounds.size()) {
        return fmt::format("{} has changed to {} × {}.", display.name, size.x, size.y);
    }
    return display.bounds == was->bounds ? "" : display.name + " has moved.";
}

} // namespace

bool Guard::consider(Situation now) {
    const Situation then = std::exchange(now_, std::move(now));
    const bool is_watched = now_.has_public_display || now_.is_presenting || is_covering();
    const bool has_changed = is_watched && now_.displays != then.displays;
    // A presentation is meant for the room, so it may be on any display.
    const bool has_arrived = now_.is_exposed && !then.is_exposed && !now_.is_presenting;
    if (!has_changed && !has_arrived) {
        return false;
    }
    before_ = before_.value_or(then.displays);
    takes_answer_ = false;
    return true;
}

std::vector<std::string> Guard::changes() const {
    const std::vector<Display>& displays = now_.displays;
    const std::vector<Display> before = before_.value_or(displays);
    std::vector<std::string> sentences;
    for (const Display& display : before) {
        if (std::ranges::count(displays, display.name, &Display::name) == 0) {
            sentences.push_back(display.name + " has been unplugged or switched off.");
        }
    }
    for (auto display = displays.begin(); display != displays.end(); ++display) {
        const auto twin = std::ranges::find(displays.begin(), display, display->bounds, &Display::bounds);
        if (twin != display) {
            sentences.push_back(fmt::format("{} shows the same picture as {}.", display->name, twin->name));
        } else if (std::string news = news_of(*display, before); !news.empty()) {
            sentences.push_back(std::move(news));
        }
    }
    return sentences;
}

} // namespace sandtable
