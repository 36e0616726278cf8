#include "engine/geometry/homography.hpp"

namespace sandtable {

Result<> check_quad(const Quad& quad, double shortest_side) {
    const auto side = [&](std::size_t index) { return quad[(index + 1) % 4] - quad[index % 4]; };
    int right_turns = 0;
    for (std::size_t index = 0; index < 4; ++index) {
        if (glm::length(side(index)) < shortest_side) {
            return refuse("two corners are too close together");
        }
        // A corner that is almost straight would stretch the picture without limit.
        right_turns += cross(glm::normalize(side(index)), glm::normalize(side(index + 1))) > 0.05 ? 1 : 0;
    }
    if (right_turns < 4) {
        return right_turns == 3 ? refuse("one corner is pushed in between its neighbours")
                                : refuse("the corners are crossed");
    }
    return {};
}

Point in_perspective(const Quad& quad, Point in_square) {
    const auto& [top_left, top_right, bottom_right, bottom_left] = quad;
    // How far the quad is from a parallelogram gives the weights of the two corners next to the first.
    const Point skew = top_left - top_right + bottom_right - bottom_left;
    const Point right_side = top_right - bottom_right;
    const Point bottom_side = bottom_left - bottom_right;
    const Point weights =
        Point(cross(skew, bottom_side), cross(right_side, skew)) / cross(right_side, bottom_side);
    const Point across = top_right * (1 + weights.x) - top_left;
    const Point down = bottom_left * (1 + weights.y) - top_left;
    return (top_left + across * in_square.x + down * in_square.y) / (1 + glm::dot(weights, in_square));
}

} // namespace sandtable
