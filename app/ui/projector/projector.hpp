#pragma once

#include "app/ui/projector/displays.hpp"
#include "app/ui/projector/public_picture.hpp"

namespace sandtable {

/// Whose view the public window shows. The umpire's is not among them, so no slip can put it there.
enum class PublicViewer { everyone, red, blue, green, yellow, purple, orange };

constexpr auto names_of(PublicViewer /*tag*/) {
    return names("public", "red", "blue", "green", "yellow", "purple", "orange");
}

enum class Framing { whole_table, close_up, true_scale };

constexpr auto names_of(Framing /*tag*/) {
    return names("whole table", "close-up", "true scale");
}

/// What the host has asked the public window to show. Nothing but the host changes it.
struct Showing {
    PublicViewer viewer = PublicViewer::everyone;
    Framing framing = Framing::whole_table;
    /// The frame's centre on the map, and its width in a close-up, in inches of the table.
    std::optional<Point> centre;
    Length width = inches(30);
    bool locked = false;
    /// The whole table for a moment, with the frame kept to return to.
    bool peeking = false;
    bool overlay = false;
    bool blank = false;
    bool frozen = false;
    bool shows_tools = true;
    Edge banner = Edge::bottom;
    bool test_grid = false;
    std::size_t chosen_corner = 0;
};

/// An inch of the real table, in the map's unit: 63.5 m of a map of the ground at 1:2,500.
double table_inch(const View& view);

/// Keeps the public window on the display that the host chose, through unplugging and plugging in again.
class Projector {
public:
    struct Platform {
        DisplayLister displays = connected_displays;
        /// SDL's offscreen driver has no screen to fill.
        bool full_screen = true;
    };

    Projector(Platform platform, Settings& settings);

    const std::vector<Display>& displays() const { return displays_; }
    /// The display chosen, even while it is unplugged.
    const std::optional<std::string>& chosen() const { return chosen_; }
    Result<> open_on(const std::string& display);
    void close();
    /// Lists the displays again, and moves no window. True if they have changed.
    bool look_at_displays();
    /// Puts the public window where the chosen display now is. It is shut while that display is unplugged,
    /// and while the host's own window is on it, or he could not reach his.
    Result<> follow_display(bool make_way);
    bool is_making_way() const { return making_way_; }
    bool is_on_chosen_display(const Box& window) const;

    /// Null while there is no public window.
    PublicWindow* window() { return window_ ? &*window_ : nullptr; }
    bool is_showing() const { return window_.has_value(); }
    Point display_pixels() const { return pixels_; }

    /// That of the chosen display.
    Calibration calibration() const;
    /// A refusal is passed on, and the last good calibration stays.
    Result<> calibrate(const Result<Calibration>& calibration);
    /// Moves a corner of the upright picture to a pixel of the display.
    Result<> move_corner(std::size_t corner, Point pixel);
    Point corner_at(std::size_t corner) const;
    std::size_t corner_nearest(Point pixel) const;
    /// While the test grid is up, its corners can be dragged on the display itself.
    Result<> take_mouse(const SDL_Event& event);

    /// The ground that the frame covers; none while it is set to the whole table.
    std::optional<Box> frame(const View& view) const;

    /// Draws again if the picture has changed or `refresh` was called. With no game it shows black, as it
    /// does in place of a side's view while there is doubt of who can see the display.
    void show(const ToolContext* context, const Tool* tool, bool is_in_doubt);
    void refresh() { stale_ = true; }
    const PublicPicture& picture() const { return drawn_; }
    /// The pixels that are on the display now.
    Image photograph();

    Showing showing;

private:
    PublicPicture compose(const ToolContext& context, const Tool& tool) const;
    Result<> open_window(const Display& display);
    void adopt_former_calibration(const Display& display);

    Platform platform_;
    Settings& settings_;
    std::vector<Display> displays_;
    std::optional<std::string> chosen_;
    std::optional<PublicWindow> window_;
    /// Where the window was last asked for, so that one which will not open is not tried in every frame.
    std::optional<Box> window_bounds_;
    Point pixels_{1920, 1080};
    /// Of the table in play.
    Point table_inches_{72, 48};
    /// The picture of the game, which freezing keeps, and what was last put on the display.
    PublicPicture game_picture_;
    PublicPicture drawn_;
    bool stale_ = true;
    bool making_way_ = false;
};

} // namespace sandtable
