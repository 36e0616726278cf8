#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

TEST_CASE("A battle begins once and needs a living man on each side", "[skirmish]") {
    Host host = two_patrols(1, 1);
    CHECK(host.refusal("end-phase") == "the battle has not begun");
    CHECK(host.refusal("af", "'left':1") == "the battle has not begun");
    CHECK(host.refusal("free-play") == "this is free play already");
    set_ce(host, "B1", 0);
    CHECK(host.refusal("begin") == "Blue has no living man on the table");
    set_ce(host, "B1", 1);
    CHECK(mentions(host.refusal("begin", "'dice':[11,1]"), "die 1 is a d10 for Red's AF"));
    CHECK(mentions(host.refusal("begin", "'dice':[1]"), "die 2 is missing, a d10 for Blue's AF"));
    CHECK(begin_battle(host) == Like("{'stage':'fighting','turn':1,'phase':1}"));
    CHECK(host.refusal("begin") == "the battle has begun already");
}

TEST_CASE("A d10 splits one AF for each living man between the phases", "[skirmish]") {
    // The example in the article: ten men a side, who throw 3 and 6.
    Host host = two_patrols();
    for (int number = 0; number < 8; ++number) {
        host.place(fmt::format("X{}", number), number < 4 ? "red" : "blue", "man", {2, 2.0 + 2 * number});
    }
    host.place("Corpse", "red", "man", {70, 2}, "'ce':0");
    host.place("Flag", "red", "token", {70, 4});
    host.place("Farmer", "neutral", "man", {70, 6});
    CHECK(begin_battle(host, "3,6") == Like("{'acting':'blue','af':6}"));
    CHECK(battle_of(host) == Like("{'red':{'af':3,'af_to_come':7},'blue':{'af':6,'af_to_come':4}}"));
    // None is used, and none is kept.
    CHECK(end_phase(host) == Like("{'phase':1,'acting':'red','af':3}"));
    CHECK(end_phase(host) == Like("{'phase':2,'acting':'blue','af':4}"));
    CHECK(end_phase(host) == Like("{'phase':2,'acting':'red','af':7}"));
    CHECK(end_phase(host, "2,1") == Like("{'turn':2,'phase':1,'acting':'red','af':2}"));
}

TEST_CASE("The die is capped at the side's AF and a side with none is passed over", "[skirmish]") {
    Host host = two_patrols();
    CHECK(begin_battle(host, "9,4") == Like("{'acting':'red','af':6}"));
    end_phase(host);
    CHECK(end_phase(host) == Like("{'phase':2,'acting':'blue','af':2}"));
    // The higher die is the one thrown, not the one capped.
    CHECK(end_phase(host, "7,8") == Like("{'turn':2,'acting':'blue','af':6}"));
    end_phase(host);
    CHECK(end_phase(host, "1,2") == Like("{'turn':3,'phase':1,'acting':'blue','af':2}"));
}

TEST_CASE("On a tie the side that acted second last turn acts first", "[skirmish]") {
    Host host = two_patrols();
    CHECK(begin_battle(host, "8,8") == Like("{'acting':'red'}"));
    for (const auto& [dice, first] :
         {std::pair("7,7", "blue"), {"9,9", "red"}, {"9,6", "red"}, {"6,6", "blue"}}) {
        end_phase(host);
        CHECK(end_phase(host, dice)["acting"] == Value(first));
    }
}

TEST_CASE("Each action costs one AF", "[skirmish]") {
    struct Row {
        std::string_view before;
        std::string_view verb;
        std::string_view fields;
    };
    for (const Row& row : std::vector<Row>{{"", "move", "'id':'R1','to':[10,38]"},
                                           {"", "fire", "'by':'R1','at':'B1','rounds':10,'dice':[100]"},
                                           {"'loaded':0", "load", "'id':'R1'"},
                                           {"", "pose", "'id':'R1','pose':'prone'"},
                                           {"", "take-out", "'id':'R1'"},
                                           {"'hand':'grenade'", "pull-pin", "'id':'R1'"},
                                           {"'hand':'pin-out'", "throw", "'by':'R1','at':[10,30]"},
                                           {"'pose':'face-down'", "roll-over", "'id':'R1'"}}) {
        CAPTURE(row.verb);
        Host host = two_patrols();
        host.run("edit", for_man("R1", row.before));
        begin_battle(host, "2,3");
        CHECK(host.refusal(row.verb, row.fields) == "R1 cannot act: it is Blue's phase");
        end_phase(host);
        host.run(row.verb, row.fields);
        CHECK(battle_of(host) == Like("{'acting':'red','af':1}"));
        CHECK(host.piece("R1") == Like("{'actions':1}"));
        host.run("undo");
        host.run("fire", one_round("R2", "B2"));
        host.run("fire", one_round("R3", "B3"));
        CHECK(host.refusal(row.verb, row.fields) == "Red has no AF left, and must end the phase");
    }
}

TEST_CASE("A man has two actions a turn or by option two a phase", "[skirmish]") {
    const bool per_phase = GENERATE(false, true);
    Host host = two_patrols(6, 6, fmt::format("'limit_is_per_phase':{}", per_phase));
    const std::string fire = one_round("R1", "B1");
    begin_battle(host, "3,1");
    host.run("fire", fire);
    host.run("fire", fire);
    CHECK(host.refusal("fire", fire) ==
          fmt::format("R1 has had his two actions this {}", per_phase ? "phase" : "turn"));
    end_phase(host);
    end_phase(host);
    if (per_phase) {
        host.run("fire", fire);
        host.run("fire", fire);
    }
    CHECK(mentions(host.refusal("fire", fire), "has had his two actions"));
    end_phase(host);
    end_phase(host, "3,1");
    host.run("fire", fire);
    CHECK(host.piece("R1")["loaded"] == Value(per_phase ? 5 : 7));
}

TEST_CASE("By option unused AF pass to the second phase but never to the next turn", "[skirmish]") {
    Host host = two_patrols(6, 6, "'af_carry_over':true");
    begin_battle(host, "4,2");
    host.run("fire", one_round("R1", "B1"));
    end_phase(host);
    CHECK(battle_of(host)["red"] == Like("{'af':0,'af_to_come':5}"));
    CHECK(end_phase(host) == Like("{'phase':2,'acting':'red','af':5}"));
    CHECK(end_phase(host) == Like("{'acting':'blue','af':6}"));
    CHECK(end_phase(host, "2,1") == Like("{'acting':'red','af':2}"));
}

TEST_CASE("A death costs its side an AF from the next turn", "[skirmish]") {
    Host host = two_patrols();
    begin_battle(host, "10,9");
    host.run("fire", one_round("R1", "B1", "1,10,10"));
    CHECK(end_phase(host) == Like("{'acting':'blue','af':6}"));
    CHECK(host.refusal("fire", one_round("B1", "R1")) == "B1 is dead");
    CHECK(end_phase(host, "9,10") == Like("{'acting':'blue','af':5}"));
}

TEST_CASE("The host can set the AF left and can lift the turn order", "[skirmish]") {
    Host host = two_patrols();
    begin_battle(host, "2,1");
    host.run("fire", one_round("R1", "B1"));
    host.run("af", "'left':4");
    CHECK(battle_of(host)["red"] == Like("{'af':4,'af_to_come':4}"));
    end_phase(host);
    CHECK(end_phase(host) == Like("{'phase':2,'acting':'red','af':4}"));
    host.run("free-play");
    CHECK(battle_of(host).is_null());
    host.run("move", "'id':'B1','to':[10,2]");
    CHECK(host.piece("B1") == Like("{'at':[10,2]}"));
}

TEST_CASE("A man who falls face up may rise in the phase after the present one", "[skirmish]") {
    Host host = two_patrols();
    begin_battle(host, "4,3");
    host.run("fire", one_round("R1", "B1", "1,5,6,85"));
    end_phase(host);
    const std::string rise = "'id':'B1','pose':'kneeling'";
    CHECK(host.refusal("pose", rise) == "B1 cannot rise until the next phase");
    end_phase(host);
    end_phase(host);
    CHECK(host.refusal("roll-over", "'id':'B1'") == "B1 is not face down");
    for (const auto& [verb, fields] : {std::pair("move", "'id':'B1','to':[10,19.5]"),
                                       {"fire", "'by':'B1','at':'R1','rounds':1"},
                                       {"load", "'id':'B1'"},
                                       {"take-out", "'id':'B1'"},
                                       {"pull-pin", "'id':'B1'"},
                                       {"throw", "'by':'B1','at':[10,30]"}}) {
        CHECK(host.refusal(verb, fields) == "B1 is knocked down and must rise first");
    }
    host.run("pose", rise);
    host.run("fire", one_round("B1", "R1"));
    CHECK(host.piece("B1") == Like("{'pose':'kneeling','actions':2}"));
}

TEST_CASE("A man who falls face down may only roll over in the next phase", "[skirmish]") {
    Host host = two_patrols();
    begin_battle(host, "4,3");
    end_phase(host);
    end_phase(host);
    // He falls in a turn's second phase, so the count runs over into the next turn.
    host.run("fire", one_round("R1", "B1", "1,5,6,86"));
    end_phase(host);
    const std::string rise = "'id':'B1','pose':'standing'";
    CHECK(host.refusal("roll-over", "'id':'B1'") == "B1 cannot roll over until the next phase");
    end_phase(host, "1,3");
    CHECK(host.refusal("pose", rise) == "B1 is face down and must roll over first");
    host.run("roll-over", "'id':'B1'");
    CHECK(host.piece("B1") == Like("{'pose':'face-up'}"));
    CHECK(host.refusal("pose", rise) == "B1 cannot rise until the next phase");
    end_phase(host);
    end_phase(host);
    host.run("pose", rise);
    CHECK(host.piece("B1") == Like("{'pose':'standing'}"));
}

TEST_CASE("At 25 CE or less a man bleeds 2 a phase once both sides have acted", "[skirmish]") {
    Host host = two_patrols();
    set_ce(host, "R1", 26);
    set_ce(host, "R2", 25);
    set_ce(host, "B1", 3);
    const auto men = [&] { return host.show()["pieces"]; };
    begin_battle(host, "4,3");
    end_phase(host);
    CHECK(men() == Like("{'R2':{'ce':25},'B1':{'ce':3}}"));
    end_phase(host);
    CHECK(men() == Like("{'R1':{'ce':26},'R2':{'ce':23},'B1':{'ce':1}}"));
    end_phase(host);
    CHECK(end_phase(host, "9,10") == Like("{'acting':'blue','af':5}"));
    CHECK(men() == Like("{'R1':{'ce':26},'R2':{'ce':21},'B1':{'ce':0}}"));
    CHECK(mentions(host.log("public"), "B1 bleeds to death"));

    // He bleeds in a phase in which nobody has any AF, too.
    end_phase(host);
    end_phase(host, "1,1");
    CHECK(men() == Like("{'R2':{'ce':17}}"));
    CHECK(battle_of(host) == Like("{'red':{'lost':8},'blue':{'lost':3}}"));
}

} // namespace
} // namespace sandtable::testing
