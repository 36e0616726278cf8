#include "app/host/calibration.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable {
namespace {

constexpr Length assumed_diagonal = inches(50);
constexpr double smallest_real_side = 2;
constexpr double largest_real_side = 1000;
constexpr double largest_canvas = 4096;

Quad quad_of(const Calibration& calibration, Point display_pixels) {
    Quad quad{};
    std::ranges::transform(calibration.corners, quad.begin(),
                           [&](Point corner) { return corner * display_pixels; });
    return quad;
}

/// The longer of the top and bottom, and of the two sides.
Point extent_of(const Quad& quad) {
    return {std::max(glm::distance(quad[0], quad[1]), glm::distance(quad[3], quad[2])),
            std::max(glm::distance(quad[0], quad[3]), glm::distance(quad[1], quad[2]))};
}

Point real_size_of(const Calibration& calibration, Point display_pixels) {
    return calibration.real_size.value_or(extent_of(quad_of(calibration, display_pixels)) *
                                          assumed_diagonal.units() / glm::length(display_pixels));
}

Result<Calibration> checked(Calibration calibration) {
    return check_calibration(calibration).map([&] { return std::move(calibration); });
}

} // namespace

Result<> check_calibration(const Calibration& calibration) {
    if (calibration.corners.size() != 4) {
        return refuse("a picture has four corners, not {}", calibration.corners.size());
    }
    if (const auto size = calibration.real_size; size && (std::min(size->x, size->y) < smallest_real_side ||
                                                          std::max(size->x, size->y) > largest_real_side)) {
        return refuse(R"(a picture {:.4g}" by {:.4g}" makes no sense: each side must be from {}" to {}")",
                      size->x, size->y, smallest_real_side, largest_real_side);
    }
    for (const Point corner : calibration.corners) {
        if (std::max(std::abs(corner.x - 0.5), std::abs(corner.y - 0.5)) > 1.5) {
            return refuse("a corner is more than a screen's width off the screen");
        }
    }
    return check_quad(quad_of(calibration, Point(1)), 0.05);
}

Result<Calibration> with_diagonal(Calibration calibration, Length diagonal, Point display_pixels) {
    calibration.corners = Calibration().corners;
    return with_real_size(std::move(calibration), glm::normalize(display_pixels) * diagonal.units());
}

Result<Calibration> with_real_size(Calibration calibration, Point real_size) {
    calibration.real_size = real_size;
    return checked(std::move(calibration));
}

Result<Calibration> with_bar_measured(Calibration calibration, Length measured, Point display_pixels) {
    const Point size = real_size_of(calibration, display_pixels) * measured.units() / calibration_bar.units();
    return with_real_size(std::move(calibration), size);
}

Result<Calibration> with_corner(Calibration calibration, std::size_t corner, Point pixel,
                                Point display_pixels) {
    calibration.corners.at(corner) = pixel / display_pixels;
    return checked(std::move(calibration));
}

Projection::Projection(const Calibration& calibration, Point display_pixels)
    : quad_(quad_of(calibration, display_pixels)) {
    Point real_size = real_size_of(calibration, display_pixels);
    const Point densities = extent_of(quad_) / real_size;
    const double limit = std::max({largest_canvas, display_pixels.x, display_pixels.y});
    pixels_per_inch_ =
        std::min(std::max(densities.x, densities.y), limit / std::max(real_size.x, real_size.y));

    std::ranges::rotate(quad_, quad_.begin() + calibration.quarter_turns);
    if (calibration.quarter_turns % 2 == 1) {
        std::swap(real_size.x, real_size.y);
    }
    if (calibration.mirrored) {
        quad_ = {quad_[1], quad_[0], quad_[3], quad_[2]};
    }
    canvas_ = glm::max(glm::round(real_size * pixels_per_inch_), Point(1));
    is_plain_ = canvas_ == display_pixels && quad_ == quad_of({}, display_pixels);
}

Point Projection::to_display(Point on_canvas) const {
    return in_perspective(quad_, on_canvas / canvas_);
}

} // namespace sandtable
