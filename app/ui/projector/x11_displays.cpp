#include "app/ui/projector/outputs.hpp"

#ifdef SANDTABLE_XRANDR

#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <memory>

namespace sandtable {
namespace {

/// An output may go between two questions about it, and Xlib's own answer to that is to end the program.
class ErrorsIgnored {
public:
    ErrorsIgnored() : before_(XSetErrorHandler([](::Display*, XErrorEvent*) { return 0; })) {}
    ErrorsIgnored(const ErrorsIgnored&) = delete;
    ErrorsIgnored& operator=(const ErrorsIgnored&) = delete;
    ~ErrorsIgnored() { XSetErrorHandler(before_); }

private:
    XErrorHandler before_;
};

/// A monitor has several when they mirror each other. Its own size is no use: for an output that reports
/// none, the server makes one up from the resolution.
std::vector<Output> outputs_in(::Display* server, XRRScreenResources& resources,
                               const XRRMonitorInfo& monitor) {
    const Point corner(monitor.x, monitor.y);
    const Box bounds{corner, corner + Point(monitor.width, monitor.height)};
    std::vector<Output> outputs;
    for (const RROutput id : std::span(monitor.outputs, monitor.noutput)) {
        const std::unique_ptr<XRROutputInfo, decltype(&XRRFreeOutputInfo)> info(
            XRRGetOutputInfo(server, &resources, id), XRRFreeOutputInfo);
        if (!info) {
            continue;
        }
        Output output{info->name, Point(info->mm_width, info->mm_height), bounds};
        for (const XRRModeInfo& mode : std::span(resources.modes, resources.nmode)) {
            if (std::ranges::count(std::span(info->modes, info->nmode), mode.id) > 0) {
                output.modes.emplace_back(mode.width, mode.height);
            }
        }
        outputs.push_back(std::move(output));
    }
    // One that somebody has defined, from part of a screen or from several, has the name and size given to
    // it.
    const std::unique_ptr<char, decltype(&XFree)> name(XGetAtomName(server, monitor.name), XFree);
    if (name && (outputs.empty() || outputs.front().socket != name.get())) {
        const bool is_made_up = !outputs.empty() && outputs.front().millimetres == Point();
        return {{name.get(), is_made_up ? Point() : Point(monitor.mwidth, monitor.mheight), bounds}};
    }
    return outputs;
}

} // namespace

std::vector<Output> x11_outputs() {
    static const std::unique_ptr<::Display, decltype(&XCloseDisplay)> server(XOpenDisplay(nullptr),
                                                                             XCloseDisplay);
    int major = 0;
    int minor = 0;
    if (!server || XRRQueryVersion(server.get(), &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5)) {
        return {};
    }
    const ErrorsIgnored ignored;
    const Window root = XDefaultRootWindow(server.get());
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> monitors(
        XRRGetMonitors(server.get(), root, 1, &count), XRRFreeMonitors);
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> resources(
        XRRGetScreenResourcesCurrent(server.get(), root), XRRFreeScreenResources);
    if (!monitors || !resources) {
        return {};
    }
    std::vector<Output> outputs;
    for (const XRRMonitorInfo& monitor : std::span(monitors.get(), std::max(count, 0))) {
        std::ranges::move(outputs_in(server.get(), *resources, monitor), std::back_inserter(outputs));
    }
    return outputs;
}

} // namespace sandtable

#else

std::vector<sandtable::Output> sandtable::x11_outputs() {
    return {};
}

#endif
