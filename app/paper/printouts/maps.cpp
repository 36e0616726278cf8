#include "app/paper/printouts/parts.hpp"
#include "app/paper/printouts/table_picture.hpp"
#include <cmath>

namespace sandtable::printouts {
namespace {

constexpr Point room_for_figures{22, 12};

/// A round step between coordinates that leaves room to write them.
double coordinate_step(const Map& map, double scale) {
    const std::array steps = map.unit == MapUnit::metres ? std::array{10.0, 50.0, 100.0, 250.0, 500.0, 1000.0}
                                                         : std::array{1.0, 3.0, 6.0, 12.0, 60.0, 1200.0};
    const auto found = std::ranges::find_if(steps, [&](double step) { return step * scale >= 28; });
    return found == steps.end() ? steps.back() : *found;
}

/// To two figures.
double rounded_scale(double scale) {
    const double step = std::pow(10, std::floor(std::log10(scale)) - 1);
    return std::round(scale / step) * step;
}

void add_coordinates(Pdf& pdf, const Map& map, Point origin, double scale) {
    const double step = coordinate_step(map, scale);
    const Pdf::Type type{.size = 7, .colour = faint_ink};
    for (int index = 0; index * step <= map.size.x; ++index) {
        const Point at = origin + Point(index * step * scale, 0);
        pdf.rule({at, at - Point(0, 3)});
        pdf.write_line(at - Point(0, 13), figures(index * step), type, 0.5);
    }
    for (int index = 0; index * step <= map.size.y; ++index) {
        const Point at = origin + Point(0, index * step * scale);
        pdf.rule({at, at - Point(3, 0)});
        pdf.write_line(at - Point(5, 4.5), figures(index * step), type, 1);
    }
}

} // namespace

void draw_framed(Pages& pages, const View& view, const Scene& scene, const Box& room, Shade shade) {
    const Map& map = view.map();
    const Point fit = (room.size() - room_for_figures) / map.size;
    const double scale = std::min(fit.x, fit.y);
    TablePicture picture(pages.pdf, map, scene, scale, shade);
    const Point origin = room.min + room_for_figures + Point((fit.x - scale) * map.size.x / 2, 0);
    const Box shown{origin, origin + picture.size()};
    pages.pdf.clip(shown);
    picture.draw(shown, origin, 200);
    pages.pdf.unclip();
    pages.pdf.frame(shown);
    add_coordinates(pages.pdf, map, origin, scale);
    const bool is_ground = map.unit == MapUnit::metres;
    const double ratio = std::max(1.0, rounded_scale(Pdf::inch / scale / (is_ground ? 0.0254 : 1)));
    pages.add_footnote(fmt::format(
        "{} × {} {}, at about 1:{}. Coordinates are across and down from the top left.", figures(map.size.x),
        figures(map.size.y), name_of(map.unit), fmt::group_digits(std::llround(ratio))));
}

void add_map(Pages& pages, const View& view) {
    const Box room = pages.begin("Map", view.map().size.x > view.map().size.y);
    draw_framed(pages, view, scene_of(pages.game, view, own_units(view)), room);
}

void add_tiles(Pages& pages, const View& view) {
    TablePicture picture(pages.pdf, view.map(), scene_of(pages.game, view, own_units(view)),
                         true_scale(view));
    const std::string title =
        view.map().unit == MapUnit::metres
            ? fmt::format("Map at 1:{}", fmt::group_digits(std::llround(view.table_options().ground_scale)))
            : "Map";
    pages.tile(title, picture.size(),
               [&](const Box& shown, Point origin) { picture.draw(shown, origin, 100); });
}

} // namespace sandtable::printouts
