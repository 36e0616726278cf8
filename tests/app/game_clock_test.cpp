#include "app/host/game_clock.hpp"
#include "tests/support/catch.hpp"

namespace sandtable::testing {
namespace {

TEST_CASE("A game's clock plays a slice when its time has passed, and only one after a long sleep") {
    using namespace std::chrono_literals;
    const GameClock::Wall::time_point start;
    GameClock clock(300s);
    CHECK_FALSE(clock.tick(60, start + 1h));
    clock.run(start);
    CHECK_FALSE(clock.tick(60, start + 4s));
    CHECK(clock.tick(60, start + 6s));
    CHECK(clock.into_slice().count() == Approx(60));
    CHECK(clock.tick(1, start + 8h));
    CHECK(clock.into_slice().count() == 0);
}

} // namespace
} // namespace sandtable::testing
