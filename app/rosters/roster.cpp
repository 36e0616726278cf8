#include "app/rosters/roster.hpp"

#include "app/rosters/drafts.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/state.hpp"
#include "rules/brigade/state.hpp"
#include "rules/platoon/state.hpp"
#include "rules/skirmish/state.hpp"
#include "rules/table/editing.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

struct Reader {
    Columns columns;
    Result<Draft> (*draft)(const View& view, const Listing& listing, Side side);
};

bool has_soldiers(const View& view) {
    return view.game() == skirmish::State::name && view.as<skirmish::State>().campaign.exists();
}

/// The platoon game takes platoons and loose figures alike, and tells them apart by their headings.
bool is_of_platoons(const View& view, std::string_view bytes) {
    if (view.game() != platoon::State::name) {
        return false;
    }
    const auto listing = listing_from(bytes, platoon_columns());
    return listing
               ? std::ranges::any_of(listing->lines,
                                     [](const Line& line) {
                                         return line.cells["team"].text() || line.cells["section"].text() ||
                                                line.cells["number"].text();
                                     })
               : !platoons_of(view).empty();
}

Reader reader_for(const View& view, std::string_view bytes) {
    if (has_soldiers(view)) {
        return {soldier_columns(), draft_soldiers};
    }
    if (view.game() == battalion::State::name) {
        return {battalion_columns(view), draft_battalions};
    }
    return is_of_platoons(view, bytes) ? Reader{platoon_columns(), draft_platoons}
                                       : Reader{piece_columns(view), draft_pieces};
}

/// A side in 1916 has its forces as the battle began. Written out as they are, those would read as the
/// present.
bool is_out_of_date(const View& view, std::string_view key) {
    if (view.game() != brigade::State::name || view.viewer() == Viewer::umpire) {
        return false;
    }
    const auto lasting = names("name", "side", "kind", "id", "echelon", "parent", "gun");
    return key == "counter_battery" ||
           (view.as<brigade::State>().begun && std::ranges::count(lasting, key) == 0);
}

Value step_of(std::span<const Order> orders) {
    std::vector<Value> commands;
    std::ranges::transform(orders, std::back_inserter(commands), &Order::command);
    return as_one_step(std::move(commands));
}

/// The game itself is the judge. If it refuses, halving finds the first row that it cannot take.
Result<> try_out(const View& view, std::span<const Order> orders) {
    if (view.dice_for(step_of(orders), {})) {
        return {};
    }
    View before = view;
    while (orders.size() > 1) {
        const auto half = orders.first(orders.size() / 2);
        const auto after = before.supposing(step_of(half));
        orders = after ? orders.subspan(half.size()) : half;
        before = after.value_or(before);
    }
    const auto tried = before.supposing(orders.front().command);
    return refuse_row(orders.front().row,
                      tried ? "it does not go with the rows before it" : tried.error().reason);
}

} // namespace

std::vector<Group> roster_of(const View& view) {
    if (view.game() == battalion::State::name) {
        return battalions_of(view);
    }
    std::vector<Group> platoons;
    if (has_soldiers(view)) {
        platoons = soldiers_of(view);
    } else if (view.game() == platoon::State::name) {
        platoons = platoons_of(view);
    }
    return platoons.empty() ? pieces_of(view) : platoons;
}

std::string roster_text(const View& view, char separator) {
    const std::vector<Group> groups = roster_of(view);
    Cells keys;
    for (const Group& group : groups.empty() ? std::vector{Group{.columns = piece_columns(view)}} : groups) {
        for (const Column& column : group.columns) {
            const auto has_it = [&](const Value& member) { return !member[column.key].is_null(); };
            if (std::ranges::count(keys, column.key) == 0 && !is_out_of_date(view, column.key) &&
                (groups.empty() || std::ranges::any_of(group.members, has_it))) {
                keys.emplace_back(column.key);
            }
        }
    }
    // Without the mark, Excel reads a file in its own code page.
    std::string text = (separator == ',' ? "\xEF\xBB\xBF" : "") + line_of(keys, separator);
    for (const Group& group : groups) {
        for (const Value& member : group.members) {
            Cells cells;
            std::ranges::transform(keys, std::back_inserter(cells),
                                   [&](const std::string& key) { return cell_for(member[key]); });
            text += line_of(cells, separator);
        }
    }
    return text;
}

Result<Intake> intake_of(const View& view, std::string_view bytes, Side side) {
    const Reader reader = reader_for(view, bytes);
    return listing_from(bytes, reader.columns).and_then([&](const Listing& listing) {
        return reader.draft(view, listing, side).and_then([&](const Draft& draft) -> Result<Intake> {
            if (draft.orders.empty()) {
                return refuse("it changes nothing: the game already has all that it lists");
            }
            return try_out(view, draft.orders).map([&] {
                return Intake{step_of(draft.orders), draft.summary, listing.ignored};
            });
        });
    });
}

} // namespace sandtable::rosters
