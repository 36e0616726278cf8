#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

/// Blue's six men start with this much between them, and red acts.
Host against_ce(int total, std::string_view options = {}) {
    Host host = two_patrols(6, 6, options);
    for (int number = 1; number <= 6; ++number) {
        set_ce(host, fmt::format("B{}", number), total / 6 + (number == 6 ? total % 6 : 0));
    }
    begin_battle(host, "10,9");
    return host;
}

/// Takes CE from a side's men, last man first, with no wound.
void drain_ce(Host& host, char side, int loss) {
    for (int number = 6; loss > 0; --number) {
        const std::string id = fmt::format("{}{}", side, number);
        const int ce = static_cast<int>(*host.piece(id)["ce"].number());
        set_ce(host, id, std::max(0, ce - loss));
        loss -= ce;
    }
}

/// Both sides pass, in a turn whose AF are all for the first phase.
Value pass_turn(Host& host, std::string_view dice = "10,9") {
    end_phase(host);
    return end_phase(host, dice);
}

TEST_CASE("A patrol breaks at the action that reaches its share of loss", "[skirmish]") {
    for (const auto& [start, limit] : {std::pair(600, 300), {510, 204}, {420, 126}, {310, 93}, {311, 94}}) {
        CAPTURE(start);
        Host host = against_ce(start);
        CHECK(battle_of(host)["blue"]["breaks_at"] == Value(limit));
        drain_ce(host, 'B', limit - 2);
        host.run("fire", one_round("R1", "B1", "1,1,1,1"));
        CHECK(battle_of(host) == Like("{'stage':'fighting','winner':null}"));
        host.run("fire", one_round("R1", "B1", "1,1,1,1"));
        CHECK(battle_of(host) == Like("{'stage':'over','winner':'red','ending':'broke'}"));
        CHECK(host.refusal("fire", one_round("R2", "B2")) == "the battle is over");
        CHECK(host.refusal("end-phase") == "the battle is over");
    }
}

TEST_CASE("Damage past 0 CE is no loss and the dead stay to be counted", "[skirmish]") {
    Host host = against_ce(420);
    host.run("fire", one_round("R1", "B1", "1,10,10"));
    CHECK(host.refusal("remove", "'id':'B1'") == "B1 is dead, and stays on the table to count as a loss");
    CHECK(battle_of(host)["blue"] == Like("{'ce':350,'lost':70}"));
    host.run("remove", "'id':'B2'");
    CHECK(battle_of(host)["blue"] == Like("{'ce':280,'lost':70,'breaks_at':105}"));
}

TEST_CASE("Bleeding can break a patrol", "[skirmish]") {
    Host host = against_ce(600);
    drain_ce(host, 'B', 296);
    set_ce(host, "B4", 6);
    set_ce(host, "B3", 98);
    CHECK(pass_turn(host, "") == Like("{'stage':'over','winner':'red','ending':'broke'}"));
    CHECK(battle_of(host)["blue"] == Like("{'lost':300}"));
}

TEST_CASE("Nerve is tested past two thirds of the loss in a turn with a fresh wound", "[skirmish]") {
    struct Row {
        int lost;
        std::string_view edit;
        std::string_view options;
        /// The highest d100 that holds; 0 for no test.
        int holds;
    };
    // 399 of 600 is 66.5%.
    for (const Row& row : std::vector<Row>{{200, "'id':'B2'", "", 0},
                                           {201, "'id':'B2'", "", 66},
                                           {224, "'id':'B2'", "", 62},
                                           {201, "'id':'B2','rank':'sergeant'", "", 71},
                                           {201, "'id':'B2','rank':'officer'", "'leader_bonus':20", 86},
                                           {201, "'id':'B6','rank':'officer'", "", 66},
                                           {201, "'id':'R2','rank':'officer'", "", 66},
                                           {201, "'id':'B2'", "'nerve_tests':false", 0}}) {
        CAPTURE(row.lost, row.edit, row.options);
        Host host = against_ce(600, row.options);
        host.run("edit", row.edit);
        drain_ce(host, 'B', row.lost - 50);
        host.run("fire", one_round("R1", "B1", "1,5,10,1"));
        end_phase(host);
        if (row.holds > 0) {
            CHECK(end_phase(host, std::to_string(row.holds + 1)) ==
                  Like("{'winner':'red','ending':'lost-nerve'}"));
            host.run("undo");
        }
        CHECK(end_phase(host, row.holds > 0 ? fmt::format("{},10,9", row.holds) : "10,9") ==
              Like("{'turn':2}"));
        // A wound to the enemy brings no test.
        end_phase(host);
        host.run("fire", one_round("B2", "R2", "1,1,1,1"));
        CHECK(end_phase(host, "10,9") == Like("{'turn':3}"));
    }
}

TEST_CASE("Bleeding is not a fresh wound", "[skirmish]") {
    Host host = against_ce(600);
    drain_ce(host, 'B', 199);
    set_ce(host, "B1", 20);
    CHECK(pass_turn(host) == Like("{'turn':2}"));
    CHECK(battle_of(host)["blue"] == Like("{'lost':284}"));
}

TEST_CASE("If both lose their nerve the side with more CE stays", "[skirmish]") {
    Host host = against_ce(600);
    drain_ce(host, 'R', 210);
    drain_ce(host, 'B', 200);
    host.run("fire", one_round("R1", "B1", "1,1,1,1"));
    end_phase(host);
    host.run("fire", one_round("B1", "R1", "1,1,1,1"));
    // Red rolls first, and holds on 64; blue holds on 66.
    CHECK(end_phase(host, "64,67") == Like("{'winner':'red'}"));
    host.run("undo");
    CHECK(end_phase(host, "65,67") == Like("{'winner':'blue','ending':'lost-nerve'}"));
}

TEST_CASE("If both break at once more CE holds the field and then a roll-off", "[skirmish]") {
    struct Row {
        int red_ce;
        int blue_ce;
        std::string_view roll_off;
        std::string_view winner;
    };
    for (const Row& row : std::vector<Row>{{100, 99, "", "red"},
                                           {99, 100, "", "blue"},
                                           {100, 100, ",7,3", "red"},
                                           {100, 100, ",3,7", "blue"},
                                           {100, 100, ",10,10,5", "red"},
                                           {100, 100, ",4,4,6", "blue"}}) {
        CAPTURE(row.red_ce, row.blue_ce, row.roll_off);
        Host host = two_patrols(1, 1);
        set_ce(host, "R1", row.red_ce);
        set_ce(host, "B1", row.blue_ce);
        host.run("move", "'id':'R1','to':[13,19]");
        begin_battle(host);
        host.run("burst", fmt::format("'at':[11.5,19],'dice':[1,1{}]", row.roll_off));
        CHECK(battle_of(host)["winner"] == Value(row.winner));
    }
}

TEST_CASE("After ten turns with no wound the side farther from the centre retreats", "[skirmish]") {
    Host host = against_ce(600);
    // The dead hold no ground.
    host.run("edit", "'id':'R6','at':[36,24],'ce':0");
    pass_turn(host);
    host.run("fire", one_round("R1", "B1", "1,1,1,1"));
    for (int turn = 2; turn < 12; ++turn) {
        REQUIRE(pass_turn(host)["turn"] == Value(turn + 1));
    }
    CHECK(pass_turn(host, "") == Like("{'winner':'blue','ending':'stalemate'}"));
}

TEST_CASE("A tied stalemate goes to more CE and then to a roll-off", "[skirmish]") {
    Host host = two_patrols(1, 1, "'stalemate_turns':1");
    host.run("move", "'id':'R1','to':[10,29]");
    begin_battle(host);
    end_phase(host);
    CHECK(end_phase(host, "2,9") == Like("{'winner':'blue','ending':'stalemate'}"));
    host.run("undo");
    set_ce(host, "B1", 99);
    CHECK(end_phase(host) == Like("{'winner':'red','ending':'stalemate'}"));
}

TEST_CASE("A battle ends even if the host has cleared the table", "[skirmish]") {
    Host host = two_patrols(1, 1);
    begin_battle(host);
    host.run("remove", "'id':'R1'");
    host.run("remove", "'id':'B1'");
    CHECK(host.run("end-phase") == Like("{'ending':'stalemate'}"));
}

TEST_CASE("A side may retreat in either side's phase", "[skirmish]") {
    Host host = two_patrols();
    CHECK(host.refusal("retreat", "'side':'red'") == "the battle has not begun");
    begin_battle(host);
    CHECK(host.refusal("retreat", "'side':'neutral'") == "'side' must be red or blue");
    CHECK(host.run("retreat", "'side':'red'") == Like("{'winner':'blue'}"));
    host.run("undo");
    host.run("retreat", "'side':'blue'");
    CHECK(battle_of(host) == Like("{'stage':'over','winner':'red','ending':'retreated'}"));
    CHECK(host.refusal("retreat", "'side':'red'") == "the battle is over");
}

} // namespace
} // namespace sandtable::testing
