#include "rules/platoon/pulling_out.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/characters.hpp"
#include <set>

namespace sandtable::platoon {
namespace {

/// Taken from each team in turn, so that the losses of a count are spread over the platoon.
std::vector<const Man*> rankers_in_turn(const Platoon& platoon) {
    std::vector<std::pair<double, const Man*>> placed;
    for (const Man& man : platoon.men) {
        if (man.is_in_play() && !man.is_leader()) {
            const auto is_mate = [&](const Man& other) {
                return other.team == man.team && other.is_in_play();
            };
            const auto behind = std::count_if(&man, platoon.men.data() + platoon.men.size(), is_mate);
            placed.emplace_back(static_cast<double>(behind) /
                                    static_cast<double>(std::ranges::count_if(platoon.men, is_mate) + 1),
                                &man);
        }
    }
    std::ranges::stable_sort(placed, {}, &std::pair<double, const Man*>::first);
    std::vector<const Man*> men;
    std::ranges::transform(placed, std::back_inserter(men), &std::pair<double, const Man*>::second);
    return men;
}

/// Those that it names. A count of rankers names nobody.
Result<std::vector<const Man*>> members_of(const Platoon& platoon, const Party& party) {
    if (std::ranges::count(
            std::array{party.leader.has_value(), party.team.has_value(), party.men.has_value()}, true) != 1) {
        return refuse("each party needs one of 'leader', 'team' and 'men'");
    }
    if (party.leader) {
        return require_man(platoon, *party.leader).and_then([&](const Man* man) {
            return man->is_in_play() ? Result<std::vector<const Man*>>({man})
                                     : refuse("{} is not in play", title_of(platoon, *man));
        });
    }
    if (!party.team) {
        return std::vector<const Man*>();
    }
    return require_team(platoon, *party.team).map([&](const Team* team) {
        std::vector<const Man*> men = men_of(platoon, team->name);
        std::erase_if(men, [](const Man* man) { return !man->is_in_play(); });
        return men;
    });
}

std::optional<Row> commonest_row(const State& state, const Withdrawal& withdrawal,
                                 std::span<const Man* const> men) {
    std::map<Row, int> count;
    for (const Withdrawal::Leaver& leaver : withdrawal.leavers) {
        const Figure& figure = *find_piece(state.figures, leaver.id);
        if (std::ranges::count(men, figure.man, [](const Man* man) { return std::optional(man->number); }) >
            0) {
            ++count[leaver.row];
        }
    }
    const auto most = std::ranges::max_element(
        count, {}, [](const auto& each) { return std::pair(each.second, each.first); });
    return most == count.end() ? std::nullopt : std::optional(most->first);
}

std::string leaver_title(const Platoon& platoon, const Man& man) {
    return man.is_leader() ? title_of(platoon, man)
                           : fmt::format("{} of {}", title_of(platoon, man), man.team);
}

/// The first one's number; none for a side that keeps no count of its men.
std::optional<int> take_first(std::vector<const Man*>& men) {
    if (men.empty()) {
        return std::nullopt;
    }
    const int number = men.front()->number;
    men.erase(men.begin());
    return number;
}

} // namespace

Result<PullingOut> check(const State& state, const PullOut& order) {
    if (const auto sound = check_fighting(order.side).and_then([&] { return check_game_is_on(state); });
        !sound) {
        return refused(sound);
    }
    const Platoon& platoon = state.platoons[order.side];
    if (state.tallies[order.side].left && !platoon.men.empty()) {
        return refuse("{} has left the table already", title_of(order.side));
    }
    std::vector<std::vector<const Man*>> members;
    std::vector<const Man*> spare = rankers_in_turn(platoon);
    std::set<const Man*> named;
    for (const Party& party : order.parties) {
        const auto men = members_of(platoon, party);
        if (!men) {
            return refused(men);
        }
        for (const Man* man : members.emplace_back(*men)) {
            if (!named.insert(man).second) {
                return refuse("{} is in two parties", title_of(platoon, *man));
            }
            std::erase(spare, man);
        }
    }
    PullingOut pulling_out{{order.side, order.rout}};
    const std::size_t rankers = spare.size();
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Party& party = order.parties[index];
        for (const Man* man : members[index]) {
            pulling_out.leavers.push_back({man->number, leaver_title(platoon, *man), party.row});
        }
        for (int counted = 1; counted <= party.men.value_or(0); ++counted) {
            if (spare.empty() && !platoon.men.empty()) {
                return refuse("those are more men than the {} that {} has in play, leaders apart", rankers,
                              title_of(order.side));
            }
            pulling_out.leavers.push_back(
                {take_first(spare), fmt::format("{} man {}", name_of(party.row), counted), party.row});
        }
    }
    return pulling_out;
}

Forecast forecast_of(const PullingOut& pulling_out) {
    Withdrawal withdrawal{pulling_out.order};
    for (const PullingOut::Leaver& leaver : pulling_out.leavers) {
        withdrawal.leavers.push_back({.row = leaver.row});
    }
    return forecast_of(withdrawal);
}

Value odds_reply(const State& /*state*/, const PullingOut& pulling_out) {
    return Value().set("expected", encode_odds(forecast_of(pulling_out).expected));
}

Value resolve(State& state, const PullingOut& pulling_out, Play& play) {
    const auto [side, rout] = pulling_out.order;
    play.report({.text = fmt::format("{} {}", title_of(side), rout ? "routs" : "withdraws"),
                 .audience = Audience::all()});
    std::map<Fate, int> count;
    for (const PullingOut::Leaver& leaver : pulling_out.leavers) {
        const Subject who =
            leaver.man ? man_as_subject(side, *leaver.man, leaver.who) : Subject("", leaver.who);
        const FateRoll roll = roll_fate(leaver.row, rout, who, play.dice);
        ++count[roll.fate];
        if (leaver.man) {
            meet_fate(state, side, *leaver.man, roll.fate);
        }
        if (roll.face) {
            play.report({.text = capitalised(fmt::format("{} is {}", leaver.who, name_of(roll.fate))),
                         .working = {fate_working(leaver.row, rout, roll)},
                         .audience = Audience::all()});
        }
    }
    for (Figure& figure : state.figures) {
        figure.fate = figure.side == side ? figure.fate.value_or(Fate::safe) : figure.fate;
    }
    state.tallies[side].left = true;
    play.report({.text = fmt::format("{} has {}", title_of(side), tally_text(count)),
                 .audience = Audience::all(),
                 .brief = tally_text(count)});
    return Value()
        .set("safe", count[Fate::safe])
        .set("dispersed", count[Fate::dispersed])
        .set("captured", count[Fate::captured]);
}

std::vector<Party> parties_of(const State& state, Side side) {
    const Platoon& platoon = state.platoons[side];
    const Withdrawal withdrawal = check(state, Withdraw{side}).value_or(Withdrawal());
    std::vector<Party> parties;
    const auto add = [&](Party party, bool is_stuck) {
        if (const std::vector<const Man*> men = *members_of(platoon, party); !men.empty()) {
            party.row =
                commonest_row(state, withdrawal, men).value_or(is_stuck ? Row::pinned_row : Row::near_row);
            parties.push_back(party);
        }
    };
    for (const std::string& section : sections_of(platoon)) {
        for (const Man& man : platoon.men) {
            if (man.is_leader() && man.is_in_play() && section_of(platoon, man) == section) {
                add({.leader = man.number}, false);
            }
        }
        for (const Team& team : platoon.teams) {
            if (team.section == section) {
                add({.team = team.name},
                    team.nerve == Nerve::pinned ||
                        (team.nerve == Nerve::broken && state.options.broken_count_as_pinned));
            }
        }
    }
    return parties;
}

} // namespace sandtable::platoon
