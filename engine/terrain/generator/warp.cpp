#include "engine/terrain/generator/warp.hpp"

#include "engine/terrain/generator/plot.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace sandtable::generator {
namespace {

/// How far a drawn line may stray from the true curve.
constexpr double most_sag = 0.09;

/// A quadratic B-spline's, for three heights in a row.
std::array<double, 3> spline_weights(double part) {
    return {(1 - part) * (1 - part) / 2, 0.5 + part * (1 - part), part * part / 2};
}

double sway_for(double side) {
    return std::min(4.6, side / 10);
}

} // namespace

Warp::Swell::Swell(Lots& lots, Point size, Point cell, double height)
    : cell_(cell), columns_(static_cast<std::size_t>(size.x / cell.x) + 3),
      heights_(columns_ * (static_cast<std::size_t>(size.y / cell.y) + 3)) {
    std::ranges::generate(heights_, [&] { return lots.either_way(height); });
}

double Warp::Swell::at(Point place) const {
    const Point cells = place / cell_;
    const Point whole = glm::floor(cells);
    const auto across = spline_weights(cells.x - whole.x);
    const auto down = spline_weights(cells.y - whole.y);
    const std::size_t first =
        static_cast<std::size_t>(whole.y) * columns_ + static_cast<std::size_t>(whole.x);
    double sum = 0;
    for (std::size_t index = 0; index < 9; ++index) {
        sum += across[index % 3] * down[index / 3] * heights_[first + index / 3 * columns_ + index % 3];
    }
    return sum;
}

// Each push changes quickly across its own direction and slowly along it: lines wind, and nothing is crushed.
Warp::Warp(Lots& lots, Point size)
    : size_(size), across_(lots, size, {30, 11}, sway_for(size.x)),
      down_(lots, size, {12, 30}, sway_for(size.y)) {}

Point Warp::operator()(Point planned) const {
    const Point within = glm::clamp(planned, Point(0), size_);
    const Point reach = glm::min(size_ / 2.0, Point(22));
    const Point near_edge = 1.0 - glm::min(glm::min(within, size_ - within) / reach, Point(1));
    return planned + Point(across_.at(within), down_.at(within)) * (1.0 - near_edge * near_edge);
}

void Warp::add_bends(std::vector<Point>& line, const Segment& leg) const {
    const Segment chord{(*this)(leg.from), (*this)(leg.to)};
    const bool sags = std::ranges::any_of(std::array{0.25, 0.5, 0.75}, [&](double part) {
        const Point on_curve = (*this)(leg.at(part));
        return distance(on_curve, nearest_on(chord, on_curve)).units() > most_sag;
    });
    if (sags) {
        add_bends(line, {leg.from, leg.at(0.5)});
        add_bends(line, {leg.at(0.5), leg.to});
    } else {
        line.push_back(chord.from);
    }
}

std::vector<Point> Warp::bent(std::span<const Point> planned, bool closed) const {
    std::vector<Point> line;
    for_each_segment(planned, closed, [&](const Segment& leg) { add_bends(line, leg); });
    if (!closed) {
        line.push_back((*this)(planned.back()));
    }
    return line;
}

double Warp::inch_beside(const Segment& line) const {
    const Point along = direction_of(line);
    const Point start = (*this)(line.from);
    const Point onward = direction_of({start, (*this)(line.from + along)});
    return 1 / std::max(0.5, cross(onward, (*this)(line.from + right_of(along)) - start));
}

} // namespace sandtable::generator
