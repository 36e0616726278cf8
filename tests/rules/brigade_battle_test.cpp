#include "engine/data/json.hpp"
#include "rules/brigade/assessment.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/trials.hpp"
#include "tests/support/brigade.hpp"

// Whole battles, from the ready scenarios.

namespace sandtable::testing {
namespace {

void open_scenario(Front& front, std::string_view name) {
    front.run("new", fmt::format("'scenario':'{}'", name));
}

/// Everything that a viewer is given.
std::string all_told(Front& front, Viewer viewer) {
    return to_json(encode(front.known_to(viewer))) + front.log(name_of(viewer));
}

TEST_CASE("Advancing 30 minutes equals six slices with the same dice", "[brigade][property]") {
    const int seed = GENERATE(range(1, 4));
    Front at_once(seed);
    Front by_slices(seed);
    open_scenario(at_once, "brigade-attack");
    open_scenario(by_slices, "brigade-attack");
    for (int half_hour = 0; half_hour < 4; ++half_hour) {
        at_once.run("advance", "'minutes':30");
        for (int slice = 0; slice < 6; ++slice) {
            by_slices.run("advance");
        }
        const bool is_same = encode(at_once.truth()) == encode(by_slices.truth());
        REQUIRE(is_same);
    }
    CHECK(mentions(at_once.log(), "Melee"));
}

TEST_CASE("The overlay shows the weight of fire that a man there would take", "[brigade][property]") {
    Front front;
    open_scenario(front, "division-attack");
    front.run("advance", "'minutes':30");
    const brigade::Forecast forecast(front.truth());
    const Side side = GENERATE(Side::red, Side::blue);
    const brigade::Cover cover = GENERATE(brigade::Cover::open, brigade::Cover::parapet);
    const std::vector<Region> swathes = forecast.swathes(side, cover, 6);
    int under_fire = 0;
    for (int index = 0; index < 5000; ++index) {
        const Point at =
            glm::fract(Point(0.7548777, 0.5698403) * (index + 0.5)) * forecast.survey().map()->size;
        const auto found =
            std::ranges::find_if(swathes, [&](const Region& each) { return each.contains(at); });
        const int wof = std::min(6, forecast.at(at, side, cover).wof());
        CAPTURE(at.x, at.y);
        REQUIRE((found == swathes.end() ? 0 : found - swathes.begin() + 1) == wof);
        under_fire += wof > 0 ? 1 : 0;
    }
    CHECK(under_fire > 50);
}

TEST_CASE("A formation that is put in its trench mans it, round the bends", "[brigade]") {
    Front front;
    front.run("terrain", "'kind':'trench','side':'blue','points':[[0,800],[1500,1400],[3000,800]]");
    front.run("formation", "'side':'blue','preset':'brigade','at':[1500,1370]");
    CHECK(front.piece("B:1/1") == Like("{'at':[1875,1250],'facing':158}"));
    CHECK(front.piece("B:2/2") == Like("{'at':[1125,1250],'facing':202}"));
    CHECK(front.y_of("B:3/1") == Approx(1250 - 190).margin(1));
}

TEST_CASE("Changing a secret changes no HQ's view", "[brigade][property]") {
    Front front;
    open_scenario(front, "brigade-attack");
    front.run("advance", "'minutes':40");
    const std::array viewers{Viewer::red, Viewer::blue, Viewer::everyone};
    std::array<std::string, 3> before;
    std::ranges::transform(viewers, before.begin(), [&](Viewer viewer) { return all_told(front, viewer); });
    const brigade::State truth = front.truth();
    const auto travelling =
        std::ranges::find(truth.messages, brigade::Fate::on_its_way, &brigade::Message::fate);
    REQUIRE(travelling != truth.messages.end());
    const std::vector<std::pair<std::string, std::string>> secrets{
        {"move", "'id':'A/Wealden','to':[100,100]"},
        {"move", "'id':'MG 1','to':[100,100]"},
        {"edit", "'id':'A/Dalesmen','lost':3"},
        {"edit", "'id':'The Wart','hits':2"},
        {"edit", "'id':'the-snout','taken':'07:25'"},
        {"edit", "'id':'wealden','morale':'hold'"},
        {"remove", "'id':'1/512'"},
        {"place", "'id':'new','side':'red','kind':'company','at':[9,9]"},
        {"place", "'id':'note','side':'red','kind':'marker','at':[9,9]"},
        {"split", "'id':'B/Dalesmen'"},
        {"order", "'id':'C/Dalesmen','kind':'advance','march':{'route':[[9,9]]}"},
        {"order", "'id':'A/401','kind':'cancel','number':2"},
        {"shoot", "'by':'90 Siege','at':[900,900],'from':'12:00'"},
        {"wire", "'number':1,'stage':'destroyed'"},
        {"line", "'from':'brigade','to':'dalesmen','cut':true"},
        {"message", fmt::format("'number':{},'text':'Never mind','fate':'lost'", travelling->number)}};
    for (const auto& [verb, fields] : secrets) {
        front.run(verb, fields);
        for (std::size_t index = 0; index < viewers.size(); ++index) {
            CAPTURE(verb, fields, name_of(viewers[index]));
            const bool is_same = all_told(front, viewers[index]) == before[index];
            REQUIRE(is_same);
        }
    }
}

TEST_CASE("A slip carries no dice, no true position and no enemy's name", "[brigade][property]") {
    const int seed = GENERATE(range(1, 4));
    Front front(seed);
    open_scenario(front, seed == 1 ? "division-attack" : "brigade-attack");
    front.run("advance", "'minutes':240");
    const brigade::State truth = front.truth();
    REQUIRE(truth.messages.size() > 20);
    for (const brigade::Message& message : truth.messages) {
        const brigade::Slip& slip = message.slip;
        CAPTURE(slip.text);
        const auto says = [&](std::string_view words) { return mentions(slip.text, words); };
        REQUIRE(std::ranges::none_of(names("d6", "weight of fire", "box", "["), says));
        REQUIRE(std::ranges::none_of(truth.units, [&](const brigade::Unit& unit) {
            return unit.side != message.side && says(unit.label());
        }));
        REQUIRE((!slip.about || *slip.about == brigade::middle_of_quarter(*truth.table.map, *slip.about)));
        REQUIRE(slip.written <= message.sent);
    }
    const std::vector<brigade::Message> told = front.known_to(Viewer::red).messages;
    REQUIRE_FALSE(told.empty());
    for (const brigade::Message& message : told) {
        REQUIRE(encode(message) == Like("{'at':[0,0],'delay':0,'number':0,'side':'red','fate':'delivered'}"));
    }
}

TEST_CASE("A slice in which nothing changes reports nothing", "[brigade]") {
    Front front;
    front.run("formation", "'side':'red','preset':'brigade','at':[1500,1400]");
    front.run("formation", "'side':'blue','preset':'brigade','at':[1500,800]");
    front.run("begin");
    front.wait(600);
    CHECK(encode(front.session.log(Viewer::umpire, front.session.cursor(), 1).front().events) ==
          Like("[{'text':'The clock runs to 17:00'}]"));
}

TEST_CASE("A trial is the battle that the clock would have run", "[brigade]") {
    Front front(5);
    open_scenario(front, "brigade-attack");
    front.run("options", "'red_standing_orders':true");
    const brigade::Trial trial = play_trial(front.truth(), Seed(5), 0, brigade::Minutes(180));
    CHECK_FALSE(trial == play_trial(front.truth(), Seed(5), 1, brigade::Minutes(180)));
    front.run("advance", "'minutes':180");
    const brigade::State end = front.truth();
    BySide<int> lost;
    for (const brigade::Unit& unit : end.units) {
        lost[unit.side] += unit.lost;
    }
    CHECK(trial.boxes_lost == lost);
    for (std::size_t index = 0; index < end.objectives.size(); ++index) {
        CHECK(trial.objectives.at(index).held == end.objectives[index].taken.has_value());
    }
}

TEST_CASE("A tally counts each objective, and the spread of the losses", "[brigade]") {
    Front front;
    front.place("goal", "red", "objective", {500, 500});
    front.place("a", "red", "company", {500, 1500});
    brigade::Tally tally(front.truth());
    tally.add({.objectives = {{brigade::at_hour(8), false}}, .boxes_lost = {3, 0}});
    tally.add({.objectives = {{}}, .boxes_lost = {2, 0}});
    CHECK(std::pair(tally.objectives[0].taken, tally.objectives[0].held) == std::pair(1, 0));
    const brigade::Tally::Losses& red = tally.losses.red;
    CHECK(std::tuple(red.boxes, red.fewest, red.most, tally.per_run(red.boxes_lost)) ==
          std::tuple(4, 2, 3, 2.5));
    CHECK(tally.interval(1).low == Approx(0.0945).margin(1e-4));
}

TEST_CASE("The ready attack is in doubt", "[brigade]") {
    Front front;
    open_scenario(front, "brigade-attack");
    const brigade::State plan = front.truth();
    brigade::Tally tally(plan);
    for (int run = 0; run < 40; ++run) {
        tally.add(play_trial(plan, Seed(1), run));
    }
    for (const brigade::Tally::Prize& prize : tally.objectives) {
        CAPTURE(prize.label);
        CHECK(prize.held > 0);
        CHECK(prize.held < tally.runs);
    }
}

} // namespace
} // namespace sandtable::testing
