#include "engine/data/json.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/messaging.hpp"
#include "tests/support/brigade.hpp"
#include "tests/support/catch.hpp"

namespace sandtable::testing {
namespace {

/// Two brigades with players under a division, and a battalion of one company under the first.
Front two_brigades() {
    Front front;
    front.place("div", "red", "hq", {1500, 2400}, "'echelon':'division'");
    front.place("H", "red", "hq", {1000, 2200}, "'echelon':'brigade','played':true,'parent':'div'");
    front.place("K", "red", "hq", {2000, 2200}, "'echelon':'brigade','played':true,'parent':'div'");
    front.place("bn", "red", "hq", {1000, 1900}, "'parent':'H'");
    front.place("a", "red", "company", {1000, 1800}, "'hq':'bn'");
    front.run("line", "'from':'H','to':'bn'");
    return front;
}

std::string seen_at(Front& front, std::string_view hq) {
    const std::string seat = fmt::format("'seat':'{}'", hq);
    return to_json(front.run("show", seat)) + to_json(front.run("log", seat));
}

std::vector<brigade::Slip> tray_of(const Front& front, const std::string& hq) {
    std::vector<brigade::Slip> slips;
    for (const brigade::Message& message : front.truth().messages) {
        if (message.to.text == hq && message.fate == brigade::Fate::delivered) {
            slips.push_back(message.slip);
        }
    }
    return slips;
}

TEST_CASE("An HQ's seat has its own messages alone, and cannot tell whether one arrived", "[brigade]") {
    Front front = two_brigades();
    front.run("begin");
    const std::string before = seen_at(front, "K");
    front.run("send", "'from':'bn','to':'H','text':'For the first brigade'");
    front.run("send", "'seat':'H','from':'H','to':'div','text':'Upward'");
    CHECK(seen_at(front, "K") == before);
    CHECK(mentions(seen_at(front, "H"), "Message for H"));

    front.run("send", "'seat':'H','from':'H','to':'K','text':'Across'");
    CHECK(seen_at(front, "K") == before);
    const std::string sent = seen_at(front, "H");
    front.run("message", "'number':3,'fate':'delivered'");
    CHECK(seen_at(front, "H") == sent);
    CHECK(mentions(seen_at(front, "K"), "Across"));
}

TEST_CASE("A request for a report is answered by the battalion at once, and by its company in time",
          "[brigade]") {
    Front front = two_brigades();
    front.run("begin");
    front.run("send", "'from':'H','to':'bn','order':{'kind':'report'},'dice':[6]");
    REQUIRE(tray_of(front, "H").size() == 1);
    CHECK(mentions(tray_of(front, "H")[0].text, "in position"));
    front.wait(10, "6");
    const brigade::Slip answer = tray_of(front, "H").at(1);
    CHECK(answer.text == "Am in position at C4c.");
    CHECK(
        encode(answer.receipts) ==
        json("[{'means':'runner','at':'bn','time':'07:10'},{'means':'telephone','at':'H','time':'07:10'}]"));

    front.run("send", "'from':'H','to':'bn','text':'Report your situation'");
    CHECK(tray_of(front, "H").at(2).text == "Situation. a was at C4c at 07:05.");
    const brigade::Whereabouts placed = tray_of(front, "H").at(2).companies.value().at(0);
    CHECK(brigade::grid_reference(*front.truth().table.map, placed.at) == "C4c");
    CHECK(clock_face(placed.time) == "07:05");
    CHECK(front.run("hand-over")["numbers"].list()->size() == 3);
    CHECK(mentions(front.refusal("hand-over"), "no new slips"));
}

TEST_CASE("A brigade is never left in silence for long", "[brigade]") {
    Host host("brigade", GENERATE(1, 2, 3));
    host.run("new", "'scenario':'brigade-attack'");
    host.run("advance", "'minutes':720");
    const View truth = host.session.view(Viewer::umpire);
    brigade::Time last = brigade::at_hour(7, 30);
    for (const brigade::Message* message : read_by_players(truth.as<brigade::State>())) {
        CHECK((*message->ended - std::exchange(last, *message->ended)).count() <= 90);
    }
    CHECK(last > brigade::at_hour(18));
}

TEST_CASE("A report from a long trench says how far off the objective of that name is", "[brigade]") {
    Front front = two_brigades();
    front.run("terrain",
              "'kind':'trench','side':'blue','name':'Long Trench','points':[[0,1600],[3000,1600]]");
    front.place("o", "red", "objective", {1400, 1600}, "'name':'Long Trench'");
    front.send_to("a", {1000, 1600});
    front.run("advance", "'minutes':40");
    CHECK(
        mentions(front.log("red"), "Have reached Long Trench (C4a), but 400 m west of the objective itself"));
}

TEST_CASE("The 1916 verdict goes by objectives, and then by losses", "[brigade]") {
    const auto [taken, red_lost, winner] = GENERATE(table<int, int, std::string>(
        {{0, 0, "blue"}, {1, 0, "neutral"}, {1, 1, "blue"}, {2, 2, "red"}, {2, 3, "neutral"}}));
    CAPTURE(taken, red_lost);
    Front front;
    front.run("options", "'hours':1");
    front.place("a", "red", "company", {500, 2000}, fmt::format("'lost':{}", red_lost));
    for (int number = 0; number < 3; ++number) {
        front.place(std::to_string(number), "red", "objective", {500.0 + 500 * number, 500},
                    number < taken ? "'taken':'07:00'" : "");
    }
    front.wait(55);
    REQUIRE(front.show()["result"].is_null());
    CHECK(front.run("advance", "'minutes':120,'until':'needed'")["now"] == Value("08:00"));
    const Value result = front.show("public")["result"];
    CHECK(result["winner"] == Value(winner));
    CHECK(front.run("awaited")["actions"] == json("[]"));
    CHECK(front.run("advance", "'minutes':120")["now"] == Value("10:00"));
    CHECK(front.show("blue")["result"] == result);
}

TEST_CASE("A creeping barrage is changed as one thing", "[brigade]") {
    Host host;
    host.run("new", "'scenario':'brigade-attack'");
    const auto state = host.session.view(Viewer::umpire).as<brigade::State>();
    brigade::Shoot draft = *brigade::find_numbered(state.shoots, 2);
    draft.from = brigade::at_hour(7, 45);
    draft.at += Point(0, -50);
    draft.lift = draft.lift * 2;
    const std::vector<brigade::Shoot> parts = barrage_changed_like(state, draft);
    REQUIRE(parts.size() == 6);
    CHECK(encode(parts[1]) == Like("{'by':'B/401','from':'07:45','at':[1140,1383],'lift':266}"));
    CHECK(barrage_of(state, *brigade::find_numbered(state.shoots, 3)).size() == 1);
}

TEST_CASE("The grid can be laid on a scanned map's own squares", "[brigade]") {
    const MapGrid grid = brigade::grid_through({1300, 200}, {390, 1118}, " d 4").value();
    CHECK(encode(grid) == json("{'origin':[-2354,-2540],'square':914}"));
    CHECK(mentions(reason_of(brigade::grid_through({0, 0}, {900, 400}, "D4")), "not a square"));
    CHECK(mentions(reason_of(brigade::grid_through({0, 0}, {900, 900}, "4D")), "such as D4"));
    Front front;
    front.run("edit-map", "'grid':{'origin':[-2354,-2540],'square':914}");
    const Battlefield map = front.known_to(Viewer::red).table.map;
    CHECK(brigade::grid_reference(*map, {400, 210}) == "D4a");
    CHECK(brigade::grid_reference(*map, {380, 1120}) == "C5b");
}

} // namespace

} // namespace sandtable::testing
