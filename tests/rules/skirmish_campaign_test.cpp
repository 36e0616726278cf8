#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

Host new_campaign(std::string_view options = {}) {
    Host host("skirmish");
    // No pursuit, which has tests of its own, so that a retreat leaves every man as he was.
    host.run("options", "'pursuit_chance':0");
    host.run("options", options);
    host.run("campaign");
    return host;
}

Value platoon_of(Host& host, std::string_view side) {
    return host.show()["campaign"][side];
}

/// By the number in his id.
Value roster_ce(Host& host, std::string_view side, std::size_t number) {
    return platoon_of(host, side)["men"].list()->at(number - 1)["ce"];
}

/// The first squads, R2 to R7 and B2 to B7, with red to act.
void send_usual_patrols(Host& host) {
    host.run("patrol", "'side':'red'");
    host.run("patrol", "'side':'blue'");
    begin_battle(host);
}

void amend_ce(Host& host, std::string_view side, int first, int last, int ce) {
    for (int number = first; number <= last; ++number) {
        host.run("amend",
                 fmt::format("'side':'{}','id':'{}{}','ce':{}", side, side == "red" ? 'R' : 'B', number, ce));
    }
}

Value withdraw_and_regroup(Host& host, std::string_view side, std::string_view dice = {}) {
    host.run("retreat", fmt::format("'side':'{}'", side));
    return host.run("regroup", fmt::format("'dice':[{}]", dice));
}

TEST_CASE("A platoon is an officer and three squads of six with full stores", "[skirmish]") {
    Host host = new_campaign();
    const Value platoon = platoon_of(host, GENERATE("red", "blue"));
    std::map<std::string, int> roll;
    for (const Value& man : *platoon["men"].list()) {
        ++roll[fmt::format("{} {}", *man["rank"].text(), *man["squad"].number())];
        CHECK(man["ce"] == Value(100));
    }
    CHECK(roll == decltype(roll){{"officer 0", 1},
                                 {"sergeant 1", 1},
                                 {"sergeant 2", 1},
                                 {"sergeant 3", 1},
                                 {"private 1", 5},
                                 {"private 2", 5},
                                 {"private 3", 5}});
    CHECK(platoon["stores"] == Like("{'rifles':15,'smgs':4,'revolvers':1,'rifle_rounds':400,'smg_rounds':300,"
                                    "'revolver_rounds':24,'grenades':20}"));
}

TEST_CASE("A patrol is at most six of its own living men with kit that is in store", "[skirmish]") {
    Host host = new_campaign();
    amend_ce(host, "red", 9, 9, 0);
    for (const auto& [men, reason] : std::vector<std::pair<std::string_view, std::string_view>>{
             {"{'id':'R1'},{'id':'R2'},{'id':'R3'},{'id':'R4'},{'id':'R5'},{'id':'R6'},{'id':'R7'}",
              "one to 6 men, not 7"},
             {"{'id':'B1'}", "there is no man 'B1' in Red's platoon"},
             {"{'id':'R9'}", "is dead"},
             {"{'id':'R1'},{'id':'R1'}", "is named twice"},
             {"{'id':'R1','weapon':'revolver'},{'id':'R2','weapon':'revolver'}", "2 drawn, and there are 1"},
             {"{'id':'R1','rounds':200},{'id':'R2','rounds':201}", "401 drawn, and there are 400"},
             {"{'id':'R1','grenades':21}", "too few grenades"}}) {
        CAPTURE(men);
        CHECK(mentions(host.refusal("patrol", fmt::format("'side':'red','men':[{}]", men)), reason));
    }
    // Choosing again puts the first kit back.
    host.run("patrol", "'side':'red'");
    CHECK(host.run("patrol", "'side':'red','men':[{'id':'R1','weapon':'revolver','rounds':24,'grenades':20},"
                             "{'id':'R8','rounds':7}]")["stores"] ==
          Like("{'rifles':14,'smgs':4,'revolvers':0,'rifle_rounds':393,'smg_rounds':300,'revolver_rounds':0,"
               "'grenades':0}"));
    CHECK(keys(host.show()["pieces"]) == "R1 R8");
    CHECK(host.piece("R1") == Like("{'rank':'officer','loaded':6,'spare':18,'grenades':20}"));
    CHECK(host.piece("R8") == Like("{'rank':'sergeant','loaded':7,'spare':0}"));
}

TEST_CASE("A campaign's steps come only in their order", "[skirmish]") {
    Host host("skirmish");
    CHECK(host.refusal("regroup") == "there is no campaign");
    CHECK(mentions(host.refusal("patrol", "'side':'red'"), "before each battle of a campaign"));
    host.run("campaign");
    host.run("patrol", "'side':'red'");
    CHECK(host.refusal("begin") == "both patrols must be chosen first");
    CHECK(mentions(host.refusal("deployment", "'fresh':true"), "when both patrols are chosen"));
    send_usual_patrols(host);
    CHECK(mentions(host.refusal("patrol", "'side':'red'"), "before each battle"));
    CHECK(host.refusal("regroup") == "the battle is not over");
    CHECK(host.refusal("free-play") == "a campaign's battles cannot be played without turns");
    CHECK(mentions(host.refusal("campaign"), "under way"));
    CHECK(mentions(host.refusal("remove", "'id':'R2'"), "stays on the table"));
    host.run("retreat", "'side':'red'");
    CHECK(host.refusal("begin") == "the battle is over");
    host.run("regroup");
    CHECK(host.refusal("regroup") == "the battle is not over");
}

TEST_CASE("Survivors return their kit and the dead's is lost", "[skirmish]") {
    Host host = new_campaign();
    send_usual_patrols(host);
    host.run("fire", "'by':'R3','at':'B2','rounds':7,'dice':[1,10,10]");
    host.run("edit", "'id':'R4','hand':'pin-out','at':[30,30]");
    host.run("throw", "'by':'R4','at':[30,20]");
    host.run("retreat", "'side':'blue'");
    CHECK(mentions(host.refusal("remove", "'id':'B2'"), "to count as a loss"));
    host.run("regroup");
    CHECK(platoon_of(host, "red")["stores"] ==
          Like("{'rifles':15,'smgs':4,'rifle_rounds':393,'smg_rounds':300,'grenades':19}"));
    CHECK(platoon_of(host, "blue")["stores"] ==
          Like("{'rifles':15,'smgs':3,'rifle_rounds':400,'smg_rounds':236,'grenades':20}"));
    CHECK(host.show()["campaign"]["battles"] == Like("[{'winner':'red','ce':{'red':1900,'blue':1800}}]"));
}

TEST_CASE("The usual kit shrinks to what is in store", "[skirmish]") {
    Host host = new_campaign();
    host.run("amend", "'side':'red','stores':{'smgs':0,'rifle_rounds':30,'grenades':1}");
    const Value reply = host.run("patrol", "'side':'red'");
    CHECK(reply["men"] == Like("[{'weapon':'rifle','rounds':5,'grenades':0},{'rounds':5,'grenades':1},"
                               "{'rounds':5},{'weapon':'rifle','rounds':5},{'rounds':5},{'rounds':5}]"));
    CHECK(reply["stores"] == Like("{'rifles':9,'rifle_rounds':0,'grenades':0}"));
}

TEST_CASE("Kit returned to the fullest stores can still be read back", "[skirmish]") {
    Host host = new_campaign();
    send_usual_patrols(host);
    CHECK(mentions(host.refusal("amend", "'side':'red','stores':{'grenades':100000000}"), "must be at most"));
    host.run("amend", "'side':'red','stores':{'grenades':1000000}");
    withdraw_and_regroup(host, "red");
    host.run("undo");
    host.run("redo");
    CHECK(platoon_of(host, "red")["stores"] == Like("{'grenades':1000004}"));
}

TEST_CASE("The winner's survivors fight again with their wounds and the loser picks anew", "[skirmish]") {
    Host host = new_campaign("'winner_fills_up':false");
    send_usual_patrols(host);
    set_ce(host, "B2", 0);
    set_ce(host, "B3", 12);
    set_ce(host, "R2", 60);
    // Retreating on purpose traps them.
    withdraw_and_regroup(host, "red");
    const std::string four = "{'id':'B4','weapon':'smg','rounds':99},{'id':'B5'},{'id':'B6'},{'id':'B7'}";
    for (const std::string_view more : {"", ",{'id':'B8'}", ",{'id':'B3'},{'id':'B8'}"}) {
        CHECK(mentions(host.refusal("patrol", fmt::format("'side':'blue','men':[{}{}]", four, more)),
                       "the survivors of that patrol fight this one"));
    }
    host.run("patrol", fmt::format("'side':'blue','men':[{},{{'id':'B3'}}]", four));
    CHECK(host.piece("B4") == Like("{'weapon':'smg','loaded':32,'spare':67}"));
    host.run("patrol", "'side':'blue'");
    host.run("patrol", "'side':'red','men':[{'id':'R2'},{'id':'R19'}]");
    begin_battle(host);
    CHECK(keys(host.show()["pieces"]) == "B3 B4 B5 B6 B7 R2 R19");
    CHECK(battle_of(host) ==
          Like("{'turn':1,'red':{'ce':160,'lost':0},'blue':{'ce':412,'lost':0,'breaks_at':124}}"));
}

TEST_CASE("By option the winner replaces his dead, but his survivors still stay on", "[skirmish]") {
    const bool fills_up = GENERATE(false, true);
    Host host = new_campaign(fmt::format("'winner_fills_up':{}", fills_up));
    send_usual_patrols(host);
    set_ce(host, "B2", 0);
    set_ce(host, "B3", 40);
    withdraw_and_regroup(host, "red");
    const auto with = [](std::string_view more) {
        return fmt::format("'side':'blue','men':[{},{}]", "{'id':'B4'},{'id':'B5'},{'id':'B6'},{'id':'B7'}",
                           more);
    };
    const std::string without_the_wounded = host.refusal("patrol", with("{'id':'B8'},{'id':'B9'}"));
    CHECK(mentions(without_the_wounded, "the survivors of that patrol fight this one"));
    CHECK(mentions(without_the_wounded, "and no others") == !fills_up);
    CHECK(mentions(host.refusal("patrol", with("{'id':'B3'},{'id':'B8'},{'id':'B9'}")), "not 7"));
    if (fills_up) {
        host.run("patrol", with("{'id':'B3'},{'id':'B8'}"));
        CHECK(keys(host.show()["pieces"]) == "B4 B5 B6 B7 B3 B8");
    } else {
        CHECK(mentions(host.refusal("patrol", with("{'id':'B3'},{'id':'B8'}")), "and no others"));
    }
}

TEST_CASE("Only a living man who sits a battle out regains CE", "[skirmish]") {
    const int recovery = GENERATE(3, 10);
    Host host = new_campaign(recovery == 3 ? "" : "'recovery':10");
    amend_ce(host, "red", 17, 17, 98);
    amend_ce(host, "red", 18, 18, 5);
    amend_ce(host, "red", 19, 19, 0);
    send_usual_patrols(host);
    set_ce(host, "R2", 36);
    withdraw_and_regroup(host, "red");
    CHECK(roster_ce(host, "red", 2) == Value(36));
    CHECK(roster_ce(host, "red", 17) == Value(100));
    CHECK(roster_ce(host, "red", 18) == Value(5 + recovery));
    CHECK(roster_ce(host, "red", 19) == Value(0));
    send_usual_patrols(host);
    withdraw_and_regroup(host, "red");
    CHECK(roster_ce(host, "red", 2) == Value(36 + recovery));
}

TEST_CASE("A side with no man at 50 CE has lost whoever won the battle", "[skirmish]") {
    struct Row {
        int red_best;
        int blue_best;
        std::string_view dice;
        Value winner;
    };
    for (const Row& row : std::vector<Row>{{50, 50, "", {}},
                                           {49, 50, "", "blue"},
                                           {50, 49, "", "red"},
                                           {48, 49, "", "blue"},
                                           {49, 48, "", "red"},
                                           {49, 49, "2,3", "blue"},
                                           {49, 49, "3,2", "red"}}) {
        CAPTURE(row.red_best, row.blue_best, row.dice);
        Host host = new_campaign();
        amend_ce(host, "red", 1, 19, 40);
        amend_ce(host, "blue", 1, 19, 40);
        send_usual_patrols(host);
        set_ce(host, "R2", row.red_best);
        set_ce(host, "B2", row.blue_best);
        CHECK(withdraw_and_regroup(host, "blue", row.dice)["winner"] == row.winner);
        CHECK(battle_of(host)["stage"] == Value(row.winner.is_null() ? "muster" : "over"));
    }
}

TEST_CASE("A side may concede at the muster or in a battle", "[skirmish]") {
    const bool in_battle = GENERATE(false, true);
    Host host = new_campaign();
    host.run("patrol", "'side':'red'");
    if (in_battle) {
        send_usual_patrols(host);
    }
    const Value reply = host.run("concede", "'side':'red'");
    CHECK(reply["winner"] == Value("blue"));
    CHECK(reply["battles"] == Value(in_battle ? 1 : 0));
    CHECK(platoon_of(host, "red")["stores"] == Like("{'rifles':15,'rifle_rounds':400,'grenades':20}"));
    CHECK(mentions(host.log("public"), "Blue wins the campaign: Red concedes"));
    CHECK(host.refusal("concede", "'side':'blue'") == "the campaign is over");
    CHECK(host.refusal("regroup") == "the campaign is over");
}

} // namespace
} // namespace sandtable::testing
