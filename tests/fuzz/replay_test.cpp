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

TEST_CASE("No input that once found a fault finds one now", "[fuzz]") {
    const std::vector<Target> targets = all_targets();
    // Each is named TARGET.what-it-found.
    for (const Path& path : std::filesystem::directory_iterator(Path(SANDTABLE_ROOT) / "tests/fuzz/found")) {
        CAPTURE(path);
        const auto target = std::ranges::find(targets, to_text(path.stem()), &Target::name);
        REQUIRE(target != targets.end());
        CHECK_NOTHROW(target->run(read_file(path).value()));
    }
}

} // namespace
} // namespace sandtable::fuzz
