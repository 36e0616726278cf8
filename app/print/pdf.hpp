#pragma once

#include "engine/geometry/polygon.hpp"

#include <memory>
#include <string>

namespace sandtable {

/// A document in the making. Lengths are points from the page's top left.
class Pdf {
public:
    static constexpr Point a4{595.276, 841.89};

    /// `font` is the bytes of an OpenType file, which must outlive it. The letters used are embedded.
    Pdf(Point page, std::string_view font);
    Pdf(const Pdf&) = delete;
    Pdf& operator=(const Pdf&) = delete;
    ~Pdf();

    /// Broken into lines between the box's sides, from its top. Gives where the last line ends.
    double write(const Box& box, std::string_view words, double size);
    void rule(const Segment& line);
    void frame(const Box& box);
    void turn_page();

    /// The file. Nothing more can be drawn.
    std::string finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sandtable
