#include "rules/platoon/marking.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/table/formation.hpp"
#include <set>

namespace sandtable::platoon {
namespace {

Result<Killing> killing_of_man(const State& state, Side side, int number, bool takes_back) {
    const Platoon& platoon = state.platoons[side];
    return require_man(platoon, number).and_then([&](const Man* man) -> Result<Killing> {
        if (takes_back ? man->loss != Loss::killed : !man->is_in_play()) {
            return refuse("{} is {}", title_of(platoon, *man),
                          takes_back ? "not marked as killed" : "not in play");
        }
        return Killing{side, {number}, {}, takes_back};
    });
}

/// From the back of the team, so that the gunner is the last to go.
Result<Killing> killing_in_team(const State& state, Side side, const Team& team, int count) {
    Killing killing{.side = side, .takes_back = count < 0};
    for (const Man* man : men_of(state.platoons[side], team.name)) {
        if (killing.takes_back ? man->loss == Loss::killed : man->is_in_play()) {
            killing.men.insert(killing.takes_back ? killing.men.end() : killing.men.begin(), man->number);
        }
    }
    if (std::ssize(killing.men) < std::abs(count)) {
        return refuse("{} has only {} {}", team.name, killing.men.size(),
                      killing.takes_back ? "killed" : "in play");
    }
    killing.men.resize(std::abs(count));
    return killing;
}

/// In ranks of up to five, with a base's width between men.
Point place_in_group(std::size_t index, std::size_t count) {
    const std::size_t files = count <= 4 ? count : std::min<std::size_t>(5, (count + 1) / 2);
    const std::size_t rank = index / files;
    const std::size_t ranks = (count + files - 1) / files;
    return Point(static_cast<double>(index % files) - static_cast<double>(files - 1) / 2,
                 static_cast<double>(rank) - static_cast<double>(ranks - 1) / 2) *
           1.5;
}

/// Where he fell, in the state that his team is now in.
void stand_up_again(State& state, Side side, const Man& man) {
    const auto fallen = std::ranges::find_if(
        state.fallen, [&](const Figure& figure) { return figure.side == side && figure.man == man.number; });
    if (fallen == state.fallen.end()) {
        return;
    }
    Figure figure = *fallen;
    state.fallen.erase(fallen);
    const Team* team = find_team(state.platoons[side], man.team);
    figure.id = unused_id(state, figure.id.text);
    figure.pinned = team ? team->nerve == Nerve::pinned : figure.pinned;
    figure.broken = team ? team->nerve == Nerve::broken : figure.broken;
    state.figures.push_back(std::move(figure));
}

/// Their team or section, if they have one between them.
std::string group_name(const State& state, std::span<const Figure* const> figures) {
    const Figure& first = *figures.front();
    if (figures.size() == 1 || first.side == Side::neutral) {
        return figures.size() == 1 ? first.label() : "A group";
    }
    const Platoon& platoon = state.platoons[first.side];
    std::set<std::string> teams;
    std::set<std::string> sections;
    for (const Figure* figure : figures) {
        const Man* man = figure->man ? find_man(platoon, *figure->man) : nullptr;
        teams.insert(man ? man->team : "");
        sections.insert(man ? section_of(platoon, *man) : "");
    }
    const std::set<std::string>& names = teams.size() == 1 ? teams : sections;
    return names.size() == 1 && !names.begin()->empty()
               ? fmt::format("{}'s {}", title_of(first.side), *names.begin())
               : fmt::format("A group of {} of {}'s", figures.size(), title_of(first.side));
}

PieceId id_for(const State& state, Side side, const Man& man) {
    const Figure* figure = figure_of(state, side, man.number);
    return figure ? figure->id : unused_id(state, fmt::format("{}-{}", title_of(side).front(), man.number));
}

} // namespace

Result<> check_in_play(const State& state, Side side) {
    return check_fighting(side).and_then([&] { return check_game_is_on(state); });
}

Result<SetTally> check(const State& state, const SetTally& order) {
    return check_in_play(state, order.side).map([&] { return order; });
}

Value resolve(State& state, const SetTally& order, Play& play) {
    Tally& tally = state.tallies[order.side];
    const auto report = [&](std::string_view counter, const std::string& text) {
        play.report({.text = fmt::format("{} {}", title_of(order.side), text),
                     .audience = Audience::all(),
                     .counter = fmt::format("{}/{}", name_of(order.side), counter)});
    };
    if (order.morale) {
        tally.morale = order.morale;
        tally.starting_morale = tally.starting_morale.value_or(*order.morale);
        report("morale", fmt::format("is at Force Morale {}{}", *order.morale,
                                     *order.morale == 0 ? ", and routs" : ""));
    }
    if (order.points) {
        tally.points = *order.points;
        report("points", fmt::format("has {} Chain of Command {} and {}", tally.dice(),
                                     tally.dice() == 1 ? "die" : "dice",
                                     counted(tally.points % points_to_a_die, "point")));
    }
    if (order.command_dice) {
        tally.command_dice = order.command_dice;
        report("dice", fmt::format("rolls {} command dice", *order.command_dice));
    }
    if (order.others_killed) {
        tally.others_killed = *order.others_killed;
        report("killed", fmt::format("has {} killed among its supports", tally.others_killed));
    }
    return {};
}

Result<Killing> check(const State& state, const Kill& order) {
    const Figure* figure = order.id ? find_piece(state.figures, *order.id) : nullptr;
    if (order.id && !figure) {
        return refuse("there is no figure {}", in_quotes(order.id->text));
    }
    if (order.count == 0 || (!figure && (!order.side || order.team.has_value() == order.man.has_value()))) {
        return refuse(
            "give a figure's 'id', or a 'side' with a 'team' or a 'man', and a 'count' other than 0");
    }
    const Side side = figure ? figure->side : *order.side;
    return check_in_play(state, side).and_then([&]() -> Result<Killing> {
        if (figure && figure->support) {
            return refuse("{} is a support: give its losses with 'mark-support'", figure->label());
        }
        if (figure && !figure->man) {
            return Killing{side, {}, figure->id};
        }
        if (figure || order.man) {
            return killing_of_man(state, side, figure ? *figure->man : *order.man, order.count < 0);
        }
        return require_team(state.platoons[side], *order.team).and_then([&](const Team* team) {
            return killing_in_team(state, side, *team, order.count);
        });
    });
}

Value resolve(State& state, const Killing& killing, Play& play) {
    Platoon& platoon = state.platoons[killing.side];
    const auto take_off = [&](const Figure* figure, const std::string& who) {
        Event event{.text = fmt::format("{}: {} is {}", title_of(killing.side), who,
                                        killing.takes_back ? "not killed after all" : "killed"),
                    .audience = Audience::all()};
        if (figure && figure->audience() == Audience::all()) {
            event.cues = {Cue::caption(figure->at, "Killed")};
        }
        play.report(std::move(event));
        if (figure && figure->man) {
            state.fallen.push_back(*figure);
        }
        if (figure) {
            state.figures.erase(state.figures.begin() + (figure - state.figures.data()));
        }
    };
    for (const int number : killing.men) {
        Man& man = *find_man(platoon, number);
        man.loss = killing.takes_back ? Loss::none : Loss::killed;
        take_off(killing.takes_back ? nullptr : figure_of(state, killing.side, number),
                 man.is_leader() || !man.name.empty() ? title_of(platoon, man) : "a man of " + man.team);
        if (killing.takes_back) {
            stand_up_again(state, killing.side, man);
        }
    }
    if (killing.other) {
        ++state.tallies[killing.side].others_killed;
        take_off(find_piece(state.figures, *killing.other), "a man");
    }
    return Value().set("killed", killed_of(state, killing.side));
}

Result<Shock> check(const State& state, const Shock& order) {
    return check_in_play(state, order.side)
        .and_then([&] { return require_team(state.platoons[order.side], order.team); })
        .map([&](const Team*) { return order; });
}

Value resolve(State& state, const Shock& order, Play& play) {
    Platoon& platoon = state.platoons[order.side];
    Team& team = *find_team(platoon, order.team);
    team.shock = order.shock.value_or(team.shock);
    team.nerve = order.nerve.value_or(team.nerve);
    for (Figure& figure : state.figures) {
        const Man* man =
            order.nerve && figure.side == order.side && figure.man ? find_man(platoon, *figure.man) : nullptr;
        if (man && man->team == team.name) {
            figure.pinned = team.nerve == Nerve::pinned;
            figure.broken = team.nerve == Nerve::broken;
        }
    }
    play.report({.text = fmt::format(
                     "{}'s {} has {} shock{}", title_of(order.side), team.name, team.shock,
                     team.nerve == Nerve::steady ? "" : fmt::format(", and is {}", name_of(team.nerve))),
                 .audience = Audience::all(),
                 .counter = fmt::format("{}/{}/shock", name_of(order.side), team.name)});
    return {};
}

Nerve nerve_for(int shock, int men, const Options& options) {
    if (men > 0 && shock >= men * options.shock_to_break) {
        return Nerve::broken;
    }
    return men > 0 && shock > men * options.shock_to_pin ? Nerve::pinned : Nerve::steady;
}

Result<MarkLeader> check(const State& state, const MarkLeader& order) {
    const Platoon& platoon = state.platoons[order.side];
    return check_in_play(state, order.side)
        .and_then([&] { return require_man(platoon, order.man); })
        .and_then([&](const Man* man) -> Result<MarkLeader> {
            if (!man->is_leader() || !man->is_present()) {
                return refuse("{} is not {}", title_of(platoon, *man),
                              man->is_leader() ? "present" : "a leader");
            }
            return order.deed && man->deeds.size() >= 10 ? refuse("a leader has 10 deeds in a game at most")
                                                         : Result<MarkLeader>(order);
        });
}

Value resolve(State& state, const MarkLeader& order, Play& play) {
    Man& man = *find_man(state.platoons[order.side], order.man);
    const std::string who =
        fmt::format("{}: {}", title_of(order.side), title_of(state.platoons[order.side], man));
    if (order.wounds) {
        man.wounds = *order.wounds;
        play.report({.text = fmt::format("{} has {}", who, counted(man.wounds, "wound")),
                     .audience = Audience::all(),
                     .counter = fmt::format("{}/{}/wounds", name_of(order.side), order.man)});
    }
    if (order.deed) {
        man.deeds.push_back({*order.deed, order.extra.value_or(extra_dice_for(*order.deed))});
        play.report({.text = fmt::format("{} is noted for {}", who, wording_of(*order.deed)),
                     .audience = Audience::all()});
    }
    return {};
}

Length deployment_reach(const State& state, Side side) {
    const Options& options = state.options;
    return row_for(std::array{options.green_reach, options.regular_reach, options.elite_reach},
                   state.platoons[side].quality);
}

Angle facing_the_enemy(const State& state, Side side, Point at) {
    std::vector<Point> enemies;
    const auto add = [&](const Piece& piece) {
        if (are_enemies(piece.side, side) && piece.audience().includes(viewer_of(side))) {
            enemies.push_back(piece.at);
        }
    };
    std::ranges::for_each(state.figures, add);
    std::ranges::for_each(state.jump_off_points, add);
    if (enemies.empty()) {
        return inward_from(entry_of(state, side).edge);
    }
    const Point nearest = std::ranges::min(enemies, {}, [&](Point enemy) { return distance(enemy, at); });
    return Angle(15 * std::round(bearing(at, nearest).degrees() / 15));
}

Result<Deployment> check(const State& state, const Deploy& order) {
    return check_in_play(state, order.side).and_then([&]() -> Result<Deployment> {
        const Platoon& platoon = state.platoons[order.side];
        std::vector<const Man*> men = men_of(platoon, order.group);
        // Headquarters' teams come on by themselves, so only its leaders come on as headquarters.
        std::erase_if(men, [&](const Man* man) {
            return !man->is_in_play() || order.man.value_or(man->number) != man->number ||
                   (order.group == headquarters && find_team(platoon, man->team));
        });
        if (men.empty()) {
            return refuse("{} has nobody in play in {}", title_of(order.side), in_quotes(order.group));
        }
        const Map& map = *state.table.map;
        std::vector<Point> places;
        for (std::size_t index = 0; index < men.size(); ++index) {
            places.push_back(map.size / 2.0 + rotated(place_in_group(index, men.size()), order.facing));
        }
        const Point offset = kept_on_table(order.at - map.size / 2.0, places, map);
        Deployment deployment{order};
        for (const Man* man : men) {
            const Team* team = find_team(platoon, man->team);
            const Nerve nerve = team ? team->nerve : Nerve::steady;
            const Piece piece{id_for(state, order.side, *man), title_of(platoon, *man), order.side,
                              places[deployment.figures.size()] + offset, order.facing};
            deployment.figures.push_back({piece, Figure::Kind::figure, nerve == Nerve::pinned,
                                          nerve == Nerve::broken, false, std::nullopt, man->number});
        }
        deployment.is_within_reach =
            std::ranges::any_of(state.jump_off_points, [&](const JumpOffPoint& point) {
                return point.side == order.side &&
                       std::ranges::all_of(deployment.figures, [&](const Figure& figure) {
                           return within(gap_between(point.footprint(), figure.footprint()).length,
                                         deployment_reach(state, order.side));
                       });
            });
        return deployment;
    });
}

Value resolve(State& state, const Deployment& deployment, Play& play) {
    for (const Figure& figure : deployment.figures) {
        Figure* old = find_piece(state.figures, figure.id);
        (old ? *old : state.figures.emplace_back()) = figure;
    }
    const Deploy& order = deployment.order;
    play.report_about(deployment.figures.front().id.text,
                      {.text = fmt::format(
                           "{} deploys {}{}", title_of(order.side),
                           order.man ? deployment.figures.front().label() : order.group,
                           deployment.is_within_reach ? "" : ", not wholly within reach of a jump-off point"),
                       .audience = Audience::all()});
    return Value().set("within_reach", deployment.is_within_reach);
}

Result<MoveMen> check(const State& state, const MoveMen& order) {
    for (const Move& move : order.moves) {
        if (!find_piece(state.figures, move.id)) {
            return refuse("there is no figure {}", in_quotes(move.id.text));
        }
        if (const Result<> placed = check_point(*state.table.map, move.to); !placed) {
            return refused(placed);
        }
    }
    return order.moves.empty() ? refuse("'moves' is empty") : Result<MoveMen>(order);
}

Value resolve(State& state, const MoveMen& order, Play& play) {
    struct Party {
        std::vector<const Figure*> figures;
        Length farthest;
    };
    // Those whom the same people can see. In fog that may change for each man as he goes.
    std::vector<Party> parties;
    for (const Move& move : order.moves) {
        Figure& figure = *find_piece(state.figures, move.id);
        const auto fellows = std::ranges::find_if(parties, [&](const Party& party) {
            const Figure& first = *party.figures.front();
            return !state.options.fog && first.side == figure.side && first.audience() == figure.audience();
        });
        Party& party = fellows == parties.end() ? parties.emplace_back() : *fellows;
        party.figures.push_back(&figure);
        party.farthest = std::max(party.farthest, distance(figure.at, move.to));
        figure.at = move.to;
        figure.facing = move.facing.value_or(figure.facing);
    }
    for (const auto& [figures, farthest] : parties) {
        play.report_about(figures.front()->id.text,
                          {.text = fmt::format("{} moves {}", group_name(state, figures), to_text(farthest)),
                           .audience = figures.front()->audience()});
    }
    return {};
}

} // namespace sandtable::platoon
