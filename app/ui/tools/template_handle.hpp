#pragma once

#include "app/ui/tools/tool.hpp"

namespace sandtable {

/// The host's word on borderline pieces under a template.
struct Rulings {
    std::vector<PieceId> add;
    std::vector<PieceId> drop;

    /// Reverses the rule's answer for a piece, or takes back an earlier reversal.
    void flip(const PieceId& id, bool is_under);
    Rulings known_in(const View& view) const;
};

/// Where a template lies, and the gestures that drag and turn it.
class TemplateHandle {
public:
    /// Until it is first put down it follows the pointer.
    std::optional<Point> position(const std::optional<Pointer>& hover) const;
    bool is_down() const { return at_.has_value(); }
    Angle facing() const { return facing_; }

    /// `ahead` is how far the template reaches in front of its position. A press on the template picks it up
    /// where it is held; a press elsewhere brings it there.
    void press(const Pointer& pointer, Length ahead, bool on_template);
    /// Moving it by more than a slip of the hand forgets the rulings, which were for where it lay.
    void drag(const Pointer& pointer);
    /// Lays it down as it once lay.
    void put(Point at, Angle facing) {
        at_ = at;
        facing_ = facing;
    }
    void release() { grip_ = Grip::none; }
    void turn(Angle by) { facing_ = facing_ + by; }
    /// Forgets the rulings too. False if it was not down.
    bool pick_up();

    void draw(Scene& scene, Length ahead) const;

    Rulings rulings;

private:
    enum class Grip { none, body, handle };

    Point handle_at(Length ahead) const;

    std::optional<Point> at_;
    Angle facing_;
    Grip grip_ = Grip::none;
    Point held_offset_{};
    Point lay_at_{};
};

} // namespace sandtable
