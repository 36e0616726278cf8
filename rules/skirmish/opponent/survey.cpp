#include "rules/skirmish/opponent/survey.hpp"

#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/opponent/throwing.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// About 30 MB.
constexpr std::size_t most_lines = 500'000;
constexpr Length base_radius = Shape().width / 2;

std::uint64_t key_of(Spot from, Spot to) {
    return static_cast<std::uint64_t>(from) << 32U | static_cast<std::uint64_t>(to);
}

} // namespace

int loss_at(Length distance) {
    return blast_loss(std::max(Length(), distance - base_radius));
}

std::optional<Length> Throwline::overshoot(int error, const Options& options) const {
    const Length over = std::min(flight, longest_throw) * scatter_factor(error, options) - flight;
    return over < open_beyond && over * -1 < open_before ? std::optional(over) : std::nullopt;
}

std::vector<Point> lattice_in(const Box& box) {
    const auto first = [](double least) { return static_cast<int>(std::ceil(least - 0.5)); };
    std::vector<Point> points;
    for (int row = first(box.min.y); row + 0.5 <= box.max.y; ++row) {
        for (int column = first(box.min.x); column + 0.5 <= box.max.x; ++column) {
            points.emplace_back(column + 0.5, row + 0.5);
        }
    }
    return points;
}

Survey::Survey(const State& state)
    : ground_{.table = {.map = state.table.map, .smoke = state.table.smoke}, .options = state.options} {}

Survey& Survey::of(const State& state) {
    thread_local std::optional<Survey> latest;
    if (!latest || !latest->serves(state)) {
        latest = Survey(state);
    }
    return *latest;
}

bool Survey::serves(const State& state) const {
    return lines_.size() < most_lines && ground_.table.map == state.table.map &&
           ground_.table.smoke == state.table.smoke && ground_.options == state.options;
}

Spot Survey::spot_at(Point at) {
    const auto [found, is_new] = spots_.try_emplace({at.x, at.y}, static_cast<Spot>(places_.size()));
    if (is_new) {
        places_.push_back({at});
    }
    return found->second;
}

const Line& Survey::line(Spot from, Spot to) {
    const auto [found, is_new] = lines_.try_emplace(key_of(from, to));
    if (is_new) {
        found->second = {
            std::max(Length(), distance(at(from), at(to)) - base_radius * 2),
            sight_between(sight_conditions_of(ground_), at(from), footprint_of({}, at(to), {})).sight,
            throwline(at(from), at(to))};
    }
    return found->second;
}

Throwline Survey::throwline(Point from, Point to) const {
    const Length reach = blast_radius + base_radius;
    Throwline line{.flight = distance(from, to) - base_radius};
    const Length shortest = line.flight * scatter_factor(scatter_odds().front().error, ground_.options);
    if (line.flight > longest_throw + reach || shortest < reach) {
        return line;
    }
    SightConditions without_smoke = sight_conditions_of(ground_);
    without_smoke.smoke = {};
    const auto open_for = [&](double direction) {
        const Point end = to + glm::normalize(to - from) * direction * reach.units();
        const Sighting sighting = sight_between(without_smoke, to, footprint_of(end));
        const bool shields = ground_.options.walls_shield && sighting.sight == Sight::blocked;
        return shields ? distance(to, sighting.at) : reach;
    };
    line.open_before = open_for(-1);
    line.open_beyond = open_for(1);
    for (const auto& [error, chance] : scatter_odds()) {
        if (const auto over = line.overshoot(error, ground_.options)) {
            line.mean_loss += chance * loss_at(std::max(*over, *over * -1));
        }
    }
    return line;
}

const std::vector<Spot>& Survey::steps(Spot from, Pose pose) {
    Place& start = places_[static_cast<std::size_t>(from)];
    std::optional<std::vector<Spot>>& steps = pose == Pose::prone ? start.crawls : start.walks;
    if (steps) {
        return *steps;
    }
    steps.emplace();
    const Obstacles& obstacles = ground_.table.map.index();
    const Pace pace = pace_of(pose, ground_.options);
    for (const Point to : lattice_in(Box{start.at, start.at}.grown(pace.move.units()))) {
        const bool has_room =
            to != start.at && obstacles.table.contains(to) && !obstruction_at(obstacles, to);
        if (has_room && (route_between(obstacles, start.at, to, pace.move) ||
                         (pace.climb && climb_between(obstacles, start.at, to, *pace.climb)))) {
            steps->push_back(spot_at(to));
        }
    }
    return *steps;
}

const std::vector<Point>& Survey::way(Spot from, Spot to) {
    const auto [found, is_new] = ways_.try_emplace(key_of(from, to));
    if (is_new) {
        const Pace pace = pace_of(Pose::standing, ground_.options);
        for (const Route& move : moves_between(ground_.table.map.index(), at(from), at(to), pace)) {
            found->second.push_back(move.points.back());
        }
    }
    return found->second;
}

} // namespace sandtable::skirmish::opponent
