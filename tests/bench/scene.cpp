#include "tests/bench/scene.hpp"

#include "engine/geometry/shape.hpp"

#include <cmath>
#include <fstream>
#include <random>
#include <stdexcept>

namespace sandtable {
namespace {

std::vector<Point> read_points(const std::string& path, std::size_t points_per_line) {
    std::ifstream file(path);
    std::vector<double> numbers;
    for (double number = 0; file >> number;) {
        numbers.push_back(number);
    }
    if (!file.eof() || numbers.empty() || numbers.size() % (2 * points_per_line) != 0) {
        throw std::runtime_error(
            fmt::format("cannot read {} as lines of {} numbers", path, 2 * points_per_line));
    }
    std::vector<Point> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.emplace_back(numbers[index], numbers[index + 1]);
    }
    return points;
}

} // namespace

Scene scattered_boxes(int boxes) {
    constexpr double side = 1000;
    std::mt19937 engine(boxes);
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(engine()) / std::mt19937::max();
    };
    Scene scene{.bounds = {{0, 0}, {side, side}}};
    const auto add_walls = [&](const Polygon& outline) {
        for_each_segment(outline, true, [&](const Segment& wall) { scene.walls.push_back(wall); });
    };
    add_walls({{0, 0}, {side, 0}, {side, side}, {0, side}});

    // At most one box to a plot keeps them apart.
    const int across = static_cast<int>(std::ceil(std::sqrt(boxes * 1.3)));
    const double plot = side / across;
    int wanted = boxes;
    for (int plots_left = across * across; plots_left > 0; --plots_left) {
        if (static_cast<int>(engine() % plots_left) < wanted) {
            --wanted;
            const Point corner = Point((plots_left - 1) % across, (plots_left - 1) / across) * plot;
            const Point centre = corner + Point{between(0.3, 0.7), between(0.3, 0.7)} * plot;
            const Length width(between(0.2, 0.4) * plot);
            add_walls(footprint_of(Shape::rect(width, width), centre, Angle(between(0, 90))).core);
        }
    }
    while (scene.eyes.size() < 500) {
        const Point eye{between(1, side - 1), between(1, side - 1)};
        scene.eyes.push_back(eye);
    }
    return scene;
}

Scene read_scene(const std::string& walls_path, const std::string& eyes_path) {
    const std::vector<Point> ends = read_points(walls_path, 2);
    Scene scene{.eyes = read_points(eyes_path, 1), .bounds = bounds_of(ends)};
    for (std::size_t index = 0; index < ends.size(); index += 2) {
        scene.walls.push_back({ends[index], ends[index + 1]});
    }
    return scene;
}

} // namespace sandtable
