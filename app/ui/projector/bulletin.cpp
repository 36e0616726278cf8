#include "app/ui/projector/bulletin.hpp"

#include "app/ui/game_descriptor.hpp"
#include "app/ui/projector/placard.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/theme.hpp"
#include <cfloat>

namespace sandtable {
namespace {

/// Of a line's height.
constexpr double between_lines = 0.3;

double height_of(std::span<const std::string> lines, double size, double width) {
    double height = 0;
    for (const std::string& line : lines) {
        height += size * between_lines + ui::frame()
                                             .fonts.title
                                             ->CalcTextSizeA(static_cast<float>(size), FLT_MAX,
                                                             static_cast<float>(width), line.c_str())
                                             .y;
    }
    return height;
}

void draw_column(Point corner, std::span<const std::string> lines, Side side, double size, double width) {
    for (const std::string& line : lines) {
        const bool is_title = &line == lines.data();
        const Point at = corner + Point(is_title ? size * 1.1 : 0, 0);
        if (is_title) {
            ui::draw_side_shape(corner + size * Point(0.42, 0.52), size * 0.36 / ui::frame().scale, side);
        }
        ImGui::GetWindowDrawList()->AddText(ui::frame().fonts.title, static_cast<float>(size),
                                            to_imgui(glm::round(at)),
                                            (is_title ? colours::pale(side) : colours::text).packed(),
                                            line.c_str(), nullptr, static_cast<float>(width));
        const double height = height_of({&line, 1}, size, width);
        ui::frame().landmarks.push_back({line, {at, at + Point(width, height)}});
        corner.y += height;
    }
}

} // namespace

std::optional<Bulletin> bulletin_up(const ToolContext& context, const View& view) {
    std::optional<Bulletin> bulletin = context.game.bulletin ? context.game.bulletin(view) : std::nullopt;
    return bulletin && bulletin->heading == context.bulletin_put_away ? std::nullopt : bulletin;
}

void draw_bulletin(const Box& box, const Bulletin& bulletin) {
    const double unit = std::min(box.size().y, box.size().x * 0.7) / 100;
    const double width = box.size().x * 0.9;
    const double margin = 4 * unit;
    const double column_width = (width - 3 * margin) / 2;
    const double head = 15 * unit;
    const double lead_size = 5.2 * unit;
    const double lead =
        bulletin.lead.empty()
            ? 0
            : std::min(30 * unit, height_of({&bulletin.lead, 1}, lead_size, width - 2 * margin)) + 2 * unit;
    const auto columns_at = [&](double size) {
        return std::max(height_of(bulletin.columns.red, size, column_width),
                        height_of(bulletin.columns.blue, size, column_width));
    };
    double size = 4.8 * unit;
    while (size > 8 && head + lead + columns_at(size) + 2 * margin > box.size().y * 0.96) {
        size *= 0.94;
    }
    const Point half = Point(width, head + lead + columns_at(size) + 1.5 * margin) / 2.0;
    const Box card{glm::round(box.centre() - half), glm::round(box.centre() + half)};

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto rounding = static_cast<float>(1.5 * unit);
    list.AddRectFilled(to_imgui(card.min), to_imgui(card.max), colours::panel.faded(0.96).packed(), rounding);
    const Box band{card.min, {card.max.x, card.min.y + head}};
    list.AddRectFilled(
        to_imgui(band.min), to_imgui(band.max),
        (bulletin.side == Side::neutral ? colours::hovered : colours::of(bulletin.side)).packed(), rounding,
        ImDrawFlags_RoundCornersTop);
    write_large(band.grown(-unit), bulletin.heading, 10 * unit, colours::white);
    const Point corner(card.min.x + margin, band.max.y + margin * 0.75);
    if (!bulletin.lead.empty()) {
        write_large({corner, {card.max.x - margin, corner.y + lead - 2 * unit}}, bulletin.lead, lead_size,
                    colours::brass);
    }
    draw_column(corner + Point(0, lead), bulletin.columns.red, Side::red, size, column_width);
    draw_column(corner + Point(column_width + margin, lead), bulletin.columns.blue, Side::blue, size,
                column_width);
}

void show_bulletin_switch(ToolContext& context, std::string_view what) {
    const std::optional<Bulletin> bulletin = context.game.bulletin(context.view());
    const bool is_up = bulletin && bulletin->heading != context.bulletin_put_away;
    if (bulletin && ui::button(fmt::format("{} {}", is_up ? "Hide" : "Show", what),
                               {.width = ui::full_width,
                                .icon = icons::screen,
                                .tip = "The public screen has it in large type, over the table"})) {
        context.bulletin_put_away = is_up ? bulletin->heading : "";
    }
}

} // namespace sandtable
