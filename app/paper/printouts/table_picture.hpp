#pragma once

#include "app/paper/printouts/pages.hpp"
#include "app/scene/sprite_art.hpp"
#include <map>

namespace sandtable::printouts {

/// A pale one has faint ground and dark words, to be written on in pencil.
enum class Shade { full, pale };

/// A table and its scene on paper, at one scale.
class TablePicture {
public:
    /// `scale` is in points to a unit of the map. Labels are placed once, so that tiles agree on them.
    TablePicture(Pdf& pdf, const Map& map, Scene scene, double scale, Shade shade = Shade::full);

    Point size() const { return map_.size * scale_; }
    /// Draws the part that falls in `shown`, when the table's top left is at `origin`.
    void draw(const Box& shown, Point origin, double dots_per_inch);

private:
    struct Caption {
        const Label* label = nullptr;
        Box box;
    };

    void place_labels();
    void draw_terrain(double dots_per_inch);
    Polygon on_paper(std::span<const Point> points) const;
    bool shows(const Box& ground) const;
    void draw_line(const Polygon& line, const Pen& pen, bool closed);
    void draw(const Plate& plate);
    void draw(const Wash& wash);
    void draw(const Stroke& stroke);
    void draw(const Dot& dot);
    void draw(const Sprite& sprite);

    Pdf& pdf_;
    const Map& map_;
    Scene scene_;
    double scale_;
    Shade shade_;
    std::vector<Caption> captions_;
    std::map<Sprite::Subject, Image, SubjectOrder> figures_;
    Box shown_;
    Point origin_{};
};

} // namespace sandtable::printouts
