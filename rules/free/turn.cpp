#include "rules/free/turn.hpp"

#include "rules/free/bag.hpp"
#include <numeric>

namespace sandtable::free_table {
namespace {

bool is_last_phase(const State& state) {
    return state.phase + 1 >= std::ssize(state.kit.phases);
}

bool is_last_turn(const State& state) {
    return state.turn >= state.kit.turns.value_or(highest_count);
}

std::vector<Side> friends_of(const Table& table, Side side) {
    std::vector<Side> friends = sides_of(table);
    std::erase_if(friends, [&](Side other) { return !are_friends(table, side, other); });
    return friends;
}

/// "Red", or "Red and Green".
std::string team_name(const Table& table, Side side) {
    std::vector<std::string> titles;
    std::ranges::transform(friends_of(table, side), std::back_inserter(titles),
                           [&](Side each) { return title_of(table, each); });
    return joined(titles, " and ");
}

void end_game(State& state, BattleResult result, Play& play) {
    announce(fmt::format("{}: {}", headline_of(state.table, result), result.why), play);
    state.result = std::move(result);
}

BattleResult result_on_score(const State& state) {
    const TrackKind* track = find_named(state.kit.tracks, score_track);
    if (!track || !track->each_side) {
        return {Side::neutral, "No score was kept"};
    }
    std::vector<std::pair<int, Side>> scores;
    for (const Side side : sides_of(state.table)) {
        if (const std::vector<Side> team = friends_of(state.table, side); team.front() == side) {
            scores.emplace_back(
                std::transform_reduce(team.begin(), team.end(), 0, std::plus(),
                                      [&](Side each) { return place_on(state, *track, each); }),
                side);
        }
    }
    std::ranges::stable_sort(scores, std::greater(), &std::pair<int, Side>::first);
    std::vector<std::string> lines;
    std::ranges::transform(scores, std::back_inserter(lines), [&](const auto& each) {
        return fmt::format("{} {}", team_name(state.table, each.second), each.first);
    });
    const bool is_level = scores.size() > 1 && scores[0].first == scores[1].first;
    return {is_level ? Side::neutral : scores.front().second, "The score is " + joined(lines)};
}

/// Of allies who hold one together, the nearest scores it.
void score_objectives(State& state, Length reach, Play& play) {
    const TrackKind* track = find_named(state.kit.tracks, score_track);
    const Table& table = state.table;
    for (const Token& marker : table.tokens) {
        std::vector<std::pair<Length, Side>> near;
        if (!track || !track->each_side || marker.kind != Token::Kind::marker ||
            marker.audience() != Audience::all()) {
            continue;
        }
        for (const Token& figure : table.tokens) {
            if (const Length gap = gap_between(marker.footprint(), figure.footprint()).length;
                figure.kind == Token::Kind::token && figure.side != Side::neutral &&
                is_on_table(*table.map, figure) && within(gap, reach)) {
                near.emplace_back(gap, figure.side);
            }
        }
        const Side holder = near.empty() ? Side::neutral : std::ranges::min(near).second;
        if (!near.empty() && std::ranges::none_of(near, [&](const auto& each) {
                return are_enemies(table, holder, each.second);
            })) {
            announce(fmt::format("{} holds {}", title_of(table, holder), marker.label()), play);
            resolve(state, check(state, SetTrack{track->name, holder}).value(), play);
        }
    }
}

} // namespace

Result<Next> check(const State& state, const Next& order) {
    return state.result ? refuse("the game is over") : Result<Next>(order);
}

Value resolve(State& state, const Next& /*order*/, Play& play) {
    if (!is_last_phase(state)) {
        ++state.phase;
        announce(turn_text(state), play);
        return turn_status(state);
    }
    announce(fmt::format("Turn {} ends", state.turn), play);
    if (state.kit.objectives) {
        score_objectives(state, *state.kit.objectives, play);
    }
    for (const CounterKind& kind : state.kit.counters) {
        for (Unit& unit : kind.clears ? std::span(state.units) : std::span<Unit>()) {
            unit.counters.erase(kind.name);
        }
    }
    if (state.kit.bag.refill == Bag::Refill::each_turn) {
        refill_bag(state);
    }
    if (is_last_turn(state)) {
        end_game(state, result_on_score(state), play);
    } else {
        ++state.turn;
        state.phase = 0;
    }
    return turn_status(state);
}

std::string next_label(const State& state) {
    if (!is_last_phase(state)) {
        return "Next: " + state.kit.phases[state.phase + 1];
    }
    return is_last_turn(state) ? "End the game" : "End the turn";
}

std::string turn_text(const State& state) {
    return fmt::format("Turn {}{}{}", state.turn,
                       state.kit.turns ? fmt::format(" of {}", *state.kit.turns) : "",
                       state.kit.phases.empty() ? "" : ": " + state.kit.phases[state.phase]);
}

Result<SetClock> check(const State& state, const SetClock& order) {
    const auto is_it = [&](const std::string& phase) { return same_name(phase, *order.phase); };
    return !order.phase || std::ranges::any_of(state.kit.phases, is_it)
               ? Result<SetClock>(order)
               : refuse("there is no phase {}: there are {}", in_quotes(*order.phase),
                        state.kit.phases.empty() ? "none" : joined(state.kit.phases));
}

Value resolve(State& state, const SetClock& order, Play& play) {
    state.turn = order.turn.value_or(state.turn);
    for (int phase = 0; order.phase && phase < std::ssize(state.kit.phases); ++phase) {
        state.phase = same_name(state.kit.phases[phase], *order.phase) ? phase : state.phase;
    }
    announce(fmt::format("{} {}",
                         std::exchange(state.result, std::nullopt) ? "The game goes on, at" : "It is now",
                         turn_text(state)),
             play);
    return turn_status(state);
}

Result<TrackPlace> check(const State& state, const SetTrack& order) {
    const TrackKind* track = find_named(state.kit.tracks, order.track);
    if (!track) {
        return refuse("there is no track {}: there are {}", in_quotes(order.track),
                      state.kit.tracks.empty() ? "none" : joined(names_in(state.kit.tracks)));
    }
    if (track->each_side ? std::ranges::count(sides_of(state.table), order.side) == 0
                         : order.side != Side::neutral) {
        return refuse("{} is kept for {}", track->name,
                      track->each_side ? "each side in play: give one" : "the whole game, and has no side");
    }
    const auto steps = static_cast<int>(track->steps.size());
    int value = place_on(state, *track, order.side) + order.add;
    value = steps > 0 ? (value % steps + steps) % steps : std::clamp(value, -highest_count, highest_count);
    return guarded([&] {
               reading("value", [&] {
                   if (steps > 0 && !order.value.is_null()) {
                       value = static_cast<int>(
                           read_choice(order.value, std::vector<std::string_view>(track->steps.begin(),
                                                                                  track->steps.end())));
                   } else if (!order.value.is_null()) {
                       read_into(value, order.value, {.min = -highest_count, .max = highest_count});
                   }
               });
           })
        .map([&] {
            return TrackPlace{track->name, order.side, value};
        });
}

Value resolve(State& state, const TrackPlace& place, Play& play) {
    std::erase_if(state.tracks, [&](const TrackPlace& each) {
        return same_name(each.track, place.track) && each.side == place.side;
    });
    state.tracks.push_back(place);
    const std::string now = place_text(state, *find_named(state.kit.tracks, place.track), place.side);
    const std::string text = fmt::format(
        "{}{} is now {}", place.side == Side::neutral ? "" : title_of(state.table, place.side) + ": ",
        place.track, now);
    play.report({.text = text,
                 .audience = Audience::all(),
                 .brief = play.events.empty() ? std::nullopt : std::optional(text),
                 .counter = fmt::format("{}/{}", name_of(place.side), place.track)});
    return Value().set("value", now);
}

int place_on(const State& state, const TrackKind& track, Side side) {
    const auto found = std::ranges::find_if(state.tracks, [&](const TrackPlace& each) {
        return same_name(each.track, track.name) && each.side == (track.each_side ? side : Side::neutral);
    });
    const int value = found == state.tracks.end() ? track.start : found->value;
    return track.steps.empty() ? value : std::clamp(value, 0, static_cast<int>(track.steps.size()) - 1);
}

std::string place_text(const State& state, const TrackKind& track, Side side) {
    const int place = place_on(state, track, side);
    return track.steps.empty() ? std::to_string(place) : track.steps[place];
}

Stats tracks_of(const State& state, Side side) {
    Stats places{{{"turn", std::to_string(state.turn)},
                  {"phase", state.kit.phases.empty() ? "" : state.kit.phases[state.phase]}}};
    for (const TrackKind& track : state.kit.tracks) {
        places.set(track.name, place_text(state, track, side));
    }
    return places;
}

Result<Finish> check(const State& state, const Finish& order) {
    if (order.winner.value_or(Side::neutral) != Side::neutral &&
        std::ranges::count(sides_of(state.table), order.winner) == 0) {
        return refuse("{} is not playing", title_of(*order.winner));
    }
    return state.result ? refuse("the game is over") : Result<Finish>(order);
}

Value resolve(State& state, const Finish& order, Play& play) {
    end_game(state,
             order.winner ? BattleResult{*order.winner, "The players have settled it"}
                          : result_on_score(state),
             play);
    return Value().set("winner", encode(state.result->winner));
}

void end_if_one_is_left(State& state, Play& play) {
    std::vector<Side> left;
    for (const Token& token : state.table.tokens) {
        if (token.kind == Token::Kind::token && token.side != Side::neutral) {
            left.push_back(token.side);
        }
    }
    if (state.kit.turns && !state.result &&
        std::ranges::all_of(left, [&](Side side) { return are_friends(state.table, side, left.front()); })) {
        end_game(state,
                 left.empty() ? BattleResult{Side::neutral, "Nobody is left"}
                              : BattleResult{left.front(), "No enemy is left"},
                 play);
    }
}

std::string headline_of(const Table& table, const BattleResult& result) {
    const std::size_t winners = friends_of(table, result.winner).size();
    return winners == 0 ? "A draw"
                        : fmt::format("{} win{}", team_name(table, result.winner), winners == 1 ? "s" : "");
}

Value turn_status(const State& state) {
    Value status = Value().set("turn", state.turn);
    if (!state.kit.phases.empty()) {
        status.set("phase", state.kit.phases[state.phase]);
    }
    Value tracks = Value::Object();
    for (const TrackKind& track : state.kit.tracks) {
        const auto place = [&](Side side) {
            return track.steps.empty() ? Value(place_on(state, track, side))
                                       : Value(place_text(state, track, side));
        };
        Value places = place(Side::neutral);
        for (const Side side : track.each_side ? sides_of(state.table) : std::vector<Side>()) {
            places.set(name_of(side), place(side));
        }
        tracks.set(track.name, std::move(places));
    }
    status.set("tracks", std::move(tracks));
    if (state.kit.bag.is_used()) {
        Value left = Value::Object();
        for (const auto& [chit, count] : left_in_bag(state)) {
            left.set(title_of(state.table, chit), count);
        }
        status.set("bag", std::move(left));
    }
    return state.last_drawn ? status.set("drawn", title_of(state.table, *state.last_drawn)) : status;
}

} // namespace sandtable::free_table
