#include "app/games/brigade/slip.hpp"

#include "app/host/library.hpp"
#include "app/paper/pdf/pdf.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/theme.hpp"
#include "engine/data/text.hpp"

#include <cfloat>

namespace sandtable::brigade {
namespace {

/// A5, on its side.
constexpr Point form_size{595.276, 419.528};

std::string address_of(const Slip& slip) {
    return fmt::format("To {}, from {}", slip.to, slip.from);
}

/// "By runner to 8th Wealden at 07:55, and by telephone."
std::string route_of(const Slip& slip) {
    std::vector<std::string> legs;
    legs.reserve(slip.receipts.size());
    for (const Receipt& receipt : slip.receipts) {
        legs.push_back(&receipt == &slip.receipts.back()
                           ? fmt::format("by {}.", name_of(receipt.means))
                           : fmt::format("by {} to {} at {}", name_of(receipt.means), receipt.at,
                                         clock_face(receipt.time)));
    }
    return capitalised(joined(legs, ", then "));
}

std::string times_of(const Slip& slip) {
    return slip.receipts.empty() ? fmt::format("Written {}.", to_text(slip.written))
                                 : fmt::format("Written {}, received {}. {}", to_text(slip.written),
                                               to_text(slip.receipts.back().time), route_of(slip));
}

} // namespace

void print_form(Pdf& pdf, const Box& form, const Slip* slip) {
    const auto part = [&](Point from, Point to) {
        return Box{form.min + form.size() * from, form.min + form.size() * to};
    };
    pdf.frame(form);
    pdf.write_line(form.min + Point(5, form.size().y * 0.02), "MESSAGES AND SIGNALS", {form.size().y * 0.04});
    const Slip blank;
    const Slip& filled = slip ? *slip : blank;
    const auto cell = [&](Point from, Point to, std::string_view caption, const std::string& words) {
        const Box box = part(from, to);
        pdf.frame(box);
        pdf.write(box.grown(-5), caption, 7);
        pdf.write({box.min + Point(5, 17), box.max - 5.0}, words,
                  std::clamp(3.2 * box.size().x / static_cast<double>(words.size() + 1), 5.5, 12.0));
    };
    cell({0, 0.1}, {0.39, 0.26}, "TO", filled.to);
    cell({0.39, 0.1}, {0.78, 0.26}, "FROM", filled.from);
    cell({0.78, 0.1}, {1, 0.26}, "TIME WRITTEN", slip ? to_text(slip->written) : "");
    cell({0, 0.84}, {0.78, 1}, slip ? "HOW IT CAME" : "SEND BY telephone, runner, pigeon or flare",
         route_of(filled));
    cell({0.78, 0.84}, {1, 1}, "TIME RECEIVED",
         filled.receipts.empty() ? "" : to_text(filled.receipts.back().time));
    pdf.write(part({0, 0.26}, {1, 0.84}).grown(-14), filled.text,
              std::clamp(290 / std::sqrt(static_cast<double>(filled.text.size() + 1)), 6.0, 18.0));
}

Placard placard_of(const Slip& slip) {
    return {address_of(slip), slip.text, times_of(slip)};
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
    const std::string head = fmt::format("{}\n{}", address_of(slip), times_of(slip));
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
        print_form(pdf, Box{{0, 0}, form_size}.grown(-30), &slip);
        pdf.turn_page();
    }
    return pdf.finish();
}

} // namespace sandtable::brigade
