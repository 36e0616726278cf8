#include "app/paper/printouts/chart.hpp"

namespace sandtable::printouts {

std::vector<std::string> row_of_faces(std::string label, const std::function<std::string(Dice&)>& result) {
    std::vector row{std::move(label)};
    for (int face = 1; face <= 6; ++face) {
        row.push_back(on_face(face, result));
    }
    return row;
}

std::string span_text(int least, int most) {
    const auto figure = [](int number) {
        return fmt::format("{}{}", number < 0 ? "−" : "", std::abs(number));
    };
    return least == most ? figure(least) : figure(least) + (least < 0 ? " to " : "–") + figure(most);
}

Grid runs_of(std::vector<std::string> headings, int least, int most,
             const std::function<std::string(int)>& result, bool is_open) {
    Grid rows{std::move(headings)};
    for (int first = least; first <= most;) {
        const std::string words = result(first);
        int last = first;
        while (last < most && result(last + 1) == words) {
            ++last;
        }
        std::string span = span_text(first, last);
        if (is_open && (first == least) != (last == most)) {
            span = first == least ? span_text(last, last) + " or less" : span_text(first, first) + " or more";
        }
        rows.push_back({span, words});
        first = last + 1;
    }
    return rows;
}

} // namespace sandtable::printouts
