#include "rules/table/rule_file/forecast.hpp"

#include "engine/dice/sums.hpp"
#include "rules/table/rule_file/working.hpp"

namespace sandtable::rule_file {
namespace {

/// In outcomes counted. It takes about a tenth of a second.
constexpr std::size_t most_work = 600'000;

/// Goes down the chain with the odds of each state: the values of those steps that are still to be read. Ways
/// that lead to the same state are one from there on.
class Forecaster {
public:
    explicit Forecaster(const Engagement& engagement)
        : engagement_(engagement), steps_(engagement.procedure->steps), values_(engagement.steps),
          forecast_(steps_.size()) {}

    Forecast run() && {
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            if (!steps_[index].is_chancy) {
                forecast_[index] = {{values_[index], 1}};
            }
        }
        while (const std::optional<std::size_t> index = next_step()) {
            take(*index);
        }
        return std::move(forecast_);
    }

private:
    using State = std::vector<Amount>;

    bool is_done(std::size_t index) const { return !forecast_[index].empty(); }

    /// A step with no dice goes as soon as it can, so that what it reads can be forgotten.
    std::optional<std::size_t> next_step() const {
        std::optional<std::size_t> first;
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            if (!is_done(index) &&
                std::ranges::all_of(steps_[index].reads, [&](std::size_t each) { return is_done(each); })) {
                if (!steps_[index].roll) {
                    return index;
                }
                first = first.value_or(index);
            }
        }
        return first;
    }

    bool is_read_after(std::size_t step, std::size_t present) const {
        for (std::size_t index = step + 1; index < steps_.size(); ++index) {
            if (index != present && !is_done(index) && std::ranges::count(steps_[index].reads, step) > 0) {
                return true;
            }
        }
        return false;
    }

    void take(std::size_t index) {
        std::vector<std::size_t> kept = held_;
        std::erase_if(kept, [&](std::size_t step) { return !is_read_after(step, index); });
        std::map<State, Odds<Amount>> outcomes;
        for (const auto& [state, chance] : states_) {
            for (std::size_t place = 0; place < held_.size(); ++place) {
                values_[held_[place]] = state[place];
            }
            State rest;
            std::ranges::transform(kept, std::back_inserter(rest),
                                   [&](std::size_t step) { return values_[step]; });
            add_outcomes(work_out(steps_[index], engagement_.givens(values_)), chance, outcomes[rest]);
        }
        const bool is_kept = is_read_after(index, index);
        states_.clear();
        for (const auto& [rest, odds] : outcomes) {
            for (const auto& [amount, chance] : odds) {
                State state = rest;
                if (is_kept) {
                    state.push_back(amount);
                }
                charge(2 + state.size());
                states_[std::move(state)] += chance;
                forecast_[index][amount] += chance;
            }
        }
        held_ = std::move(kept);
        if (is_kept) {
            held_.push_back(index);
        }
    }

    void add_outcomes(const Working& working, double chance, Odds<Amount>& odds) {
        charge(8 + 4 * working.applied.size());
        if (working.dice() == 0) {
            odds[working.amount] += chance;
            return;
        }
        const Sums& sums = sums_of(*working.pool, working.times);
        const double added = number_in(working.amount);
        charge(sums.chances.size());
        for (int sum = sums.least; const double share : sums.chances) {
            if (share > 0) {
                odds[added + (working.counts_misses ? -sum : sum)] += chance * share;
            }
            ++sum;
        }
    }

    /// Each number of like rolls is the one before it and one more.
    const Sums& sums_of(const Pool& pool, int times) {
        auto known = std::ranges::find(known_, pool, &Multiples::pool);
        if (known == known_.end()) {
            charge(pool.dice() == 1 ? 100 + pool.handfuls.front().sides * 20 : most_work / 20);
            known = known_.insert(known, {pool, pool_odds(pool)});
        }
        while (std::ssize(known->sums) <= times) {
            const auto span =
                static_cast<std::size_t>(known->one.rbegin()->first - known->one.begin()->first);
            charge((known->sums.back().chances.size() * known->one.size() + span) / 64);
            known->sums.push_back(known->sums.back().plus(known->one));
        }
        return known->sums[times];
    }

    void charge(std::size_t work) {
        work_ += work;
        if (work_ > most_work) {
            throw Mistake("there are too many ways for those dice to fall, for exact odds");
        }
    }

    struct Multiples {
        Pool pool;
        Odds<int> one;
        std::vector<Sums> sums{Sums()};
    };

    const Engagement& engagement_;
    std::span<const Step> steps_;
    std::vector<Amount> values_;
    Forecast forecast_;
    /// The steps whose values make up a state.
    std::vector<std::size_t> held_;
    Odds<State> states_{{State(), 1}};
    std::vector<Multiples> known_;
    std::size_t work_ = 0;
};

} // namespace

Result<Forecast> forecast_of(const Engagement& engagement) {
    Forecast forecast;
    return caught([&] { forecast = Forecaster(engagement).run(); }).map([&] { return std::move(forecast); });
}

Result<Value> attack_odds(const Engagement& engagement) {
    return forecast_of(engagement).map([&](const Forecast& forecast) {
        Value::Object steps;
        for (const Step& step : engagement.procedure->steps) {
            Value::Object odds;
            for (const auto& [amount, chance] : forecast[&step - engagement.procedure->steps.data()]) {
                odds.push_back(
                    {outcome_key(std::visit([](const auto& either) { return Value(either); }, amount)),
                     chance});
            }
            if (!step.effect || step.effect->kind != Effect::Kind::refuse) {
                steps.push_back({step.name, std::move(odds)});
            }
        }
        return Value().set("odds", std::move(steps));
    });
}

std::optional<double> mean_of(const Odds<Amount>& odds) {
    double mean = 0;
    for (const auto& [amount, chance] : odds) {
        if (!std::holds_alternative<double>(amount)) {
            return std::nullopt;
        }
        mean += number_in(amount) * chance;
    }
    return mean;
}

double chance_of_something(const Step& step, const Odds<Amount>& odds) {
    double something = 0;
    for (const auto& [amount, chance] : odds) {
        something += amount == nothing_from(step) ? 0 : chance;
    }
    return something;
}

} // namespace sandtable::rule_file
