#include "app/ui/tools/template_handle.hpp"

#include <cmath>

namespace sandtable {

void Rulings::flip(const PieceId& id, bool is_under) {
    if (std::erase(add, id) + std::erase(drop, id) == 0) {
        (is_under ? drop : add).push_back(id);
    }
}

Rulings Rulings::known_in(const View& view) const {
    Rulings known = *this;
    for (auto* ids : {&known.add, &known.drop}) {
        std::erase_if(*ids, [&](const PieceId& id) { return !view.find(id); });
    }
    return known;
}

std::optional<Point> TemplateHandle::position(const std::optional<Pointer>& hover) const {
    return at_ || !hover ? at_ : hover->at;
}

void TemplateHandle::press(const Pointer& pointer, Length ahead, bool on_template) {
    if (at_ && distance(handle_at(ahead), pointer.at) <= pointer.reach * 1.6) {
        grip_ = Grip::handle;
        return;
    }
    grip_ = Grip::body;
    lay_at_ = at_.value_or(pointer.at);
    at_ = at_ && on_template ? *at_ : pointer.at;
    held_offset_ = *at_ - pointer.at;
}

void TemplateHandle::drag(const Pointer& pointer) {
    if (grip_ == Grip::body) {
        at_ = pointer.at + held_offset_;
    } else if (grip_ == Grip::handle) {
        facing_ = Angle(std::round(bearing(*at_, pointer.at).degrees()));
    }
    if (grip_ == Grip::body && distance(lay_at_, *at_) > pointer.reach) {
        rulings = {};
    }
}

bool TemplateHandle::pick_up() {
    rulings = {};
    grip_ = Grip::none;
    return std::exchange(at_, std::nullopt).has_value();
}

void TemplateHandle::draw(Scene& scene, Length ahead) const {
    if (at_) {
        const Point handle = handle_at(ahead);
        scene.marks.emplace_back(
            Stroke{{*at_ + heading(facing_) * ahead.units(), handle}, marking(colours::white, 1)});
        scene.marks.emplace_back(Dot{handle, colours::white, 6});
        scene.occupied.push_back(Box{handle, handle}.grown(0.5));
    }
}

Point TemplateHandle::handle_at(Length ahead) const {
    return *at_ + heading(facing_) * (ahead + inches(1.4)).units();
}

} // namespace sandtable
