#include "app/ui/widgets/text_box.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/theme.hpp"
#include <imgui_stdlib.h>

namespace sandtable::ui {
namespace {

// Dear ImGui does not wrap what is being edited. So a line break that stands alone is taken for a space, and
// the one is swapped for the other in place, which leaves the cursor where it is.

void unwrap(std::span<char> text) {
    const std::string_view before(text.data(), text.size());
    for (std::size_t at = before.find('\n'); at != std::string_view::npos;) {
        const std::size_t after = std::min(before.find_first_not_of('\n', at), before.size());
        text[at] = after - at == 1 ? ' ' : '\n';
        at = before.find('\n', after);
    }
}

void wrap(std::span<char> text, float width) {
    unwrap(text);
    const std::string_view letters(text.data(), text.size());
    std::size_t line = 0;
    for (std::size_t word = 0; word < letters.size();) {
        const std::size_t end = std::min(letters.find_first_of(" \n", word), letters.size());
        if (word > line && end > word &&
            text_width(letters.substr(line, end - line), frame().fonts.body) > width) {
            text[word - 1] = '\n';
            line = word;
        }
        line = end < letters.size() && letters[end] == '\n' ? end + 1 : line;
        word = end + 1;
    }
}

int wrap_as_typed(ImGuiInputTextCallbackData* edit) {
    wrap({edit->Buf, static_cast<std::size_t>(edit->BufTextLen)}, *static_cast<const float*>(edit->UserData));
    edit->BufDirty = true;
    return 0;
}

} // namespace

bool live_text_box(std::string_view label, std::string& value, int lines) {
    const Scope scope(label);
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 size(ImGui::GetContentRegionAvail().x,
                      ImGui::GetTextLineHeight() * static_cast<float>(lines) + 2 * style.FramePadding.y + 2);
    float width = size.x - 2 * style.FramePadding.x - style.ScrollbarSize;
    std::string shown = value;
    wrap(shown, width);
    const std::string before = shown;
    const bool entered = ImGui::InputTextMultiline("##box", &shown, size,
                                                   ImGuiInputTextFlags_EnterReturnsTrue |
                                                       ImGuiInputTextFlags_CtrlEnterForNewLine |
                                                       ImGuiInputTextFlags_CallbackEdit,
                                                   wrap_as_typed, &width);
    mark(label);
    if (shown != before) {
        unwrap(shown);
        value = std::move(shown);
    }
    return entered;
}

std::optional<std::string> text_box(std::string_view label, const std::string& value, int lines) {
    const ImGuiID id = ImGui::GetID(label.data(), label.data() + label.size());
    const bool was_in_hand = frame().draft_owner == id;
    std::string content = was_in_hand ? frame().draft : value;
    live_text_box(label, content, lines);
    if (ImGui::IsItemActive()) {
        frame().draft_owner = id;
        frame().draft = content;
        return std::nullopt;
    }
    frame().draft_owner = was_in_hand ? 0 : frame().draft_owner;
    return content == value ? std::nullopt : std::optional(content);
}

} // namespace sandtable::ui
