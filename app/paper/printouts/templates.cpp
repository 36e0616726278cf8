#include "app/paper/printouts/parts.hpp"
#include "app/paper/printouts/rule_sheet.hpp"
#include "engine/data/text.hpp"
#include <algorithm>
#include <cmath>

namespace sandtable::printouts {
namespace {

constexpr double ruler_breadth = 40;

std::string size_text(const Stencil& stencil, Units units) {
    switch (stencil.form) {
    case Stencil::Form::round: return units.text(stencil.length) + " across";
    case Stencil::Form::cone:
        return fmt::format("{} long, {:g}°", units.text(stencil.length), stencil.degrees);
    default: return fmt::format("{} × {}", units.text(stencil.width), units.text(stencil.length));
    }
}

Cutout cutout_of(const TemplatePreset& preset, double scale, Units units) {
    Polygon outline = outline_of(footprint_of(LaidStencil{preset.stencil}), Length(0.02 / scale));
    const Box bounds = bounds_of(outline);
    // Room for the whole thickness of the line.
    std::ranges::for_each(outline, [&](Point& at) { at = (at - bounds.min) * scale + 1.0; });
    const Point size = bounds.size() * scale + 2.0;
    return {preset.name, size, [=](Pdf& pdf, Point origin) {
                Polygon edge = outline;
                std::ranges::for_each(edge, [&](Point& at) { at += origin; });
                pdf.fill(std::array{edge}, cutout_tint);
                pdf.stroke(edge, {.width = 0.5}, true);
                const Point middle = origin + size / 2.0;
                if (preset.stencil.form == Stencil::Form::round ||
                    preset.stencil.form == Stencil::Form::rect) {
                    pdf.rule({middle - Point(6, 0), middle + Point(6, 0)});
                    pdf.rule({middle - Point(0, 6), middle + Point(0, 6)});
                }
                const double shrink = std::min(1.0, size.x * 0.9 / pdf.width_of(preset.name, {10, true}));
                pdf.write_line(middle - Point(0, 24), preset.name, {10 * shrink, true}, 0.5);
                pdf.write_line(middle + Point(0, 9), size_text(preset.stencil, units),
                               {std::min(8.0, size.x / 8)}, 0.5);
            }};
}

struct Graduation {
    std::string name;
    /// Points to a unit.
    double scale = 1;
    /// Between numbered marks, and the parts that each such step has.
    double step = 1;
    int parts = 10;
    int steps = 1;
    double from = 0;
};

Cutout ruler_cutout(const Graduation& ruler) {
    const double length = ruler.steps * ruler.step * ruler.scale;
    return {ruler.name, {length, ruler_breadth}, [=](Pdf& pdf, Point origin) {
                pdf.stroke(corners_of({origin, origin + Point(length, ruler_breadth)}), {.width = 0.4}, true);
                const int marks = ruler.steps * ruler.parts;
                for (int mark = 0; mark <= marks; ++mark) {
                    const Point at = origin + Point(length * mark / marks, 0);
                    const int part = mark % ruler.parts;
                    const double depth = 5 + (part == 0 ? 4 : 0) + (2 * part % ruler.parts == 0 ? 4 : 0);
                    pdf.stroke(std::array{at, at + Point(0, depth)}, {.width = 0.4});
                    if (part == 0) {
                        // The end figures are tucked inside.
                        const double align = 0.5 + (mark == marks ? 0.7 : 0) - (mark == 0 ? 0.7 : 0);
                        pdf.write_line(at + Point(0, 13),
                                       figures(ruler.from + ruler.step * mark / ruler.parts), {8}, align);
                    }
                }
                pdf.write_line(origin + Point(length / 2, 27), ruler.name, {.size = 7, .colour = faint_ink},
                               0.5);
            }};
}

Graduation ground_ruler(double ground_scale) {
    const double scale = Pdf::inch / 0.0254 / ground_scale;
    const double power = std::pow(10, std::floor(std::log10(40 / scale)));
    const std::array multiples{1.0, 2.0, 5.0, 10.0};
    const double step =
        power * *std::ranges::find_if(multiples, [&](double each) { return each * power * scale >= 39.9; });
    return {fmt::format("metres of ground, at 1:{}", fmt::group_digits(std::llround(ground_scale))), scale,
            step, 10, static_cast<int>(7.3 * Pdf::inch / (step * scale))};
}

/// The player's own, the game's, and those that lie on the table.
std::vector<TemplatePreset> templates_in(const View& view, std::span<const TemplatePreset> presets) {
    std::vector<TemplatePreset> all;
    for (const FormField& field : view.options_form()) {
        if (field.input == Input::shape) {
            all.push_back(
                {std::string(field.about.label), decode<Stencil>(view.options()[field.key]).value()});
        }
    }
    if (view.map().unit == MapUnit::inches) {
        all.insert(all.end(), presets.begin(), presets.end());
    }
    for (const Mark& mark : view.table().marks) {
        if (mark.laid && std::ranges::count(all, mark.laid->stencil, &TemplatePreset::stencil) == 0) {
            all.push_back({"Template", mark.laid->stencil});
        }
    }
    return all;
}

std::vector<Cutout> cutouts_for(const GamePapers& game, const View& view,
                                std::span<const TemplatePreset> presets) {
    std::vector<Cutout> cutouts;
    for (const double half : {0.0, 1.0}) {
        cutouts.push_back(ruler_cutout({"inches", Pdf::inch, 1, 8, 6, 6 * half}));
    }
    for (const double half : {0.0, 1.0}) {
        cutouts.push_back(ruler_cutout({"centimetres", Pdf::inch / 2.54, 1, 10, 15, 15 * half}));
    }
    cutouts.push_back(ruler_cutout(ground_ruler(view.table_options().ground_scale)));
    cutouts.insert(cutouts.end(), game.cutouts.begin(), game.cutouts.end());
    std::vector<TemplatePreset> templates =
        game.templates ? game.templates(view) : std::vector<TemplatePreset>();
    std::ranges::move(templates_of(rule_file_in(game, view)), std::back_inserter(templates));
    std::ranges::move(templates_in(view, presets), std::back_inserter(templates));
    for (const TemplatePreset& preset : templates) {
        cutouts.push_back(cutout_of(preset, true_scale(view), own_units(view)));
    }
    return cutouts;
}

} // namespace

void add_templates(Pages& pages, const View& view, std::span<const TemplatePreset> presets) {
    constexpr double between = 10;
    std::vector<Cutout> cutouts = cutouts_for(pages.game, view, presets);
    const Point room = pages.room();
    const auto large = std::ranges::stable_partition(
        cutouts, [&](const Cutout& each) { return each.size.x <= room.x && each.size.y <= room.y; });
    Box page;
    Point corner = room;
    double shelf = 0;
    for (const Cutout& cutout : std::span(cutouts.begin(), large.begin())) {
        if (corner.x + cutout.size.x > room.x) {
            corner = {0, corner.y + std::exchange(shelf, 0)};
        }
        if (corner.y + cutout.size.y > room.y) {
            page = pages.begin("Rulers and templates");
            pages.add_check_bar();
            corner = {0, 0};
            shelf = 0;
        }
        cutout.draw(pages.pdf, page.min + corner);
        corner.x += cutout.size.x + between;
        shelf = std::max(shelf, cutout.size.y + between);
    }
    for (const Cutout& cutout : large) {
        if (std::max(cutout.size.x, cutout.size.y) > 48 * Pdf::inch) {
            pages.pdf.write(pages.begin("Template"),
                            in_quotes(cutout.name) + " is over 48\", too large to print.", 10);
        } else {
            pages.tile("Template", cutout.size,
                       [&](const Box&, Point origin) { cutout.draw(pages.pdf, origin); });
        }
    }
}

} // namespace sandtable::printouts
