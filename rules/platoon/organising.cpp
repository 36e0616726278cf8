#include "rules/platoon/organising.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/presets.hpp"

namespace sandtable::platoon {
namespace {

bool is_section(const Platoon& platoon, std::string_view name) {
    return std::ranges::count(sections_of(platoon), name) > 0;
}

Result<> check_names(const Platoon& platoon, const SetTeam& order) {
    const std::string& name = order.rename.value_or(order.team);
    if (trimmed(name).empty() || (order.section && trimmed(*order.section).empty())) {
        return refuse("a team and its section each need a name");
    }
    if (is_section(platoon, name) || (name != order.team && find_team(platoon, name)) ||
        order.section == name) {
        return refuse("the platoon has a team or a section called {} already", in_quotes(name));
    }
    return order.section && find_team(platoon, *order.section)
               ? refuse("{} is a team, and not a section", in_quotes(*order.section))
               : Result<>();
}

void bring_to_strength(Platoon& platoon, Team& team, int men) {
    int kept = 0;
    std::erase_if(platoon.men, [&](const Man& man) { return man.team == team.name && ++kept > men; });
    for (; kept < men; ++kept) {
        enlist(platoon, {.team = team.name});
    }
    team.establishment = men;
}

} // namespace

bool is_being_raised(const State& state) {
    return !state.campaign || state.campaign->stage == Stage::muster;
}

Result<SetPlatoon> check(const State& state, const SetPlatoon& order) {
    if (order.nation && !is_being_raised(state)) {
        return refuse("the campaign is under way, so a platoon can only be replaced by a fresh one");
    }
    return check_fighting(order.side).map([&] { return order; });
}

Value resolve(State& state, const SetPlatoon& order, Play& play) {
    Platoon& platoon = state.platoons[order.side];
    if (order.nation) {
        platoon = preset_platoon(*order.nation);
        std::erase_if(state.figures,
                      [&](const Figure& figure) { return figure.side == order.side && figure.man; });
        if (state.campaign) {
            state.campaign->standings[order.side].reputation = {};
        }
    }
    platoon.name = order.title.value_or(platoon.name);
    platoon.quality = order.quality.value_or(platoon.quality);
    play.report({.text = fmt::format("{} has {}, of {} men, {}", title_of(order.side), platoon.name,
                                     count_men(platoon, &Man::is_present), name_of(platoon.quality)),
                 .audience = Audience::all()});
    return {};
}

Result<SetTeam> check(const State& state, const SetTeam& order) {
    return check_fighting(order.side).and_then([&]() -> Result<SetTeam> {
        const Platoon& platoon = state.platoons[order.side];
        if (!find_team(platoon, order.team) && (order.disband || platoon.teams.size() >= most_teams)) {
            return order.disband ? refused(require_team(platoon, order.team))
                                 : refuse("a platoon has {} teams at most", most_teams);
        }
        if (order.men && !is_being_raised(state)) {
            return refuse("the campaign is under way, so men come only as replacements");
        }
        const auto belongs = [&](const Man& man) {
            return man.team == order.team && (man.is_present() || man.misses_a_turn());
        };
        if (order.disband && order.men != 0 && std::ranges::any_of(platoon.men, belongs)) {
            return refuse("{} still has men, present or away: move them first", in_quotes(order.team));
        }
        return check_names(platoon, order).map([&] { return order; });
    });
}

Value resolve(State& state, const SetTeam& order, Play& play) {
    Platoon& platoon = state.platoons[order.side];
    Team* known = find_team(platoon, order.team);
    Team& team = known ? *known : platoon.teams.emplace_back(Team{order.team});
    team.name = order.rename.value_or(team.name);
    team.section = order.section.value_or(team.section);
    team.kit = order.kit.value_or(team.kit);
    for (Man& man : platoon.men) {
        man.team = man.team == order.team ? team.name : man.team;
        if (man.acting && man.acting->team == order.team) {
            man.acting->team = team.name;
        }
    }
    if (order.men) {
        bring_to_strength(platoon, team, *order.men);
    }
    play.report({.text = order.disband
                             ? fmt::format("{} disbands {}", title_of(order.side), team.name)
                             : fmt::format("{}'s {} is in {}, with {} present", title_of(order.side),
                                           team.name, team.section, men_of(platoon, team.name).size()),
                 .audience = Audience::all()});
    if (order.disband) {
        platoon.teams.erase(platoon.teams.begin() + (&team - platoon.teams.data()));
    }
    return {};
}

Result<Assign> check(const State& state, const Assign& order) {
    const Platoon& platoon = state.platoons[order.side];
    return check_fighting(order.side)
        .and_then([&] { return require_man(platoon, order.man); })
        .and_then([&](const Man* man) -> Result<Assign> {
            if (!man->is_present() && !man->misses_a_turn()) {
                return refuse("{} is {}", title_of(platoon, *man), name_of(man->presence));
            }
            if (man->is_leader() && is_section(platoon, order.to)) {
                return order;
            }
            return require_team(platoon, order.to).map([&](const Team* team) {
                return Assign{order.side, order.man, man->is_leader() ? team->section : team->name};
            });
        });
}

Value resolve(State& state, const Assign& order, Play& play) {
    Man& man = *find_man(state.platoons[order.side], order.man);
    play.report({.text = fmt::format("{}: {} goes from {} to {}", title_of(order.side),
                                     title_of(state.platoons[order.side], man), man.team, order.to),
                 .audience = Audience::all()});
    man.team = order.to;
    return {};
}

Result<AmendedMan> check(const State& state, const AmendMan& order) {
    if (!order.changes.object() || !order.changes["number"].is_null()) {
        return refuse("'set' must be an object of a man's fields, other than his number");
    }
    return check_fighting(order.side)
        .and_then([&] { return require_man(state.platoons[order.side], order.man); })
        .and_then([&](const Man* man) {
            Value fields = encode(*man);
            Value character = fields["character"];
            fields.merge(order.changes);
            if (order.changes["character"].object()) {
                fields.set("character", character.merge(order.changes["character"]));
            }
            return decode<Man>(fields).map([&](Man changed) {
                // One who is put out by hand is replaced at the next chance, as if he had fallen in this
                // turn.
                changed.since = state.campaign && changed.presence != man->presence ? state.campaign->turn()
                                                                                    : changed.since;
                return AmendedMan{order.side, std::move(changed), to_json(order.changes)};
            });
        });
}

Value resolve(State& state, const AmendedMan& amended, Play& play) {
    Platoon& platoon = state.platoons[amended.side];
    Man& man = *find_man(platoon, amended.man.number);
    play.report(
        {.text = fmt::format("The host changes {}'s {}", title_of(amended.side), title_of(platoon, man)),
         .working = {amended.changes},
         .audience = Audience::all()});
    man = amended.man;
    if (man.is_leader() && !is_being_raised(state)) {
        make_character(platoon, man, amended.side, play.dice);
    }
    return {};
}

} // namespace sandtable::platoon
