#include "app/ui/widgets/controls.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"

#include <glm/common.hpp>
#include <imgui_stdlib.h>

#include <cfloat>

namespace sandtable::ui {
namespace {

float resolved(float width) {
    return width == full_width ? ImGui::GetContentRegionAvail().x : width;
}

Colour plate_of(const ButtonLook& look, bool hovered) {
    if (look.lit && look.enabled) {
        return hovered ? Colour{0xF2CB7A} : colours::brass;
    }
    if (hovered && look.enabled) {
        return colours::hovered;
    }
    return look.flat ? colours::none : colours::raised;
}

/// ImGui would also break after a full stop, which cuts 6.49 in two.
std::string broken_at_spaces(std::string words, float width) {
    std::size_t line_start = 0;
    std::size_t last_space = std::string::npos;
    for (std::size_t at = 0; at <= words.size(); ++at) {
        if (at < words.size() && words[at] != ' ' && words[at] != '\n') {
            continue;
        }
        if (last_space != std::string::npos &&
            ImGui::CalcTextSize(&words[line_start], &words[at]).x > width) {
            words[last_space] = '\n';
            line_start = last_space + 1;
        }
        last_space = words[at] == ' ' ? at : std::string::npos;
        line_start = words[at] == '\n' ? at + 1 : line_start;
    }
    return words;
}

/// What fits of it, ending in an ellipsis. A box too narrow for that just cuts it off.
std::string shortened(std::string_view words, ImFont* font, float size, double width) {
    constexpr std::string_view ellipsis = "…";
    const char* end = words.data() + words.size();
    if (width < px(48) || font->CalcTextSizeA(size, FLT_MAX, 0, words.data(), end).x <= width + px(2)) {
        return std::string(words);
    }
    font->CalcTextSizeA(size, static_cast<float>(width - text_width(ellipsis, font)), 0, words.data(), end,
                        &end);
    return fmt::format("{}{}", trimmed(std::string_view(words.data(), end)), ellipsis);
}

std::string shown_name(std::string_view choice) {
    constexpr auto initials = names("AFV", "HQ", "MG", "NCO", "SMG", "UK", "US");
    const auto found =
        std::ranges::find_if(initials, [&](std::string_view each) { return same_name(each, choice); });
    const bool is_ours = found != initials.end() && capitalised(std::string(choice)) != choice;
    return is_ours ? std::string(*found) : capitalised(spoken(choice));
}

} // namespace

void text(std::string_view words, Colour colour, ImFont* font) {
    ImGui::PushFont(font ? font : frame().fonts.body);
    ImGui::PushStyleColor(ImGuiCol_Text, colour.packed());
    ImGui::PushTextWrapPos(0);
    std::string lines(words);
    if (const float width = ImGui::GetContentRegionAvail().x - 2;
        ImGui::CalcTextSize(lines.c_str()).x > width) {
        lines = broken_at_spaces(std::move(lines), width);
    }
    ImGui::TextUnformatted(lines.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
    mark(words);
}

void note(std::string_view words) {
    text(words, colours::quiet, frame().fonts.small);
}

void title(std::string_view words, Colour colour) {
    text(words, colour, frame().fonts.title);
}

void heading(std::string_view words) {
    gap();
    text(words, colours::brass, frame().fonts.strong);
}

void problem(std::string_view reason) {
    text(fmt::format("{}  {}", icons::warning, capitalised(std::string(reason))), colours::bad);
}

void tooltip(std::string_view words) {
    if (!words.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(px(340));
        ImGui::TextUnformatted(words.data(), words.data() + words.size());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
        ImGui::PopStyleVar();
    }
}

void gap(double size) {
    ImGui::Dummy({0, px(size) - ImGui::GetStyle().ItemSpacing.y / 2});
}

double text_width(std::string_view words, ImFont* font) {
    ImGui::PushFont(font);
    const float width = ImGui::CalcTextSize(std::string(words).c_str()).x;
    ImGui::PopFont();
    return width;
}

void draw_text(const Box& box, std::string_view words, Colour colour, ImFont* font, double align) {
    ImGui::PushFont(font);
    const float size = ImGui::GetFontSize();
    ImGui::PopFont();
    const std::string shown = words.empty() ? "" : shortened(words, font, size, box.size().x);
    const double spare = std::max(0.0, box.size().x - text_width(shown, font));
    const Point at = glm::round(Point(box.min.x + spare * align, box.centre().y - size / 2));
    const ImVec4 clip(static_cast<float>(box.min.x), -FLT_MAX, static_cast<float>(box.max.x + 1), FLT_MAX);
    ImGui::GetWindowDrawList()->AddText(font, size, to_imgui(at), colour.packed(), shown.c_str(), nullptr, 0,
                                        &clip);
}

Box last_box() {
    return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())};
}

void mark(std::string_view label) {
    if (ImGui::IsItemVisible()) {
        frame().landmarks.push_back({std::string(label), last_box()});
    }
}

Scope::Scope(std::string_view name) : Scope(std::hash<std::string_view>()(name)) {}

Scope::Scope(std::size_t number) {
    ImGui::PushID(static_cast<int>(number));
}

Scope::~Scope() {
    ImGui::PopID();
}

float share_of_row(std::size_t count) {
    const auto shares = static_cast<float>(count);
    return (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (shares - 1)) / shares;
}

bool button(std::string_view label, const ButtonLook& look) {
    const Scope scope(label);
    std::string words(look.icon_only ? look.icon : label);
    if (!look.icon.empty() && !look.icon_only) {
        words = fmt::format("{}  {}", look.icon, label);
    }
    ImFont* font = look.lit ? frame().fonts.strong : frame().fonts.body;
    const float height = ImGui::GetFrameHeight();
    const auto fitting =
        static_cast<float>(text_width(words, frame().fonts.strong)) + px(look.icon_only ? 16 : 20);
    const bool clicked = ImGui::InvisibleButton(
        "button", {std::max(1.0F, look.width == 0 ? fitting : resolved(look.width)), height});
    const Box box = last_box();
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                                              plate_of(look, ImGui::IsItemHovered()).packed(), px(5));
    const Colour enabled_ink = look.lit ? colours::ink : colours::text;
    draw_text(box.grown(-px(2)), words, look.enabled ? enabled_ink : colours::quiet.faded(0.55), font, 0.5);
    mark(label);
    tooltip(look.tip.empty() && look.icon_only ? label : look.tip);
    return clicked && look.enabled;
}

bool checkbox(std::string_view label, bool checked) {
    const Scope scope(label);
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(2)});
    bool clicked = ImGui::Checkbox("##box", &checked);
    mark(label);
    ImGui::SameLine();
    text(label);
    clicked = clicked || ImGui::IsItemClicked();
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return clicked;
}

std::optional<std::size_t> segments(std::span<const std::string_view> choices, std::size_t chosen) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), ImGui::GetStyle().ItemSpacing.y});
    // Each is as wide as its words, and they share what is left over.
    float spare = share_of_row(choices.size());
    for (const std::string_view choice : choices) {
        spare -= static_cast<float>(text_width(shown_name(choice), frame().fonts.strong)) /
                 static_cast<float>(choices.size());
    }
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine();
        }
        const std::string words = shown_name(choices[index]);
        const float width = static_cast<float>(text_width(words, frame().fonts.strong)) + spare;
        if (button(words, {.width = width, .lit = index == chosen})) {
            clicked = index;
        }
    }
    ImGui::PopStyleVar();
    return clicked;
}

std::optional<std::size_t> dropdown(std::string_view label, std::span<const std::string_view> choices,
                                    std::optional<std::size_t> chosen, float width) {
    const Scope scope(label);
    const Point corner = from_imgui(ImGui::GetCursorScreenPos());
    const Box box{corner, corner + Point(resolved(width), ImGui::GetFrameHeight())};
    frame().landmarks.push_back({std::string(label), box});
    ImGui::SetNextItemWidth(resolved(width));
    std::optional<std::size_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
    if (ImGui::BeginCombo("##choices", "", ImGuiComboFlags_HeightLarge)) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const Scope item(index);
            const std::string words = shown_name(choices[index]);
            const ImVec2 size(
                static_cast<float>(std::max(text_width(words, frame().fonts.body), box.size().x - px(16))),
                px(20));
            if (ImGui::Selectable("##item", index == chosen, 0, size)) {
                clicked = index;
            }
            draw_text(last_box().grown(-px(3)), words, colours::text, frame().fonts.body);
            mark(words);
        }
        if (pressed({SDLK_ESCAPE})) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    draw_text({box.min + Point(px(8), 0), box.max - Point(box.size().y, 0)},
              chosen ? shown_name(choices[*chosen]) : "—", colours::text, frame().fonts.body);
    return clicked;
}

std::optional<std::string> text_field(std::string_view label, const std::string& value, float width) {
    const Scope scope(label);
    const ImGuiID id = ImGui::GetID("##field");
    std::string content = frame().draft_owner == id ? frame().draft : value;
    ImGui::SetNextItemWidth(resolved(width));
    ImGui::InputText("##field", &content, ImGuiInputTextFlags_AutoSelectAll);
    mark(label);
    if (ImGui::IsItemActive()) {
        frame().draft_owner = id;
        frame().draft = content;
    } else if (frame().draft_owner == id) {
        frame().draft_owner = 0;
    }
    return ImGui::IsItemDeactivatedAfterEdit() && content != value ? std::optional(content) : std::nullopt;
}

bool live_text_field(std::string_view label, std::string& value, std::string_view hint, float width,
                     ImGuiInputTextFlags flags) {
    const Scope scope(label);
    ImGui::SetNextItemWidth(resolved(width));
    const bool entered = ImGui::InputTextWithHint("##field", std::string(hint).c_str(), &value,
                                                  flags | ImGuiInputTextFlags_EnterReturnsTrue);
    mark(label);
    return entered;
}

} // namespace sandtable::ui
