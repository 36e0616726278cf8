#include "app/ui/projector/banner.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"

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

/// Draws the banner lying along the top of the screen, `length` long. Only the words have a plate, so that
/// the table shows between them.
void draw_level(const Banner& banner, double length) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImFont* font = ui::frame().fonts.title;
    const double margin = ui::px(16);
    const auto write = [&](const std::string& words, double top, double align, double room, Colour colour) {
        const double shrink = std::clamp(room / (ui::text_width(words, font) + 1), 0.5, 1.0);
        const Point size(ui::text_width(words, font) * shrink, ui::px(26) * shrink);
        const Point corner(margin + std::max(0.0, length - 2 * margin - size.x) * align, ui::px(top));
        const Point padding(ui::px(8), ui::px(3));
        list.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                           colours::black.faded(0.85).packed(), ui::px(5));
        list.AddText(font, static_cast<float>(size.y), to_imgui(corner), colour.packed(), words.c_str());
    };
    write(banner.result, 6, 0.5, length - 2 * margin, colours::white);
    for (const Counter& counter : banner.counters) {
        write(fmt::format("{}: {}", capitalised(std::string(name_of(counter.side))), counter.text), 40,
              row_for(std::array{0.0, 1.0, 0.5}, counter.side), length / 2 - 2 * margin,
              colours::pale(counter.side));
    }
}

} // namespace

Banner banner_of(Edge edge, const GameLook& game, const View& view, std::span<const LogEntry> log) {
    const auto latest = std::ranges::find_if(
        log, [](const LogEntry& entry) { return entry.holds() && (entry.rolled || entry.has_cues()); });
    return {edge, latest == log.end() ? view.table().title : result_text(*latest), counters_of(game, view)};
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
