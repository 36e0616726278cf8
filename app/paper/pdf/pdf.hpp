#pragma once

#include "app/scene/art/image.hpp"
#include "app/scene/colour.hpp"
#include "engine/data/result.hpp"
#include "engine/geometry/polygon.hpp"
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// A document in the making. Lengths are points from the page's top left.
class Pdf {
public:
    static constexpr double inch = 72;
    static constexpr Point a4{595.276, 841.89};
    static constexpr Point letter{612, 792};
    static constexpr double line_spacing = 1.35;

    struct Type {
        double size = 10;
        bool strong = false;
        Colour colour = colours::black;
    };

    struct Line {
        Colour colour = colours::black;
        double width = 0.7;
        bool dashed = false;
    };

    /// A font is the bytes of an OpenType file, which must outlive it. The letters used are embedded.
    Pdf(Point page, std::string_view font, std::string_view strong_font = {});
    Pdf(const Pdf&) = delete;
    Pdf& operator=(const Pdf&) = delete;
    ~Pdf();

    /// Broken into lines between the box's sides, from its top. Gives where the last line ends.
    double write(const Box& box, std::string_view words, double size);
    /// One line, from its top. `align` runs from 0, to start at that point, to 1, to end there.
    void write_line(Point at, std::string_view words, const Type& type, double align = 0);
    double width_of(std::string_view words, const Type& type);
    /// A word that is wider than the line is broken between its letters.
    std::vector<std::string> lines_of(std::string_view words, const Type& type, double width);

    void rule(const Segment& line);
    void frame(const Box& box);
    void stroke(std::span<const Point> points, const Line& line, bool closed = false);
    /// A ring inside another is a hole.
    void fill(std::span<const Polygon> rings, Colour colour);
    void fill(const Box& box, Colour colour);
    /// Opaque, and packed as a JPEG.
    void photograph(const Image& image, const Box& box);
    /// Clear where the image is, and turned about the box's middle.
    void stamp(const Image& image, const Box& box, Angle facing, double opacity);

    /// Nothing is drawn outside the box until `unclip`.
    void clip(const Box& box);
    void unclip();

    /// Before anything is drawn on the page.
    void resize_page(Point size);
    void turn_page();

    /// The file, or why some of it could not be drawn. Nothing more can be.
    Result<std::string> finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

Polygon corners_of(const Box& box);

} // namespace sandtable
