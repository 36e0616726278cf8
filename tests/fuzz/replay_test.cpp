#include "tests/fuzz/targets/target.hpp"
#include "tests/support/catch.hpp"

namespace sandtable::fuzz {
namespace {

TEST_CASE("Every fuzz target gets through its seeds, and accepts some", "[fuzz]") {
    for (const Target& target : all_targets()) {
        CAPTURE(target.name);
        CHECK(std::ranges::count_if(target.seeds(), target.run) > 0);
    }
}

} // namespace
} // namespace sandtable::fuzz
