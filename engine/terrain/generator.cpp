#include "engine/terrain/generator.hpp"

#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/generator/themes.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sandtable {
namespace {

using generator::Choice;
using generator::Draft;
using generator::Lots;
using generator::Plan;
using generator::Plot;
using generator::Theme;

constexpr int most_drafts = 8;

/// The columns of a row, in the order that they are dealt their uses.
std::vector<std::size_t> dealing_order(Lots& lots, const std::vector<Plot>& row,
                                       std::span<const std::size_t> above) {
    std::vector<std::size_t> order(row.size());
    std::iota(order.begin(), order.end(), 0);
    lots.shuffle(order);
    // The lists begin with their houses, which belong beside a road.
    std::ranges::stable_partition(order, [&](std::size_t column) {
        return row[column].borders.front().beyond == generator::Beyond::road;
    });
    // Like beneath like would look as if it were mirrored.
    if (!above.empty() && (order[0] == above[0] || order[1] == above[1])) {
        std::swap(order[0], order[1]);
    }
    return order;
}

std::vector<Feature> drafted(Lots& lots, const Theme& theme, Point size, Plan plan) {
    Draft draft(lots, theme.materials);
    const auto rows = lay_out(draft, size, plan, theme.road);
    std::vector<std::size_t> order;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<Choice>& choices = row == 0 || row + 1 == rows.size() ? theme.home : theme.middle;
        order = dealing_order(lots, rows[row], order);
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            const generator::Use use = lots.one_of(choices[turn % choices.size()]);
            use(draft, rows[row][order[turn]]);
        }
    }
    return std::move(draft).finished();
}

} // namespace

Map generated_table(Seed seed) {
    Lots lots(seed);
    const Theme& theme = lots.one_of(generator::themes());
    const Plan plan = lots.one_of(theme.plans);
    const std::string_view first_name = lots.one_of(theme.first_names);
    Map table{.name = fmt::format("{} {}", first_name, lots.one_of(theme.last_names)),
              .size = {lots.percent(50) ? 36 : 48, 36},
              .ground = theme.ground};
    // Both halves are dealt alike, but where things fall decides the fight: so judge it, and deal again.
    Map best;
    double least = std::numeric_limits<double>::infinity();
    for (int count = 0; count < most_drafts && least > 0; ++count) {
        table.features = drafted(lots, theme, table.size, plan);
        if (const double shortfall = generator::shortfall_of(table); shortfall < least) {
            least = shortfall;
            best = table;
        }
    }
    return best;
}

} // namespace sandtable
