#include "app/paper/printouts/flow.hpp"
#include "engine/data/text.hpp"

#include <algorithm>
#include <numeric>

namespace sandtable::printouts {
namespace {

constexpr double gutter = 16;
constexpr Point cell_padding{3, 1.5};

} // namespace

Flow::Flow(Pages& pages, std::string title, int columns, double size)
    : pages_(pages), title_(std::move(title)), columns_(columns), size_(size), page_(pages.begin(title_)),
      down_(page_.min.y) {}

Box Flow::reserve(double height) {
    const Box room{page_.min, {page_.max.x, page_.min.y + height}};
    down_ = page_.min.y = room.max.y + 10;
    return room;
}

void Flow::table(std::string_view heading, std::string_view note, const Grid& grid) {
    const std::vector<double> widths = widths_of(grid);
    const Pdf::Type note_type{.size = size_, .colour = Colour{0x333333}};
    const auto note_lines = static_cast<double>(pages_.pdf.lines_of(note, note_type, width()).size());
    const double above = (size_ * (1 + note_lines) + 4) * Pdf::line_spacing;
    std::vector<double> heights;
    for (const auto& row : grid) {
        heights.push_back(height_of(row, widths, heights.empty()));
    }
    const double whole = std::accumulate(heights.begin(), heights.end(), above);
    if (down_ + (whole < pages_.room().y / 2 ? whole : above + 8 * size_) > page_.max.y) {
        next_column();
    }
    add_text(heading, {size_ + 2, true});
    add_text(note, note_type);
    down_ += 2;
    for (std::size_t index = 0; index < grid.size(); ++index) {
        if (index > 0 && down_ + heights[index] > page_.max.y) {
            next_column();
            add_row(grid.front(), widths, true);
        }
        add_row(grid[index], widths, index == 0);
    }
    down_ += size_ * 1.3;
}

void Flow::paragraphs(std::string_view heading, std::string_view words) {
    const auto make_room = [&](double height) {
        if (down_ + height > page_.max.y) {
            next_column();
        }
    };
    make_room(5 * size_);
    add_text(heading, {size_ + 2, true});
    for (const std::string_view paragraph : split(words, "\n")) {
        for (const std::string& line : pages_.pdf.lines_of(paragraph, {size_}, width())) {
            make_room(size_ * Pdf::line_spacing);
            add_text(line, {size_});
        }
        down_ += size_ * 0.5;
    }
    down_ += size_ * 0.8;
}

double Flow::widest_word(const Grid& grid, std::size_t place) {
    double widest = 0;
    for (const auto& row : grid) {
        for (const std::string_view word : split(place < row.size() ? row[place] : std::string_view(), " ")) {
            widest = std::max(widest, pages_.pdf.width_of(word, {size_, &row == &grid.front()}));
        }
    }
    return widest + 2 * cell_padding.x + 0.5;
}

/// Narrow columns get what they need, and the wide ones share the rest. Words are broken last.
std::vector<double> Flow::widths_of(const Grid& grid) {
    std::vector<double> widths(grid.front().size());
    for (const auto& row : grid) {
        const Pdf::Type type{size_, &row == &grid.front()};
        for (std::size_t place = 0; place < row.size(); ++place) {
            // A heading may be broken at any space.
            for (const std::string& line :
                 pages_.pdf.lines_of(row[place], type, type.strong ? 9 * size_ : width())) {
                widths[place] =
                    std::max(widths[place], pages_.pdf.width_of(line, type) + 2 * cell_padding.x + 0.5);
            }
        }
    }
    std::vector<double> least(widths.size());
    for (std::size_t place = 0; place < widths.size(); ++place) {
        // A column that is all empty is there to be written in.
        const auto is_empty = [&](const auto& row) { return place >= row.size() || row[place].empty(); };
        widths[place] = std::all_of(grid.begin() + 1, grid.end(), is_empty) ? 12 * size_ : widths[place];
        least[place] = widest_word(grid, place);
    }
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (total() > width()) {
        *std::ranges::max_element(widths, {}, [&](const double& each) {
            return std::pair(each - 1 >= least[&each - widths.data()], each);
        }) -= 1;
    }
    const double spare = (width() - total()) / static_cast<double>(widths.size());
    std::ranges::for_each(widths, [&](double& each) { each += spare; });
    return widths;
}

double Flow::height_of(const std::vector<std::string>& row, std::span<const double> widths, bool is_head) {
    std::size_t lines = 1;
    for (std::size_t place = 0; place < row.size(); ++place) {
        lines = std::max(
            lines,
            pages_.pdf.lines_of(row[place], {size_, is_head}, widths[place] - 2 * cell_padding.x).size());
    }
    return static_cast<double>(lines) * size_ * Pdf::line_spacing + 2 * cell_padding.y;
}

void Flow::add_row(const std::vector<std::string>& row, std::span<const double> widths, bool is_head) {
    Pdf& pdf = pages_.pdf;
    const Box box{{left(), down_}, {left() + width(), down_ + height_of(row, widths, is_head)}};
    if (is_head) {
        pdf.fill(box, Colour{0xE6E3DA});
    }
    Point corner = box.min + cell_padding;
    for (std::size_t place = 0; place < row.size(); corner.x += widths[place++]) {
        Point at = corner;
        for (const std::string& line :
             pdf.lines_of(row[place], {size_, is_head}, widths[place] - 2 * cell_padding.x)) {
            pdf.write_line(at, line, {size_, is_head});
            at.y += size_ * Pdf::line_spacing;
        }
    }
    pdf.stroke(std::array{Point(box.min.x, box.max.y), box.max}, {Colour{0xAAAAAA}, 0.3});
    down_ = box.max.y;
}

void Flow::add_text(std::string_view words, const Pdf::Type& type) {
    for (const std::string& line : pages_.pdf.lines_of(words, type, width())) {
        pages_.pdf.write_line({left(), down_}, line, type);
        down_ += type.size * Pdf::line_spacing;
    }
}

void Flow::next_column() {
    column_ = (column_ + 1) % columns_;
    if (column_ == 0) {
        page_ = pages_.begin(title_);
    }
    down_ = page_.min.y;
}

double Flow::width() const {
    return (page_.size().x + gutter) / columns_ - gutter;
}

double Flow::left() const {
    return page_.min.x + column_ * (width() + gutter);
}

} // namespace sandtable::printouts
