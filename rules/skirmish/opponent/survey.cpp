#include "rules/skirmish/opponent/survey.hpp"

#include "engine/terrain/thickets.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/opponent/posts.hpp"

#include <cmath>
#include <mutex>
#include <queue>
#include <thread>

namespace sandtable::skirmish::opponent {
namespace {

constexpr double widest_window = 80;
constexpr double window_step = 20;
/// Past these a survey is begun afresh.
constexpr std::size_t most_other_spots = 2000;
constexpr std::size_t most_fields = 1000;
constexpr Length base_radius = Shape().width / 2;

struct Pool {
    std::mutex mutex;
    std::deque<std::unique_ptr<Survey>> idle;
};

Pool& pool() {
    static Pool shared;
    return shared;
}

Box window_round(Point point, Point table) {
    const Point size = glm::min(table, Point(widest_window));
    const Point corner =
        glm::clamp(glm::round(point / window_step) * window_step - size / 2.0, Point(0), table - size);
    return {corner, corner + size};
}

float straight_moves(const Station& station, Point from) {
    const Length away = distance(from, glm::clamp(from, station.area.min, station.area.max)) - station.reach;
    return static_cast<float>(std::max(0.0, away.units() / full_move.units()));
}

/// For a man who is short of the aim and to one side, as a thrower's friends mostly are.
Survey::Blast mean_blast(const Spread& spread, int flight) {
    const Point aim(flight, 0);
    Survey::Blast blast;
    for (int scatter = -9; scatter <= 9; ++scatter) {
        for (int drift = -9; drift <= 9; ++drift) {
            const Point landing = landing_of({{0, 0}, aim}, spread, scatter, drift);
            const double chance = (10 - std::abs(scatter)) * (10 - std::abs(drift)) / 10'000.0;
            for (int away = 0; away < Survey::Blast::widest; ++away) {
                const Length gap =
                    distance(landing, aim - Point(0.8, 0.6) * static_cast<double>(away)) - base_radius;
                blast.losses[away] += static_cast<float>(chance * blast_loss(std::max(gap, Length())));
            }
        }
    }
    return blast;
}

} // namespace

Survey::Survey(const State& state, const Box& window)
    : ground_{.table = {.map = state.table.map, .smoke = state.table.smoke}, .options = state.options},
      conditions_(sight_conditions_of(ground_)), window_(window) {
    const Places places = places_in(*ground_.table.map, conditions_.obstacles, window);
    std::ranges::for_each(places.posts, [&](Point at) { add_place(at, true); });
    std::ranges::for_each(places.lattice, [&](Point at) { add_place(at, false); });
    own_spots_ = places_.size();
    for (Place& each : places_) {
        each.steps = steps_from(each.at);
    }
}

Survey::Loan Survey::borrow(const State& state, Point around) {
    const Box window = window_round(around, state.table.map->size);
    {
        const std::scoped_lock lock(pool().mutex);
        auto& idle = pool().idle;
        const auto found =
            std::ranges::find_if(idle, [&](const auto& each) { return each->serves(state, window); });
        if (found != idle.end()) {
            Loan loan(found->release(), give_back);
            idle.erase(found);
            return loan;
        }
    }
    return {new Survey(state, window), give_back};
}

void Survey::give_back(Survey* survey) {
    const std::scoped_lock lock(pool().mutex);
    auto& idle = pool().idle;
    idle.emplace_front(survey);
    idle.resize(std::min<std::size_t>(idle.size(), 2 + std::thread::hardware_concurrency()));
}

bool Survey::serves(const State& state, const Box& window) const {
    return places_.size() < own_spots_ + most_other_spots && fields_.size() < most_fields &&
           window_ == window && ground_.options == state.options &&
           ground_.table.smoke == state.table.smoke && ground_.table.map == state.table.map;
}

void Survey::add_place(Point at, bool is_post) {
    const Obstacles& obstacles = conditions_.obstacles;
    spots_.emplace(std::pair(at.x, at.y), static_cast<Spot>(places_.size()));
    places_.push_back({at, is_post, std::ranges::any_of(obstacles.index.rooms.at(at), [&](Grid::Id id) {
                           return obstacles.rooms[id].holds(at);
                       })});
}

std::vector<Survey::Step> Survey::steps_from(Point from) const {
    const Obstacles& obstacles = conditions_.obstacles;
    const Box reach = Box{from, from}.grown(full_move.units());
    std::vector<Step> steps;
    for (std::size_t index = 0; index < own_spots_; ++index) {
        const Point to = places_[index].at;
        if (!reach.contains(to) || to == from || distance(from, to) > full_move) {
            continue;
        }
        if (is_straight_walk(obstacles, from, to)) {
            // A short step uses up most of a move.
            const double share = 0.3 + 0.7 * distance(from, to).units() / full_move.units();
            steps.push_back({static_cast<Spot>(index), static_cast<float>(share)});
        } else if (climb_between(obstacles, from, to, ground_.options.climb_reach)) {
            steps.push_back({static_cast<Spot>(index), 1});
        }
    }
    return steps;
}

Spot Survey::spot_at(Point at) {
    if (const auto found = spots_.find({at.x, at.y}); found != spots_.end()) {
        return found->second;
    }
    add_place(at, false);
    places_.back().steps = steps_from(at);
    return static_cast<Spot>(places_.size() - 1);
}

Line Survey::trace(Spot near, Spot far) {
    const Segment path{at(near), at(far)};
    const auto sight_along = [&](Point eye, Point man) {
        return sight_between(conditions_, eye, footprint_of(man).grown(base_radius)).sight;
    };
    const Sight outward = sight_along(path.from, path.to);
    Line line{.range = static_cast<std::uint8_t>(
                  std::clamp(rounded_up(distance(path.from, path.to) - base_radius * 2), 0, 255)),
              .is_traced = true,
              .is_open = outward != Sight::blocked,
              .covers_far = outward == Sight::cover};
    if (line.is_open) {
        line.covers_near = sight_along(path.to, path.from) == Sight::cover;
        line.hides_near = wall_to_lie_behind(conditions_, path).has_value();
        line.hides_far = wall_to_lie_behind(conditions_, {path.to, path.from}).has_value();
    }
    std::vector<Line>& lines = places_[static_cast<std::size_t>(near)].lines;
    lines.resize(places_.size());
    return lines[static_cast<std::size_t>(far)] = line;
}

const Field& Survey::field_to(const Station& station) {
    if (const auto found = std::ranges::find(fields_, station, &Field::station); found != fields_.end()) {
        return *found;
    }
    std::vector<float> moves(own_spots_);
    using Reached = std::pair<float, std::size_t>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (std::size_t index = 0; index < own_spots_; ++index) {
        moves[index] = straight_moves(station, places_[index].at);
        if (moves[index] == 0) {
            frontier.emplace(0, index);
        }
    }
    // Where there is no way, a man can only head straight for it.
    std::vector<bool> is_reached(own_spots_);
    for (; !frontier.empty(); frontier.pop()) {
        const auto [so_far, index] = frontier.top();
        if (is_reached[index]) {
            continue;
        }
        is_reached[index] = true;
        moves[index] = so_far;
        for (const Step& step : places_[index].steps) {
            if (const auto next = static_cast<std::size_t>(step.to); !is_reached[next]) {
                frontier.emplace(so_far + step.moves, next);
            }
        }
    }
    return fields_.emplace_back(Field{station, std::move(moves)});
}

float Survey::moves_by_steps(const Field& field, Spot from) const {
    const float straight = straight_moves(field.station, at(from));
    if (straight == 0 || steps(from).empty()) {
        return straight;
    }
    float least = std::numeric_limits<float>::max();
    for (const Step& step : steps(from)) {
        least = std::min(least, step.moves + field.moves[static_cast<std::size_t>(step.to)]);
    }
    return least;
}

const Survey::Blast& Survey::blast_of(bool is_blind, int flight) {
    const int reached = std::min(flight, longest_flight);
    std::optional<Blast>& blast = blasts_[is_blind ? 1 : 0][reached];
    if (!blast) {
        blast = mean_blast(spread_of(ground_.options, is_blind, false), reached);
    }
    return *blast;
}

} // namespace sandtable::skirmish::opponent
