#include "app/ui/widgets/panes.hpp"

#include "app/ui/render/texture.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <imgui_internal.h>

namespace sandtable::ui {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings;

} // namespace

void pane(const char* name, const Box& box, Point padding, const std::function<void()>& contents,
          ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_imgui(box.min));
    ImGui::SetNextWindowSize(to_imgui(box.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(padding * frame().scale));
    ImGui::Begin(name, nullptr,
                 fixed | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBackground | flags);
    ImGui::PopStyleVar();
    contents();
    ImGui::End();
}

void fill_pane(Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Point corner = from_imgui(ImGui::GetWindowPos());
    // The scrollbar is already drawn.
    const Point size =
        from_imgui(ImGui::GetWindowSize()) - Point(ImGui::GetCurrentWindow()->ScrollbarSizes.x, 0);
    list.PushClipRectFullScreen();
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), colour.packed());
    list.PopClipRect();
}

void scroller(const char* name, float height, const std::function<void()>& contents) {
    ImGui::BeginChild(name, {0, height});
    contents();
    ImGui::EndChild();
}

void columns(std::size_t count, double widest, const std::function<void(std::size_t)>& column) {
    const float between = px(28);
    const auto shares = static_cast<float>(count);
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = std::clamp((room + between) / shares - between, 1.0F, px(widest));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (room + between - shares * (width + between)) / 2);
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::BeginChild("column", {width, 0});
        column(index);
        ImGui::EndChild();
        ImGui::PopID();
        ImGui::SameLine(0, between);
    }
}

bool dialog(const char* name, Point size, const std::function<bool()>& contents) {
    if (!ImGui::IsPopupOpen(name)) {
        ImGui::OpenPopup(name);
        // ImGui 1.86 aborts if a tooltip appears behind a dialog in the dialog's first frame.
        ImGui::GetCurrentContext()->HoveredWindow = nullptr;
    }
    const Point window = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(window / 2.0), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(to_imgui(glm::min(size * frame().scale, window * 0.95)));
    // The backdrop would fade in over frames that are never drawn.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
    const bool shown = ImGui::BeginPopupModal(name, nullptr, fixed);
    ImGui::PopStyleVar(2);
    bool stays = true;
    if (shown) {
        stays = contents() && !pressed({SDLK_ESCAPE});
        if (!stays) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    // The keyboard is the dialog's alone.
    frame().key.reset();
    frame().typed.clear();
    return stays;
}

} // namespace sandtable::ui
