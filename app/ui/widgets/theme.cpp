#include "app/ui/widgets/theme.hpp"

#include "app/host/library.hpp"
#include "app/scene/colour.hpp"
#include "app/ui/widgets/icons.hpp"

#include <cmath>

namespace sandtable::ui {
namespace {

/// Pairs of first and last: Latin with its accents, Greek, Cyrillic, punctuation, arrows and a few signs.
constexpr std::array<ImWchar, 29> letters{0x0020, 0x017F, 0x01A0, 0x01A1, 0x01AF, 0x01B0, 0x0218, 0x021B,
                                          0x0384, 0x03CE, 0x0400, 0x045F, 0x0490, 0x0491, 0x1EA0, 0x1EF9,
                                          0x2013, 0x2026, 0x20AC, 0x20AC, 0x2116, 0x2116, 0x2190, 0x2193,
                                          0x2212, 0x2212, 0x2264, 0x2265, 0};

constexpr std::array<ImWchar, 5> figures{' ', ' ', '0', ':', 0};

const ImWchar* icon_ranges() {
    static const ImVector<ImWchar> ranges = [] {
        ImFontGlyphRangesBuilder builder;
        for (const std::string_view icon : icons::all) {
            builder.AddText(icon.data(), icon.data() + icon.size());
        }
        ImVector<ImWchar> built;
        builder.BuildRanges(&built);
        return built;
    }();
    return ranges.Data;
}

ImFont* add_face(std::string_view name, double size, const ImWchar* ranges, bool merge) {
    const std::string_view bytes = asset(name);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = size < 30 ? 2 : 1;
    config.MergeMode = merge;
    // ImGui only reads the bytes when it does not own them.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()),
                                                      static_cast<float>(std::round(size)), &config, ranges);
}

ImFont* add_font(std::string_view name, double size) {
    add_face(name, size, letters.data(), false);
    return add_face("fonts/icons", size * 0.85, icon_ranges(), true);
}

ImGuiStyle our_style(double scale) {
    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
    style.FrameBorderSize = 1;
    style.FrameRounding = 5;
    style.PopupRounding = 6;
    style.GrabRounding = 4;
    // A quarter fewer triangles in every rounded corner, which tells where there is no graphics card.
    style.CircleTessellationMaxError = 0.4F;
    style.ScrollbarSize = 10;
    style.WindowMinSize = {8, 8};
    style.ScaleAllSizes(static_cast<float>(scale));

    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour.packed());
        }
    };
    paint(colours::text, {ImGuiCol_Text});
    paint(colours::quiet, {ImGuiCol_TextDisabled});
    paint(colours::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(colours::none, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(colours::backdrop, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    paint(colours::raised, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_FrameBgHovered});
    paint(colours::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                             ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(colours::brass, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(colours::brass.faded(0.35), {ImGuiCol_TextSelectedBg});
    paint(colours::black.faded(0.6), {ImGuiCol_ModalWindowDimBg});
    return style;
}

} // namespace

Fonts apply_theme(double scale) {
    ImGui::GetStyle() = our_style(scale);
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().Fonts->Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    return {.body = add_font("fonts/regular", 17 * scale),
            .small = add_font("fonts/regular", 14 * scale),
            .strong = add_font("fonts/strong", 17 * scale),
            .title = add_font("fonts/strong", 26 * scale),
            .clock = add_face("fonts/strong", std::min(150 * scale, 300.0), figures.data(), false)};
}

float size_of(const ImFont& font) {
#if IMGUI_VERSION_NUM < 19200
    return font.FontSize;
#else
    return font.LegacySize;
#endif
}

} // namespace sandtable::ui
