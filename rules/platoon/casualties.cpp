#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {
namespace {

/// So that it is not always the first team that bears the dead. It needs no die.
void shuffle_for_turn(std::vector<Man*>& men, int turn) {
    std::ranges::sort(men, {}, [&](const Man* man) {
        return std::pair((man->number * 37 + turn * 53) % 101, man->number);
    });
}

std::string roll_call(const Scribe& scribe, Side side, std::span<Man* const> men) {
    std::vector<std::string> titles;
    for (const Man* man : men) {
        if (!man->name.empty()) {
            titles.push_back(scribe.title(side, *man));
        }
    }
    return joined(titles);
}

void bring_back(const Scribe& scribe, Side side) {
    std::vector<Man*> back;
    for (Man& man : scribe.platoon(side).men) {
        if (man.misses_a_turn() && man.since < scribe.campaign.turn()) {
            scribe.set_presence(man, Presence::present);
            back.push_back(&man);
        }
    }
    if (!back.empty()) {
        scribe.note(side,
                    fmt::format("{} {}",
                                back.size() == 1 ? "1 man is" : fmt::format("{} men are", back.size()),
                                back_after_a_turn),
                    roll_call(scribe, side, back));
    }
}

bool loses_its_wounded(const Campaign& campaign, Side side) {
    const WoundedLost when = campaign.plan.force(side).wounded_lost;
    return when == WoundedLost::always || (when == WoundedLost::once_beaten && !front_of(campaign, side));
}

int morale_lead(const State& state, Side side) {
    return state.campaign->now().winner == side
               ? std::max(0, state.tallies[side].morale.value_or(0) -
                                 state.tallies[enemy_of(side)].morale.value_or(0))
               : 0;
}

bool is_killed_ranker(const Man& man) {
    return man.is_present() && !man.is_leader() && man.loss == Loss::killed;
}

void split_the_killed(const Scribe& scribe, Side side) {
    const Casualties split = casualties_of(scribe.state, side);
    std::vector<Man*> killed;
    for (Man& man : scribe.platoon(side).men) {
        if (is_killed_ranker(man)) {
            killed.push_back(&man);
        }
    }
    shuffle_for_turn(killed, scribe.campaign.turn());
    const bool all_lost = loses_its_wounded(scribe.campaign, side);
    for (int index = 0; index < split.lost + split.miss_next; ++index) {
        scribe.set_presence(*killed[index], index < split.lost
                                                ? Presence::dead
                                                : (all_lost ? Presence::gone : Presence::wounded));
    }
    scribe.fortunes(side).dead = split.lost;
    const int lead = std::min(morale_lead(scribe.state, side), static_cast<int>(killed.size()));
    std::vector<std::string> working{
        lead > 0 ? fmt::format("the winner takes back {} for his lead in Force Morale", lead) : "",
        all_lost && split.miss_next > 0 ? "in this campaign, those who would miss a game are lost" : ""};
    if (const std::string dead = roll_call(scribe, side, std::span(killed).first(split.lost));
        !dead.empty()) {
        working.push_back("dead: " + dead);
    }
    std::erase(working, "");
    scribe.note(side,
                killed.empty() ? "No rankers were killed"
                               : fmt::format("Of {} rankers hit, {} dead, {} {}, {} back at once",
                                             killed.size(), split.lost, split.miss_next,
                                             all_lost ? "sent to the rear" : "wounded", split.back),
                joined(working, "; "));
}

/// Leaders, and the men who did not get away.
void take_the_rest(const Scribe& scribe, Side side) {
    Fortunes& fortunes = scribe.fortunes(side);
    for (Man& man : scribe.platoon(side).men) {
        if (!man.is_present() || is_killed_ranker(man) || (man.loss == Loss::none && man.wounds < 2)) {
            continue;
        }
        scribe.set_presence(man, row_for(std::array{Presence::wounded, Presence::dead, Presence::dispersed,
                                                    Presence::captured},
                                         man.loss));
        if (man.is_leader()) {
            fortunes.dead += man.loss == Loss::killed ? 1 : 0;
            fortunes.lost_an_nco = fortunes.lost_an_nco || (!man.officer && man.loss != Loss::none);
            scribe.note(side, fmt::format("{} {}", scribe.title(side, man),
                                          row_for(names("was wounded twice, and misses a turn", "is dead",
                                                        "is dispersed, and misses a turn", "is a prisoner"),
                                                  man.loss)));
        }
    }
    if (scribe.state.options.dead_means_killed) {
        fortunes.dead =
            static_cast<int>(std::ranges::count(scribe.platoon(side).men, Loss::killed, &Man::loss));
    }
}

/// The one that is farthest below its establishment.
std::string neediest_team(const Platoon& platoon) {
    const auto shortfall = [&](const Team& team) {
        return team.establishment - std::ranges::count_if(platoon.men, [&](const Man& man) {
                   return (man.acting ? man.acting->team : man.team) == team.name &&
                          (man.is_present() || man.misses_a_turn());
               });
    };
    return platoon.teams.empty() ? std::string(headquarters)
                                 : std::ranges::max_element(platoon.teams, {}, shortfall)->name;
}

std::string form_team(Platoon& platoon, const Draft& draft, int men) {
    Team team{.section = draft.name + " draft",
              .kit = men == draft.size ? draft.kit : draft.odd_kit,
              .establishment = men};
    for (int number = 1; team.name.empty() || find_team(platoon, team.name); ++number) {
        team.name = fmt::format("{} team {}", draft.name, number);
    }
    return platoon.teams.size() < most_teams ? platoon.teams.emplace_back(team).name : neediest_team(platoon);
}

} // namespace

Casualties casualties_of(const State& state, Side side) {
    return split_casualties(
        static_cast<int>(std::ranges::count_if(state.platoons[side].men, is_killed_ranker)),
        morale_lead(state, side));
}

void count_casualties(const Scribe& scribe, Side side) {
    bring_back(scribe, side);
    if (scribe.campaign.now().was_fought) {
        split_the_killed(scribe, side);
        take_the_rest(scribe, side);
    }
}

Result<Call> call_of(const State& state, Side side) {
    const Standing& standing = state.campaign->standings[side];
    const Platoon& platoon = state.platoons[side];
    // One who is only lent until a man comes back fills no place of his own.
    const auto lent = std::ranges::count_if(platoon.men, [&](const Man& man) {
        const Man* holder =
            man.acting && !man.acting->rank ? find_man(platoon, man.acting->instead_of) : nullptr;
        return man.is_present() && holder && !holder->is_lost();
    });
    const int strength = count_men(platoon, &Man::is_present) + count_men(platoon, &Man::misses_a_turn) -
                         static_cast<int>(lent);
    const Call call{count_men(platoon, &Man::is_lost), standing.reputation.co,
                    state.campaign->plan.force(side).divisor,
                    static_cast<int>(standing.establishment.men.size()) - strength};
    if (standing.calls == 0) {
        return refuse("{} has no calls for replacements left", title_of(side));
    }
    return call.room > 0 && platoon.men.size() + call.room < most_men
               ? Result<Call>(call)
               : refuse("{} is at full strength", title_of(side));
}

void call_replacements(const Scribe& scribe, Side side) {
    const Call call = *call_of(scribe.state, side);
    const Reading reading = roll_replacements(subject_of(side), call, scribe.play.dice);
    const std::optional<Draft>& draft = scribe.campaign.plan.force(side).draft;
    Platoon& platoon = scribe.platoon(side);
    --scribe.standing(side).calls;
    std::string team;
    for (int index = 0; index < reading.value; ++index) {
        if (!draft) {
            team = neediest_team(platoon);
        } else if (index % draft->size == 0) {
            team = form_team(platoon, *draft, std::min(draft->size, reading.value - index));
        }
        enlist(platoon, {.team = team, .since = scribe.campaign.turn()});
    }
    if (scribe.state.options.name_every_man) {
        name_every_man(platoon);
    }
    scribe.note(side, fmt::format("Calls for replacements, and gets {}", reading.value),
                working_of(call, reading));
}

} // namespace sandtable::platoon
