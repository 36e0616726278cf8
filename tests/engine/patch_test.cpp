#include "engine/data/json.hpp"
#include "engine/data/patch.hpp"
#include "engine/dice/dice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <numeric>

namespace sandtable::testing {
namespace {

struct Numbered {
    int number = 0;
    int worth = 0;

    static void fields(auto field) {
        field("number", &Numbered::number);
        field("worth", &Numbered::worth);
    }
    bool operator==(const Numbered&) const = default;
};

template <class List>
List patched(List list, const Value& patch) {
    apply_patch(list, parse_json(to_json(patch)).value());
    return list;
}

TEST_CASE("A list's patch holds only the items that came or went or changed", "[patch]") {
    std::vector<Numbered> before(2000);
    std::ranges::generate(before, [number = 0]() mutable { return Numbered{++number}; });
    std::vector<Numbered> after(before.begin() + 1, before.end() - 1);
    after[999].worth = 7;
    CHECK(patch_between(before, after) ==
          json("{'splice':[[0,1,[]],[1999,1,[]]],'change':[[999,{'worth':7}]]}"));

    // One goes and another comes, so that the length is the same and every item has moved.
    after.assign(before.begin() + 1, before.end());
    after.push_back({2001});
    CHECK(patch_between(before, after) == json("{'splice':[[0,1,[]],[2000,0,[{'number':2001,'worth':0}]]]}"));

    std::vector<int> plain(2000);
    std::iota(plain.begin(), plain.end(), 0);
    CHECK(patch_between(plain, std::vector(plain.begin() + 1, plain.end() - 1)) ==
          json("{'splice':[[0,1,[]],[1999,1,[]]]}"));
}

TEST_CASE("A patch between any two lists leads from one to the other", "[patch][property]") {
    SeededDice dice{Seed(Catch::rngSeed())};
    const auto below = [&](std::size_t limit) { return dice.roll({"", static_cast<int>(limit)}) - 1; };
    std::vector<Numbered> list;
    SharedList<Numbered> shared;
    for (int round = 0; round < 300; ++round) {
        std::vector<Numbered> next = list;
        for (int edits = below(6); edits >= 0; --edits) {
            const auto place = next.begin() + below(next.size() + 1);
            if (const int edit = below(5); place == next.end() || edit < 3) {
                next.insert(edit == 0 ? next.end() : place, {below(40), below(2)});
            } else if (edit == 3) {
                next.erase(place);
            } else {
                std::rotate(next.begin(), place, place + 1);
            }
        }
        REQUIRE(patched(list, patch_between(list, next)) == next);
        const SharedList<Numbered> moved_on = patched(shared, patch_between(shared, SharedList(next)));
        REQUIRE(moved_on.items() == next);
        REQUIRE(shared.items() == list);
        REQUIRE(patched(moved_on, patch_between(moved_on, shared)) == shared);
        list = next;
        shared = moved_on;
    }
    CHECK(list.size() > 200);
}

TEST_CASE("A patch that does not fit its list is refused", "[patch]") {
    for (const std::string_view patch :
         {"{'splice':[[4,0,[]]]}", "{'splice':[[2,2,[]]]}", "{'splice':[[2,1,[]],[1,0,[]]]}",
          "{'splice':[[0,3,[]]],'change':[[0,1]]}", "{'change':[[1]]}", "{'cut':1}"}) {
        CAPTURE(patch);
        CHECK_FALSE(guarded([&] { patched(std::vector{1, 2, 3}, json(patch)); }));
    }
}

} // namespace
} // namespace sandtable::testing
