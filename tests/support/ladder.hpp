#pragma once

#include "engine/data/json.hpp"
#include "rules/platoon/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {

/// A platoon campaign, mustered, in which every leader's background leaves both opinions at 0.
/// Red's leaders are men 1, 2, 7, 17 and 27; Blue's are 1, 4, 14 and 24.
class Ladder : public Host {
public:
    /// `plan` is a ready campaign's name in quotes, or a plan written out.
    explicit Ladder(std::string_view plan = "'generic'", std::uint64_t seed = 1) : Host("platoon", seed) {
        run("campaign", fmt::format("'plan':{}", plan));
        run("muster");
        for (const std::string_view side : {"red", "blue"}) {
            run("standing", fmt::format("'side':'{}','co':0,'men':0", side));
        }
    }

    platoon::State truth() const { return session.view(Viewer::umpire).as<platoon::State>(); }
    Value campaign() { return show()["campaign"]; }
    platoon::Man man(Side side, int number) const { return *find_man(truth().platoons[side], number); }
    int count(Side side, platoon::Presence presence) const {
        return static_cast<int>(
            std::ranges::count(truth().platoons[side].men, presence, &platoon::Man::presence));
    }
    /// A letter for each rung's holder: "rrnbb".
    std::string holders() const {
        std::string letters;
        for (const platoon::State state = truth(); const platoon::Holding& holding : state.campaign->ladder) {
            letters += name_of(holding.holder).front();
        }
        return letters;
    }

    void choose(std::string_view choice) { run("choose", fmt::format("'choice':'{}'", choice)); }
    /// Opens a battle. Red attacks if nobody has the initiative.
    void fight() {
        if (campaign()["stage"] == Value("roll-off")) {
            run("roll-off", "'dice':[6,1]");
        }
        choose("attack");
        choose("fight");
    }
    void kill_in(std::string_view side, std::string_view team, int count) {
        run("kill", fmt::format("'side':'{}','team':'{}','count':{}", side, team, count));
    }
    void decide(std::string_view winner) { run("result", fmt::format("'winner':'{}'", winner)); }
    /// Takes the steps before that one; with none, all that are left.
    void go_to(std::string_view step = {}) {
        while (campaign()["stage"] == Value("aftermath") && campaign()["step"] != Value(step)) {
            run("after");
        }
    }
    /// One step, which must want exactly these dice.
    Value step(std::string_view dice, std::string_view more = {}) {
        return run("after", fmt::format("'dice':[{}]{}{}", dice, more.empty() ? "" : ",", more));
    }
    /// A whole turn with no losses.
    void battle_won_by(std::string_view winner) {
        fight();
        decide(winner);
        go_to();
    }
};

} // namespace sandtable::testing
