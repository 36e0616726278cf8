#include "rules/platoon/withdrawal.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/detours.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {
namespace {

/// The highest face of a d6 on which a man is captured, and on which he is dispersed.
struct FateLimits {
    int captured = 0;
    int dispersed = 0;
};

// clang-format off
constexpr std::array<std::array<FateLimits, 2>, 4> withdrawal_table{{
    // voluntary  rout
    {{{0, 0},    {0, 0}}}, // near
    {{{0, 1},    {1, 2}}}, // middle
    {{{1, 2},    {1, 3}}}, // far
    {{{2, 4},    {3, 5}}}, // pinned
}};
// clang-format on

FateLimits limits_for(Row row, bool rout) {
    return row_for(withdrawal_table, row)[rout ? 1 : 0];
}

std::string faces(int first, int last) {
    return first == last ? std::to_string(first) : fmt::format("{}–{}", first, last);
}

bool is_active(const Figure& figure, const Options& options) {
    return figure.has_men() && !figure.pinned && (!figure.broken || options.broken_enemies_block) &&
           !figure.reserve && !figure.fate;
}

Row row_by(const WayBack& way) {
    if (!way.clear || !within(way.gap.length, middle_limit)) {
        return Row::far_row;
    }
    return within(way.gap.length, near_limit) ? Row::near_row : Row::middle_row;
}

/// The bases at its ends take as much from a route as they do from the straight line.
void take_any_route(WayBack& way, const Detours& detours, const Segment& line) {
    const Length bases = distance(line.from, line.to) - way.gap.length;
    if (way.clear && detours.is_passable(line)) {
        return;
    }
    const auto route = detours.between(line.from, line.to, middle_limit + bases);
    way.clear = route.has_value();
    if (route) {
        way.gap.length = route->length - bases;
        way.detour = route->points;
    }
}

std::optional<WayBack> best_way_back(const State& state, const Figure& figure, const Zones& zones,
                                     const std::optional<Detours>& detours) {
    std::optional<WayBack> best;
    for (const JumpOffPoint& point : state.jump_off_points) {
        if (point.side != figure.side) {
            continue;
        }
        const Footprint line = footprint_of(Segment{figure.at, point.at});
        WayBack way{point.id, gap_between(figure.footprint(), point.footprint()),
                    std::ranges::none_of(zones.threatened,
                                         [&](const Footprint& zone) { return touches(zone, line); })};
        if (detours && (!best || row_by(*best) != Row::near_row)) {
            take_any_route(way, *detours, {figure.at, point.at});
        }
        if (!best || std::pair(row_by(way), way.gap.length) < std::pair(row_by(*best), best->gap.length)) {
            best = way;
        }
    }
    return best;
}

Withdrawal::Leaver leaver_of(const State& state, const Figure& figure, const Zones& zones,
                             const std::optional<Detours>& detours) {
    if (figure.reserve) {
        return {figure.id, Row::near_row};
    }
    const auto way = best_way_back(state, figure, zones, detours);
    const Row row = way ? row_by(*way) : Row::far_row;
    const bool pinned = figure.pinned || (figure.broken && state.options.broken_count_as_pinned);
    const bool stuck = pinned && (row != Row::near_row || state.options.pinned_roll_when_near);
    return {figure.id, stuck ? Row::pinned_row : row, way};
}

/// Why he is in his row. It names no enemy, and gives no distance to a point that his audience does not know.
std::string reason_for(const State& state, const Figure& figure, const Withdrawal::Leaver& leaver) {
    if (figure.reserve) {
        return "not yet deployed (house rule)";
    }
    if (leaver.row == Row::pinned_row) {
        return figure.pinned ? "pinned" : "broken, so counted as pinned (house rule)";
    }
    if (!leaver.way || !leaver.way->clear) {
        return "no clear line to a jump-off point";
    }
    const JumpOffPoint& point = *find_piece(state.jump_off_points, leaver.way->jump_off_point);
    if ((point.audience() & figure.audience()) != figure.audience()) {
        return "a clear line to a jump-off point";
    }
    return fmt::format("{} from {} by a clear {}", to_text(leaver.way->gap.length), point.label(),
                       leaver.way->detour.empty() ? "line" : "route (house rule)");
}

/// The public total leaves hidden men out, and gives no sign that there is another.
void report_totals(Side side, const std::map<Fate, int>& known, const std::map<Fate, int>& all, Play& play) {
    const std::string name = capitalised(std::string(name_of(side)));
    if (!known.empty()) {
        play.report({.text = fmt::format("{} has {}", name, tally_text(known)),
                     .audience = Audience::all(),
                     .brief = tally_text(known)});
    }
    if (known != all) {
        play.report({.text = fmt::format("With its hidden men, {} has {}", name, tally_text(all)),
                     .audience = own_audience(side),
                     .brief = "with its hidden men, " + tally_text(all)});
    }
}

} // namespace

FateRoll roll_fate(Row row, bool rout, const Subject& who, Dice& dice) {
    if (row == Row::near_row) {
        return {};
    }
    const FateLimits limits = limits_for(row, rout);
    const int face = dice.roll({{"fate", who.id, who.name}, 6, {limits.captured, limits.dispersed}});
    if (face <= limits.captured) {
        return {face, Fate::captured};
    }
    return {face, face <= limits.dispersed ? Fate::dispersed : Fate::safe};
}

Odds<Fate> fate_odds(Row row, bool rout) {
    return odds_of([&](Dice& dice) { return roll_fate(row, rout, {}, dice).fate; });
}

std::string fate_working(Row row, bool rout, FateRoll roll) {
    if (!roll.face) {
        return fmt::format("{} row, no die", name_of(row));
    }
    const FateLimits limits = limits_for(row, rout);
    return fmt::format("{} row, d6: {} ({}dispersed on {})", name_of(row), *roll.face,
                       limits.captured > 0 ? "captured on " + faces(1, limits.captured) + ", " : "",
                       faces(limits.captured + 1, limits.dispersed));
}

std::string tally_text(std::map<Fate, int> count) {
    return fmt::format("{} safe, {} dispersed and {} captured", count[Fate::safe], count[Fate::dispersed],
                       count[Fate::captured]);
}

void meet_fate(State& state, Side side, int man, Fate fate) {
    if (Man* found = find_man(state.platoons[side], man); found && found->is_in_play()) {
        found->loss = row_for(std::array{Loss::none, Loss::dispersed, Loss::captured}, fate);
    }
    if (const Figure* figure = figure_of(state, side, man)) {
        find_piece(state.figures, figure->id)->fate = fate;
    }
}

Result<Withdrawal> check(const State& state, const Withdraw& order) {
    const Zones zones = zones_of(state, order.side);
    const auto detours = state.options.any_route
                             ? std::optional<Detours>(std::in_place, *state.table.map, zones.threatened)
                             : std::nullopt;
    Withdrawal withdrawal{order};
    for (const Figure& figure : state.figures) {
        if (figure.side == order.side && !figure.fate && figure.has_men()) {
            withdrawal.leavers.push_back(leaver_of(state, figure, zones, detours));
        }
    }
    if (withdrawal.leavers.empty()) {
        return refuse("{} has no figures left to withdraw", name_of(order.side));
    }
    return withdrawal;
}

Value odds_reply(const State& /*state*/, const Withdrawal& withdrawal) {
    Value::Object figures;
    for (const Withdrawal::Leaver& leaver : withdrawal.leavers) {
        const Value odds = encode_odds(fate_odds(leaver.row, withdrawal.order.rout));
        figures.push_back({leaver.id.text, Value().set("row", encode(leaver.row)).set("odds", odds)});
    }
    return Value()
        .set("figures", std::move(figures))
        .set("expected", encode_odds(forecast_of(withdrawal).expected));
}

Value resolve(State& state, const Withdrawal& withdrawal, Play& play) {
    const auto [side, rout] = withdrawal.order;
    play.report({.text = capitalised(fmt::format("{} {}", name_of(side), rout ? "routs" : "withdraws")),
                 .audience = Audience::all()});
    Value::Object figures;
    std::map<Fate, int> count;
    std::map<Fate, int> known;
    for (const Withdrawal::Leaver& leaver : withdrawal.leavers) {
        Figure& figure = *find_piece(state.figures, leaver.id);
        const FateRoll roll = roll_fate(leaver.row, rout, subject_of(figure), play.dice);
        figure.fate = roll.fate;
        if (figure.man) {
            meet_fate(state, side, *figure.man, roll.fate);
        }
        ++count[roll.fate];
        if (figure.audience().includes(Viewer::everyone)) {
            ++known[roll.fate];
        }

        Event event{
            .text = fmt::format("{} is {}", figure.label(), name_of(roll.fate)),
            .working = {reason_for(state, figure, leaver) + "; " + fate_working(leaver.row, rout, roll)},
            .audience = figure.audience()};
        if (roll.fate != Fate::safe) {
            event.cues = {Cue::caption(figure.at, capitalised(std::string(name_of(roll.fate))))};
        }
        play.report(std::move(event));
        figures.push_back(
            {leaver.id.text, Value().set("row", encode(leaver.row)).set("fate", encode(roll.fate))});
    }
    state.tallies[side].left = true;
    report_totals(side, known, count, play);
    return Value().set("figures", std::move(figures));
}

Forecast forecast_of(const Withdrawal& withdrawal) {
    Forecast forecast{.expected = {{Fate::safe, 0}, {Fate::dispersed, 0}, {Fate::captured, 0}}};
    for (const Withdrawal::Leaver& leaver : withdrawal.leavers) {
        ++forecast.men_in_row[leaver.row];
        Odds<Fate> odds = fate_odds(leaver.row, withdrawal.order.rout);
        for (const auto& [fate, chance] : odds) {
            forecast.expected[fate] += chance;
        }
        forecast.chance_of_no_loss *= odds[Fate::safe];
    }
    return forecast;
}

Zones zones_of(const State& state, Side side) {
    Zones zones;
    for (const JumpOffPoint& point : state.jump_off_points) {
        if (point.side == side) {
            zones.near_band.push_back(point.footprint().grown(near_limit));
            zones.middle_band.push_back(point.footprint().grown(middle_limit));
        }
    }
    for (const Figure& figure : state.figures) {
        if (are_enemies(figure.side, side) && is_active(figure, state.options)) {
            zones.threatened.push_back(figure.footprint().grown(enemy_reach));
        }
    }
    return zones;
}

} // namespace sandtable::platoon
