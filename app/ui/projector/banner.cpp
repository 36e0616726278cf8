#include "app/ui/projector/banner.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "engine/data/text.hpp"
#include <numeric>

namespace sandtable {
namespace {

constexpr double banner_depth = 72;

/// What was done, and then as many of its results as there is room for.
std::string result_text(const LogEntry& entry) {
    constexpr std::size_t room = 110;
    std::vector<std::string_view> briefs;
    std::size_t length = entry.events.front().text.size();
    int left_out = 0;
    for (const Event& event : entry.events) {
        length += event.brief.value_or("").size();
        if (event.brief && (length <= room || briefs.empty())) {
            briefs.emplace_back(*event.brief);
        } else if (event.brief) {
            ++left_out;
        }
    }
    return fmt::format("{}{}{}{}", entry.events.front().text, briefs.empty() ? "" : ": ",
                       joined(briefs, "; "), left_out > 0 ? fmt::format("; and {} more", left_out) : "");
}

/// Words, and after them any track or dice. Only this has a plate, so that the table shows round it.
void draw_entry(const Counter& entry, Colour colour, const Box& row, double align, double room) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImFont* font = ui::frame().fonts.title;
    const double step = ui::px(13);
    const double die = ui::px(29);
    const double words = ui::text_width(entry.text, font);
    const double extras = step * (entry.filled + entry.empty) + die * static_cast<double>(entry.dice.size());
    const double whole = words + (extras > 0 ? ui::px(10) + extras : 0);
    const double shrink = std::clamp(room / (whole + 1), 0.5, 1.0);
    const Point size = Point(whole, ui::px(26)) * shrink;
    const Point corner = row.min + Point(std::max(0.0, row.size().x - size.x) * align, 0);
    const Point padding(ui::px(8), ui::px(3));
    list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                       (entry.is_up ? colours::of(entry.side) : colours::black.faded(0.85)).packed(),
                       ui::px(5));
    colour = entry.is_up ? colours::on(entry.side) : colour;
    list.AddText(font, static_cast<float>(size.y), to_imgui(corner), colour.packed(), entry.text.c_str());
    Point at = corner + Point(whole - extras, 0) * shrink;
    for (int mark = 0; mark < entry.filled + entry.empty; ++mark, at.x += step * shrink) {
        list.AddRectFilled(to_imgui(at), to_imgui(at + Point(step * shrink * 0.75, size.y)),
                           (mark < entry.filled ? colour : colours::hovered).packed(), ui::px(2));
    }
    for (const ShownDie& face : entry.dice) {
        ui::draw_die({at, at + size.y}, face);
        at.x += die * shrink;
    }
}

/// Each has a share of the row in proportion to its words.
void draw_in_a_row(std::span<const Counter> counters, const Box& row) {
    const double between = ui::px(24);
    const auto width_of = [&](const Counter& each) {
        return ui::text_width(each.text, ui::frame().fonts.title) + between;
    };
    const double stretch =
        row.size().x / std::transform_reduce(counters.begin(), counters.end(), 0.0, std::plus(), width_of);
    double left = row.min.x;
    for (const Counter& counter : counters) {
        const double width = width_of(counter) * stretch;
        draw_entry(counter, colours::pale(counter.side), {{left, row.min.y}, {left + width, row.max.y}}, 0.5,
                   width - between);
        left += width;
    }
}

/// Draws the banner lying along the top of the screen, `length` long.
void draw_level(const Banner& banner, double length) {
    const double margin = ui::px(16);
    const auto row_at = [&](double top) {
        return Box{{margin, ui::px(top)}, {length - margin, ui::px(top)}};
    };
    draw_entry({.text = banner.result, .dice = banner.dice}, colours::white, row_at(6), 0.5,
               length - 2 * margin);
    const auto has_its_corner = [&](const Counter& each) {
        return each.side <= Side::neutral &&
               std::ranges::count(banner.counters, each.side, &Counter::side) == 1;
    };
    if (!std::ranges::all_of(banner.counters, has_its_corner)) {
        draw_in_a_row(banner.counters, row_at(40));
        return;
    }
    const bool has_middle = std::ranges::count(banner.counters, Side::neutral, &Counter::side) > 0;
    for (const Counter& counter : banner.counters) {
        draw_entry(counter, colours::pale(counter.side), row_at(40),
                   counter.side == Side::neutral ? 0.5 : BySide<double>{0, 1}[counter.side],
                   length / (has_middle ? 3 : 2) - 2 * margin);
    }
}

} // namespace

Banner banner_of(Edge edge, const GameLook& game, const View& view, std::span<const LogEntry> log) {
    const auto latest = std::ranges::find_if(log, [&](const LogEntry& entry) {
        return entry.holds() && (game.captions_every_step || entry.rolled || entry.has_cues());
    });
    Banner banner{edge, latest == log.end() ? view.table().title : result_text(*latest),
                  counters_of(game, view)};
    for (Counter& counter : banner.counters) {
        if (counter.side != Side::neutral) {
            counter.text = fmt::format("{}{}{}", title_of(view.table(), counter.side),
                                       counter.text.empty() ? "" : ": ", counter.text);
        }
    }
    // More would be too small to read.
    constexpr std::size_t most_dice = 48;
    if (latest != log.end() && latest->events.front().faces.size() <= most_dice) {
        banner.dice = latest->events.front().faces;
    }
    return banner;
}

Box beside_banner(const Box& whole, Edge edge, double ui_scale) {
    const auto depth_at = [&](Edge side) { return edge == side ? std::round(banner_depth * ui_scale) : 0; };
    return {whole.min + Point(depth_at(Edge::left), depth_at(Edge::top)),
            whole.max - Point(depth_at(Edge::right), depth_at(Edge::bottom))};
}

void draw_banner(const Box& whole, const Banner& banner) {
    if (banner.edge == Edge::off) {
        return;
    }
    const Angle turn(90 * (static_cast<int>(banner.edge) - 1));
    const Point size = glm::abs(rotated(whole.size(), turn));
    const double depth = std::round(ui::px(banner_depth));

    // It is drawn level, and its vertices are then carried to their edge.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto longest = static_cast<float>(std::max(whole.max.x, whole.max.y));
    list.PushClipRect({0, 0}, {longest, longest});
    const int first = list.VtxBuffer.Size;
    draw_level(banner, size.x);
    for (int index = first; index < list.VtxBuffer.Size; ++index) {
        ImVec2& vertex = list.VtxBuffer[index].pos;
        vertex = to_imgui(whole.centre() +
                          rotated(from_imgui(vertex) + Point(-size.x / 2, size.y / 2 - depth), turn));
    }
    list.PopClipRect();
}

} // namespace sandtable
