#include "app/games/platoon/roster.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/enrolment.hpp"
#include "rules/platoon/organising.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

/// A section's name, or a team's, is often written once for all its rows. A senior leader with none is at HQ.
void carry_down(Value& values, Value& above) {
    const platoon::Rank rank = value_or(values["rank"], platoon::Rank::ranker);
    if (values["section"].is_null() && rank != platoon::Rank::senior) {
        values.set("section", above["section"]).set("is_carried", true);
    }
    if (values["team"].is_null() && rank == platoon::Rank::ranker && values["section"] == above["section"]) {
        values.set("team", above["team"]);
    }
    above = values;
}

/// A ranker brings his team into being, if he is the first of it.
Result<> enrol_row(platoon::Platoon& raised, const Value& values) {
    const std::string section = value_or(values["section"], std::string(platoon::headquarters));
    platoon::Man man{.name = cell_for(values["name"]),
                     .rank = value_or(values["rank"], platoon::Rank::ranker),
                     .officer = value_or(values["officer"], false),
                     .team = cell_for(values["team"])};
    if (man.is_leader()) {
        const platoon::Team* with = find_team(raised, man.team);
        man.team = with ? with->section : section;
    } else if (man.team.empty()) {
        return refuse("a ranker needs a team");
    } else if (const platoon::Team* team = find_team(raised, man.team); !team) {
        raised.teams.push_back({man.team, section, cell_for(values["kit"])});
    } else if (values["section"].text() && values["is_carried"].is_null() && team->section != section) {
        return refuse("an earlier row has {} in {}: no two teams may have one name", in_quotes(man.team),
                      in_quotes(team->section));
    }
    raised.men.insert(raised.men.end(), value_or(values["count"], 1), man);
    return {};
}

Result<> rename_row(Draft& draft, const platoon::Platoon& serving, Side side, const Value& values,
                    std::size_t row) {
    if (values["number"].is_null()) {
        return refuse("the campaign is under way, so a roster can only rename men, each by his 'number'");
    }
    return require_man(serving, value_or(values["number"], 0)).map([&](const platoon::Man* man) {
        if (const std::string name = value_or(values["name"], man->name); name != man->name) {
            draft.orders.push_back(
                {row, command_of(platoon::AmendMan{side, man->number, Value().set("name", name)})});
        }
    });
}

} // namespace

Columns platoon_columns() {
    constexpr About words{.longest = 200};
    return {{"name", Input::text, words},
            {"rank", Input::choice, {}, enum_names<platoon::Rank>},
            {"section", Input::text, words},
            {"team", Input::text, words},
            {"kit", Input::text, words},
            {"officer", Input::flag},
            side_column,
            {"number", Input::whole, {.min = 1}},
            {"presence", Input::choice, {}, enum_names<platoon::Presence>},
            {"count", Input::whole, {.min = 1, .max = 30}}};
}

std::vector<Group> platoons_of(const View& view) {
    std::vector<Group> groups;
    for (const Side side : both_sides) {
        const platoon::Platoon& serving = view.as<platoon::State>().platoons[side];
        Group group{side,
                    fmt::format("{}: {}", title_of(side), serving.name),
                    platoon_columns(),
                    {},
                    Value().set("officer", false)};
        for (const platoon::Man& man : serving.men) {
            const platoon::Team* team = find_team(serving, man.team);
            group.members.push_back(encode(man)
                                        .set("side", encode(side))
                                        .set("section", section_of(serving, man))
                                        .set("team", team ? team->name : "")
                                        .set("kit", team ? team->kit : ""));
        }
        if (!group.members.empty()) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

Result<Draft> draft_platoons(const View& view, const Listing& listing, Side side) {
    const auto& state = view.as<platoon::State>();
    Draft draft;
    BySide<platoon::Platoon> raised;
    BySide<std::size_t> last_row;
    BySide<Value> above;
    for (const Line& line : listing.lines) {
        auto values = values_of(line, platoon_columns());
        if (!values) {
            return refused(values);
        }
        const Side his = value_or((*values)["side"], side);
        last_row[his] = line.row;
        carry_down(*values, above[his]);
        const auto taken = check_fighting(his).and_then([&] {
            return is_being_raised(state) ? enrol_row(raised[his], *values)
                                          : rename_row(draft, state.platoons[his], his, *values, line.row);
        });
        if (!taken) {
            return refuse_row(line.row, taken.error().reason);
        }
    }
    std::vector<std::string> platoons;
    for (const Side each : both_sides) {
        if (const auto& [name, nation, quality, teams, men] = raised[each]; !men.empty()) {
            platoon::Enrol order{each, teams, {}};
            std::ranges::transform(men, std::back_inserter(order.men), [](const platoon::Man& man) {
                return platoon::Recruit{man.name, man.rank, man.officer, man.team};
            });
            draft.orders.push_back({last_row[each], command_of(order)});
            platoons.push_back(fmt::format("{} a new platoon of {}", title_of(each), men.size()));
        }
    }
    draft.summary = platoons.empty() ? fmt::format("renames {} of the men", draft.orders.size())
                                     : "gives " + joined(platoons, " and ");
    return draft;
}

} // namespace sandtable::rosters
