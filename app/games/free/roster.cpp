#include "app/games/free/roster.hpp"

#include "app/games/free/descriptor.hpp"
#include "app/paper/rosters/csv.hpp"
#include "rules/free/units.hpp"
#include "rules/table/typed_length.hpp"
#include <set>

namespace sandtable::free_table {
namespace {

/// Takes the first of those cells off the card.
std::string take_cell(Card& card, std::initializer_list<std::string_view> headings) {
    for (const std::string_view heading : headings) {
        if (const std::string* cell = card.stats.find(heading)) {
            std::string text = *cell;
            card.stats.erase(heading);
            return text;
        }
    }
    return {};
}

/// "Rifle, 2 x Pistol", or with their stats "Rifle: Range 24, Shots 1 | Pistol: Range 6".
Result<std::vector<Profile>> weapons_in(std::string_view cell) {
    std::vector<Profile> weapons;
    for (const std::string_view part : split(cell, "|")) {
        const std::size_t colon = std::min(part.find(':'), part.size());
        const bool has_stats = colon < part.size();
        const Result<Stats> stats = parse_stats(part.substr(has_stats ? colon + 1 : colon));
        if (!stats) {
            return refused(stats);
        }
        for (const std::string& item :
             has_stats ? std::vector{std::string(trimmed(part.substr(0, colon)))} : listed_in(part)) {
            const Lot lot = lot_in(item);
            weapons.push_back({lot.name, lot.name == item ? std::nullopt : std::optional(lot.count), *stats});
        }
    }
    return weapons;
}

std::string weapons_text(std::span<const Profile> weapons) {
    std::vector<std::string> parts;
    std::ranges::transform(weapons, std::back_inserter(parts), [](const Profile& weapon) {
        return fmt::format("{}{}: {}", weapon.count ? fmt::format("{} x ", *weapon.count) : "", weapon.name,
                           to_text(weapon.stats));
    });
    return std::string(trimmed(joined(parts, " | ")));
}

/// The rows that make one unit.
struct Muster {
    std::size_t row = 0;
    std::string label;
    Side side = Side::red;
    FormUnit order;
    std::string weapons;
};

Result<> add_row(Muster& unit, const rosters::Line& line, Card card, int figures) {
    Card& whole = unit.order.card;
    if (const std::string cell = take_cell(card, {"points", "pts", "pts.", "cost", "points cost"});
        !cell.empty()) {
        const auto points = parse_amount(split(cell, "p").empty() ? cell : trimmed(split(cell, "p").front()));
        if (!points) {
            return rosters::refuse_row(line.row,
                                       fmt::format("the points must be a number, not {}", in_quotes(cell)));
        }
        whole.points = whole.points.value_or(0) + *points;
    }
    const std::string cell = take_cell(card, {"weapons", "weapon"});
    const auto weapons = weapons_in(cell);
    if (!weapons) {
        return rosters::refuse_row(line.row, weapons.error().reason);
    }
    unit.weapons += cell;
    for (const std::vector<Profile>& some : {card.weapons, *weapons}) {
        std::ranges::copy_if(some, std::back_inserter(whole.weapons), [&](const Profile& each) {
            return std::ranges::count(whole.weapons, each) == 0;
        });
    }
    std::ranges::copy(card.others, std::back_inserter(whole.others));
    for (const std::string& note :
         {card.notes, take_cell(card, {"notes", "note", "remarks", "special rules", "abilities"})}) {
        whole.notes += (whole.notes.empty() || note.empty() ? "" : "\n\n") + note;
    }
    if (whole.stats.all.empty()) {
        whole.stats = card.stats;
    } else if (!card.stats.all.empty() && card.stats != whole.stats) {
        const std::string name = rosters::cell_for(line.cells["name"]);
        whole.others.push_back({name.empty() ? "Figure" : name, figures, card.stats});
    }
    return {};
}

/// For a unit that is on the table already, only what its rows say differently. Null if that is nothing.
Value changes_to(const State& state, const Unit& unit, const Muster& muster) {
    const Card old = card_of(state, unit);
    const Card& given = muster.order.card;
    EditCard order{unit.figures.front()};
    for (const auto& [name, value] : given.stats.all) {
        if (const std::string* was = old.stats.find(name); !was || rosters::tidied(*was) != value) {
            order.stats.set(name, value);
        }
    }
    order.points = given.points == old.points ? std::nullopt : given.points;
    if (!muster.weapons.empty() && muster.weapons != rosters::tidied(weapons_text(old.weapons))) {
        order.weapons = given.weapons;
    }
    if (!given.notes.empty() && given.notes != old.notes) {
        order.notes = given.notes;
    }
    if (!muster.label.empty() && !unit.name.empty() &&
        !muster.label.starts_with(rosters::tidied(unit.name))) {
        order.title = muster.label;
    }
    return encode(order) == encode(EditCard{order.id}) ? Value() : command_of(order);
}

/// The keys that it gives live as long as the state does.
void write_unit_card(const State& state, const Unit& unit,
                     const std::function<void(std::string_view, Value)>& put) {
    const rule_file::Ruleset* rules = rules_in(state.rules);
    const rule_file::UnitType* type = rules ? find_named(rules->units, unit.type) : nullptr;
    for (const Stats* stats : {type ? &type->card.stats : &unit.card.stats, &unit.card.stats}) {
        for (const auto& [name, value] : stats->all) {
            put(name, value);
        }
    }
    const Card card = card_of(state, unit);
    if (card.points) {
        put("points", *card.points);
    }
    if (!card.weapons.empty()) {
        put("weapons", weapons_text(card.weapons));
    }
}

Result<std::vector<Muster>> musters_in(const View& view, const rosters::Listing& listing,
                                       const rosters::Draft& draft) {
    std::map<std::size_t, std::vector<const Value*>> placed;
    for (const auto& [row, command] : draft.orders) {
        if (command["do"] == Value(place_name)) {
            placed[row].push_back(&command);
        }
    }
    std::vector<Muster> musters;
    for (const rosters::Line& line : listing.lines) {
        const Piece* old =
            placed.contains(line.row) ? nullptr : view.find({rosters::cell_for(line.cells["id"])});
        std::vector<PieceId> ids = old ? std::vector{old->id} : std::vector<PieceId>();
        std::ranges::transform(placed[line.row], std::back_inserter(ids), [](const Value* command) {
            return PieceId{rosters::cell_for((*command)["id"])};
        });
        Card card = line.card;
        const std::string label = take_cell(card, {"unit", "unit name", "squad", "section"});
        if (ids.empty() || (label.empty() && ids.size() == 1 && card == Card())) {
            continue;
        }
        const Side side = old ? old->side : rosters::value_or((*placed[line.row].front())["side"], Side::red);
        auto unit = std::ranges::find_if(musters, [&](const Muster& each) {
            return !label.empty() && each.label == label && each.side == side;
        });
        if (unit == musters.end()) {
            unit = musters.insert(
                unit,
                {line.row,
                 label,
                 side,
                 {.title = label.empty() && ids.size() > 1 ? rosters::cell_for(line.cells["name"]) : label}});
        }
        std::ranges::copy(ids, std::back_inserter(unit->order.figures));
        if (const Result<> added = add_row(*unit, line, std::move(card), static_cast<int>(ids.size()));
            !added) {
            return refused(added);
        }
    }
    return musters;
}

/// Those that the rule file reads, and that none of the cards has, though they have stats of their own.
std::string stats_lacking(const View& view, std::span<const Card* const> cards) {
    const std::optional<RuleFile> file = rule_file_in(descriptor(), view);
    const rule_file::Ruleset* rules = rules_in(file);
    if (!rules || std::ranges::all_of(cards, [](const Card* card) { return card->stats.all.empty(); })) {
        return {};
    }
    std::vector<std::string> lacking;
    for (const Stat& stat : rules->stats.all) {
        if (std::ranges::none_of(cards, [&](const Card* card) { return card->stats.find(stat.name); })) {
            lacking.push_back(stat.name);
        }
    }
    return joined(lacking);
}

/// Forms those that are new, changes the cards of the others, and says so in the summary.
void add_units(const View& view, std::span<const Muster> musters, rosters::Draft& draft) {
    const auto& state = view.as<State>();
    int formed = 0;
    int changed = 0;
    double points = 0;
    std::vector<const Card*> cards;
    for (const Muster& muster : musters) {
        const Unit* old = unit_with(state, muster.order.figures.front());
        if (old && std::ranges::all_of(muster.order.figures,
                                       [&](const PieceId& id) { return lists(old->figures, id); })) {
            if (Value changes = changes_to(state, *old, muster); !changes.is_null()) {
                draft.orders.push_back({muster.row, std::move(changes)});
                ++changed;
            }
            continue;
        }
        points += muster.order.card.points.value_or(0);
        draft.orders.push_back({muster.row, command_of(muster.order)});
        cards.push_back(&muster.order.card);
        ++formed;
    }
    const auto add = [&](int count, const std::string& words) {
        draft.summary += count == 0 ? "" : (draft.summary.empty() ? "" : ", and ") + words;
    };
    add(formed, fmt::format("makes {}{}", counted(formed, "unit"),
                            points == 0 ? "" : fmt::format(" of {} points in all", figures(points))));
    add(changed, "changes " + counted(changed, "card"));
    if (const std::string lacking = stats_lacking(view, cards); !lacking.empty()) {
        draft.summary += fmt::format(". It gives no {}, so your rules' usual values will stand in", lacking);
    }
}

} // namespace

Result<rosters::Draft> draft_units(const View& view, const rosters::Listing& listing, Side side) {
    return rosters::draft_pieces(descriptor(), view, listing, side).and_then([&](rosters::Draft draft) {
        return musters_in(view, listing, draft).map([&](const std::vector<Muster>& musters) {
            add_units(view, musters, draft);
            return std::move(draft);
        });
    });
}

std::vector<rosters::Group> units_of(const View& view) {
    const auto& state = view.as<State>();
    std::vector<rosters::Group> groups = rosters::pieces_of(descriptor(), view);
    for (rosters::Group& group : groups) {
        const std::size_t own_columns = group.columns.size();
        const auto put = [&](Value& member, std::string_view key, Value value) {
            const auto column = std::ranges::find_if(
                group.columns, [&](const rosters::Column& each) { return same_name(each.key, key); });
            if (column == group.columns.end()) {
                member.set(group.columns.emplace_back(rosters::Column{key}).key, std::move(value));
            } else if (column - group.columns.begin() >= static_cast<std::ptrdiff_t>(own_columns)) {
                member.set(column->key, std::move(value));
            }
        };
        // Two units of one name must not come back as one.
        std::map<const Unit*, std::string> labels;
        std::map<std::string, int> uses;
        for (Value& member : group.members) {
            const Unit* unit = unit_with(state, {rosters::cell_for(member["id"])});
            if (!unit) {
                continue;
            }
            const bool is_first = !labels.contains(unit);
            if (const int use = is_first ? ++uses[unit->name] : 0; is_first) {
                labels[unit] =
                    use == 1 || unit->name.empty() ? unit->name : fmt::format("{} ({})", unit->name, use);
            }
            put(member, "unit", labels[unit]);
            if (is_first) {
                write_unit_card(state, *unit, [&](std::string_view key, Value value) {
                    put(member, key, std::move(value));
                });
            }
        }
    }
    return groups;
}

} // namespace sandtable::free_table
