#include "app/ui/projector/placard.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/theme.hpp"

#include <cfloat>

namespace sandtable {
namespace {

constexpr Colour paper{0xEFE4C8};

} // namespace

void write_large(const Box& box, const std::string& words, double largest, Colour colour, ImFont* font) {
    const auto wrap = static_cast<float>(box.size().x);
    // Letters that are enlarged much more than this go soft.
    auto size = std::min(static_cast<float>(largest), ui::size_of(*font) * 1.7F);
    const auto extent = [&] { return from_imgui(font->CalcTextSizeA(size, FLT_MAX, wrap, words.c_str())); };
    while (size > 8 && extent().y > box.size().y) {
        size *= 0.92F;
    }
    ImGui::GetWindowDrawList()->AddText(font, size, to_imgui(box.centre() - extent() / 2.0), colour.packed(),
                                        words.c_str(), nullptr, wrap);
    ui::frame().landmarks.push_back({words, box});
}

void draw_placard(const Box& box, const Placard& placard) {
    const auto part = [&](double top, double bottom) {
        return Box{box.min + box.size() * Point(0.08, top), box.min + box.size() * Point(0.92, bottom)};
    };
    const double height = box.size().y;
    if (placard.footing.empty()) {
        write_large(part(0.3, 0.62), placard.body, height * 0.3, colours::text, ui::frame().fonts.clock);
        write_large(part(0.64, 0.74), placard.heading, height * 0.06, colours::brass);
        return;
    }
    const Box slip = part(0.04, 0.96).grown(height * 0.02);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(slip.min), to_imgui(slip.max), paper.packed(),
                                              ui::px(6));
    for (const double down : {0.21, 0.83}) {
        const Box rule = part(down, down);
        ImGui::GetWindowDrawList()->AddLine(to_imgui(rule.min), to_imgui(rule.max),
                                            colours::ink.faded(0.4).packed(), ui::px(1.5));
    }
    write_large(part(0.06, 0.2), placard.heading, height * 0.055, colours::ink.faded(0.75));
    write_large(part(0.22, 0.82), placard.body, height * 0.09, colours::ink);
    write_large(part(0.84, 0.94), placard.footing, height * 0.05, colours::ink.faded(0.75));
}

} // namespace sandtable
