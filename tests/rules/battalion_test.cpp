#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {
namespace {

/// One element of each class of protection, all under a template at [20, 20].
Host three_classes() {
    Host host("battalion");
    host.run("options", "'hits_to_remove':99");
    host.place("open", "red", "men", {19, 20});
    host.place("hasty", "blue", "men", {20, 20}, "'cover':'hasty'");
    host.place("dug", "red", "men", {21, 20}, "'cover':'prepared'");
    return host;
}

/// The hits of one face as the table prints them: unprotected/protected/tough.
std::string cell(Host& host, std::string_view weapon, int face) {
    const Value targets =
        host.run("artillery",
                 fmt::format("'weapon':'{0}','at':[20,20],'dice':[{1},{1},{1}]", weapon, face))["targets"];
    host.run("undo");
    const auto hits = [&](std::string_view id) { return read_number(targets[id]["hits"], {}); };
    return fmt::format("{}/{}/{}", hits("open"), hits("hasty"), hits("dug"));
}

Value targets_of(Host& host, std::string_view more) {
    return host.run("artillery", fmt::format("'weapon':'field','at':[20,20],{}", more))["targets"];
}

TEST_CASE("Every face of the one-die table reads as printed", "[battalion]") {
    struct Row {
        std::string_view weapon;
        int die;
        std::vector<std::string_view> cells;
    };
    const std::vector<Row> rows{{"light", 4, {"1/0/0", "2/1/0"}},
                                {"light-mortar", 4, {"1/0/0", "2/1/0"}},
                                {"light-field", 8, {"1/1/0", "2/1/0", "3/1/1"}},
                                {"medium-mortar", 8, {"1/1/0", "2/1/0", "3/1/1"}},
                                {"field", 12, {"1/1/0", "3/1/1", "2/1/1"}},
                                {"heavy-mortar", 12, {"1/1/0", "3/1/1", "2/1/1"}},
                                {"medium", 16, {"2/1/1", "4/2/1", "3/2/1", "4/3/2"}},
                                {"heavy", 20, {"2/2/1", "3/2/1", "4/3/2", "6/4/2"}}};
    // The column of each face from 2 to 20.
    constexpr std::array columns{0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3};
    Host host = three_classes();
    for (const Row& row : rows) {
        CAPTURE(row.weapon);
        CHECK(cell(host, row.weapon, 1) == "0/0/0");
        for (int face = 2; face <= row.die; ++face) {
            CAPTURE(face);
            CHECK(cell(host, row.weapon, face) == row.cells.at(columns.at(face - 2)));
        }
        const std::string past_the_top =
            fmt::format("'weapon':'{}','at':[20,20],'dice':[{},1,1]", row.weapon, row.die + 1);
        CHECK(mentions(host.refusal("artillery", past_the_top), fmt::format("a d{} ", row.die)));
    }
}

TEST_CASE("A seven can be read with the band above", "[battalion]") {
    Host host = three_classes();
    host.run("options", "'seven_reads_low':false");
    CHECK(cell(host, "heavy", 6) == "3/2/1");
    CHECK(cell(host, "heavy", 7) == "4/3/2");
    CHECK(host.run("artillery", "'weapon':'heavy','at':[20,20],'odds':true")["targets"]["open"]["odds"] ==
          Like("{'0':0.05,'2':0.1,'3':0.15,'4':0.45,'6':0.25}"));
}

TEST_CASE("The odds of artillery are exact", "[battalion]") {
    CHECK(three_classes().run("artillery", "'weapon':'medium','at':[20,20],'odds':true")["targets"] ==
          Like("{'open':{'odds':{'0':0.0625,'2':0.125,'3':0.5,'4':0.3125}},"
               "'hasty':{'odds':{'0':0.0625,'1':0.125,'2':0.75,'3':0.0625}},"
               "'dug':{'odds':{'0':0.0625,'1':0.875,'2':0.0625}}}"));
}

TEST_CASE("The best class of protection counts", "[battalion]") {
    struct Row {
        std::string_view kind;
        std::string_view fields;
        std::string_view protection;
        std::string_view options;
    };
    const std::vector<Row> rows{
        {"men", "", "unprotected"},
        {"softskin", "", "unprotected"},
        {"gun", "", "unprotected"},
        {"gun", "'cover':'hasty'", "protected"},
        {"men", "'cover':'prepared'", "tough"},
        {"men", "'cover':'fortified'", "tough"},
        {"afv", "'armour':0", "unprotected"},
        {"afv", "'armour':0,'open_top':true", "protected"},
        {"afv", "'armour':1", "protected"},
        {"afv", "'armour':2", "protected"},
        {"afv", "'armour':3", "tough"},
        {"afv", "'armour':8,'open_top':true", "protected"},
        {"afv", "'armour':3,'cover':'hasty'", "tough"},
        {"afv", "'armour':2,'open_top':true,'cover':'prepared'", "tough"},
        {"afv", "'armour':3,'cover':'hasty'", "protected", "'best_protection_counts':false"},
        {"afv", "'armour':3", "tough", "'best_protection_counts':false"}};
    for (const Row& row : rows) {
        CAPTURE(row.kind, row.fields, row.options);
        Host host("battalion");
        host.run("options", row.options);
        host.place("it", "red", row.kind, {20, 20}, row.fields);
        CHECK(targets_of(host, "'odds':true")["it"]["protection"] == Value(row.protection));
    }
}

TEST_CASE("Only a fortification on ambush orders is immune and it takes no die", "[battalion]") {
    Host host("battalion");
    host.place("bunker", "red", "men", {19, 20}, "'cover':'fortified','orders':'ambush'");
    host.place("fort", "red", "men", {20, 20}, "'cover':'fortified','orders':'defend'");
    host.place("pit", "red", "men", {21, 20}, "'cover':'prepared','orders':'ambush'");
    CHECK(targets_of(host, "'odds':true")["bunker"] == Like("{'hits':0,'odds':{'0':1}}"));
    CHECK(mentions(host.refusal("artillery", "'weapon':'field','at':[20,20],'dice':[4,4,4]"), "2 needed"));
    CHECK(targets_of(host, "'dice':[4,1]") ==
          Like("{'bunker':{'hits':0},'fort':{'hits':1},'pit':{'hits':0}}"));
}

TEST_CASE("A base that touches the template is hit and one a millimetre outside is missed", "[battalion]") {
    constexpr double millimetre = 1 / 25.4;
    Host host("battalion");
    host.place("touching", "red", "men", {23, 20}, "'base':{'rect':[2,1]}");
    host.place("outside", "red", "men", {17 - millimetre, 20}, "'base':{'rect':[2,1]}");
    host.place("turned", "blue", "men", {20, 23}, "'base':{'rect':[2,1]},'facing':90");
    host.place("corner", "blue", "men", {23, 17.5}, "'base':{'rect':[2,1]}");
    CHECK(keys(targets_of(host, "'odds':true")) == "touching turned corner");
    CHECK(keys(targets_of(host, "'template':{'round':4},'odds':true")) == "touching turned");
    CHECK(keys(targets_of(host, "'template':{'rect':[6,1]},'odds':true")) == "touching outside");
    CHECK(keys(targets_of(host, "'template':{'rect':[6,1]},'facing':90,'odds':true")) == "turned");

    host.run("options", "'any_touch_counts':false,'template':{'rect':[6,1]}");
    CHECK(keys(targets_of(host, "'odds':true")) == "touching");
}

TEST_CASE("The host can add and drop targets of artillery", "[battalion]") {
    Host host("battalion");
    host.place("far", "red", "men", {30, 20});
    host.place("first", "red", "men", {20, 20});
    host.place("second", "red", "men", {21, 20});
    const std::string shoot = "'weapon':'field','at':[20,20],";
    CHECK(mentions(host.refusal("artillery", shoot + "'add':['nobody']"), "'nobody'"));
    CHECK(mentions(host.refusal("artillery", shoot + "'add':['far'],'drop':['far']"), "both"));
    CHECK(targets_of(host, "'add':['far','second'],'drop':['first'],'dice':[2,4]") ==
          Like("{'far':{'hits':1},'first':null,'second':{'hits':3}}"));
    CHECK(mentions(host.log(), "The host drops first"));
}

TEST_CASE("Two hits pin an element and four remove it", "[battalion]") {
    Host host("battalion");
    host.place("A", "red", "men", {20, 20});
    targets_of(host, "'dice':[2]");
    CHECK_FALSE(mentions(host.log(), "pinned"));
    targets_of(host, "'dice':[2]");
    CHECK(mentions(host.log(), "A takes 1 hit and is pinned"));
    targets_of(host, "'dice':[2]");
    CHECK(host.piece("A") == Like("{'hits':3}"));
    targets_of(host, "'dice':[2]");
    CHECK(host.piece("A").is_null());

    host.run("options", "'hits_to_pin':1,'hits_to_remove':2");
    host.place("B", "red", "men", {20, 20});
    targets_of(host, "'dice':[2]");
    CHECK(mentions(host.log(), "B takes 1 hit and is pinned"));
    host.run("edit", "'id':'B','hits':2");
    CHECK(host.piece("B").is_null());
}

TEST_CASE("A template leaves smoke until it is lifted", "[battalion]") {
    Host host("battalion");
    const auto sight = [&](std::string_view ends) { return host.run("measure", ends)["sight"]; };
    CHECK(mentions(host.refusal("lift-smoke"), "no smoke"));
    CHECK(keys(targets_of(host, "'dice':[]")).empty());
    CHECK(sight("'from':[10,20],'to':[30,20]") == Value("blocked"));
    CHECK(sight("'from':[10,20],'to':[20,20]") == Value("blocked"));
    CHECK(sight("'from':[20,20],'to':[30,20]") == Value("blocked"));
    CHECK(sight("'from':[10,22.1],'to':[30,22.1]") == Value("clear"));
    host.run("lift-smoke");
    CHECK(sight("'from':[10,20],'to':[30,20]") == Value("clear"));
}

} // namespace
} // namespace sandtable::testing
