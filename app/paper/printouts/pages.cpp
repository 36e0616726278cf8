#include "app/paper/printouts/pages.hpp"

#include "app/host/library.hpp"

namespace sandtable::printouts {
namespace {

/// More than any common printer leaves blank.
constexpr double page_margin = 30;
constexpr double page_head = 24;
constexpr double page_foot = 30;

Point sheet_of(Paper paper, bool is_wide) {
    const Point size = paper == Paper::a4 ? Pdf::a4 : Pdf::letter;
    return is_wide ? Point(size.y, size.x) : size;
}

/// Each tile repeats a strip of the next, for that one to be glued over.
constexpr double tile_overlap = 18;

void add_bar(Pdf& pdf, Point at, double step, int steps, std::string_view caption) {
    for (int index = 0; index < steps; index += 2) {
        pdf.fill({at + Point(index * step, 0), at + Point((index + 1) * step, 4)}, colours::black);
    }
    pdf.stroke(corners_of({at, at + Point(steps * step, 4)}), {.width = 0.3}, true);
    pdf.write_line(at + Point(steps * step + 5, -3), caption, {7});
}

} // namespace

Pages::Pages(const GamePapers& papers, Paper paper, std::string subject, Progress& progress)
    : game(papers), pdf(sheet_of(paper, false), asset("fonts/regular"), asset("fonts/strong")), paper_(paper),
      subject_(std::move(subject)), progress_(progress) {}

Point Pages::room(Paper paper, bool is_wide) {
    return sheet_of(paper, is_wide) - 2 * page_margin - Point(0, page_head + page_foot);
}

Box Pages::begin(std::string_view title, bool is_wide) {
    if (count_++ > 0) {
        pdf.turn_page();
    }
    progress_.pages = count_;
    pdf.resize_page(sheet_of(paper_, is_wide));
    const Point corner(page_margin, page_margin + page_head);
    free_ = {corner, corner + room(is_wide)};
    const Pdf::Type heading{13, true};
    const Pdf::Type aside{.size = 9, .colour = faint_ink};
    pdf.write_line({page_margin, page_margin - 2}, title, heading);
    const auto lines = pdf.lines_of(subject_, aside, free_.size().x - pdf.width_of(title, heading) - 30);
    if (!lines.empty()) {
        pdf.write_line({free_.max.x, page_margin + 2}, lines.front() + (lines.size() > 1 ? "…" : ""), aside,
                       1);
    }
    pdf.write_line(free_.max + Point(0, 19), std::to_string(count_), aside, 1);
    return free_;
}

void Pages::add_check_bar() {
    const Point at(free_.min.x, free_.max.y + 14);
    add_bar(pdf, at, Pdf::inch, 4, "4 inches");
    add_bar(pdf, at + Point(0, 10), Pdf::inch / 2.54, 10, "10 cm");
    pdf.write_line(at + Point(335, -3), "Print at 100%, not “fit to page”,", {7});
    pdf.write_line(at + Point(335, 7), "and check these bars with a ruler.", {7});
}

void Pages::add_footnote(std::string_view words) {
    pdf.write({{free_.min.x, free_.max.y + 12}, free_.max - Point(30, 0)}, words, 7);
}

Pages::Tiling Pages::tiling(Paper paper, Point size) {
    const auto turned = [&](bool is_wide) {
        const Point count = glm::ceil((size - tile_overlap - 0.01) / (room(paper, is_wide) - tile_overlap));
        return Tiling{glm::clamp(count, 1.0, 10'000.0), is_wide};
    };
    const Tiling upright = turned(false);
    const Tiling wide = turned(true);
    return wide.count.x * wide.count.y < upright.count.x * upright.count.y ? wide : upright;
}

void Pages::tile(std::string_view title, Point size,
                 const std::function<void(const Box& shown, Point origin)>& draw) {
    const auto [count, is_wide] = tiling(paper_, size);
    const Point step = room(is_wide) - tile_overlap;
    for (int index = 0; index < count.x * count.y && !progress_.cancelled; ++index) {
        const glm::ivec2 place(index % count.x, index / count.x);
        const Box page = begin(fmt::format("{}: sheet {} across, {} down, of {} × {}", title, place.x + 1,
                                           place.y + 1, count.x, count.y),
                               is_wide);
        const Point origin = page.min - Point(place) * step;
        const Box shown{page.min, glm::min(page.max, origin + size)};
        pdf.clip(shown);
        draw(shown, origin);
        pdf.unclip();
        // Marks in the margin show where the next sheet's edge goes, and leave the picture clean.
        const Point next = page.min + step;
        if (place.x + 1 < count.x) {
            pdf.rule({{next.x, shown.min.y - 6}, {next.x, shown.min.y}});
            pdf.rule({{next.x, shown.max.y}, {next.x, shown.max.y + 6}});
        }
        if (place.y + 1 < count.y) {
            pdf.rule({{shown.min.x - 6, next.y}, {shown.min.x, next.y}});
            pdf.rule({{shown.max.x, next.y}, {shown.max.x + 6, next.y}});
        }
        add_check_bar();
    }
}

} // namespace sandtable::printouts
