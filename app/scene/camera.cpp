#include "app/scene/camera.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable {

Point Camera::origin() const {
    return glm::round(viewport.centre() - centre * scale);
}

void Camera::zoom_about(Point pixel, double new_scale) {
    const Point offset = pixel - viewport.centre();
    centre += offset / scale - offset / new_scale;
    scale = new_scale;
}

Camera camera_fitting(const Box& viewport, const Box& ground, double margin) {
    const Point scales = glm::max(viewport.size() - 2 * margin, Point(1)) / ground.size();
    return {viewport, ground.centre(), std::min(scales.x, scales.y)};
}

} // namespace sandtable
