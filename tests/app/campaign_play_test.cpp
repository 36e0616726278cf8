#include "engine/data/json.hpp"
#include "tests/support/campaign_audit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

/// Gives orders for both sides at random. Most suit the moment, and many are against the rules.
class Blunderer {
public:
    explicit Blunderer(std::uint64_t seed) : dice_(Seed(seed)) {}

    int below(std::size_t limit) { return dice_.roll({"", static_cast<int>(limit)}) - 1; }

    Value command(const Value& shown) {
        const Value& battle = shown["battle"];
        const std::string stage =
            below(25) == 0 ? any({"muster", "deployment", "over"}) : *battle["stage"].text();
        std::string order = "'regroup'";
        if (stage == "fighting") {
            order = in_battle(shown);
        } else if (stage == "muster") {
            order = at_muster(shown);
        } else if (stage == "deployment") {
            order =
                any({"'begin'", "'field','map':'hamlet'", "'field','map':'hedgerows'",
                     fmt::format("'field','seed':{}", below(1000)), at_muster(shown), action(shown, "red")});
        }
        return json("{'do':" + order + "}");
    }

private:
    std::string any(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    std::string at_muster(const Value& shown) {
        const std::string side = any({"red", "blue"});
        // With no ammunition left, nothing else would end it.
        if (shown["campaign"]["battles"].list()->size() >= 40 &&
            shown["battle"]["stage"] == Value("muster")) {
            return fmt::format("'concede','side':'{}'", side);
        }
        std::string men;
        for (int count = below(2) * below(8); count > 0; --count) {
            const int number = 1 + below(19);
            const std::string weapon = any({"rifle", "rifle", "rifle", "smg", "revolver"});
            const int rounds = below(25);
            men += fmt::format("{{'id':'{}{}','weapon':'{}','rounds':{},'grenades':{}}}{}",
                               side == "red" ? 'R' : 'B', number, weapon, rounds, below(3),
                               count > 1 ? "," : "");
        }
        return fmt::format("'patrol','side':'{}','men':[{}]", side, men);
    }

    std::string in_battle(const Value& shown) {
        const std::string& side = *shown["battle"]["acting"].text();
        if (below(500) == 0) {
            return fmt::format("'retreat','side':'{}'", side);
        }
        return below(shown["battle"]["af"] == Value(0) ? 2 : 12) == 0 ? "'end-phase'" : action(shown, side);
    }

    /// Nearly always a living man of that side or of the other; null if the table is empty.
    Value someone(const Value& shown, std::string_view side, bool is_own) {
        Value::List men;
        const bool anyone = below(12) == 0;
        for (const auto& [id, man] : *shown["pieces"].object()) {
            if (anyone || ((man["side"] == Value(side)) == is_own && man["ce"] != Value(0))) {
                men.push_back(man);
            }
        }
        return men.empty() ? Value() : men[below(men.size())];
    }

    std::string near(Point point) {
        const double x = point.x + (below(21) - 10) / 10.0;
        return fmt::format("[{},{}]", x, point.y + (below(21) - 10) / 10.0);
    }

    std::string action(const Value& shown, std::string_view side) {
        const Value man = someone(shown, side, true);
        const Value foe = someone(shown, side, false);
        if (man.is_null() || foe.is_null()) {
            return "'end-phase'";
        }
        const std::string& id = *man["id"].text();
        const Point from = decode<Point>(man["at"]).value();
        const Point towards = decode<Point>(foe["at"]).value();
        const std::string fire =
            fmt::format("'fire','by':'{}','at':'{}','rounds':{}", id, *foe["id"].text(), 1 + below(3));
        const std::string move =
            fmt::format("'move','id':'{}','to':{}", id, near(from + heading(bearing(from, towards)) * 2.2));
        const std::map<std::string, std::string> with_grenade{
            {"empty", fmt::format("'take-out','id':'{}'", id)},
            {"grenade", fmt::format("'pull-pin','id':'{}'", id)},
            {"pin-out", fmt::format("'throw','by':'{}','at':{}", id, near(towards))}};
        const std::string& grenade = with_grenade.at(*man["hand"].text());
        const std::string pose = fmt::format("'pose','id':'{}','pose':'{}'", id,
                                             any({"standing", "standing", "kneeling", "prone"}));
        if (man["pose"] != Value("standing") && below(2) == 0) {
            return man["pose"] == Value("face-down") ? fmt::format("'roll-over','id':'{}'", id) : pose;
        }
        return any({fire, fire, fire, fire + ",'sight':'cover'", move, move, move, grenade, grenade, pose,
                    fmt::format("'load','id':'{}'", id)});
    }

    SeededDice dice_;
};

void check_undo_and_redo(Host& host, const Value& before, const Value& after) {
    host.run("undo");
    REQUIRE(host.show() == before);
    host.run("redo");
    REQUIRE(host.show() == after);
}

/// The game as it is read back from a save, once it has shown that it goes on just as the original would.
Host saved_and_loaded(Host& host) {
    const ScratchFolder folder;
    Host loaded;
    REQUIRE(reason_of(host.session.keep_in(folder / "game")) == "accepted");
    REQUIRE(reason_of(loaded.session.open(folder / "game")) == "accepted");
    REQUIRE(loaded.state() == host.state());
    REQUIRE(loaded.show("blue") == host.show("blue"));
    for (const Value& command : {json("{'do':'end-phase'}"), json("{'do':'roll','pool':'9d100'}")}) {
        if (const auto reply = host.session.run(command)) {
            REQUIRE(loaded.session.run(command).value() == *reply);
            REQUIRE(loaded.show() == host.show());
            host.run("undo");
            loaded.run("undo");
        }
    }
    host = Host();
    return loaded;
}

void play_campaign(std::uint64_t seed, Occurrences& seen) {
    Host host("skirmish", seed);
    host.run("options", fmt::format("'fog':{},'stalemate_turns':3", seed % 2 == 0));
    host.run("campaign");
    host.run("field", seed % 4 < 2 ? "'map':'hamlet'" : "'seed':7");
    Blunderer player(seed + 100);
    CampaignAudit audit(seen);
    Value shown = host.show();
    bool is_reloaded = false;
    for (int count = 0; shown["campaign"]["winner"].is_null(); ++count) {
        const Value command = player.command(shown);
        CAPTURE(seed, count, command);
        REQUIRE(count < 20'000);
        const std::size_t steps = host.session.cursor();
        const auto reply = host.session.run(command);
        Value after = host.show();
        if (!reply) {
            ++seen["refusal"];
            REQUIRE(after == shown);
            REQUIRE(host.session.cursor() == steps);
            continue;
        }
        audit.check(command, *reply, shown, after);
        if (player.below(8) == 0 || command["do"] == Value("regroup")) {
            ++seen["undo"];
            check_undo_and_redo(host, shown, after);
        }
        if (!is_reloaded && command["do"] == Value("fire") &&
            after["campaign"]["battles"].list()->size() > 1 &&
            after["battle"]["stage"] == Value("fighting") && after["battle"]["af"] != Value(0)) {
            ++seen["save in mid-phase"];
            is_reloaded = true;
            host = saved_and_loaded(host);
        }
        shown = std::move(after);
    }
    ++seen[mentions(saved_and_loaded(host).log(), "concedes") ? "concession" : "attrition"];
}

TEST_CASE("Campaigns played at random keep their books and come to an end", "[property]") {
    Occurrences seen;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        play_campaign(seed, seen);
    }
    for (const auto& [what, least] :
         Occurrences{{"refusal", 1000},      {"undo", 200},        {"save in mid-phase", 4},
                     {"attrition", 2},       {"field", 10},        {"move", 200},
                     {"fire", 200},          {"load", 20},         {"pose", 50},
                     {"roll-over", 10},      {"throw", 10},        {"dropped grenade", 1},
                     {"second action", 100}, {"last AF", 100},     {"kit lost", 20},
                     {"rest", 20},           {"winner stays", 20}, {"broke", 5},
                     {"lost-nerve", 1},      {"retreated", 1},     {"stalemate", 1}}) {
        CAPTURE(what);
        CHECK(seen[what] >= least);
    }
}

TEST_CASE("A version 1 campaign saved in mid-phase opens whole and plays on", "[stored]") {
    Host host;
    const auto condition = host.session.open(in_source("tests/saves/skirmish-campaign-v1.sandtable"));
    REQUIRE(reason_of(condition) == "accepted");
    REQUIRE(*condition == Session::Condition::whole);
    const Value opened = host.show();
    CHECK(opened["battle"] == Like("{'turn':1,'phase':1,'acting':'blue','af':2,'red':{'ce':440,'lost':30}}"));
    CHECK(opened["campaign"] ==
          Like("{'battles':[{'winner':'red','table':'Hamlet'}],'blue':{'stores':{'smgs':1,'grenades':13}}}"));
    CHECK(opened["pieces"] == Like("{'R2':{'ce':40,'pose':'face-down'},'R7':null,'B9':{'hand':'pin-out'}}"));
    for (const std::string_view verb : {"undo", "redo"}) {
        for (std::size_t step = 0; step < host.session.length(); ++step) {
            host.run(verb);
        }
    }
    CHECK(host.show() == opened);

    CHECK(mentions(host.refusal("throw", "'by':'B9','at':[18,18]"), "has had his two actions"));
    CHECK(host.run("end-phase") == Like("{'acting':'red','af':2}"));
    CHECK(mentions(host.refusal("roll-over", "'id':'R2'"), "until the next phase"));
    host.run("retreat", "'side':'red'");
    CHECK(host.run("regroup") == Like("{'battles':2}"));
    // The one that had its pin out is not handed in.
    CHECK(host.run("patrol", "'side':'blue'")["stores"] == Like("{'smgs':1,'grenades':12}"));
}

} // namespace
} // namespace sandtable::testing
