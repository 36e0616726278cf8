#pragma once

#include "app/ui/surface.hpp"

#include <imgui_internal.h>

namespace sandtable {

/// Between frames, ends what ImGui itself holds of someone's work: the text in the field being edited, a
/// control held down, and any open list. A dialog that is still wanted opens again by itself.
inline void drop_controls_in_use(Surface& surface) {
    ui::Frame& frame = surface.activate();
    frame.draft_owner = 0;
    frame.draft.clear();
    ImGui::ClearActiveID();
    ImGuiContext& context = *ImGui::GetCurrentContext();
    // Or Ctrl+Z in that field would bring the text back.
    context.InputTextState.ID = 0;
    if (!context.OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, false);
    }
}

} // namespace sandtable
