#pragma once

#include "app/paper/printouts/chart.hpp"
#include "app/paper/printouts/pages.hpp"

namespace sandtable::printouts {

/// Text and tables that run down columns, and from page to page.
class Flow {
public:
    Flow(Pages& pages, std::string title, int columns, double size);

    /// Leaves the top of the first page to the caller. Gives that room.
    Box reserve(double height);
    /// It is kept in one column, with its heading and note, unless no column would hold it.
    void table(std::string_view heading, std::string_view note, const Grid& grid);
    void paragraphs(std::string_view heading, std::string_view words);

private:
    double widest_word(const Grid& grid, std::size_t place);
    std::vector<double> widths_of(const Grid& grid);
    double height_of(const std::vector<std::string>& row, std::span<const double> widths, bool is_head);
    void add_row(const std::vector<std::string>& row, std::span<const double> widths, bool is_head);
    void add_text(std::string_view words, const Pdf::Type& type);
    void next_column();
    double width() const;
    double left() const;

    Pages& pages_;
    std::string title_;
    int columns_;
    double size_;
    Box page_;
    int column_ = 0;
    double down_ = 0;
};

} // namespace sandtable::printouts
