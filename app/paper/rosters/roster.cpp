#include "app/paper/rosters/roster.hpp"

#include "app/paper/game_papers.hpp"
#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

Reader reader_for(const GamePapers& game, const View& view, std::string_view bytes) {
    if (const auto own = game.roster_reader ? game.roster_reader(view, bytes) : std::nullopt) {
        return *own;
    }
    return {piece_columns(game, view), std::bind_front(draft_pieces, std::cref(game))};
}

Value step_of(std::span<const RowCommand> orders) {
    std::vector<Value> commands;
    std::ranges::transform(orders, std::back_inserter(commands), &RowCommand::command);
    return as_one_step(std::move(commands));
}

/// The game itself is the judge. If it refuses, halving finds the first row that it cannot take.
Result<> try_out(const View& view, std::span<const RowCommand> orders) {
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

std::vector<Group> roster_of(const GamePapers& game, const View& view) {
    const std::vector<Group> own = game.roster ? game.roster(view) : std::vector<Group>();
    return own.empty() ? pieces_of(game, view) : own;
}

std::string roster_text(const GamePapers& game, const View& view, char separator) {
    const std::vector<Group> groups = roster_of(game, view);
    Cells keys;
    for (const Group& group :
         groups.empty() ? std::vector{Group{.columns = piece_columns(game, view)}} : groups) {
        for (const Column& column : group.columns) {
            const auto has_it = [&](const Value& member) { return !member[column.key].is_null(); };
            if (std::ranges::count(keys, column.key) == 0 &&
                !(game.is_out_of_date && game.is_out_of_date(view, column.key)) &&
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

Result<Intake> intake_of(const GamePapers& game, const View& view, std::string_view bytes, Side side) {
    const Reader reader = reader_for(game, view, bytes);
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
