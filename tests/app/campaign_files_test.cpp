#include "app/games/platoon/diary.hpp"
#include "app/games/platoon/player_sheet.hpp"
#include "app/games/platoon/standing_page.hpp"
#include "app/host/library.hpp"
#include "engine/data/files.hpp"
#include "engine/data/text.hpp"
#include "tests/support/ladder.hpp"
#include "tests/support/pdf_text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::platoon {
namespace {

using testing::Ladder;
using testing::Like;
using testing::mentions;

TEST_CASE("The four campaigns have their ladders, limits and calls, and maps that exist", "[platoon]") {
    const std::map<std::string_view, std::string> expected{{"desert", "123456, 9 turns, calls 1 1"},
                                                           {"generic", "65432123456, 17 turns, calls 2 2"},
                                                           {"maltot", "12346, 8 turns, calls 0 1"},
                                                           {"tailleville", "2436, 7 turns, calls 0 0"}};
    REQUIRE(assets_in("campaigns").size() == expected.size());
    for (const auto& [name, summary] : expected) {
        const Result<Plan> plan = parse_plan(asset(fmt::format("campaigns/{}", name)));
        REQUIRE(testing::reason_of(plan) == "accepted");
        std::string scenarios;
        for (const Rung& rung : plan->rungs) {
            scenarios += std::to_string(static_cast<int>(rung.scenario));
            CHECK(testing::reason_of(load_map(rung.map).and_then(check_table)) == "accepted");
        }
        CHECK(fmt::format("{}, {} turns, calls {} {}", scenarios, plan->turns(), plan->calls(Side::red),
                          plan->calls(Side::blue)) == summary);
        CHECK(parse_plan(plan_text(*plan)) == *plan);
    }
}

TEST_CASE("A mistake in a campaign file is reported with its place", "[platoon]") {
    const auto [right, wrong, place] = GENERATE(table<std::string, std::string, std::string>(
        {{R"("scenario":4)", R"("scenario":7)", "rungs[1].scenario"},
         {R"("scenario":3,"side":"blue")", R"("scenario":3,"side":"red")", "rungs[2].side"},
         {R"("first":"Sherman")", R"("first":"Firefly")", "rungs[1].support.red.first"},
         {R"("nation":"german")", R"("nation":"italian")", "blue.nation"},
         {R"("turn_limit":7,)", R"("turn_limit":7)", "line"},
         {R"("version":1)", R"("version":2)", "version"}}));
    std::string text(asset("campaigns/tailleville"));
    text.replace(text.find(right), right.size(), wrong);
    const testing::ScratchFolder folder;
    testing::write_file(folder / "mine.json", text);
    testing::Host host("platoon");
    const std::string reason = testing::reason_of(
        host.session.run(Value().set("do", "campaign").set("plan", to_text(folder / "mine.json"))));
    CAPTURE(reason);
    CHECK((mentions(reason, "mine.json") && mentions(reason, place)));
    CHECK(host.session.cursor() == 0);
}

TEST_CASE("A version 1 campaign file, and a save in the middle of its bookkeeping, open whole", "[stored]") {
    const Result<Plan> plan =
        parse_plan(testing::content_of(testing::in_source("tests/saves/campaign-v1.json")));
    REQUIRE(testing::reason_of(plan) == "accepted");
    CHECK(encode(*plan) == Like("{'opens':'red','blue':{'draft':{'size':4},'wounded_lost':'once-beaten'}}"));

    testing::Host host;
    REQUIRE(host.session.open(testing::in_source("tests/saves/platoon-campaign-v1.sandtable")));
    const Value shown = host.show();
    CHECK(shown["campaign"] ==
          Like("{'turn':2,'stage':'aftermath','step':'men','holders':['red','red','blue','blue','blue']}"));
    const std::size_t steps = host.session.cursor();
    for (const std::string_view way : {"undo", "redo"}) {
        for (std::size_t step = 0; step < steps; ++step) {
            host.run(way);
        }
    }
    CHECK(host.show() == shown);
    CHECK(host.run("after") == Like("{'step':'men'}"));
}

TEST_CASE(
    "The diary tells every turn, keeps players' text as text, and has no supports that are still secret",
    "[platoon]") {
    Ladder game("'maltot'");
    game.run("platoon", "'side':'red','name':'<b>A & B</b>'");
    game.fight();
    game.run("support", "'side':'red','base':9,'items':[{'name':'PIAT team'}]");
    game.run("tally", "'side':'red','morale':9");
    game.run("tally", "'side':'red','morale':6");
    game.decide("red");
    game.go_to();
    game.run("account", "'side':'red','turn':1,'text':'We <i>held</i>.'");
    game.fight();
    game.run("support", "'side':'red','base':9,'items':[{'name':'Vickers'}]");
    const std::string diary = diary_html(game.session.view(Viewer::umpire));
    CHECK(mentions(diary, "Turn 1: Red attacks The cornfields"));
    CHECK(mentions(diary, "Turn 2: Red attacks The road"));
    CHECK(mentions(diary, "&lt;b&gt;A &amp; B&lt;/b&gt;"));
    CHECK_FALSE(mentions(diary, "<b>A & B"));
    CHECK_FALSE(mentions(diary, "Vickers"));
    CHECK(mentions(diary, "Force Morale began at 9 and ended at 6. Supports: PIAT team."));
    CHECK(mentions(diary, "We &lt;i&gt;held&lt;/i&gt;."));
    CHECK(mentions(diary, "The table: "));
    CHECK(opinion_history(*game.truth().campaign, Side::red, &Fortunes::co, &Reputation::co).size() == 2);

    const testing::ScratchFolder folder;
    REQUIRE(game.session.keep_in(folder / "game.sandtable"));
    REQUIRE(testing::run_program(
                {"story", to_text(folder / "game.sandtable"), "-o", to_text(folder / "diary.html")})
                .status == 0);
    CHECK(testing::content_of(folder / "diary.html") == diary);
}

TEST_CASE("A player's sheet is one page, however large his platoon", "[platoon]") {
    Ladder game("'maltot'");
    const int more_teams = GENERATE(0, 30);
    for (int team = 0; team < more_teams; ++team) {
        game.run("team", fmt::format("'side':'red','team':'T{}','kit':'{}'", team, std::string(200, 'w')));
        game.run("assign",
                 fmt::format("'side':'red','man':{},'to':'T{}'", 8 + team % 9 + team / 9 % 3 * 10, team));
    }
    game.fight();
    const std::string pdf = sheet_pdf(game.session.view(Viewer::red), Side::red).value();
    CHECK(pdf.starts_with("%PDF"));
    CHECK(mentions(pdf, "/Count 1\n"));
    const std::string words = testing::text_of_pdf(pdf);
    CHECK(mentions(words, "Force Morale 11 10 9 8 7 6 5 4 3 2 1 0"));
    CHECK((mentions(words, "Wounds") && mentions(words, "Shock")));
}

} // namespace

} // namespace sandtable::platoon
