#include "rules/free/fighting.hpp"
#include "rules/table/rule_file/forecast.hpp"
#include "rules/table/rule_file/rolling.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"
#include "tests/support/patterns.hpp"

namespace sandtable::testing {
namespace {

Host playing(std::string_view ready_rules) {
    Host host("free");
    host.run("rules", fmt::format("'ruleset':'{}'", ready_rules));
    return host;
}

/// Eight riflemen, and six raiders 10" north of them.
Host firefight() {
    Host host = playing("hedge-and-ditch");
    muster(host, "r", "red", 8, {20, 31}, "'type':'Riflemen'");
    muster(host, "b", "blue", 6, {22, 20}, "'type':'Raiders'");
    return host;
}

double chance_of(const Value& reply, std::string_view step, std::string_view outcome) {
    const double* chance = reply["odds"][step][outcome].number();
    return chance ? *chance : 0;
}

TEST_CASE("Riflemen hit, wound and pin, and the raiders save", "[rule file]") {
    Host host = firefight();
    // A shot kills on 4+, then 4+, then a save of less than 5: 1 in 6.
    const Value odds = host.run("attack", "'by':'r1','target':'b1','odds':true");
    CHECK(chance_of(odds, "Casualties", "0") == Approx(std::pow(5.0 / 6, 8)));
    CHECK(chance_of(odds, "Casualties", "1") == Approx(8 * std::pow(5.0 / 6, 7) / 6));
    CHECK(chance_of(odds, "Pinned down", "1") == Approx(255.0 / 256));
    CHECK(host.run("attack", "'by':'r1','target':'b1','dice':[6,5,4,3,2,1,1,4, 4,3,6,5, 5,4,1]")["steps"] ==
          Like("{'Hits':4,'Wounds':3,'Unsaved':2,'Casualties':2}"));
    CHECK(unit_named(host, "b") == Like("{'figures':['b1','b4','b5','b6'],'counters':{'Pins':'1'}}"));
    CHECK(unit_named(host, "r")["counters"] == json("{'Order':'Fire'}"));
    CHECK(mentions(host.log("public"), "Casualties: b, 2 figures lost"));
    host.run("undo");
    CHECK(unit_named(host, "b")["figures"].list()->size() == 6);
}

TEST_CASE("Modifiers read the counters, the range and the map's cover, and are named in the log",
          "[rule file]") {
    Host host = firefight();
    host.run("terrain", "'kind':'low-wall','points':[[10,21],[50,21]]");
    host.run("counter", "'id':'r1','counter':'Order','value':'Move'");
    // Moving makes it 5+ to hit, and cover a save of 3+: a third of a half of a third.
    CHECK(chance_of(host.run("attack", "'by':'r1','target':'b1','odds':true"), "Casualties", "0") ==
          Approx(std::pow(17.0 / 18, 8)));
    host.run("attack", "'by':'r1','target':'b1','dice':[5,4,4,4,4,4,4,4, 4, 3]");
    CHECK(mentions(host.log(), "Hits: 1, from 8d6, needing 5+ (4+, Moving −1)"));
    CHECK(mentions(host.log(), "failing 3+ (5+, Cover +2)"));
}

TEST_CASE("A refusal is the rule file's own words, and only the host can waive it", "[rule file]") {
    Host host = firefight();
    host.run("counter", "'id':'r1','counter':'Pins','value':3");
    CHECK(host.refusal("attack", "'by':'r1','target':'b1'") == "It is too pinned to shoot");
    host.refusal("attack", "'seat':'red','by':'r1','target':'b1','anyway':true");
    host.refusal("attack", "'seat':'red','by':'b1','target':'r1'");
    host.run("attack", "'by':'r1','target':'b1','anyway':true");
    CHECK(mentions(host.log("public"), "The host allows it, in spite of: It is too pinned to shoot"));
    host.run("terrain", "'kind':'wall','points':[[0,25],[72,25]]");
    CHECK(host.refusal("attack", "'by':'b1','target':'r1'") == "The target cannot be seen");
}

TEST_CASE("Only the figures that are in range shoot", "[rule file]") {
    Host host = playing("hedge-and-ditch");
    muster(host, "b", "blue", 6, {10, 10}, "'type':'Raiders'");
    muster(host, "r", "red", 1, {29, 10}, "'type':'Riflemen'");
    // Those at 16, 18 and 20 are within a carbine's 12", with 2 shots each.
    const Value hits = host.run("attack", "'by':'b1','target':'r1','odds':true")["odds"]["Hits"];
    CHECK(keys(hits) == "0 1 2 3 4 5 6");
}

TEST_CASE("Horse that charge a flank win an opposed roll, push back and shake", "[rule file]") {
    Host host = playing("spear-and-standard");
    muster(host, "spears", "blue", 1, {20, 20}, "'type':'Spearmen'", "'base':{'rect':[5,2]},'facing':0");
    muster(host, "horse", "red", 1, {24, 20}, "'type':'Horse'", "'base':{'rect':[4,3]},'facing':270");
    host.run("counter", "'id':'horse1','counter':'Charged'");
    // 7 + Fight 3 + charge 1 + horse 2 + flank 2, against 6 + Fight 4.
    CHECK(host.run("attack", "'by':'horse1','target':'spears1','dice':[3,4,1,5]")["steps"] ==
          Like("{'Ours':15,'Theirs':10,'Result':'Crushing','Their losses':3,'Our losses':0}"));
    CHECK(unit_named(host, "spears")["counters"] == json("{'Losses':'3','Shaken':'yes'}"));
    CHECK(host.piece("spears1") == Like("{'at':[20,21]}"));
    CHECK(host.refusal("attack", "'by':'spears1','target':'horse1'") == "The enemy is not to its front");
}

TEST_CASE("A broadside needs its arc, and a ship strikes when her boxes are gone", "[rule file]") {
    Host host = playing("weather-gage");
    muster(host, "frigate", "red", 1, {20, 20}, "'type':'Frigate'", "'base':{'rect':[1.8,5]},'facing':0");
    muster(host, "sloop", "blue", 1, {26, 20}, "'type':'Sloop'", "'base':{'rect':[1.5,3.6]},'facing':90");
    CHECK(host.refusal("attack", "'by':'sloop1','target':'frigate1'") == "No gun will bear");
    host.run("counter", "'id':'sloop1','counter':'Damage','value':4");
    // At 3.3" it is pistol shot, for 3+. Raking her stern, the two dice that do no harm are rolled again.
    CHECK(host.run("attack", "'by':'frigate1','target':'sloop1','dice':[3,3,6,2,2,1, 4,1,3, 5,2]")["steps"] ==
          Like("{'Hits':3,'Harm':2,'She strikes':1}"));
    CHECK(host.show() == Like("{'tracks':{'Score':{'red':1}},'result':{'winner':'red'}}"));
    CHECK(unit_named(host, "frigate")["counters"] == json("{'Starboard fired':'yes'}"));
}

TEST_CASE("A stat can be dice for one weapon and a number for another", "[rule file]") {
    Host host("free");
    play_by(host, "game: A\n[weapon stats]\nDamage:\n[weapons]\nAxe: Damage D3\nSword: Damage 2\nFist:\n"
                  "[procedure Strike]\nHits: roll 2 d6, needing 4\nHarm: roll weapon's Damage for each Hits");
    host.place("a", "red", "token", {10, 10});
    CHECK(host.run("attack", "'by':'a','weapon':'axe','dice':[4,5,3,2]")["steps"] == Like("{'Harm':5}"));
    CHECK(host.run("attack", "'by':'a','weapon':'sword','dice':[4,5]")["steps"] == Like("{'Harm':4}"));
    CHECK(host.refusal("attack", "'by':'a','weapon':'fist'") == "line 10: Fist has no Damage on its card");
}

TEST_CASE("Odds that would take too long are refused, and the attack can still be rolled", "[rule file]") {
    Host host("free");
    play_by(host, "game: A\n[procedure B]\nC: roll 50d20\nD: roll 50d20\nE: roll 50d20\nF: C * D + E");
    host.place("a", "red", "token", {10, 10});
    CHECK(mentions(host.refusal("attack", "'by':'a','odds':true"), "too many ways"));
    CHECK(*host.run("attack", "'by':'a'")["steps"]["F"].number() >= 50 * 50 + 50);
}

TEST_CASE("The odds of any chain are those of rolling it in every way", "[rule file][property]") {
    const std::uint64_t seed = Catch::rngSeed() + GENERATE(range(0, 40));
    Lots lots(seed);
    const std::string text = Lots::filled(
        "game: A\n[counters]\nPins: 0 to 9\n[table T]\n0 or less: Low\n1 to 2: 1\n3+: High\n[procedure P]\n"
        "A: roll $c d$s, needing $n$k\n  M: $m\nB: $b\n  N: +$c if A > 1\nC: $t\nD: add B to attacker's Pins "
        "if $i",
        [&](char letter) -> std::string {
            switch (letter) {
            case 'c': return lots.one_of({"1", "2"});
            case 's': return lots.one_of({"4", "6"});
            case 'n': return lots.one_of({"2", "3", "4", "2 or less"});
            case 'k':
                return lots.one_of(
                    {"", ", worst always fails", ", best always passes", ", keeping highest 1"});
            case 'm': return lots.one_of({"+1", "-3", "+1 die", "reroll 1s", "reroll misses"});
            case 'b':
                return lots.one_of({"roll A d6, failing $n", "roll d3 for each A", "roll 2d3 - 1", "A * 2"});
            case 't': return lots.one_of({"T(B - A)", "max(A, B)", "roll d2 if B > A"});
            default: return lots.one_of({"C is 1", "A = 0 or B > 2", "not C is 2"});
            }
        });
    CAPTURE(seed, text);
    Host host("free");
    play_by(host, text);
    host.place("a", "red", "token", {10, 10});
    const rule_file::Engagement engagement =
        check(host.session.view(Viewer::umpire).as<free_table::State>(), rule_file::Attack{.by = {"a"}})
            .value();
    const Value forecast = attack_odds(engagement).value()["odds"];
    for (const char* step : {"A", "B", "C", "D"}) {
        const auto rolled = odds_of([&](Dice& dice) {
            Play play{dice};
            return outcome_key(roll_attack(engagement, play).value().reply["steps"][step]);
        });
        CAPTURE(step, forecast);
        REQUIRE(forecast[step].object()->size() == rolled.size());
        for (const auto& [outcome, chance] : rolled) {
            CHECK(*forecast[step][outcome].number() == Approx(chance));
        }
    }
}

TEST_CASE("A fire table of the player's own kills and shocks a platoon's team", "[rule file][platoon]") {
    Host host("platoon");
    for (const auto& [side, y] : {std::pair("red", 30), {"blue", 18}}) {
        host.run("platoon", fmt::format("'side':'{}','nation':'british'", side));
        host.run("deploy", fmt::format("'side':'{}','group':'Rifles 1','at':[20,{}]", side, y));
    }
    CHECK(mentions(host.refusal("rules", "'ruleset':'hedge-and-ditch'"), "the only counter"));
    host.run("rules", "'ruleset':'starter-fire-table'");
    const View before = host.session.view(Viewer::umpire);
    const std::string order = fmt::format("'by':'{}','target':'{}'", before.pieces().front()->id.text,
                                          before.pieces().back()->id.text);
    // Six men hit on 3+ at that range. Of three effects, one is a 6.
    CHECK(host.run("attack", order + ",'dice':[3,4,5,6,2,1, 3,3,6,1, 6,5,1]")["steps"] ==
          Like("{'Hits':4,'Effects':3,'Killed':1,'Shocked':2}"));
    CHECK(host.session.view(Viewer::umpire).pieces().size() == before.pieces().size() - 1);
    CHECK(mentions(host.log("public"), "2 shock"));
}

} // namespace
} // namespace sandtable::testing
