#include "app/ui/widgets/odds_bar.hpp"

#include "app/ui/render/texture.hpp"
#include "engine/data/text.hpp"

#include <cmath>

namespace sandtable::ui {

void odds_bar(std::span<const Share> shares) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(18)});
    const Box bar = last_box();
    ImFont* font = frame().fonts.small;
    std::vector<std::string> lines;
    double left = bar.min.x;
    for (const auto& [outcome, chance, colour] : shares) {
        const Box part{{left, bar.min.y}, {left + std::max(1.0, bar.size().x * chance - 1), bar.max.y}};
        left += bar.size().x * chance;
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(part.min), to_imgui(part.max), colour.packed());
        lines.push_back(fmt::format("{}: {}", outcome, percent(chance)));
        for (const std::string& words : {lines.back(), outcome, outcome.substr(0, outcome.find(' '))}) {
            if (text_width(words, font) + px(4) <= part.size().x) {
                draw_text(part, words, colours::ink, font, 0.5);
                break;
            }
        }
    }
    tooltip(joined(lines, "\n"));
}

void odds_list(std::span<const Share> shares) {
    for (const auto& [outcome, chance, colour] : shares) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(15)});
        const Box row = last_box();
        const auto column = [&](double from, double to) {
            return Box{{row.min.x + row.size().x * from, row.min.y},
                       {row.min.x + row.size().x * to, row.max.y}};
        };
        const Box bar = column(0.58, 0.585 + 0.415 * chance);
        draw_text(column(0, 0.42), outcome, colours::text, frame().fonts.body);
        draw_text(column(0.4, 0.55), percent(chance), colours::text, frame().fonts.strong, 1);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(bar.min), to_imgui(bar.max), colour.packed(),
                                                  px(2));
        mark(fmt::format("{}: {}", outcome, percent(chance)));
    }
}

Colour severity(double fraction) {
    constexpr std::array scale{colours::quiet, colours::wary, colours::grave, colours::bad};
    return scale[static_cast<std::size_t>(std::ceil(std::clamp(fraction, 0.0, 1.0) * 3 - 1e-9))];
}

} // namespace sandtable::ui
