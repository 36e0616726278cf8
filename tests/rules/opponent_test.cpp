#include "rules/skirmish/opponent/opponent.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

// Small positions in which the right thing to do is plain.

namespace sandtable::skirmish {
namespace {

using namespace testing;

/// Able, red, is at the bottom of a bare table, and Dorn, blue, 20" above him.
struct Duel : Host {
    explicit Duel(std::string_view able = {}, std::string_view dorn = {}) : Host("skirmish") {
        place("Able", "red", "man", {20.5, 30.5}, able);
        place("Dorn", "blue", "man", {20.5, 10.5}, dorn);
    }

    void line(std::string_view kind, std::string_view points) {
        run("terrain", fmt::format("'kind':'{}','points':[{}]", kind, points));
    }

    /// Far off, so that no one hit can break Blue and end the battle.
    void add_blue_reserves() {
        for (const int x : {55, 60, 65, 70}) {
            place(fmt::format("B{}", x), "blue", "man", {x, 2}, "'pose':'prone'");
        }
    }

    /// Red acts first, with all its AF.
    void begin() { run("begin", "'dice':[10,1]"); }

    Decision advice(Level level) const { return decide(session.view(Viewer::red), Side::red, level); }

    Value::List phase(Level level) {
        return *run("computer", fmt::format("'side':'red','level':'{}'", name_of(level)))["commands"].list();
    }
};

#define THINKING_LEVELS GENERATE(Level::greedy, Level::strong)
#define ALL_LEVELS GENERATE(Level::random, Level::greedy, Level::strong)

TEST_CASE("The computer does the same with and without a man whom it cannot see", "[opponent]") {
    const Level level = ALL_LEVELS;
    const bool fog = GENERATE(false, true);
    const bool begun = GENERATE(false, true);
    const auto play = [&](bool with_him) {
        Duel duel("'grenades':1");
        duel.run("options", fmt::format("'fog':{}", fog));
        duel.line("wall", "[28,20],[28,48]");
        duel.add_blue_reserves();
        if (with_him) {
            duel.place("Lurker", "blue", "man", {34, 32}, fog ? "" : "'hidden':true");
        }
        if (begun) {
            duel.begin();
        }
        return duel.phase(level);
    };
    CHECK(Value(play(true)) == Value(play(false)));
}

TEST_CASE("The computer does the same whatever ammunition the enemy has", "[opponent]") {
    const Level level = ALL_LEVELS;
    const auto advice = [&](std::string_view kit) {
        Duel duel("'grenades':1", kit);
        duel.begin();
        return explained(duel.advice(level));
    };
    CHECK(advice("'loaded':0,'spare':0,'grenades':0") == advice("'loaded':10,'spare':40,'grenades':5"));
}

TEST_CASE("A last man who is walled in with no ammunition passes", "[opponent]") {
    Duel duel("'loaded':0");
    duel.line("wall", "[19,29],[22,29],[22,32],[19,32],[19,29]");
    duel.begin();
    const Value::List commands = duel.phase(ALL_LEVELS);
    CHECK(commands.back() == Like("{'do':'end-phase'}"));
    CHECK(commands.size() <= 2);
}

TEST_CASE("In free play the computer has an AF a man, and leaves it free play", "[opponent]") {
    Duel duel;
    duel.place("Baker", "red", "man", {30.5, 30.5});
    duel.place("Carter", "red", "man", {40.5, 30.5});
    duel.place("Eckert", "blue", "man", {30.5, 10.5});
    const Value::List commands = duel.phase(ALL_LEVELS);
    CHECK(commands.size() == 3);
    CHECK(std::ranges::count(commands, commands[0]["by"], [](const Value& each) { return each["by"]; }) <=
          (commands[0]["by"].is_null() ? 3 : 2));
    CHECK(duel.session.view(Viewer::umpire).as<State>().battle.stage == Stage::free_play);
}

TEST_CASE("Out of turn the computer is refused, and told whose phase it is", "[opponent]") {
    Duel duel;
    duel.begin();
    CHECK(mentions(duel.refusal("computer", "'side':'blue'"), "it is Red's phase"));
    duel.run("retreat", "'side':'red'");
    CHECK(mentions(duel.refusal("computer", "'side':'blue'"), "the battle is over"));
}

TEST_CASE("It takes the better shot, and says why", "[opponent]") {
    Duel duel;
    duel.line("hedge", "[17,11.5],[24,11.5]");
    duel.place("Eckert", "blue", "man", {30.5, 12.5});
    duel.begin();
    const Decision decision = duel.advice(THINKING_LEVELS);
    CHECK(decision.command == Like("{'do':'fire','by':'Able','at':'Eckert'}"));
    CHECK(mentions(decision.what, "Able fires"));
    CHECK(mentions(decision.why, "Eckert is standing in the open"));
    CHECK(mentions(decision.why, "%"));
}

TEST_CASE("It gives no chance away while ranges are guessed", "[opponent]") {
    Duel duel;
    duel.run("options", "'by_eye':true");
    duel.begin();
    const Decision decision = duel.advice(THINKING_LEVELS);
    CHECK(decision.command == Like("{'do':'fire'}"));
    CHECK(decision.why.find_first_of("%\"") == std::string::npos);
}

TEST_CASE("It concentrates on the man who is nearer to falling", "[opponent]") {
    Duel duel({}, "'ce':100");
    duel.place("Eckert", "blue", "man", {23.5, 10.5}, "'ce':30");
    for (const int x : {50, 55, 60, 65, 70}) {
        duel.place(fmt::format("R{}", x), "red", "man", {x, 46}, "'loaded':0");
        duel.place(fmt::format("B{}", x), "blue", "man", {x, 2}, "'pose':'prone'");
    }
    duel.begin();
    CHECK(duel.advice(THINKING_LEVELS).command == Like("{'do':'fire','at':'Eckert'}"));
}

TEST_CASE("It loads when empty", "[opponent]") {
    Duel duel("'loaded':0,'spare':10,'pose':'prone'");
    duel.begin();
    CHECK(duel.advice(THINKING_LEVELS).command == Like("{'do':'load'}"));
}

TEST_CASE("A man who has no more to fire takes cover", "[opponent]") {
    Duel duel("'loaded':0");
    duel.line("wall", "[21.5,28],[26,28]");
    duel.begin();
    const Decision decision = duel.advice(THINKING_LEVELS);
    duel.session.run(decision.command).value();
    CHECK(duel.run("measure", "'from':'Dorn','to':'Able'")["sight"] == Value("blocked"));
    CHECK(decision.why == "he is hidden from Dorn by the wall");
}

TEST_CASE("Strong goes round cover when that pays", "[opponent]") {
    Duel duel("'weapon':'smg','spare':50");
    duel.run("move", "'id':'Able','to':[20.5,44.5]");
    duel.run("options", "'hedges_block':0");
    duel.line("hedge", "[15,11.5],[20.55,11.5]");
    for (const int x : {2, 4, 6, 8, 10}) {
        duel.place(fmt::format("R{}", x), "red", "man", {x + 60, 46}, "'loaded':0");
    }
    duel.line("wall", "[58,40],[72,40]");
    duel.line("wall", "[58,40],[58,48]");
    duel.line("hedge", "[18,43.5],[26,43.5]");
    duel.begin();
    duel.phase(Level::strong);
    CHECK(mentions(duel.log("blue"), "Dorn is standing in the open"));
    CHECK(mentions(duel.log("blue"), "he gets round Dorn's cover"));
}

TEST_CASE("It goes through the three steps of a grenade at a man behind a wall", "[opponent]") {
    const Level level = THINKING_LEVELS;
    Duel duel("'grenades':1");
    duel.run("move", "'id':'Dorn','to':[20.5,17.5]");
    duel.line("wall", "[0,29.5],[72,29.5]");
    duel.begin();
    // He has one AF a turn, and may spend a turn or two on getting nearer.
    std::string steps;
    for (int turn = 1; turn <= 5; ++turn) {
        const std::string step = *duel.phase(level).front()["do"].text();
        steps += step == "move" ? "" : step + ";";
        if (step == "throw") {
            break;
        }
        duel.run("end-phase", "'dice':[10,1]");
    }
    CHECK(steps == "take-out;pull-pin;throw;");
}

TEST_CASE("It will not throw where a friend could be hurt", "[opponent]") {
    const Level level = THINKING_LEVELS;
    const auto throws_with_friend_at = [&](Point at) {
        Duel duel("'grenades':1,'hand':'pin-out','loaded':0");
        duel.place("Baker", "red", "man", at, "'loaded':0,'pose':'face-down'");
        duel.begin();
        duel.run("af", "'left':1");
        const Value command = duel.advice(level).command;
        return command["do"] == Value("throw") && command["at"] == json("[20.5,10.5]");
    };
    CHECK(throws_with_friend_at({40.5, 10.5}));
    CHECK_FALSE(throws_with_friend_at({22.5, 10.5}));
    // Only a long throw would reach him.
    CHECK_FALSE(throws_with_friend_at({20.5, 2.5}));
}

TEST_CASE("It gets away from a dropped grenade", "[opponent]") {
    Duel duel;
    duel.place("Baker", "red", "man", {21.5, 30.5}, "'grenades':1,'hand':'pin-out','pose':'face-down'");
    duel.add_blue_reserves();
    duel.begin();
    duel.run("af", "'left':1");
    const Decision decision = duel.advice(THINKING_LEVELS);
    CHECK(decision.command == Like("{'do':'move','id':'Able'}"));
    CHECK(mentions(decision.why, "live grenade"));
}

/// A campaign in which red's first squad is on the table against blue's.
struct Campaigning : Host {
    Campaigning() : Host("skirmish") { run("campaign"); }

    void hurt(std::string_view side, int first, int last, int ce) {
        for (int man = first; man <= last; ++man) {
            run("amend",
                fmt::format("'side':'{}','id':'{}{}','ce':{}", side, side == "red" ? 'R' : 'B', man, ce));
        }
    }

    void begin() {
        run("patrol", "'side':'red'");
        run("patrol", "'side':'blue'");
        run("begin", "'dice':[10,1]");
    }

    Decision advice(Level level) const { return decide(session.view(Viewer::red), Side::red, level); }
};

TEST_CASE("In a campaign it rests its wounded, and keeps most of its stores at home", "[opponent]") {
    Campaigning campaign;
    campaign.hurt("red", 2, 7, 70);
    const Value reply = campaign.session.run(campaign.advice(THINKING_LEVELS).command).value();
    const View view = campaign.session.view(Viewer::red);
    CHECK(strength_of(view.as<State>(), Side::red).ce == 600);
    CHECK(*reply["stores"]["grenades"].number() >= 15);
    CHECK(*reply["stores"]["rifle_rounds"].number() >= 300);
}

TEST_CASE("It sends a winning patrol out again, and replaces its dead if the option allows", "[opponent]") {
    const bool fills_up = GENERATE(false, true);
    Campaigning campaign;
    campaign.run("options", fmt::format("'winner_fills_up':{}", fills_up));
    campaign.begin();
    campaign.run("edit", "'id':'R2','ce':0");
    campaign.run("edit", "'id':'R3','ce':40");
    campaign.run("retreat", "'side':'blue'");
    campaign.run("regroup");
    campaign.session.run(campaign.advice(THINKING_LEVELS).command).value();
    const View view = campaign.session.view(Viewer::red);
    CHECK(strength_of(view.as<State>(), Side::red).ce == (fills_up ? 540 : 440));
}

TEST_CASE("In a campaign it hoards its rounds when they run short", "[opponent]") {
    Campaigning campaign;
    campaign.run("amend", "'side':'red','stores':{'rifle_rounds':60,'smg_rounds':5}");
    campaign.hurt("blue", 1, 19, 50);
    campaign.begin();
    const Value reply =
        campaign.run("computer", fmt::format("'side':'red','level':'{}'", name_of(THINKING_LEVELS)));
    int shots = 0;
    for (const Value& command : *reply["commands"].list()) {
        if (command["do"] == Value("fire")) {
            ++shots;
            CHECK(*command["rounds"].number() == 1);
        }
    }
    CHECK(shots > 0);
}

TEST_CASE("It retreats to trap a battered winner, if it has fresher men to send", "[opponent]") {
    const Level level = THINKING_LEVELS;
    const auto last_word = [&](int reserves_ce) {
        Campaigning campaign;
        campaign.begin();
        campaign.hurt("red", 2, 7, 55);
        campaign.hurt("blue", 2, 7, 60);
        campaign.hurt("red", 8, 19, reserves_ce);
        campaign.run("af", "'left':0");
        return campaign.advice(level);
    };
    CHECK(last_word(100).command == Like("{'do':'retreat','side':'red'}"));
    CHECK(mentions(last_word(100).why, "battered"));
    CHECK(last_word(70).command == Like("{'do':'end-phase'}"));
}

TEST_CASE("Before it retreats it spends its AF, and it says why before the result is given", "[opponent]") {
    Campaigning campaign;
    campaign.begin();
    campaign.hurt("red", 2, 7, 52);
    campaign.hurt("blue", 2, 7, 66);
    campaign.run("options", "'wound_die':2");
    const Value reply =
        campaign.run("computer", fmt::format("'side':'red','level':'{}'", name_of(THINKING_LEVELS)));
    const Value::List& commands = *reply["commands"].list();
    CHECK(commands.size() > 1);
    CHECK(commands.back() == Like("{'do':'retreat'}"));
    const std::string log = campaign.log("blue");
    CHECK(log.find("fresher") < log.find("holds the field"));
}

TEST_CASE("It concedes a campaign when it has nothing left to fight with", "[opponent]") {
    Campaigning campaign;
    campaign.run("amend",
                 "'side':'red','stores':{'rifle_rounds':0,'smg_rounds':0,'revolver_rounds':0,'grenades':0}");
    const Decision decision = campaign.advice(ALL_LEVELS);
    CHECK(decision.command == Like("{'do':'concede','side':'red'}"));
    campaign.session.run(explained(decision)).value();
    CHECK(mentions(campaign.log("blue"), "nothing left to fight with"));
}

} // namespace
} // namespace sandtable::skirmish
