#include "rules/skirmish/opponent/scripts.hpp"
#include "rules/skirmish/action_factors.hpp"

namespace sandtable::skirmish::opponent {
namespace {

constexpr std::size_t most_for_single_men = 12;
constexpr std::size_t most_flankers = 2;
constexpr Length widest_flank = inches(11);

class Playbook {
public:
    explicit Playbook(const Fight& fight)
        : fight_(fight), situation_(*fight.situation), tactician_(fight, situation_.side, {}) {}

    std::vector<Script> scripts() {
        // A throw can always wait for a better, and a man who waits can do nothing else.
        std::vector<Script> all;
        for (int man = 0; man < fight_.ours().size; ++man) {
            const auto best = tactician_.best_action_of(man);
            if (best && best->kind == Kind::lob && best->target &&
                fight_.ours().fighters[man].actions == actions_a_man) {
                all.push_back({best});
                throwers_.set(man);
            }
        }
        for (int man = 0; man < fight_.ours().size; ++man) {
            if (!throwers_[man]) {
                add_for(man, all);
            }
        }
        keep_best(all, most_for_single_men);
        std::vector<Script> flanks;
        for (int man = 0; man < fight_.ours().size; ++man) {
            add_flank(man, flanks);
        }
        keep_best(flanks, most_flankers);
        std::ranges::move(flanks, std::back_inserter(all));
        add_for_the_side(all);
        if (throwers_.none()) {
            all.emplace_back();
        }
        return all;
    }

private:
    /// A script's promise at first sight, for each AF.
    static float promise_of(const Script& script) {
        return script.then ? std::max(script.first->gain, (script.first->gain + script.then->gain) / 2)
                           : script.first->gain;
    }

    static void keep_best(std::vector<Script>& scripts, std::size_t most) {
        std::ranges::stable_sort(scripts, std::greater(), promise_of);
        scripts.resize(std::min(scripts.size(), most));
    }

    /// Of those actions of one kind, the one that scores highest.
    template <class Score>
    static std::optional<Action> best_of(std::span<const Action> actions, Kind kind, Score score) {
        std::optional<Action> best;
        float most = 0;
        for (const Action& action : actions) {
            if (action.kind == kind && (!best || score(action) > most)) {
                best = action;
                most = score(action);
            }
        }
        return best;
    }

    static float gain_of(const Action& action) { return action.gain; }

    static std::optional<Action> safest_move(const Tactician& tactician, std::span<const Action> actions) {
        return best_of(actions, Kind::move, [&](const Action& move) {
            return 0.3F * move.gain - tactician.prospect_of(move.man, move.to, Pose::standing).danger;
        });
    }

    void add_for(int man, std::vector<Script>& scripts) const {
        const Fighter& fighter = fight_.ours().fighters[man];
        const std::vector<Action> actions = tactician_.actions_of(man);
        const std::size_t others = scripts.size();
        const auto add = [&](const std::optional<Action>& action) {
            const auto is_listed = [&](const Script& script) { return script.first->is_same_as(*action); };
            if (action && std::ranges::none_of(std::span(scripts).subspan(others), is_listed)) {
                scripts.push_back({action});
            }
        };
        for (const Kind kind : {Kind::fire, Kind::lob, Kind::pull_pin, Kind::take_out, Kind::load,
                                Kind::roll_over, Kind::pose, Kind::move}) {
            const std::optional<Action> best = best_of(actions, kind, gain_of);
            add(best && (best->gain > 0 || kind == Kind::move) ? best : std::nullopt);
        }
        const Prospect here = tactician_.prospect_of(man, fighter.spot, fighter.pose);
        if (here.danger > 0) {
            add(safest_move(tactician_, actions));
        }
        const auto shot_from = [&](const Action& move) {
            return tactician_.prospect_of(man, move.to, Pose::standing).shot;
        };
        const auto sally = best_of(actions, Kind::move,
                                   [&](const Action& move) { return shot_from(move) + 0.5F * move.gain; });
        add(sally && shot_from(*sally) > here.shot ? sally : std::nullopt);
        if (const auto shot = best_of(actions, Kind::fire, gain_of)) {
            add(best_of(actions, Kind::fire,
                        [&](const Action& other) { return other.target == shot->target ? 0 : other.gain; }));
            add_ducking(*shot, scripts);
        }
    }

    void add_ducking(const Action& shot, std::vector<Script>& scripts) const {
        Fight after = fight_;
        after.take(situation_.side, shot);
        const Tactician tactician(after, situation_.side, {});
        const Fighter& fighter = after.ours().fighters[shot.man];
        const float danger = tactician.prospect_of(shot.man, fighter.spot, fighter.pose).danger;
        const std::vector<Action> actions = tactician.actions_of(shot.man);
        const auto duck = best_of(actions, Kind::pose,
                                  [](const Action& pose) { return pose.pose == Pose::prone ? 1.0F : 0; });
        const auto dodge = safest_move(tactician, actions);
        if (duck && duck->pose == Pose::prone &&
            tactician.prospect_of(shot.man, fighter.spot, Pose::prone).danger < danger / 2) {
            scripts.push_back({shot, duck});
        } else if (dodge && tactician.prospect_of(shot.man, dodge->to, Pose::standing).danger < danger / 2) {
            scripts.push_back({shot, dodge});
        }
    }

    /// To a place a few moves off, where he has the better of the exchange.
    void add_flank(int man, std::vector<Script>& scripts) const {
        Survey& survey = situation_.survey();
        const Fighter& fighter = fight_.ours().fighters[man];
        if (fight_.ours().knows.none() || throwers_[man] || fighter.actions == 0 ||
            fighter.pose != Pose::standing) {
            return;
        }
        const auto edge_at = [&](Spot spot) {
            const Prospect prospect = tactician_.prospect_of(man, spot, Pose::standing);
            return prospect.shot - 0.7F * prospect.danger -
                   static_cast<float>(distance(survey.at(spot), survey.at(fighter.spot)).units()) / 2;
        };
        std::optional<Spot> best;
        float most = std::max(0.0F, edge_at(fighter.spot)) + 4;
        for (std::size_t index = 0; index < survey.own_spots(); ++index) {
            const auto spot = static_cast<Spot>(index);
            const Length away = distance(survey.at(spot), survey.at(fighter.spot));
            if (const float edge = away > inches(3) && away < widest_flank ? edge_at(spot) : 0; edge > most) {
                best = spot;
                most = edge;
            }
        }
        if (!best) {
            return;
        }
        Fight flanking = fight_;
        const Errand detour{Errand::Kind::flank, &survey.field_to({{survey.at(*best), survey.at(*best)}, {}}),
                            1.6F * situation_.weights.progress};
        flanking.ours().fighters[man].detour = detour;
        if (const auto move =
                best_of(Tactician(flanking, situation_.side, {}).actions_of(man), Kind::move, gain_of)) {
            scripts.push_back({.first = move, .detour = detour});
        }
    }

    std::optional<Action> first_action_of(const Script& script) const {
        const Tactician tactician(fight_, situation_.side, script.temper);
        std::optional<Action> best;
        for (int man = 0; man < fight_.ours().size; ++man) {
            const std::optional<Action> action = tactician.best_action_of(man, !script.holding[man]);
            best = action && (!best || action->gain > best->gain) ? action : best;
        }
        return best;
    }

    void add_for_the_side(std::vector<Script>& scripts) const {
        const auto add = [&](Script script) {
            script.first = first_action_of(script);
            if (!script.first) {
                return;
            }
            // Its gain is compared with the other scripts', so it must be in the usual temper.
            for (const Action& usual : tactician_.actions_of(script.first->man)) {
                script.first = usual.is_same_as(*script.first) ? usual : script.first;
            }
            scripts.push_back(script);
        };
        add({.temper = {.caution = 0.5F, .progress = 1.6F}});
        add({.temper = {.caution = 1.8F, .progress = 0.6F}});
        Script covered;
        for (int held = 0; held < 2; ++held) {
            if (const auto first = first_action_of(covered); first && first->kind == Kind::move) {
                covered.holding.set(first->man);
                add(covered);
            }
        }
    }

    const Fight& fight_;
    const Situation& situation_;
    Tactician tactician_;
    /// Those who have a good throw, with the pin out since an earlier turn.
    Men throwers_;
};

} // namespace

std::vector<Script> scripts_for(const Fight& fight) {
    return Playbook(fight).scripts();
}

} // namespace sandtable::skirmish::opponent
