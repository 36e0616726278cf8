#pragma once

#include "engine/geometry/homography.hpp"

namespace sandtable {

inline constexpr Length calibration_bar = inches(12);

/// How a picture lies on one display. It is kept in fractions of the display and in real inches, never in
/// pixels, so a change of resolution or of the desktop's scaling cannot spoil it.
struct Calibration {
    std::string display;
    /// Where the picture's corners fall, clockwise from the top left.
    std::vector<Point> corners{unit_square.begin(), unit_square.end()};
    /// The real width and height of the rectangle that those corners light up, once it is known.
    std::optional<Point> real_size;
    int quarter_turns = 0;
    bool mirrored = false;

    static void fields(auto field) {
        field("display", &Calibration::display, {.required = true});
        field("corners", &Calibration::corners, {.min = -1, .max = 2, .longest = 4});
        field("real_size", &Calibration::real_size);
        field("quarter_turns", &Calibration::quarter_turns, {.min = 0, .max = 3});
        field("mirrored", &Calibration::mirrored);
    }
    bool operator==(const Calibration&) const = default;
};

Result<> check_calibration(const Calibration& calibration);

// Each of these gives a new calibration, or the reason why it would make no sense.

/// For a television: the picture fills a screen of that diagonal.
Result<Calibration> with_diagonal(Calibration calibration, Length diagonal, Point display_pixels);
Result<Calibration> with_real_size(Calibration calibration, Point real_size);
/// The bar that should be 12" long has been measured with a real ruler.
Result<Calibration> with_bar_measured(Calibration calibration, Length measured, Point display_pixels);
Result<Calibration> with_corner(Calibration calibration, std::size_t corner, Point pixel,
                                Point display_pixels);

/// An upright picture, and the way that it is put on a display.
class Projection {
public:
    Projection(const Calibration& calibration, Point display_pixels);

    /// The size to draw the upright picture at, in its own pixels.
    Point canvas() const { return canvas_; }
    /// Of those pixels. Until the display is calibrated it is taken for a 50" television.
    double pixels_per_inch() const { return pixels_per_inch_; }
    Point to_display(Point on_canvas) const;
    /// True if the picture can be drawn straight onto the display.
    bool is_plain() const { return is_plain_; }

    /// A renderer stretches a picture evenly within each triangle, so perspective needs a mesh of this many
    /// cells each way to stay within half a pixel.
    static constexpr int mesh_cells = 48;

private:
    /// Where the upright picture's corners fall, in the display's pixels.
    Quad quad_{};
    Point canvas_{};
    double pixels_per_inch_ = 1;
    bool is_plain_ = false;
};

} // namespace sandtable
