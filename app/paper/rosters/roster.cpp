#include "app/paper/rosters/roster.hpp"

#include "app/paper/game_papers.hpp"
#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

std::optional<Reader> own_reader(const GamePapers& game, const View& view) {
    return game.roster_reader ? game.roster_reader(view) : std::nullopt;
}

Reader reader_for(const GamePapers& game, const View& view, const Listing& listing) {
    const std::optional<Reader> own = own_reader(game, view);
    const auto is_filled = [&](std::string_view key) {
        return std::ranges::any_of(listing.lines,
                                   [&](const Line& line) { return line.cells[key].text() != nullptr; });
    };
    return own && (own->marks.empty() || std::ranges::any_of(own->marks, is_filled))
               ? *own
               : Reader{piece_columns(game, view), std::bind_front(draft_pieces, std::cref(game))};
}

/// By the id that the list gave.
using NewIds = std::map<std::string, std::string>;

void follow_new_ids(Value& cells, std::span<const Column> columns, const NewIds& renamed) {
    for (const Column& column : columns) {
        if (const auto found = renamed.find(cell_for(cells[column.key]));
            column.is_a_reference && found != renamed.end()) {
            cells.set(column.key, found->second);
        }
    }
}

/// Gives each new piece its side. Two sides' lists may each number from 1, so an id that another side's piece
/// has, under another name, becomes "blue-1".
Result<> settle_sides(Listing& listing, std::span<const Column> columns, const View& view,
                      std::optional<Side> given) {
    std::map<std::string, Piece> holders;
    for (const Piece* piece : view.pieces()) {
        holders[piece->id.text] = *piece;
    }
    std::map<Side, NewIds> renamed;
    std::vector<Side> sides;
    for (Line& line : listing.lines) {
        const auto stated =
            line.cells["side"].is_null() ? refuse("") : decode<Side>(line.cells["side"], any_side);
        given = stated ? *stated : given;
        const Side side = sides.emplace_back(given.value_or(Side::red));
        const std::string id = cell_for(line.cells["id"]);
        const std::string* name = line.cells["name"].text();
        const auto holder = holders.find(id);
        const bool is_anothers =
            holder != holders.end() && holder->second.side != side && name && *name != holder->second.name;
        if (is_anothers && !given) {
            return refuse_row(line.row, fmt::format("the id {} is that of {}'s {}: give this row's side, to "
                                                    "say if it is that piece or a new one",
                                                    in_quotes(id), title_of(holder->second.side),
                                                    holder->second.label()));
        }
        if (is_anothers) {
            line.cells.set("id", renamed[side][id] = fmt::format("{}-{}", name_of(side), id));
        } else if (!id.empty() && holder == holders.end()) {
            holders[id] = {.id = {id}, .name = name ? *name : "", .side = side};
        }
        if (line.cells["side"].is_null() && !view.find({cell_for(line.cells["id"])})) {
            line.cells.set("side", encode(side));
        }
    }
    for (std::size_t index = 0; index < sides.size(); ++index) {
        follow_new_ids(listing.lines[index].cells, columns, renamed[sides[index]]);
    }
    return {};
}

/// What a preview says beside each row.
std::map<std::size_t, std::string> outcomes_of(const Listing& listing, const Draft& draft) {
    std::map<std::size_t, std::string> outcomes;
    for (const Line& line : listing.lines) {
        outcomes[line.row] = "read";
    }
    std::map<std::size_t, int> added;
    for (const auto& [row, command] : draft.orders) {
        if (command["do"] == Value(place_name)) {
            outcomes[row] =
                fmt::format("adds {} for {}", ++added[row], title_of(value_or(command["side"], Side::red)));
        } else if (command["do"] == Value(edit_name)) {
            outcomes[row] = "changes " + cell_for(command["id"]);
        }
    }
    return outcomes;
}

std::vector<std::string> accented_names_in(const Listing& listing) {
    constexpr std::size_t enough = 5;
    std::vector<std::string> found;
    for (const Line& line : listing.lines) {
        if (const std::string name = cell_for(line.cells["name"]);
            found.size() < enough && letters_of(name).size() < name.size()) {
            found.push_back(name);
        }
    }
    return found;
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
            std::ranges::transform(keys, std::back_inserter(cells), [&](const std::string& key) {
                return cell_for(member[key], view.map().unit);
            });
            text += line_of(cells, separator);
        }
    }
    return text;
}

Columns columns_for(const GamePapers& game, const View& view) {
    const std::optional<Reader> own = own_reader(game, view);
    Columns columns = own ? own->columns : Columns();
    if (!own || !own->marks.empty()) {
        for (const Column& column : piece_columns(game, view)) {
            if (std::ranges::count(columns, column.key, &Column::key) == 0) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

Result<Intake> intake_of(const GamePapers& game, const View& view, const RosterFile& file,
                         const Layout& layout, std::optional<Side> side) {
    const auto reader = listing_of(file, layout, columns_for(game, view)).map([&](const Listing& all) {
        return reader_for(game, view, all);
    });
    auto listing =
        reader.and_then([&](const Reader& chosen) { return listing_of(file, layout, chosen.columns); });
    if (!listing) {
        return refused(listing);
    }
    return settle_sides(*listing, reader->columns, view, side)
        .and_then([&] { return reader->draft(view, *listing, side.value_or(Side::red)); })
        .and_then([&](const Draft& draft) -> Result<Intake> {
            if (draft.orders.empty()) {
                return refuse("it changes nothing: the game already has all that it lists");
            }
            return try_out(view, draft.orders).map([&] {
                return Intake{step_of(draft.orders),
                              draft.summary,
                              reader->keeps_cards ? std::vector<std::string>() : listing->ignored,
                              outcomes_of(*listing, draft),
                              listing->left_out,
                              accented_names_in(*listing)};
            });
        });
}

bool keeps_cards(const GamePapers& game, const View& view) {
    return own_reader(game, view).value_or(Reader()).keeps_cards;
}

} // namespace sandtable::rosters
