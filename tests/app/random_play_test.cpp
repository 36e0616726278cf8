#include "engine/data/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch_folder.hpp"

#include <set>

namespace sandtable::testing {
namespace {

constexpr std::array viewers{"red", "blue", "public"};
constexpr int cast_size = 7;

/// Makes commands from patterns, in which each `$` and letter stands for something drawn at random.
/// The last of the cast is always hidden and always red.
class Chaos : Lots {
public:
    Chaos(std::string_view game, std::uint64_t seed) : Lots(seed) {
        const std::map<std::string_view, std::vector<std::string>> kinds{
            {"free", {"'token'", "'token'", "'marker'"}},
            {"skirmish",
             {"'man','spare':9,'loaded':6,'grenades':2", "'man','weapon':'smg','ce':40,'grenades':1"}},
            {"brigade",
             {"'company','hq':'$a'", "'company','lost':2,'hq':'$a'", "'hq','played':$b,'parent':'$a'", "'hq'",
              "'mg'", "'tank'", "'battery','gun':'very-heavy'", "'sappers'", "'dugout'", "'strongpoint'",
              "'objective'"}},
            {"platoon", {"'figure'", "'figure','pinned':$b", "'jump-off'"}},
            {"battalion",
             {"'men','hits':1", "'afv','armour':$n", "'gun','cover':'fortified','orders':'ambush'"}}};
        const std::map<std::string_view, std::vector<std::string>> own{
            {"free", {"'roll','pool':'$nd6 4+'"}},
            {"skirmish",
             {"'fire','by':'$a','at':'$a','rounds':$n", "'fire','by':'$a','at':'$a','rounds':1",
              "'load','id':'$a'", "'burst','at':$p", "'throw','by':'$a','at':$p",
              "'edit','id':'$a','ce':9$n,'pose':'kneeling'", "'begin'", "'end-phase'", "'af','left':$n",
              "'pose','id':'$a','pose':'prone'", "'roll-over','id':'$a'", "'take-out','id':'$a'",
              "'pull-pin','id':'$a'", "'retreat','side':$s", "'deployment'", "'free-play'",
              "'edit','id':'$a','spare':$n"}},
            {"brigade",
             {"'advance'", "'advance','minutes':$n0", "'split','id':'$i'", "'bombard','hours':$n",
              "'order','id':'$a','kind':'advance','march':{'route':[$p,$p],'pace':$n}",
              "'order','id':'$a','kind':'dig','task':{'work':'fire-trench','points':[$p,$p]}",
              "'order','id':'$a','kind':'cancel','number':$n",
              "'shoot','by':'$a','at':$p,'from':'07:$n0','at_once':true",
              "'shoot','by':'$a','at':$p,'timing':'preliminary'",
              "'wire','side':$s,'stage':'gapped','points':[$p,$p]", "'line','from':'$a','to':'$a'",
              "'send','from':'$i','to':'$i','text':'Hello'",
              "'send','from':'$i','to':'$i','order':{'kind':'advance','march':{'route':[$p]}}",
              "'message','number':$n,'fate':'delivered'"}},
            {"platoon",
             {"'withdraw','side':$s,'rout':$b", "'edit','id':'$a','fate':null,'broken':$b",
              "'platoon','side':$s,'nation':'soviet'", "'deploy','side':$s,'group':'DP 1','at':$p",
              "'kill','id':'$a'", "'force-morale'", "'shock','side':$s,'team':'DP 1','nerve':'pinned'",
              "'pull-out','side':$s,'parties':[{'row':'far','men':$n}]",
              "'patrol','side':$s,'at':$p,'markers':2", "'patrol-move','id':'RP1','to':$p",
              "'jump-off','id':'BP1','at':$p", "'options','any_route':$b"}},
            {"battalion",
             {"'artillery','weapon':'medium','at':$p,'template':{'rect':[12,$n]},'facing':$n0",
              "'artillery','weapon':'light','at':$p,'add':['$a']",
              "'lift-smoke'",
              "'raise','side':$s,'at':$p,'companies':2,'elements':2",
              "'raise','side':$s,'at':$p,'companies':1,'showing':'marker'",
              "'raise','side':$s,'at':$p,'companies':1,'showing':'concealed','orders':'ambush'",
              "'battery','side':$s,'name':'A','set':{'ammunition':$n}",
              "'options','hit_and_extra':$b,'full_discipline':$b",
              "'mission','side':$s,'kind':'barrage','templates':[{'by':'A','at':$p,'template':{'round':20}}]",
              "'mission','kind':'concentration','templates':[{'at':$p,'template':{'round':30}},{'at':$p}]",
              "'mission','target':'$a','templates':[{'aircraft':'bomb'}]",
              "'crossing'",
              "'lift','number':1",
              "'begin','anyway':true",
              "'card'",
              "'end-turn','anyway':$b",
              "'activate','battalion':'R1','company':1",
              "'patrol','battalion':'B1','company':1,'anyway':true",
              "'roll-off'",
              "'deploy','battalion':'R1','company':1",
              "'relocate','battalion':'R1','to':$p",
              "'test','battalion':'B1','company':1",
              "'test','battalion':'R1','echelon':'regiment'",
              "'battalion','id':'B1','disband':$b",
              "'attach','battalion':'R1'"}}};
        kinds_ = kinds.at(game);
        own_ = own.at(game);
    }

    Value placing() { return json(filled("{'do':" + one_of(placings_) + "}")); }

    Value command(std::size_t steps) {
        const std::string step = fmt::format("{{'do':'correct','step':{},", below(steps + 1) + 1);
        const std::vector<std::string> unusual{"{'do':'undo'}",
                                               "{'do':'undo'}",
                                               "{'do':'redo'}",
                                               "{'do':'together','commands':[$c,$c]}",
                                               "{'do':'together','commands':[$c,$c,$c]}",
                                               step + "'strike':true}",
                                               step + "'command':$c}",
                                               step + "'dice':[$n]}",
                                               "{'do':'measure','from':'$a','to':$p}",
                                               "{'do':'touches','shape':{'round':9},'at':$p}"};
        Value made = json(filled(below(3) == 0 ? one_of(unusual) : "$c"));
        if (below(12) == 0) {
            const std::string key = (*made.object())[below(made.object()->size())].key;
            made.set(key, json(one_of(
                              {key == "hidden" ? "1" : "null", "-1", "''", "[]", "[1e9,0]", "{}", "0.5"})));
        }
        return made;
    }

private:
    std::string drawn(char letter) {
        switch (letter) {
        case 'a': return fmt::format("<{}>", below(cast_size));
        case 'i': return fmt::format("<{}>", below(cast_size - 1));
        case 'w': return fmt::format("'id':'<{0}>','name':'Sir <{0}>'", below(cast_size - 1));
        case 'b': return one_of({"false", "false", "true"});
        case 'n': return std::to_string(below(6) + 1);
        case 'p': return "[1$x.$n,1$x.$n]";
        case 'x': return std::to_string(below(10));
        case 's': return one_of({"'red'", "'red'", "'blue'", "'blue'", "'blue'", "'neutral'"});
        case 'k': return one_of(kinds_);
        default:
            return "{'do':" + one_of(*std::array{&placings_, &own_, &own_, &shared_, &shared_}[below(5)]) +
                   "}";
        }
    }

    std::string filled(std::string text) {
        return Lots::filled(std::move(text), [this](char letter) { return drawn(letter); });
    }

    std::vector<std::string> kinds_;
    std::vector<std::string> own_;
    std::vector<std::string> placings_{
        "'place',$w,'side':$s,'kind':$k,'at':$p,'hidden':$b",
        "'place','id':'$i','side':$s,'kind':$k,'at':$p,'base':{'rect':[2,1]},'facing':$n$x",
        "'place','id':'<6>','side':'red','kind':$k,'at':$p,'hidden':true"};
    std::vector<std::string> shared_{"'move','id':'$a','to':$p",
                                     "'move','id':'$a','to':$p,'facing':-$n",
                                     "'turn','id':'$a','facing':$n$x$x",
                                     "'remove','id':'$a'",
                                     "'edit','id':'$i','hidden':$b",
                                     "'edit',$w,'side':$s",
                                     "'terrain','kind':'wall','points':[$p,$p]",
                                     "'terrain','kind':'hedge','points':[$p,$p,$p]",
                                     "'options','fog':true",
                                     "'options','fog':$b,'cover_reach':$n",
                                     "'ruler','through':['$a',$p,'$a']",
                                     "'ring','id':'$a','range':$n,'arc':$n0",
                                     "'template','shape':{'cone':[$n,45]},'at':$p,'add':['$a']",
                                     "'unpin','mark':$n",
                                     "'roll','pool':'2d$n','secret':$b"};
};

/// The reply to `odds` has them wherever the real reply has the outcome.
void check_odds(const Value& forecast, const Value& reply) {
    if (const Value& odds = forecast["odds"]; odds.object()) {
        double total = 0;
        for (const auto& member : *odds.object()) {
            total += read_number(member.value, {.min = 1e-12});
        }
        REQUIRE(total == Approx(1));
        for (const std::string_view field : {"result", "loss", "hits", "fate"}) {
            if (const Value& outcome = reply[field]; !outcome.is_null()) {
                REQUIRE_FALSE(odds[outcome.text() ? *outcome.text() : to_json(outcome)].is_null());
            }
        }
    } else if (const Value& men = forecast["men"]; men.object()) {
        for (const auto& [id, loss] : read_object(reply["losses"])) {
            REQUIRE_FALSE(men[id].is_null());
        }
        for (const auto& [id, man] : *men.object()) {
            check_odds(man, Value().set("loss", reply["losses"][id].is_null() ? 0 : reply["losses"][id]));
        }
    } else if (forecast.object()) {
        for (const auto& [key, inner] : *forecast.object()) {
            check_odds(inner, reply[key]);
        }
    }
}

/// For each viewer, the ids that he may know.
using Known = std::map<std::string_view, std::set<std::string>>;

/// There a side sees no enemy, and keeps on its own map what the umpire has since taken off his.
bool is_umpired(Host& host) {
    return host.session.view(Viewer::everyone).game() == "brigade";
}

bool is_unseen_by(const Value& piece, std::string_view viewer) {
    const Value& unseen = piece["unseen"];
    return unseen == Value(true) || (unseen.list() && std::ranges::count(*unseen.list(), Value(viewer)) > 0);
}

void add_known(Known& known, Host& host) {
    const bool sees_enemies = !is_umpired(host);
    const Value pieces = host.show()["pieces"];
    for (const auto& [id, piece] : read_object(pieces)) {
        for (const std::string_view viewer : viewers) {
            if (piece["side"] == Value(viewer) ||
                (sees_enemies && piece["hidden"] == Value(false) && !is_unseen_by(piece, viewer))) {
                known[viewer].insert(id);
            }
        }
    }
}

/// A piece may come into sight and go again between the parts of one step.
void add_known_between(Known& known, Host& host, const Value& command) {
    int done = 0;
    if (const Value::List* parts = command["commands"].list()) {
        for (const Value& part : *parts) {
            done += host.session.run(part) ? 1 : 0;
            add_known(known, host);
        }
    }
    for (; done > 0; --done) {
        host.run("undo");
    }
}

void check_names_only(const std::string& text, const std::set<std::string>& known) {
    for (int number = 0; number < cast_size; ++number) {
        if (const std::string id = fmt::format("<{}>", number); mentions(text, id) && !known.contains(id)) {
            FAIL(id << " is given away in " << text);
        }
    }
}

/// Lines written earlier may name a piece that has since been lost to sight, so only the newest step is read.
void check_secrets(Host& host, Known& known_in_step, bool is_new_step) {
    Known known_now = is_umpired(host) ? known_in_step : Known();
    add_known(known_now, host);
    add_known(known_in_step, host);
    for (const std::string_view viewer : viewers) {
        CAPTURE(viewer);
        check_names_only(to_json(host.show(viewer)), known_now[viewer]);
        REQUIRE((viewer == "red" || !mentions(host.log(viewer), "<6>")));
        const std::size_t cursor = host.session.cursor();
        for (const LogEntry& entry : host.session.log(decode<Viewer>(viewer).value(), cursor, 1)) {
            if (is_new_step && entry.step == cursor) {
                check_names_only(to_json(encode(entry.events)), known_in_step[viewer]);
            }
        }
    }
}

void check_step(Host& host, const Value& command, const Value& before, const Value& reply) {
    const Value after = host.state();
    host.run("undo");
    REQUIRE(host.state() == before);
    host.run("redo");
    REQUIRE(host.state() == after);
    host.run("undo");
    if (const auto forecast = host.session.run(Value(command).set("odds", true))) {
        check_odds(*forecast, reply);
    }
    REQUIRE(host.state() == before);
    REQUIRE(host.session.run(command).value() == reply);
    REQUIRE(host.state() == after);
}

void play_one(Host& host, const Value& command, Known& known) {
    CAPTURE(command);
    if (!is_umpired(host)) {
        known.clear();
    }
    add_known(known, host);
    add_known_between(known, host, command);
    const Value before = host.state();
    const std::pair history(host.session.cursor(), host.session.length());
    const auto reply = host.session.run(command);
    const Value& verb = command["do"];
    const bool is_inert = !reply || verb == Value("measure") || verb == Value("touches");
    const bool is_new_step = !is_inert && verb != Value("undo") && verb != Value("redo");
    if (is_inert) {
        REQUIRE(host.state() == before);
        REQUIRE(std::pair(host.session.cursor(), host.session.length()) == history);
        return;
    }
    if (is_new_step) {
        check_step(host, command, before, *reply);
    }
    check_secrets(host, known, is_new_step);
}

/// The copy must agree at every step, from the last that can be redone back to the start.
void check_reopens(Host& host, const Path& path) {
    Host copy;
    REQUIRE(reason_of(copy.session.open(path)) == "accepted");
    REQUIRE(copy.session.cursor() == host.session.cursor());
    REQUIRE(copy.session.length() == host.session.length());
    for (const std::string_view verb : {"redo", "undo"}) {
        while (host.session.cursor() != (verb == "redo" ? host.session.length() : 0)) {
            REQUIRE(copy.state() == host.state());
            REQUIRE(copy.log("public") == host.log("public"));
            host.run(verb);
            copy.run(verb);
        }
    }
    REQUIRE(copy.run("roll", "'pool':'9d100'") == host.run("roll", "'pool':'9d100'"));
}

TEST_CASE("Random play keeps every promise of the record in every game", "[property]") {
    const std::string_view game = GENERATE("free", "skirmish", "platoon", "battalion", "brigade");
    const int seed = GENERATE(range(1, 7));
    CAPTURE(game, seed);
    Host host(game, seed);
    Chaos chaos(game, seed);
    host.run("terrain", "'kind':'wall','points':[[15,8],[15,18]]");
    host.run("options", fmt::format("'fog':{}", seed % 2 == 0));
    Known known;
    for (int count = 0; count < 100; ++count) {
        play_one(host, count < 8 ? chaos.placing() : chaos.command(host.session.cursor()), known);
    }
    // Too many refusals would leave the promises untried.
    REQUIRE(host.session.cursor() > 15);
    host.run("undo");
    host.run("undo");

    const ScratchFolder folder;
    const Path path = folder / "game";
    REQUIRE(host.session.keep_in(path));
    // The last few are appended to the file, where the rest were written at once.
    for (int count = 0; count < seed; ++count) {
        play_one(host, chaos.command(host.session.cursor()), known);
    }
    check_reopens(host, path);
}

} // namespace
} // namespace sandtable::testing
