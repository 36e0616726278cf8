#include "rules/battalion/observation.hpp"
#include "rules/battalion/roll_call.hpp"
#include "tests/support/battalions.hpp"

#include <random>

namespace sandtable::battalion {
namespace {

/// Elements of every kind, of four battalions and of none, about a house and a wood.
State scattered_forces(int seed) {
    std::mt19937 engine(seed);
    const auto below = [&](int limit) { return static_cast<int>(engine() % limit); };
    State state;
    Map map;
    map.features.push_back({Terrain::building, {{20, 10}, {30, 10}, {30, 20}, {20, 20}}});
    map.features.push_back({Terrain::woods, {{40, 20}, {50, 20}, {50, 40}, {40, 40}}});
    state.table.map = std::move(map);
    for (int number = 0; number < 4; ++number) {
        state.battalions.push_back({{}, {fmt::format("B{}", number)}, both_sides.at(number % 2), {{}, {}}});
    }
    for (int number = 0; number < 40; ++number) {
        const Battalion& battalion = state.battalions.at(below(4));
        Element element{{.id = {fmt::format("E{}", number)},
                         .side = battalion.side,
                         .at = Point{below(720), below(480)} / 10.0,
                         .facing = Angle(below(360)),
                         .base = Shape::rect(inches(1 + below(4)), inches(1)),
                         .hidden = below(2) == 0}};
        element.kind = static_cast<Element::Kind>(below(4));
        element.cover = static_cast<Cover>(below(4));
        element.recce = below(6) == 0;
        element.company = below(3);
        element.battalion = below(8) == 0 ? std::nullopt : std::optional(battalion.id);
        element.formation = below(10) == 0 ? std::optional(static_cast<Branch>(below(5))) : std::nullopt;
        state.elements.push_back(std::move(element));
    }
    return state;
}

/// For each that is revealed, in order: who is named as seeing it.
std::vector<std::string> identify_asking_everyone(State& state, Play& play) {
    std::vector<std::string> named;
    for (Element& target : state.elements) {
        const auto observer = std::ranges::find_if(state.elements, [&](const Element& each) {
            return are_enemies(each.side, target.side) && identifies(state, each, target);
        });
        if (target.battalion && is_unidentified(state, target) && observer != state.elements.end()) {
            named.push_back(observer->hidden ? "has not been seen" : "of " + observer->label());
            reveal(state, target, "", play);
        }
    }
    return named;
}

TEST_CASE("Asking only the near enemies identifies what asking them all does", "[battalion]") {
    std::size_t revealed = 0;
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        TypedDice none({});
        State plain = scattered_forces(seed);
        State indexed = plain;
        Play plain_play{none};
        const std::vector<std::string> named = identify_asking_everyone(plain, plain_play);
        Play play{none};
        identify(indexed, play);
        REQUIRE(encode(indexed) == encode(plain));
        REQUIRE(play.events.size() == named.size());
        for (std::size_t index = 0; index < named.size(); ++index) {
            REQUIRE(play.events[index].working.front().ends_with(named[index]));
        }
        revealed += named.size();
    }
    CHECK(revealed > 200);
}

TEST_CASE("A roll call finds each battalion's own elements", "[battalion]") {
    const State state = scattered_forces(1);
    const RollCall roll(state);
    for (const Battalion& battalion : state.battalions) {
        CHECK_FALSE(roll.of(battalion).empty());
        CHECK(std::ranges::equal(roll.of(battalion), elements_of(state, battalion.id)));
    }
    CHECK(roll.of({{}, {"Gone"}}).empty());
}

} // namespace
} // namespace sandtable::battalion
