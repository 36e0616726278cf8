#include "app/ui/widgets/side_choice.hpp"

#include "app/ui/widgets/choice_row.hpp"

namespace sandtable::ui {

void choose_side(const View& view, Side& side, Neutrals neutrals) {
    std::vector<Side> sides = sides_of(view.table());
    const auto is_offered = [&](Side each) { return std::ranges::count(sides, each) > 0; };
    if (side != Side::neutral && !is_offered(side)) {
        sides.push_back(side);
    }
    const auto spare = std::ranges::find_if_not(six_sides, is_offered);
    if (neutrals == Neutrals::yes) {
        sides.push_back(Side::neutral);
    }
    std::vector<std::string> titles;
    std::ranges::transform(sides, std::back_inserter(titles),
                           [&](Side each) { return title_of(view.table(), each); });
    if (view.has_many_sides() && spare != six_sides.end()) {
        sides.push_back(*spare);
        titles.push_back(fmt::format("+ {}", title_of(*spare)));
    }
    const std::vector<std::string_view> labels(titles.begin(), titles.end());
    if (const auto clicked = button_grid(labels, std::ranges::find(sides, side) - sides.begin(),
                                         labels.size() == 4 ? 4 : std::min<std::size_t>(labels.size(), 3))) {
        side = sides[*clicked];
    }
}

} // namespace sandtable::ui
