#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {
namespace {

/// A red figure with `gap` between his base and a jump-off point at [2, 20], both 1" across.
Host patrol(double gap, std::string_view fields = {}) {
    Host host("platoon");
    host.place("Home", "red", "jump-off", {2, 20});
    host.place("Tom", "red", "figure", {3 + gap, 20}, fields);
    return host;
}

Value row_of_tom(Host& host) {
    return host.run("withdraw", "'side':'red','odds':true")["figures"]["Tom"]["row"];
}

TEST_CASE("Every face of the withdrawal table reads as printed", "[platoon]") {
    struct Row {
        double gap;
        std::string_view fields;
        bool rout;
        /// The first letter of the fate on each face.
        std::string_view fates;
    };
    const std::vector<Row> rows{{20, "", false, "dsssss"},
                                {20, "", true, "cdssss"},
                                {30, "", false, "cdssss"},
                                {30, "", true, "cddsss"},
                                {5, "'pinned':true", false, "ccddss"},
                                {5, "'pinned':true", true, "cccdds"}};
    for (const Row& row : rows) {
        CAPTURE(row.gap, row.fields, row.rout);
        Host host = patrol(row.gap, row.fields);
        const std::string order = fmt::format("'side':'red','rout':{},", row.rout);
        std::string fates;
        for (int face = 1; face <= 6; ++face) {
            const Value reply = host.run("withdraw", fmt::format("{}'dice':[{}]", order, face));
            const Value& fate = reply["figures"]["Tom"]["fate"];
            CHECK(host.piece("Tom")["fate"] == fate);
            fates += read_text(fate, {}).front();
            host.run("undo");
        }
        CHECK(fates == row.fates);

        const Value odds = host.run("withdraw", order + "'odds':true")["figures"]["Tom"]["odds"];
        for (const std::string_view fate : {"safe", "dispersed", "captured"}) {
            const double chance = odds[fate].number() ? *odds[fate].number() : 0;
            CHECK(chance * 6 == Approx(std::ranges::count(row.fates, fate.front())));
        }
    }
}

TEST_CASE("A near figure is safe without a die even in a rout", "[platoon]") {
    for (const bool rout : {false, true}) {
        CHECK(patrol(12).run("withdraw", fmt::format("'side':'red','rout':{},'dice':[]", rout))["figures"] ==
              json("{'Tom':{'row':'near','fate':'safe'}}"));
    }
}

TEST_CASE("A figure's row follows his distance and his condition", "[platoon]") {
    struct Row {
        double gap;
        std::string_view row;
        std::string_view fields;
        std::string_view options;
    };
    const std::vector<Row> rows{{0, "near"},
                                {12, "near"},
                                {12.001, "middle"},
                                {24, "middle"},
                                {24.001, "far"},
                                {13, "near", "'base':{'round':3}"},
                                {1, "pinned", "'pinned':true"},
                                {30, "pinned", "'pinned':true"},
                                {1, "pinned", "'broken':true"},
                                {40, "near", "'reserve':true"},
                                {20, "middle", "'broken':true", "'broken_count_as_pinned':false"},
                                {12, "near", "'pinned':true", "'pinned_roll_when_near':false"},
                                {13, "pinned", "'pinned':true", "'pinned_roll_when_near':false"}};
    for (const Row& row : rows) {
        CAPTURE(row.gap, row.fields, row.options);
        Host host = patrol(row.gap, row.fields);
        host.run("options", row.options);
        CHECK(row_of_tom(host) == Value(row.row));
    }
}

TEST_CASE("An active enemy within six inches of the line closes it", "[platoon]") {
    struct Row {
        Point at;
        std::string_view row;
        std::string_view fields;
        std::string_view options;
        std::string_view side = "blue";
    };
    // The line runs from x = 2 to x = 13, and the enemy's base edge is 0.5" from his centre.
    const std::vector<Row> rows{{{8, 26.5}, "far"},
                                {{8, 26.501}, "near"},
                                {{19.5, 20}, "far"},
                                {{19.501, 20}, "near"},
                                {{8, 22}, "near", "'pinned':true"},
                                {{8, 22}, "near", "'broken':true"},
                                {{8, 22}, "near", "'reserve':true"},
                                {{8, 22}, "near", "'fate':'safe'"},
                                {{8, 22}, "far", "'hidden':true"},
                                {{8, 22}, "far", "'broken':true", "'broken_enemies_block':true"},
                                {{8, 22}, "near", "'pinned':true", "'broken_enemies_block':true"},
                                {{8, 22}, "near", "", "", "red"},
                                {{8, 22}, "near", "", "", "neutral"}};
    for (const Row& row : rows) {
        CAPTURE(row.at.x, row.at.y, row.fields, row.options, row.side);
        Host host = patrol(10);
        host.run("options", row.options);
        host.place("Hans", row.side, "figure", row.at, row.fields);
        CHECK(row_of_tom(host) == Value(row.row));
    }
}

TEST_CASE("A figure uses whichever of his side's points gives the best row", "[platoon]") {
    Host host = patrol(10);
    host.place("Hans", "blue", "figure", {2, 24});
    host.place("Theirs", "blue", "jump-off", {15, 20});
    CHECK(row_of_tom(host) == Value("far"));
    host.place("Lane", "red", "jump-off", {33, 20});
    CHECK(row_of_tom(host) == Value("middle"));
    host.run("edit", "'id':'Hans','pinned':true");
    CHECK(row_of_tom(host) == Value("near"));
    host.run("together", "'commands':[{'do':'remove','id':'Home'},{'do':'remove','id':'Lane'}]");
    CHECK(row_of_tom(host) == Value("far"));
}

TEST_CASE("A side withdraws once with its dice in the order placed", "[platoon]") {
    Host host = patrol(30);
    host.place("Near", "red", "figure", {5, 20});
    host.place("Hans", "blue", "figure", {70, 45});
    host.place("Alf", "red", "figure", {23, 20});
    const Value expected = host.run("withdraw", "'side':'red','odds':true")["expected"];
    CHECK(expected == Like(fmt::format("{{'safe':2.5,'dispersed':{},'captured':{}}}", 2.0 / 6, 1.0 / 6)));

    CHECK(mentions(host.refusal("withdraw", "'side':'red','dice':[1,1,1]"), "2 needed"));
    host.run("withdraw", "'side':'red','dice':[1,2]");
    CHECK(host.show()["pieces"] == Like("{'Tom':{'fate':'captured','at':[33,20]},'Near':{'fate':'safe'},"
                                        "'Hans':{'fate':null},'Alf':{'fate':'safe'}}"));
    CHECK(mentions(host.log(), "Red has 2 safe, 0 dispersed and 1 captured"));
    CHECK(mentions(host.refusal("withdraw", "'side':'red'"), "no figures left"));
}

} // namespace
} // namespace sandtable::testing
