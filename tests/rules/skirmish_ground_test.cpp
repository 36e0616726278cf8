#include "app/host/library.hpp"
#include "engine/terrain/shading.hpp"
#include "rules/skirmish/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

// What lies between two men.

namespace sandtable::testing {
namespace {

/// Able is at [10,20], and Dorn 30" to his right.
struct Across : Host {
    explicit Across(std::string_view options = {}) : Host("skirmish") {
        run("options", options);
        place("Able", "red", "man", {10, 20}, "'grenades':2");
        place("Dorn", "blue", "man", {40, 20});
    }

    void line(std::string_view kind, double x) {
        run("terrain", fmt::format("'kind':'{}','points':[[{},10],[{},20],[{},30]]", kind, x, x, x));
    }
    void crop(std::string_view kind, double from, double to) {
        run("terrain",
            fmt::format("'kind':'{0}','points':[[{1},10],[{2},10],[{2},30],[{1},30]]", kind, from, to));
    }
    /// Able's of Dorn, and then Dorn's of Able.
    std::string sights() {
        return fmt::format("{} {}", *run("measure", "'from':'Able','to':'Dorn'")["sight"].text(),
                           *run("measure", "'from':'Dorn','to':'Able'")["sight"].text());
    }
};

TEST_CASE("One hedge between two men conceals, and two block") {
    Across field;
    field.line("hedge", 20);
    CHECK(field.sights() == "cover cover");
    // Rifle 99 − range 29 + 1 round − concealed 30.
    CHECK(field.run("fire", "'by':'Able','at':'Dorn','rounds':1,'odds':true")["chance"] == Value(41));
    field.line("hedge", 30);
    CHECK(field.sights() == "blocked blocked");
    field.run("options", "'hedges_block':0");
    CHECK(field.sights() == "clear clear");
}

TEST_CASE("A man at a hedge fires through it, and is covered by it") {
    Across field;
    field.line("hedge", 11.5);
    CHECK(field.sights() == "clear cover");
    field.line("hedge", 38.5);
    field.line("hedge", 25);
    CHECK(field.sights() == "cover cover");
    // A tenth of an inch back from his own, it is a second hedge between.
    field.run("move", "'id':'Able','to':[9.9,20]");
    CHECK(field.sights() == "blocked blocked");
}

TEST_CASE("Three inches of crops or trees are as thick as a hedge") {
    const auto [depth, with_hedge, sights] =
        GENERATE(table<double, bool, std::string>({{2.9, false, "clear clear"},
                                                   {3, false, "cover cover"},
                                                   {5.9, false, "cover cover"},
                                                   {6, false, "blocked blocked"},
                                                   {2.9, true, "cover cover"},
                                                   {3, true, "blocked blocked"}}));
    Across field;
    field.crop(GENERATE("wheat", "orchard", "scrub"), 20, 20 + depth);
    if (with_hedge) {
        field.line("hedge", 30);
    }
    CHECK(field.sights() == sights);
}

TEST_CASE("Nobody sees through a house by its windows, but a man at one sees out") {
    Across field;
    field.crop("building", 22, 28);
    field.line("window", 22);
    field.line("window", 28);
    CHECK(field.sights() == "blocked blocked");
    field.run("move", "'id':'Dorn','to':[23,20]");
    CHECK(field.sights() == "cover clear");
}

TEST_CASE("A man who lies behind a low wall is neither seen nor sees, in fog too") {
    Across field("'fog':true");
    field.line("low-wall", 39);
    CHECK(field.sights() == "cover clear");
    field.run("pose", "'id':'Dorn','pose':'prone'");
    CHECK(field.sights() == "blocked blocked");
    CHECK(field.show("red")["pieces"]["Dorn"].is_null());
    CHECK(field.show("blue")["pieces"]["Able"].is_null());
    field.run("pose", "'id':'Dorn','pose':'kneeling'");
    CHECK_FALSE(field.show("red")["pieces"]["Dorn"].is_null());
}

TEST_CASE("Hedges are no shield from a blast, and a wall that a man lies behind is") {
    Across field("'crop_depth':0.5");
    field.crop("wheat", 30, 39);
    field.line("low-wall", 39);
    // 3.5" from his base: (10 − 7)².
    CHECK(field.run("burst", "'at':[36,20],'odds':true")["losses"]["Dorn"] == Value(9));
    field.run("pose", "'id':'Dorn','pose':'prone'");
    CHECK(field.run("burst", "'at':[36,20],'odds':true")["losses"]["Dorn"].is_null());
}

Point landing(Across& field, std::string_view fields) {
    return decode<Point>(field.run("throw", fmt::format("'by':'Able',{}", fields))["at"]).value();
}

TEST_CASE("A grenade scatters along its throw and drifts to one side, twice as much when thrown blind") {
    Across field;
    // 10" from his base × (1 + (8 − 3) × 4%) = 12", turned (6 − 1) × 3° to his right.
    const Point seen = landing(field, "'at':[20.5,20],'dice':[8,3,6,1]");
    CHECK(seen.x == Approx(10.5 + 11.591).margin(0.001));
    CHECK(seen.y == Approx(20 + 3.106).margin(0.001));
    field.line("wall", 15);
    // 14", turned 30°.
    const Point blind = landing(field, "'at':[20.5,20],'dice':[8,3,6,1]");
    CHECK(blind.x == Approx(10.5 + 12.124).margin(0.001));
    CHECK(blind.y == Approx(27));
    CHECK(mentions(field.log("red"), "30° to his right"));
}

TEST_CASE("No grenade goes past the printed 30 inches") {
    Across field;
    field.run("move", "'id':'Dorn','to':[60,40]");
    CHECK(landing(field, "'at':[39.3,20],'dice':[10,1,5,5]") == Point(40.5, 20));
}

TEST_CASE("By eye a grenade goes just as far as the guess, and drifts twice as far") {
    Across field("'by_eye':true");
    // (6 − 1) × 6°.
    const Point at = landing(field, "'at':[30,20],'guess':14,'dice':[6,1]");
    CHECK(at.x == Approx(10.5 + 12.124).margin(0.001));
    CHECK(at.y == Approx(27));
}

TEST_CASE("A perfect guess is worth less than 7 CE more than a throw by dice") {
    const int range = GENERATE(8, 12, 16, 20);
    const bool is_blind = GENERATE(false, true);
    Across field("'by_eye':true");
    field.run("move", fmt::format("'id':'Dorn','to':[{},20]", 10.5 + range));
    if (is_blind) {
        field.run("terrain", "'kind':'wall','points':[[12,19],[12,21]]");
    }
    const auto mean = [&](std::string_view guess) {
        const Value reply =
            field.run("throw", fmt::format("'by':'Able','at':[{},20],'odds':true{}", 10.5 + range, guess));
        double sum = 0;
        for (const auto& [loss, chance] : *reply["men"]["Dorn"]["odds"].object()) {
            sum += std::stoi(loss) * *chance.number();
        }
        return sum;
    };
    CHECK(mean(fmt::format(",'guess':{}", range)) < mean("") + 7);
}

TEST_CASE("A man with the pin out can neither fire nor load") {
    Across field;
    field.run("edit", "'id':'Able','hand':'pin-out','loaded':3,'spare':5");
    CHECK(mentions(field.refusal("fire", one_round("Able", "Dorn")), "holds a live grenade"));
    CHECK(mentions(field.refusal("load", "'id':'Able'"), "holds a live grenade"));
}

constexpr auto ready_tables = names("hamlet", "hedgerows", "mill", "abbey", "outpost");

TEST_CASE("On the ready tables sight is blocked alike from both ends, and the shading is the ruling") {
    const skirmish::State state{.table = {.map = load_map(GENERATE(from_range(ready_tables))).value()}};
    const SightConditions conditions = sight_conditions_of(state);
    SeededDice dice(Seed(5));
    const auto somewhere = [&] {
        return Point{dice.roll({"", 4799}) / 100.0, dice.roll({"", 3599}) / 100.0};
    };
    const auto is_blocked = [&](Point from, Point to) {
        return sight_between(conditions, from, footprint_of(to)).sight == Sight::blocked;
    };
    int wrongly_shaded = 0;
    for (int eyes = 0; eyes < 10; ++eyes) {
        const Point eye = somewhere();
        const Region seen = visible_from(conditions, eye, conditions.obstacles.table);
        for (int men = 0; men < 200; ++men) {
            const Point man = somewhere();
            REQUIRE(is_blocked(eye, man) == is_blocked(man, eye));
            wrongly_shaded += seen.contains(man) == is_blocked(eye, man) ? 1 : 0;
        }
    }
    // Those that fall between two rays, at the edge of a shadow.
    CHECK(wrongly_shaded <= 10);
}

TEST_CASE("On the ready tables the patrols start out of each other's sight, and beyond a throw") {
    Host host;
    host.run("new", fmt::format("'game':'skirmish','map':'{}'", GENERATE(from_range(ready_tables))));
    host.run("deployment", "'fresh':true");
    host.run("mission", "'kind':'clash'");
    for (int pair = 0; pair < 36; ++pair) {
        const Value line =
            host.run("measure", fmt::format("'from':'R{}','to':'B{}'", pair / 6 + 1, pair % 6 + 1));
        CHECK(line["sight"] == Value("blocked"));
        CHECK(*line["distance"].number() > 30);
    }
}

} // namespace
} // namespace sandtable::testing
