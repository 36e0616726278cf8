#include "app/projector/banner.hpp"

#include "app/render/texture.hpp"
#include "app/widgets/controls.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr double banner_depth = 72;

bool is_result(const LogEntry& entry) {
    return entry.rolled ||
           std::ranges::any_of(entry.events, [](const Event& event) { return !event.cues.empty(); });
}

std::string result_text(const LogEntry& entry) {
    std::vector<std::string_view> phrases;
    // A long list would not fit. A step starts with what was done and ends with how it came out.
    for (const Event& event : entry.events) {
        if (entry.events.size() <= 4 || &event == &entry.events.front() || &event == &entry.events.back()) {
            phrases.emplace_back(event.text);
        }
    }
    return joined(phrases, ". ");
}

/// Draws the banner lying along the top of the screen, `length` long.
void draw_level(const Banner& banner, double length, double depth) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImFont* font = ui::frame().fonts.title;
    list.AddRectFilled({0, 0}, to_imgui({length, depth}), colours::black.faded(0.88).packed());
    const double margin = ui::px(16);
    const auto row = [&](double top) {
        return Box{{margin, depth * top}, {length - margin, depth * (top + 0.46)}};
    };

    const double shrink =
        std::clamp((length - 2 * margin) / (ui::text_width(banner.result, font) + 1), 0.6, 1.0);
    const double width = ui::text_width(banner.result, font) * shrink;
    list.AddText(font, static_cast<float>(ui::px(26) * shrink),
                 to_imgui({std::max(margin, (length - width) / 2), ui::px(7)}), colours::white.packed(),
                 banner.result.c_str());
    for (const Counter& counter : banner.counters) {
        const std::string words =
            fmt::format("{}: {}", capitalised(std::string(name_of(counter.side))), counter.text);
        ui::draw_text(row(0.5), words, colours::pale(counter.side), font,
                      row_for(std::array{0.0, 1.0, 0.5}, counter.side));
    }
}

} // namespace

Banner banner_of(Edge edge, const View& view, std::span<const LogEntry> log) {
    const auto latest =
        std::ranges::find_if(log, [](const LogEntry& entry) { return entry.holds() && is_result(entry); });
    return {edge, latest == log.end() ? view.table().title : result_text(*latest),
            screen_for(view.game()).counters(view)};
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
    draw_level(banner, size.x, depth);
    for (int index = first; index < list.VtxBuffer.Size; ++index) {
        ImVec2& vertex = list.VtxBuffer[index].pos;
        vertex = to_imgui(whole.centre() +
                          rotated(from_imgui(vertex) + Point(-size.x / 2, size.y / 2 - depth), turn));
    }
    list.PopClipRect();
}

} // namespace sandtable
