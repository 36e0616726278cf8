#include "app/games/skirmish/roster.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/campaign.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

/// By his id, or else the first not yet listed who has the row's rank and squad.
const skirmish::Soldier* soldier_for(const skirmish::Platoon& platoon, const Value& values,
                                     std::span<const PieceId> listed) {
    const auto found = std::ranges::find_if(platoon.men, [&](const skirmish::Soldier& man) {
        return !lists(listed, man.id) && value_or(values["id"], man.id) == man.id &&
               value_or(values["rank"], man.rank) == man.rank &&
               value_or(values["squad"], man.squad) == man.squad;
    });
    return found == platoon.men.end() ? nullptr : &*found;
}

} // namespace

Columns soldier_columns() {
    return {{"name", Input::text, {.longest = 200}},
            side_column,
            {"rank", Input::choice, {}, enum_names<skirmish::Rank>},
            {"squad", Input::whole, {.min = 0, .max = 3}},
            {"ce", Input::whole, {.label = "CE", .min = 0, .max = skirmish::full_ce}},
            {"id"}};
}

std::vector<Group> soldiers_of(const View& view) {
    std::vector<Group> groups;
    for (const Side side : both_sides) {
        const skirmish::Platoon& platoon = view.as<skirmish::State>().campaign.platoons[side];
        Group group{side, fmt::format("{}: {}", title_of(side), platoon.name), soldier_columns()};
        for (const skirmish::Soldier& man : platoon.men) {
            group.members.push_back(encode(man).set("side", encode(side)));
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

Result<Draft> draft_soldiers(const View& view, const Listing& listing, Side side) {
    Draft draft;
    std::vector<PieceId> listed;
    for (const Line& line : listing.lines) {
        const auto values = values_of(line, soldier_columns());
        if (!values) {
            return refused(values);
        }
        const Side his = value_or((*values)["side"], side);
        const skirmish::Soldier* man =
            soldier_for(view.as<skirmish::State>().campaign.platoons[his], *values, listed);
        if (!man) {
            return refuse_row(line.row,
                              fmt::format("{}'s platoon has nobody left of that id, rank and squad: "
                                          "a campaign's strength is fixed",
                                          title_of(his)));
        }
        listed.push_back(man->id);
        const std::string name = value_or((*values)["name"], man->name);
        const int ce = value_or((*values)["ce"], man->ce);
        if (name != man->name || ce != man->ce) {
            draft.orders.push_back(
                {line.row, command_of(skirmish::Amend{his, man->id, name,
                                                      ce == man->ce ? std::nullopt : std::optional(ce)})});
        }
    }
    draft.summary = fmt::format("changes {} of the campaign's men", draft.orders.size());
    return draft;
}

} // namespace sandtable::rosters
