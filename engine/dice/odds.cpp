#include "engine/dice/odds.hpp"

#include "engine/data/json.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

/// A run of faces that a rule treats alike.
struct Band {
    int first = 1;
    int last = 1;
    int sides = 1;
};

/// Follows a path of bands, and takes the first band of any die beyond the path's end.
class PathDice final : public Dice {
public:
    explicit PathDice(std::vector<Band>& path) : path_(path) {}

private:
    int face_of(const Die& die) override {
        if (next_ == path_.size()) {
            path_.push_back({.sides = die.sides});
        }
        Band& band = path_[next_++];
        const auto top = std::ranges::lower_bound(die.bands, band.first);
        const int last = top == die.bands.end() ? die.sides : std::min(*top, die.sides);
        band.last = die.bands.empty() ? band.first : last;
        return band.last;
    }

    std::vector<Band>& path_;
    std::size_t next_ = 0;
};

} // namespace

void for_each_way(const std::function<void(Dice&)>& play, const std::function<void(double)>& count) {
    std::vector<Band> path;
    do {
        PathDice dice(path);
        play(dice);
        double chance = 1;
        for (const Band& band : path) {
            chance *= static_cast<double>(band.last - band.first + 1) / band.sides;
        }
        count(chance);

        while (!path.empty() && path.back().last == path.back().sides) {
            path.pop_back();
        }
        if (!path.empty()) {
            path.back().first = path.back().last + 1;
        }
    } while (!path.empty());
}

double mean_of(const Odds<int>& odds) {
    double mean = 0;
    for (const auto& [outcome, chance] : odds) {
        mean += outcome * chance;
    }
    return mean;
}

double chance_between(const Odds<int>& odds, int least, int most) {
    double total = 0;
    for (const auto& [outcome, chance] : odds) {
        total += outcome >= least && outcome <= most ? chance : 0;
    }
    return total;
}

std::string percent(double chance) {
    constexpr double rounding_error = 1e-12;
    if (chance > 0 && chance < 0.005) {
        return "<1%";
    }
    if (chance >= 0.995 && chance < 1 - rounding_error) {
        return ">99%";
    }
    return fmt::format("{}%", std::lround(chance * 100 + rounding_error));
}

std::string outcome_key(const Value& outcome) {
    return outcome.text() ? *outcome.text() : to_json(outcome);
}

} // namespace sandtable
