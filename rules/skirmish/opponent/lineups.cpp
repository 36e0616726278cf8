#include "rules/skirmish/opponent/lineups.hpp"

#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/opponent/forecast.hpp"
#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/playout.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// For a whole side, however many teams it makes.
constexpr std::size_t changes = 200;
constexpr std::size_t places_a_shift = 15;
/// A change that is this far behind after the first few playouts gets no more.
constexpr int trial_playouts = 40;
constexpr double hopeless = 12;
constexpr int all_playouts = 200;

struct Stance {
    Spot spot{};
    Pose pose = Pose::standing;
    double worth = 0;
};

void post(Fight& fight, int man, const Stance& where) {
    fight.post(man, where.spot, where.pose);
}

/// From 1 for two men on one spot, to 0 when one grenade is unlikely to catch both.
double crowding_between(Point first, Point second) {
    constexpr Length reach = blast_radius * 1.4;
    const double nearness = std::max(0.0, 1 - distance(first, second).units() / reach.units());
    return nearness * nearness;
}

/// Of the first `count` men, all but himself.
bool is_clear_of(const Fight& fight, int count, int man, Spot spot, const Zone& zone) {
    const Survey& survey = fight.situation->survey;
    for (int other = 0; other < count; ++other) {
        if (other != man && !within(zone.spacing, distance(survey.at(spot), fight.ours.men[other].at))) {
            return false;
        }
    }
    return true;
}

bool gains_by_lying(const Fight& fight, int man) {
    return std::ranges::any_of(
        std::span(fight.theirs.threats).first(fight.theirs.size),
        [&](const auto& threats) { return threats[man].chance_if_down < threats[man].chance; });
}

/// Each place, standing and, if it is in the open, prone.
std::vector<Stance> posts_for(Fight fight, int man, std::span<const Spot> places, auto worth_of) {
    std::vector<Stance> posts;
    for (const Spot spot : places) {
        post(fight, man, {spot});
        posts.push_back({spot, Pose::standing, worth_of(fight)});
        if (gains_by_lying(fight, man)) {
            post(fight, man, {spot, Pose::prone});
            posts.push_back({spot, Pose::prone, worth_of(fight) - fight.situation->weights.readiness});
        }
    }
    return posts;
}

/// Seeks a better line-up, one change at a time.
class Search {
public:
    Search(const Fight& start, const Zone& zone, const Zone* his_zone)
        : zone_(zone), his_zone_(his_zone), playouts_(*start.situation), dice_(start.situation->seed()),
          best_(start) {
        answer(best_);
        early_worth_ = worth_of(best_, trial_playouts);
        worth_ = worth_of(best_, all_playouts);
    }

    const Fight& best() const { return best_; }

    void try_a_change() {
        Fight tried = best_;
        const int man = draw(tried.ours.size);
        switch (draw(6)) {
        case 0: exchange(tried, man, draw(tried.ours.size)); break;
        case 1: nudge(tried, man); break;
        case 2: shift(tried, draw(tried.ours.size)); [[fallthrough]];
        default: shift(tried, man);
        }
        const auto post_of = [](const Fighter& each) { return std::pair(each.spot, each.pose); };
        if (std::ranges::equal(tried.ours.men, best_.ours.men, {}, post_of, post_of)) {
            return;
        }
        answer(tried);
        const double early_worth = worth_of(tried, trial_playouts);
        if (early_worth < early_worth_ - hopeless) {
            return;
        }
        if (const double worth = worth_of(tried, all_playouts); worth > worth_) {
            best_ = tried;
            early_worth_ = early_worth;
            worth_ = worth;
        }
    }

private:
    int draw(int count) { return dice_.roll({"", count}) - 1; }

    void answer(Fight& fight) const {
        if (his_zone_) {
            std::swap(fight.ours, fight.theirs);
            line_up_greedily(fight, *his_zone_);
            std::swap(fight.ours, fight.theirs);
            fight.survey();
        }
    }

    double worth_of(const Fight& fight, int playouts) const {
        return std::lerp(forecast(fight), playouts_.worth(fight, {}, 0, playouts) / playouts,
                         fight.situation->weights.trust);
    }

    static void exchange(Fight& fight, int man, int other) {
        const Stance his{fight.ours.men[man].spot, fight.ours.men[man].pose};
        post(fight, man, {fight.ours.men[other].spot, fight.ours.men[other].pose});
        post(fight, other, his);
    }

    void take_best(Fight& fight, int man, std::vector<Spot> places) const {
        std::erase_if(places,
                      [&](Spot spot) { return !is_clear_of(fight, fight.ours.size, man, spot, zone_); });
        if (const std::vector<Stance> posts = posts_for(fight, man, places, forecast); !posts.empty()) {
            post(fight, man, std::ranges::max(posts, {}, &Stance::worth));
        }
    }

    /// To the best of a few places, so that it is a good one but not always the same.
    void shift(Fight& fight, int man) {
        std::vector<Spot> places(places_a_shift);
        std::ranges::generate(places,
                              [&] { return zone_.places[draw(static_cast<int>(zone_.places.size()))]; });
        take_best(fight, man, std::move(places));
    }

    /// Off the lattice, as half an inch nearer to a wall can shield him from much of a blast.
    void nudge(Fight& fight, int man) const {
        Survey& survey = fight.situation->survey;
        std::vector<Spot> places;
        for (const Point step : lattice_in({{-2, -2}, {2, 2}})) {
            if (const Point at = fight.ours.men[man].at + step / 2.0; zone_.has_room(at)) {
                places.push_back(survey.spot_at(at));
            }
        }
        take_best(fight, man, std::move(places));
    }

    const Zone& zone_;
    const Zone* his_zone_;
    Playouts playouts_;
    SeededDice dice_;
    Fight best_;
    double early_worth_ = 0;
    double worth_ = 0;
};

} // namespace

void line_up_by_lot(Fight& fight, const Zone& zone) {
    SeededDice dice(fight.situation->seed());
    for (int man = 0; man < fight.ours.size; ++man) {
        std::vector<Spot> places = zone.places;
        std::erase_if(places, [&](Spot spot) { return !is_clear_of(fight, man, man, spot, zone); });
        if (!places.empty()) {
            post(fight, man, {places[dice.roll({"", static_cast<int>(places.size())}) - 1]});
        }
    }
}

void line_up_greedily(Fight& fight, const Zone& zone) {
    const Situation& situation = *fight.situation;
    // Men who are armed alike want the same places.
    std::map<std::pair<Weapon, bool>, std::vector<Stance>> wishes;
    for (int man = 0; man < fight.ours.size; ++man) {
        const Fighter& fighter = fight.ours.men[man];
        std::vector<Stance>& posts = wishes[{fighter.weapon, fighter.grenades > 0}];
        if (posts.empty()) {
            Fight alone = fight;
            alone.ours.size = 1;
            alone.ours.men[0] = fighter;
            posts =
                posts_for(alone, 0, zone.places, [](const Fight& tried) { return standing_of(tried, 0); });
        }
        std::optional<Stance> best;
        for (Stance each : posts) {
            if (best && each.worth <= best->worth) {
                continue;
            }
            for (const Fighter& other : std::span(fight.ours.men).first(man)) {
                each.worth -=
                    situation.weights.crowding * crowding_between(situation.survey.at(each.spot), other.at);
            }
            if ((!best || each.worth > best->worth) && is_clear_of(fight, man, man, each.spot, zone)) {
                best = each;
            }
        }
        if (best) {
            post(fight, man, *best);
        }
    }
}

void line_up_strongly(Fight& fight, const Zone& zone, const Zone* his_zone, const std::atomic<bool>& hurry) {
    line_up_greedily(fight, zone);
    Search search(fight, zone, his_zone);
    const std::size_t teams = (fight.situation->friends.size() + team_size - 1) / team_size;
    for (std::size_t change = 0; change < changes / teams && !hurry && !zone.places.empty(); ++change) {
        search.try_a_change();
    }
    fight.ours = search.best().ours;
    fight.survey();
}

} // namespace sandtable::skirmish::opponent
