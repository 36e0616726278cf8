#include "app/games/battalion/roster.hpp"

#include "app/games/battalion/descriptor.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/raising.hpp"
#include <algorithm>
#include <regex>

namespace sandtable::rosters {
namespace {

/// What an HQ's row says of its battalion.
Columns hq_columns() {
    return {{"regiment", Input::text, {.longest = 200}},
            {"grade", Input::choice, {}, enum_names<battalion::Grade>},
            {"assault", Input::flag},
            {"stubborn", Input::flag},
            {"aggressive", Input::flag},
            {"brittle", Input::flag},
            {"companies", Input::text, {.longest = 400}}};
}

/// "infantry 3 + armour 4/5": each one's branch, elements and armour.
std::string companies_cell(const battalion::State& state, const battalion::Battalion& unit) {
    const std::vector<int> strengths = strengths_of(state, unit);
    std::vector<std::string> parts;
    for (const battalion::Company& company : unit.companies) {
        const bool is_usual = company.armour == usual_armour(company.branch);
        parts.push_back(fmt::format("{} {}{}", name_of(company.branch), strengths[parts.size()],
                                    is_usual ? "" : fmt::format("/{}", company.armour)));
    }
    return joined(parts, " + ");
}

Result<std::vector<battalion::Company>> companies_in(std::string_view cell) {
    static const std::regex form(R"(([a-z]+) *([0-9]{1,3})(?: */ *([0-9]{1,2}))?)", std::regex::icase);
    std::vector<battalion::Company> companies;
    for (const std::string_view part : split(cell, "+,;")) {
        const std::string text(trimmed(part));
        std::smatch words;
        const auto branch =
            decode<battalion::Branch>(std::regex_match(text, words, form) ? words.str(1) : std::string());
        if (!branch) {
            return refuse("'companies' must be like 'infantry 3 + armour 4/5', of {}; not {}",
                          joined(enum_names<battalion::Branch>), in_quotes(text));
        }
        companies.push_back({.branch = *branch,
                             .armour = words[3].matched ? std::stoi(words.str(3)) : usual_armour(*branch),
                             .raised = std::stoi(words.str(2))});
    }
    return companies;
}

/// Null if the row leaves its battalion as it is.
Result<Value> command_for_hq(const battalion::State& state, const Line& line, Value values) {
    const PieceId id{cell_for(line.cells["id"])};
    const std::string companies = cell_for(values.take("companies"));
    if (const battalion::Battalion* old = find_battalion(state, id)) {
        if (!companies.empty() && companies != companies_cell(state, *old)) {
            return refuse("{} is already raised, so its 'companies' cannot be changed", old->name);
        }
        const Value character = encode<battalion::Character>(*old);
        return Value(character).merge(values) == character
                   ? Value()
                   : command_of(battalion::AmendBattalion{id, values});
    }
    return companies_in(companies).map([&](const std::vector<battalion::Company>& listed) {
        return command_of(battalion::Organise{{}, id, listed}).merge(values);
    });
}

/// An HQ that lists companies, but has no elements of theirs below it, has them behind its marker.
Listing with_lone_hqs_as_markers(const View& view, Listing listing) {
    std::map<std::string, int> members;
    for (const Line& line : listing.lines) {
        ++members[cell_for(line.cells["battalion"])];
    }
    for (Line& line : listing.lines) {
        const std::string id = cell_for(line.cells["id"]);
        const auto companies = companies_in(cell_for(line.cells["companies"]));
        if (companies && !companies->empty() && line.cells["formation"].is_null() &&
            line.cells["battalion"] == Value(id) && members[id] == 1 &&
            elements_of(view.as<battalion::State>(), PieceId{id}).empty()) {
            line.cells.set("formation", encode(companies->front().branch));
        }
    }
    return listing;
}

} // namespace

Columns battalion_columns(const View& view) {
    Columns columns = piece_columns(battalion::descriptor(), view);
    std::ranges::copy(hq_columns(), std::back_inserter(columns));
    return columns;
}

std::vector<Group> battalions_of(const View& view) {
    const auto& state = view.as<battalion::State>();
    std::vector<Group> groups = pieces_of(battalion::descriptor(), view);
    for (Group& group : groups) {
        std::ranges::copy(hq_columns(), std::back_inserter(group.columns));
        group.usual = encode(battalion::Character()).merge(group.usual);
        for (Value& member : group.members) {
            const battalion::Battalion* unit = find_battalion(state, {cell_for(member["id"])});
            // One who knows only that it exists is told no more.
            if (unit && !unit->companies.empty()) {
                member = encode<battalion::Character>(*unit)
                             .set("companies", companies_cell(state, *unit))
                             .merge(member);
            }
        }
    }
    return groups;
}

Result<Draft> draft_battalions(const View& view, const Listing& listing, Side side) {
    auto draft = draft_pieces(battalion::descriptor(), view, with_lone_hqs_as_markers(view, listing), side);
    if (!draft) {
        return draft;
    }
    const std::size_t pieces = draft->orders.size();
    for (const Line& line : listing.lines) {
        const auto values = values_of(line, hq_columns());
        if (!values) {
            return refused(values);
        }
        const bool is_hq = line.cells["id"].text() && line.cells["id"] == line.cells["battalion"];
        if (!is_hq) {
            continue;
        }
        const auto command = command_for_hq(view.as<battalion::State>(), line, *values);
        if (!command) {
            return refuse_row(line.row, command.error().reason);
        }
        if (!command->is_null()) {
            draft->orders.push_back({line.row, *command});
        }
    }
    if (const auto count = static_cast<int>(draft->orders.size() - pieces); count > 0) {
        draft->summary +=
            fmt::format("{}organises {}", pieces > 0 ? ", and " : "", counted(count, "battalion"));
    }
    return draft;
}

} // namespace sandtable::rosters
