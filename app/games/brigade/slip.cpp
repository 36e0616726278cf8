#include "app/games/brigade/slip.hpp"

#include "app/host/library.hpp"
#include "app/paper/pdf/pdf.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/theme.hpp"

#include <cfloat>

namespace sandtable::brigade {
namespace {

/// A5, on its side.
constexpr Point form_size{595.276, 419.528};

std::string address_of(const Slip& slip) {
    return fmt::format("To {}, from {}", slip.to, slip.from);
}

void print_form(Pdf& pdf, const Slip& slip) {
    const Box form = Box{{0, 0}, form_size}.grown(-30);
    const auto part = [&](Point from, Point to) {
        return Box{form.min + form.size() * from, form.min + form.size() * to};
    };
    pdf.frame(form);
    pdf.write(part({0, 0}, {1, 0.1}).grown(-8), "MESSAGES AND SIGNALS", 14);
    const std::array<std::pair<std::string_view, std::string>, 3> heads{
        {{"TO", slip.to}, {"FROM", slip.from}, {"TIME WRITTEN", to_text(slip.written)}}};
    constexpr std::array edges{0.0, 0.38, 0.76, 1.0};
    for (std::size_t index = 0; index < heads.size(); ++index) {
        const Box cell = part({edges[index], 0.1}, {edges[index + 1], 0.27});
        const auto& [caption, words] = heads[index];
        pdf.frame(cell);
        pdf.write(cell.grown(-6), caption, 7);
        pdf.write({cell.min + Point(6, 18), cell.max - 12.0}, words, words.size() > 50 ? 5.5 : 12);
    }
    pdf.write(part({0, 0.27}, {1, 1}).grown(-16), slip.text,
              std::clamp(330 / std::sqrt(static_cast<double>(slip.text.size() + 1)), 7.0, 18.0));
}

} // namespace

Placard placard_of(const Slip& slip) {
    return {address_of(slip), slip.text, "Written at " + to_text(slip.written)};
}

void show_slip(const Slip& slip) {
    const ui::Fonts& fonts = ui::frame().fonts;
    const Point margin(ui::px(10), ui::px(7));
    const auto wrap = static_cast<float>(std::max(1.0, ImGui::GetContentRegionAvail().x - 2 * margin.x));
    const auto height_of = [&](ImFont* font, const std::string& words) {
        return font->CalcTextSizeA(ui::size_of(*font), FLT_MAX, wrap, words.c_str()).y;
    };
    const auto write = [&](ImFont* font, Point at, Colour ink, const std::string& words) {
        ImGui::GetWindowDrawList()->AddText(font, ui::size_of(*font), to_imgui(glm::round(at)), ink.packed(),
                                            words.c_str(), nullptr, wrap);
    };
    const std::string head = fmt::format("{}, at {}", address_of(slip), to_text(slip.written));
    const Point drop(0, height_of(fonts.small, head) + ui::px(5));
    ImGui::Dummy(to_imgui(Point(wrap, height_of(fonts.strong, slip.text)) + drop + 2.0 * margin));
    ui::mark(slip.text);
    const Box sheet = ui::last_box();
    ui::draw_plate(sheet, paper);
    write(fonts.small, sheet.min + margin, colours::ink.faded(0.7), head);
    write(fonts.strong, sheet.min + margin + drop, colours::ink, slip.text);
}

Result<std::string> pdf_of(std::span<const Slip> slips) {
    Pdf pdf(form_size, asset("fonts/regular"));
    for (const Slip& slip : slips) {
        print_form(pdf, slip);
        pdf.turn_page();
    }
    return pdf.finish();
}

} // namespace sandtable::brigade
