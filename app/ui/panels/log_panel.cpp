#include "app/ui/panels/log_panel.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

#include <ranges>

namespace sandtable {
namespace {

/// A group move has an event for each piece, and nobody wants to read forty of them.
constexpr std::size_t most_plain_events = 6;
constexpr std::size_t most_events = 200;

void show_revision(const LogEntry& entry) {
    const std::string_view words = row_for(
        names("Corrected", "Struck out", "Changed by a correction", "No longer holds"), *entry.revised);
    ui::text(entry.fault.empty() ? std::string(words) : fmt::format("{}: {}", words, entry.fault),
             entry.holds() ? colours::wary : colours::bad, ui::frame().fonts.small);
}

void show_entry(const LogEntry& entry, bool latest) {
    const ui::Fonts& fonts = ui::frame().fonts;
    const bool plain = !entry.rolled && std::ranges::all_of(entry.events, [](const Event& event) {
        return event.cues.empty() && event.working.size() <= 1;
    });
    const std::size_t shown = plain && entry.events.size() > most_plain_events
                                  ? most_plain_events / 2
                                  : std::min(entry.events.size(), most_events);
    if (entry.is_remark) {
        ui::text(fmt::format("{}  {}", icons::gavel, entry.events.front().text), colours::wary);
        return;
    }
    if (entry.revised) {
        show_revision(entry);
    }
    for (const Event& event : std::span(entry.events).first(shown)) {
        const bool leads = latest && &event == entry.events.data();
        ui::text(event.text, entry.holds() ? colours::text : colours::quiet,
                 leads ? fonts.strong : fonts.body);
        for (const std::string& line : event.working) {
            ui::note(line);
        }
    }
    if (shown < entry.events.size()) {
        ui::note(fmt::format("and {} more", entry.events.size() - shown));
    }
    if (entry.typed) {
        ui::note("with real dice");
    }
}

} // namespace

std::optional<std::size_t> LogPanel::show(std::span<const LogEntry> newest_first, bool numbered) {
    if (newest_first.empty()) {
        ui::note("Each action and its arithmetic will be written here.");
    }
    std::optional<std::size_t> clicked;
    float top_of_latest = 0;
    for (const LogEntry& entry : std::views::reverse(newest_first)) {
        top_of_latest = ImGui::GetCursorPosY();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::px(1)});
        if (numbered) {
            ImGui::Dummy({ui::px(entry.step < 1000 ? 26 : 40), ImGui::GetTextLineHeight()});
            ui::draw_text(ui::last_box(), entry.is_remark ? "" : std::to_string(entry.step),
                          colours::brass.faded(0.8), ui::frame().fonts.small);
            ImGui::SameLine();
        }
        ImGui::BeginGroup();
        show_entry(entry, &entry == newest_first.data());
        ImGui::EndGroup();
        clicked = ImGui::IsItemClicked() ? entry.step : clicked;
        ImGui::PopStyleVar();
        ui::gap(3);
    }
    // An entry that is taller than the panel is read from its start.
    const std::pair now(newest_first.empty() ? 0 : newest_first.front().step,
                        std::clamp(ImGui::GetCursorPosY() - ImGui::GetWindowHeight(), 0.0F, top_of_latest));
    has_just_scrolled_ = std::exchange(following_, now) != now && now.second != ImGui::GetScrollY();
    if (has_just_scrolled_) {
        ImGui::SetScrollY(now.second);
    }
    return clicked;
}

} // namespace sandtable
