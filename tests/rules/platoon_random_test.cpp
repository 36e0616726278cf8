#include "app/host/library.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/muster.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include <random>

namespace sandtable::platoon {
namespace {

/// Plays a campaign with choices at random, and keeps its own count of the men.
class RandomCampaign {
public:
    RandomCampaign(const Plan& plan, std::uint64_t seed) : luck_(seed), dice_(Seed{seed}) {
        state_.options.name_every_man = one_in(8);
        state_.options.dead_means_killed = one_in(4);
        give(StartCampaign{plan});
        give(Muster());
    }

    const State& state() const { return state_; }

    /// What has gone wrong; empty if it ends as it should.
    std::string play() {
        while (state_.campaign->stage != Stage::over && fault_.empty()) {
            const int turn = state_.campaign->turn();
            play_turn();
            expect(state_.campaign->stage == Stage::over || state_.campaign->turn() > turn,
                   "the turn did not end");
            expect(state_.campaign->turn() <= state_.campaign->plan.turns(), "it went past its limit");
        }
        return fault_;
    }

private:
    int below(std::size_t count) { return static_cast<int>(luck_() % count); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    void expect(bool holds, std::string_view otherwise) {
        if (!holds && fault_.empty()) {
            fault_ = fmt::format("turn {}: {}", state_.campaign->turn(), otherwise);
        }
    }

    template <class Command>
    bool attempt(const Command& command) {
        Play play{dice_};
        return check(state_, command).map([&](const auto& plan) { resolve(state_, plan, play); }).has_value();
    }

    template <class Command>
    void give(const Command& command) {
        expect(attempt(command), Command::name);
    }

    void play_turn() {
        for (const Side side : both_sides) {
            if (one_in(4)) {
                attempt(FreshPlatoon{side});
            }
        }
        const BySide<Platoon> before = state_.platoons;
        const int turn = state_.campaign->turn();
        attempt(RollOff());
        for (auto legal = offers(*state_.campaign); !legal.empty() && fault_.empty();
             legal = offers(*state_.campaign)) {
            give(Choose{legal[one_in(3) ? below(legal.size()) : 0].choice});
        }
        if (state_.campaign->stage == Stage::battle) {
            give(RollMorale());
            maul(Side::red);
            maul(Side::blue);
            give(Decide{static_cast<Side>(below(5) / 2)});
        }
        while (state_.campaign->stage == Stage::aftermath && fault_.empty()) {
            if (state_.campaign->step == Step::reorganisation) {
                audit(before.red, Side::red, turn);
                audit(before.blue, Side::blue, turn);
            }
            const After wish{.relieve = {one_in(2), one_in(2)},
                             .call = {one_in(4), one_in(4)},
                             .gives_ground = one_in(10) ? std::optional(both_sides[below(2)]) : std::nullopt};
            if (!attempt(wish)) {
                give(After());
            }
        }
    }

    void maul(Side side) {
        const std::size_t odds = 3 + below(12);
        for (const Man& man : std::vector(state_.platoons[side].men)) {
            if (man.is_leader() && one_in(4)) {
                attempt(MarkLeader{side, man.number, below(3),
                                   one_in(3) ? std::optional(static_cast<Feat>(below(8))) : std::nullopt});
            }
            if (man.is_in_play() && one_in(odds)) {
                give(Kill{.side = side, .man = man.number});
            }
        }
        give(SetTally{side, below(10)});
        if (one_in(2)) {
            std::vector<Party> parties = parties_of(state_, side);
            for (Party& party : parties) {
                party.row = static_cast<Row>(one_in(2) ? below(4) : 0);
            }
            give(PullOut{side, one_in(2), parties});
        }
    }

    void audit(const Platoon& before, Side side, int turn) {
        const Platoon& platoon = state_.platoons[side];
        const Campaign& campaign = *state_.campaign;
        expect(platoon.men.size() >= before.men.size(), "a man left the roll");
        int rankers = 0;
        for (std::size_t index = 0; index < platoon.men.size() && fault_.empty(); ++index) {
            const Man& man = platoon.men[index];
            expect(man.number == static_cast<int>(index) + 1, "a man changed his number");
            expect(!man.misses_a_turn() || man.since == campaign.turn(), "a man missed more than one turn");
            expect(!man.is_present() || man.is_leader() == (find_team(platoon, man.team) == nullptr),
                   "a man has no place");
            expect(!man.is_leader() || man.character, "a leader has no character");
            rankers += man.is_present() && !man.is_leader() ? 1 : 0;
            if (index < before.men.size() && before.men[index].is_lost() && !before.men[index].may_return()) {
                expect(man.presence == before.men[index].presence, "a man came back who was lost for good");
            }
        }
        std::size_t grouped = 0;
        for (const std::string& section : sections_of(platoon)) {
            grouped += men_of(platoon, section).size();
        }
        expect(std::cmp_equal(grouped, count_men(platoon, &Man::is_present)), "a man is in no section");
        expect(rankers <= std::ssize(campaign.standings[side].establishment.men),
               "the platoon is over strength");
        expect(platoon_leader(platoon) != nullptr, "nobody leads the platoon");
        if (campaign.turn() == turn && campaign.now().was_fought) {
            const auto dead = [](const Platoon& men) {
                return std::ranges::count(men.men, Presence::dead, &Man::presence);
            };
            // The men themselves may do away with one more.
            expect(dead(platoon) - dead(before) <= campaign.now().fortunes[side].killed + 1,
                   "more died than were killed");
        }
    }

    std::mt19937_64 luck_;
    SeededDice dice_;
    State state_;
    std::string fault_;
};

TEST_CASE("Thousands of random campaigns all end, with every man accounted for", "[platoon]") {
    const std::string_view name = GENERATE("generic", "desert", "tailleville", "maltot");
    Plan plan = *parse_plan(asset(fmt::format("campaigns/{}", name)));
    plan.sketch.reset();
    std::map<Side, int> wins;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        if (name == "generic") {
            plan.red.nation = static_cast<Nation>(seed % 4);
            plan.blue.nation = static_cast<Nation>(seed / 4 % 4);
            plan.red.veteran = seed % 3 == 0;
        }
        RandomCampaign campaign(plan, seed);
        CAPTURE(name, seed);
        const std::string fault = campaign.play();
        CAPTURE(fault);
        REQUIRE(fault.empty());
        ++wins[campaign.state().campaign->winner];
        if (seed % 50 == 0) {
            const auto read = decode<State>(encode(campaign.state()));
            REQUIRE(testing::reason_of(read) == "accepted");
            CHECK(encode(*read) == encode(campaign.state()));
        }
    }
    CHECK((wins[Side::red] > 0 && wins[Side::blue] > 0));
}

} // namespace

} // namespace sandtable::platoon
