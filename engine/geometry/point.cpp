#include "engine/geometry/point.hpp"

#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

} // namespace

Angle::Angle(double degrees) : degrees_(std::fmod(degrees, 360)) {
    if (degrees_ < 0) {
        // The second fmod catches a tiny negative angle, which rounds to 360.
        degrees_ = std::fmod(degrees_ + 360, 360);
    }
}

double Angle::radians() const {
    return degrees_ * radians_per_degree;
}

Point rotated(Point offset, Angle by) {
    const double cosine = std::cos(by.radians());
    const double sine = std::sin(by.radians());
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

Point heading(Angle facing) {
    return rotated({0, -1}, facing);
}

Angle bearing(Point from, Point to) {
    return Angle(std::atan2(to.x - from.x, from.y - to.y) / radians_per_degree);
}

Value Codec<Point>::write(Point point) {
    return Value::List{point.x, point.y};
}

Point Codec<Point>::read(const Value& value, const About& about) {
    const Value::List* pair = value.list();
    if (!pair || pair->size() != 2) {
        throw BadData("a pair of numbers such as [10, 20]", value);
    }
    return {read_number(pair->front(), about), read_number(pair->back(), about)};
}

} // namespace sandtable
