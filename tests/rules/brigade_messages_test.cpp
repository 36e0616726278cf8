#include "rules/brigade/debrief.hpp"
#include "tests/support/brigade.hpp"

namespace sandtable::testing {
namespace {

/// Red's front trench is at 1500, with a battalion's HQ 400 m behind it and the players 400 m behind that.
class Signals : public Front {
public:
    Signals() {
        trench("red", 1500);
        place("bde", "red", "hq", {500, 2300}, "'echelon':'brigade','played':true");
        place("bn", "red", "hq", {500, 1900}, "'parent':'bde','pigeons':1");
        place("a", "red", "company", {500, 1500}, "'hq':'bn'");
        run("line", "'from':'bde','to':'bn'");
    }

    void write(std::string_view from, std::string_view to, std::string_view means,
               std::string_view dice = {}) {
        run("send", fmt::format("'from':'{}','to':'{}','means':'{}','text':'Hello','dice':[{}]", from, to,
                                means, dice));
    }
    bool is_line_cut() const { return truth().lines.front().cut; }
};

TEST_CASE("The telephone is at once, until shells cut the line", "[brigade]") {
    Signals front;
    front.write("bn", "bde", "telephone");
    CHECK(front.message(1) == Like("{'fate':'delivered','ended':'07:00'}"));
    CHECK(mentions(front.refusal("send", "'from':'bn','to':'a','means':'telephone','text':'x'"),
                   "there is no line"));
    front.shell("blue", "field", {500, 2100}, 15);
    SECTION("it is mended after 30 minutes free of them") {
        front.wait(10, "3,2");
        CHECK(mentions(front.refusal("send", "'from':'bn','to':'bde','means':'telephone','text':'x'"),
                       "the line is dead"));
        CHECK(front.run("send", "'from':'bn','to':'bde','text':'x','dice':[6]") ==
              Like("{'means':'runner'}"));
        front.wait(30);
        CHECK(front.is_line_cut());
        front.slice();
        CHECK_FALSE(front.is_line_cut());
    }
    SECTION("a buried one adds 1 to the roll") {
        front.run("line", "'from':'bde','to':'bn','buried':true");
        front.slice("2");
        CHECK_FALSE(front.is_line_cut());
        front.slice("1");
        CHECK(front.is_line_cut());
    }
}

TEST_CASE("A runner covers 200 m in the trenches and 100 in no man's land", "[brigade]") {
    const auto [y, die, arrives] = GENERATE(table<double, std::string, std::string>(
        {{1500, "2", "07:10"}, {1500, "1", "07:20"}, {1200, "2", "07:25"}}));
    Signals front;
    front.run("move", fmt::format("'id':'a','to':[500,{}]", y));
    front.write("a", "bn", "runner", die);
    front.wait(60);
    CHECK(front.message(1)["ended"] == Value(arrives));
}

TEST_CASE("A runner under fire in no man's land may be hit", "[brigade]") {
    Signals front;
    front.place("post", "red", "hq", {500, 1300});
    front.defend("mg", "mg", {500, 950});
    front.write("post", "bde", "runner", "2");
    SECTION("he is") {
        front.wait(60, "3,2");
        CHECK(front.message(1) == Like("{'fate':'lost','ended':'07:10'}"));
        CHECK(brigade::never_told(front.truth(), {"bde"}).size() == 1);
        CHECK(front.known_to(Viewer::red).messages.empty());
    }
    SECTION("he is not") {
        front.wait(60, "3,3");
        CHECK(front.message(1) == Like("{'fate':'delivered','ended':'07:30'}"));
    }
}

TEST_CASE("A pigeon flies 1,000 m a slice to its loft, unless it strays", "[brigade]") {
    Signals front;
    front.run("move", "'id':'a','to':[500,200]");
    const auto refusal = [&](std::string_view to, std::size_t letters) {
        return front.refusal("send", fmt::format("'from':'a','to':'{}','means':'pigeon','text':'{}'", to,
                                                 std::string(letters, 'x')));
    };
    CHECK(mentions(refusal("bn", 1), "only to its loft"));
    CHECK(mentions(refusal("bde", 161), "160 letters"));
    const bool strays = GENERATE(false, true);
    front.write("a", "bde", "pigeon", strays ? "1" : "2");
    front.wait(30);
    CHECK(front.message(1) == Like(strays ? "{'fate':'lost'}" : "{'fate':'delivered','ended':'07:15'}"));
    CHECK(mentions(refusal("bde", 1), "no pigeons"));
}

TEST_CASE("A flare is seen at once, but for 1 in 6", "[brigade]") {
    Signals front;
    front.write("a", "bde", "flare", "1");
    front.write("a", "bde", "flare", "2");
    CHECK(front.show()["messages"] == Like("[{'fate':'lost'},{'fate':'delivered','ended':'07:00'}]"));
}

TEST_CASE("An order acts only when it arrives", "[brigade]") {
    Signals front;
    front.run("send",
              "'from':'bde','to':'bn','order':{'kind':'advance','march':{'route':[[500,500]]}},'dice':[2]");
    CHECK(front.show()["messages"] ==
          Like("[{'means':'telephone','fate':'delivered'},{'to':'a','means':'runner'}]"));
    SECTION("by telephone, and then by runner") {
        front.wait(10);
        CHECK(front.y_of("a") == Approx(1500));
        front.slice();
        CHECK(front.y_of("a") == Approx(1250));
    }
    SECTION("and never if it is lost") {
        front.run("message", "'number':2,'fate':'lost'");
        front.wait(60);
        CHECK(front.y_of("a") == Approx(1500));
    }
}

TEST_CASE("A report is timed when written, passed up, and stops the clock when it is due", "[brigade]") {
    Signals front;
    front.run("terrain",
              "'kind':'trench','side':'blue','name':'Dagger Trench','points':[[0,1270],[3000,1270]]");
    front.wire("blue", 1305, "uncut");
    front.send_to("a", {500, 1270});
    CHECK(front.run("advance", "'minutes':120,'until':'red-message','dice':[2]") == Like("{'now':'07:05'}"));
    CHECK(front.run("advance", "'minutes':120,'until':'needed','dice':[]") == Like("{'now':'07:25'}"));
    const brigade::State known = front.known_to(Viewer::red);
    REQUIRE(known.messages.size() == 2);
    CHECK(encode(known.messages.back().slip) ==
          Like("{'from':'a','to':'bde','written':'07:05','about':[625,1375],"
               "'text':'Wire uncut about Dagger Trench (B3c). Cannot get on.'}"));
    CHECK(brigade::in_tray(brigade::as_it_stood(front.truth(), brigade::at_hour(7, 20)), {"bde"}).size() ==
          1);
    CHECK(brigade::as_it_stood(front.truth(), brigade::at_hour(7)).units.front().at.y == 1500);
}

TEST_CASE("Nobody reports to the enemy's HQ", "[brigade]") {
    Signals front;
    front.defend("b", "company", {500, 500}, "'hq':'bn'");
    CHECK(front.piece("b") == Like("{'hq':null}"));
    CHECK(mentions(front.log(), "is not on its side"));
    CHECK(mentions(front.refusal("send", "'from':'b','to':'bde','text':'x'"), "not on the same side"));
}

TEST_CASE("The public sees the clock, and a slip only once it is posted", "[brigade]") {
    Signals front;
    front.write("a", "bde", "runner", "2");
    CHECK(mentions(front.refusal("screen", "'shows':'slip','number':1"), "has not arrived"));
    front.run("message", "'number':1,'text':'All quiet'");
    front.wait(30);
    CHECK(front.show("public") == Like("{'now':'07:30','messages':[],'posted':null}"));
    CHECK(keys(front.show("public")["pieces"]).empty());
    front.run("screen", "'shows':'slip','number':1");
    CHECK(front.show("public")["posted"] == Like("{'text':'All quiet','written':'07:00'}"));
}

} // namespace
} // namespace sandtable::testing
