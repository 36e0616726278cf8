#include "app/projector/displays.hpp"

#ifdef SANDTABLE_XRANDR

#include <X11/extensions/Xrandr.h>

#include <cmath>
#include <memory>

namespace sandtable {

std::vector<Display> x11_displays() {
    static const std::unique_ptr<::Display, decltype(&XCloseDisplay)> server(XOpenDisplay(nullptr),
                                                                             XCloseDisplay);
    int major = 0;
    int minor = 0;
    if (!server || XRRQueryVersion(server.get(), &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5)) {
        return {};
    }
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> monitors(
        XRRGetMonitors(server.get(), XDefaultRootWindow(server.get()), 1, &count), XRRFreeMonitors);
    std::vector<Display> displays;
    for (const XRRMonitorInfo& monitor : std::span(monitors.get(), std::max(count, 0))) {
        const std::unique_ptr<char, decltype(&XFree)> socket(XGetAtomName(server.get(), monitor.name), XFree);
        // The size tells apart two screens that take turns on one socket.
        const long diagonal = std::lround(std::hypot(monitor.mwidth, monitor.mheight) / 25.4);
        const Point corner(monitor.x, monitor.y);
        displays.push_back({fmt::format("{} {}\"", socket ? socket.get() : "Display", diagonal),
                            {corner, corner + Point(monitor.width, monitor.height)}});
    }
    return displays;
}

} // namespace sandtable

#else

std::vector<sandtable::Display> sandtable::x11_displays() {
    return {};
}

#endif
