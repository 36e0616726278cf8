#include "rules/battalion/best_placing.hpp"

#include <numeric>

namespace sandtable::battalion {
namespace {

constexpr double placing_step = 0.5;

struct Prize {
    Footprint base;
    Point at{};
    /// Expected hits. Negative for a friend, who rules a placing out.
    double worth = 0;
};

/// Asking the rules about one template right on top of each element gives what it is worth.
std::vector<Prize> prizes_of(const State& state, Mission order) {
    order = {.kind = order.kind, .side = order.side, .salvos = order.salvos, .anyway = true};
    std::vector<Prize> prizes;
    const auto shoot = check(state, order);
    for (std::size_t index = 0; shoot && index < state.elements.size(); ++index) {
        const Element& element = state.elements[index];
        Shoot::Target target{element.id, index, std::vector<std::size_t>(order.salvos.size())};
        std::iota(target.under.begin(), target.under.end(), 0);
        const Footprint base =
            state.options.any_touch_counts ? element.footprint() : footprint_of(element.at);
        if (element.side == order.side) {
            prizes.push_back({base, element.at, -1});
        } else if (element.side != Side::neutral && element.audience() == Audience::all() &&
                   !element.formation) {
            prizes.push_back({base, element.at, mean_of(hit_odds(state, *shoot, target))});
        }
    }
    return prizes;
}

class PlacingSearch {
public:
    PlacingSearch(const State& state, const Mission& order)
        : state_(state), order_(order),
          shape_(order.salvos.front().shape.value_or(state.options.usual_template)),
          reach_(std::hypot(shape_.width.units(), shape_.depth.units()) / 2),
          prizes_(prizes_of(state, order)) {}

    std::optional<Placing> run() {
        for (const Prize& prize : prizes_) {
            const double reach = reach_ + glm::length(prize.base.bounds().size()) / 2;
            const Box ground = Box{prize.at, prize.at}.grown(reach + reach_);
            near_.clear();
            double most = 0;
            for (const Prize& other : prizes_) {
                if (other.base.bounds().overlaps(ground)) {
                    near_.push_back(&other);
                    most += std::max(0.0, other.worth);
                }
            }
            if (prize.worth > 0 && beats_the_best(most)) {
                search_round(prize.at, reach);
            }
        }
        return best_;
    }

private:
    bool beats_the_best(double hits) const { return hits > (best_ ? best_->expected_hits : 0) + 1e-9; }

    /// From the middle outwards, so that of equal placings the least marginal is kept.
    void search_round(Point centre, double reach) {
        const double step = std::max(placing_step, reach / 20);
        const int steps = static_cast<int>(reach / step);
        const int turns = shape_.form == Shape::Form::round ? 1 : (shape_.width == shape_.depth ? 6 : 12);
        const auto outwards = [](int count) { return count % 2 == 0 ? -count / 2 : (count + 1) / 2; };
        for (int turn = 0; turn < turns; ++turn) {
            for (int row = 0; row <= 2 * steps; ++row) {
                for (int column = 0; column <= 2 * steps; ++column) {
                    consider(centre + Point(outwards(column), outwards(row)) * step, Angle(15 * turn));
                }
            }
        }
    }

    void consider(Point at, Angle facing) {
        const Footprint beaten = footprint_of(shape_, at, facing);
        const Box bounds = beaten.bounds();
        double hits = 0;
        for (const Prize* prize : near_) {
            if (prize->base.bounds().overlaps(bounds) && touches(beaten, prize->base)) {
                if (prize->worth < 0) {
                    return;
                }
                hits += prize->worth;
            }
        }
        if (beats_the_best(hits) && can_fire(at)) {
            best_ = {at, facing, hits};
        }
    }

    bool can_fire(Point at) const {
        return check_point(*state_.table.map, at) &&
               std::ranges::all_of(order_.salvos, [&](const Salvo& salvo) {
                   return !salvo.by || order_.anyway ||
                          check_request(state_, *find_named(state_.batteries, order_.side, *salvo.by), at);
               });
    }

    const State& state_;
    const Mission& order_;
    Shape shape_;
    double reach_;
    std::vector<Prize> prizes_;
    std::vector<const Prize*> near_;
    std::optional<Placing> best_;
};

} // namespace

std::optional<Placing> best_placing(const State& state, const Mission& order) {
    return order.salvos.empty() ? std::nullopt : PlacingSearch(state, order).run();
}

} // namespace sandtable::battalion
