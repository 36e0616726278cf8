#include "app/web/scene_wire.hpp"
#include "engine/data/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"
#include "tests/support/handset.hpp"
#include "tests/support/patterns.hpp"

namespace sandtable::testing {
namespace {

using namespace std::chrono_literals;

Host two_units() {
    Host host("free");
    muster(host, "r", "red", 2, {10, 30});
    muster(host, "b", "blue", 2, {10, 10});
    return host;
}

std::string reply_to(const ServedGame& served, std::string_view first_line, std::string_view headers = {}) {
    RawCall call(served.port());
    call.write(fmt::format(
        "{}\r\n{}\r\n", first_line,
        fmt::format(fmt::runtime(headers.empty() ? "Host: 127.0.0.1:{}\r\n" : headers), served.port())));
    return call.read_all();
}

TEST_CASE("The page is served under a strict policy, and nothing else is", "[phones]") {
    Host host = two_units();
    const ServedGame served(host.session);
    const std::string page = reply_to(served, "GET / HTTP/1.1");
    CHECK(page.starts_with("HTTP/1.1 200"));
    CHECK(mentions(page, "Content-Security-Policy: default-src 'none'; script-src 'self';"));
    CHECK(mentions(page, "Referrer-Policy: no-referrer"));
    CHECK(mentions(reply_to(served, "GET /main.js HTTP/1.1"), "text/javascript"));

    const std::string upgrade =
        "Host: 127.0.0.1:{0}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    for (const auto& [first_line, headers, status] : std::vector<std::array<std::string, 3>>{
             {"GET /../assets/phone/main.js HTTP/1.1", "", "404"},
             {"GET /jsconfig.json HTTP/1.1", "", "404"},
             {"DELETE / HTTP/1.1", "", "405"},
             {"GET / HTTP/1.1", "Host: elsewhere.test:{}\r\n", "403"},
             {"GET / HTTP/1.1", "Accept: {}\r\n", "403"},
             {"GET /seat HTTP/1.1", upgrade, "403"},
             {"GET /seat HTTP/1.1", upgrade + "Origin: http://elsewhere.test\r\n", "403"},
             {"POST / HTTP/1.1", "Host: 127.0.0.1:{}\r\nContent-Length: 99999999\r\n", "413"},
             {"\x16\x03\x01 not a request", "", "400"}}) {
        CAPTURE(first_line, headers);
        CHECK(reply_to(served, first_line, headers).starts_with("HTTP/1.1 " + status));
    }
}

TEST_CASE("It listens only on one address of this computer's", "[phones]") {
    for (const char* address : {"0.0.0.0", "everywhere"}) {
        CHECK(
            mentions(reason_of(web::Listener::open({address}, {})), "one of this computer's own addresses"));
    }
    const auto taken = web::Listener::open({}, {}).value();
    CHECK(mentions(reason_of(web::Listener::open({.port = taken->port()}, {})),
                   "cannot listen on 127.0.0.1, port"));
}

TEST_CASE("A phone is its own seat and no other, whatever it says", "[phones]") {
    Host host = two_units();
    ServedGame served(host.session);
    Handset red = served.sit("red");
    Handset onlooker = served.sit("public");
    CHECK(served.command(red, json("{'do':'move','id':'r1','to':[20,30]}")) == "done");
    CHECK(host.session.seat_of(host.session.cursor()) == Seat{"red"});
    const Value before = host.state();
    for (const auto& [command, reason] : std::vector<std::pair<std::string, std::string>>{
             {"{'do':'move','id':'b1','to':[1,1],'seat':'blue'}", "is not yours"},
             {"{'do':'new','game':'free','seat':'host'}", "only the host"},
             {"{'do':'rules','ruleset':'starter'}", "only the host"},
             {"{'do':'show','as':'umpire'}", "only commands"},
             {"{'do':'roll','pool':'d6','dice':[6]}", "the program rolls your dice"}}) {
        CAPTURE(command);
        CHECK(mentions(served.command(red, json(command)), reason));
    }
    CHECK(served.command(onlooker, json("{'do':'roll','pool':'d6'}")) == "the public can only watch");
    CHECK(host.state() == before);
    REQUIRE(served.phones().let_type_dice(served.place("red").seat.sender, true));
    CHECK(served.command(red, json("{'do':'roll','pool':'2d6','dice':[6,5]}")) == "done");
    CHECK(mentions(host.log(), "2d6 rolls 11"));
}

TEST_CASE("A link outlasts a restart, is in no save, and stops when it is taken back", "[phones]") {
    const ScratchFolder folder;
    Host host = two_units();
    REQUIRE(host.session.keep_in(folder / "game.sandtable"));
    const std::string secret = ServedGame(host.session, {}, folder.path()).secret_of("red");
    host.run("next");
    CHECK(secret.size() == 32);
    CHECK_FALSE(mentions(content_of(folder / "game.sandtable"), secret));
#ifndef _WIN32 // where the whole data folder is the user's own
    CHECK(std::filesystem::status(folder / "phones").permissions() == std::filesystem::perms::owner_all);
#endif

    Host again = opened(folder / "game.sandtable");
    ServedGame served(again.session, {}, folder.path());
    Handset red = served.greeted_with(secret);
    CHECK(red.facts["seat"] == Value("Red"));
    CHECK(served.place("red").phones == 1);
    REQUIRE(served.phones().revoke(served.place("red").seat.sender));
    CHECK_FALSE(red.catch_up());
    CHECK(mentions(red.heard.back(), "taken this link back"));
    CHECK(served.greeted_with(secret).heard.size() == 1);
    CHECK(served.sit("red").facts["seat"] == Value("Red"));

    Host another("free", 2);
    CHECK(ServedGame(another.session, {}, folder.path()).secret_of("red") != served.secret_of("red"));
}

TEST_CASE("A stored file of links still reads, and a damaged secret opens nothing", "[phones][stored]") {
    std::string text = content_of(in_source("tests/saves/phones-v1.json"));
    const web::SeatKeys keys = web::parse_keys(text).value();
    CHECK(keys.opened_by("00112233445566778899aabbccddeeff") == &keys.seats.at(1));
    CHECK(keys.opened_by("") == nullptr);
    CHECK(reason_of(web::parse_keys(text.erase(text.find("0011"), 30))) == "the secret for blue is damaged");
}

TEST_CASE("A command is on the disk when it is answered, and is done once however often it is sent",
          "[phones]") {
    const ScratchFolder folder;
    Host host = two_units();
    REQUIRE(host.session.keep_in(folder / "game.sandtable"));
    std::optional<ServedGame> served(std::in_place, host.session, web::Limits(), folder.path());
    Handset red = served->sit("red");
    const Value order = red.order(json("{'do':'counter','id':'r1','counter':'Pins'}"));
    CHECK(served->outcome_of(red, order) == "done");
    Host on_disk = opened(folder / "game.sandtable");
    CHECK(unit_named(on_disk, "r")["counters"] == json("{'Pins':'1'}"));
    Handset reconnected = served->sit("red");
    CHECK(served->outcome_of(reconnected, order) == "done");
    served.emplace(host.session, web::Limits(), folder.path());
    Handset after_restart = served->sit("red");
    CHECK(mentions(served->outcome_of(after_restart, order), "has been restarted"));
    CHECK(unit_named(host, "r")["counters"] == json("{'Pins':'1'}"));
}

TEST_CASE("A command made on a stale view is checked against the present", "[phones]") {
    Host host = two_units();
    host.run("seats", "'players':'two'");
    ServedGame served(host.session);
    Handset red = served.sit("red");
    Handset blue = served.sit("blue");
    const Value also_next = blue.order(json("{'do':'next'}"));
    const Value moves_b1 = blue.order(json("{'do':'move','id':'b1','to':[1,1]}"));
    const Value moves_b2 = blue.order(json("{'do':'move','id':'b2','to':[1,1]}"));
    CHECK(served.command(red, json("{'do':'next'}")) == "done");
    host.run("remove", "'id':'b1'");
    CHECK(mentions(served.outcome_of(blue, also_next), "has moved on since you looked"));
    CHECK(mentions(served.outcome_of(blue, moves_b1), "there is no piece"));
    CHECK(served.outcome_of(blue, moves_b2) == "done");
    CHECK(host.show()["turn"] == Value(2));
}

TEST_CASE("An update carries only what has changed", "[phones]") {
    Host host;
    host.run("new", "'scenario':'squads'");
    ServedGame served(host.session);
    Handset blue = served.sit("blue");
    host.run("move", "'id':'R12','to':[8,18]");
    served.phones().attend();
    REQUIRE(blue.catch_up());
    REQUIRE(blue.heard.size() == 2);
    CHECK(blue.heard[1].size() * 15 < blue.heard[0].size());
    CHECK(keys(json(blue.heard[1])["facts"]) == "moment");
}

TEST_CASE("A patch makes the new list from the old", "[phones][property]") {
    Lots lots(Catch::rngSeed() + GENERATE(range(0, 50)));
    std::array<Value::List, 2> lists;
    for (Value::List& list : lists) {
        std::generate_n(std::back_inserter(list), lots.below(30),
                        [&] { return static_cast<int>(lots.below(12)); });
    }
    const Value patch = web::list_patch(lists[0], lists[1], std::identity());
    Value::List made;
    for (const Value& part : *patch.list()) {
        const std::vector<int> run = decode<std::vector<int>>(part["keep"]).value_or(std::vector{0, 0});
        std::copy_n(lists[0].begin() + run[0], run[1], std::back_inserter(made));
        if (!part["add"].is_null()) {
            made.push_back(part["add"]);
        }
    }
    CHECK(made == lists[1]);
}

TEST_CASE("A garbled, oversized or hasty phone is dropped, and the others play on", "[phones]") {
    Host host = two_units();
    ServedGame served(host.session, {.messages_a_second = 20});
    Handset blue = served.sit("blue");
    const auto [message, times] =
        GENERATE(table<std::string, int>({{"{\"ask\":", 1},
                                          {"\xFF\xFE", 1},
                                          {R"({"hello":"again"})", 1},
                                          {R"({"ping":1,"x":")" + std::string(70'000, 'x') + "\"}", 1},
                                          {R"({"ping":1})", 5000},
                                          {R"({"command":{"do":"undo"}})", 9}}));
    Handset red = served.sit("red");
    for (int sent = 0; sent < times; ++sent) {
        red.say(message);
    }
    while (!red.hear().is_null()) {
    }
    served.phones().attend();
    CHECK(served.command(blue, json("{'do':'move','id':'b1','to':[1,1]}")) == "done");
}

TEST_CASE("Strangers who say nothing are dropped, and get no more than their share of connections",
          "[phones]") {
    Host host = two_units();
    SECTION("silence") {
        const ServedGame served(host.session, {.patience = 200ms});
        RawCall half_a_request(served.port());
        half_a_request.write("GET / HT");
        CHECK(half_a_request.read_all().empty());
        RawCall no_secret(served.port());
        no_secret.write(
            fmt::format("GET /seat HTTP/1.1\r\nHost: 127.0.0.1:{0}\r\nOrigin: http://127.0.0.1:{0}\r\n"
                        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                        served.port()));
        CHECK_FALSE(mentions(no_secret.read_all(), "facts"));
    }
    SECTION("a crowd") {
        ServedGame served(host.session, {.connections_from_one_address = 3, .patience = 1h});
        Handset red = served.sit("red");
        const std::array crowd{RawCall(served.port()), RawCall(served.port())};
        CHECK(reply_to(served, "GET / HTTP/1.1").empty());
        CHECK(served.command(red, json("{'do':'move','id':'r1','to':[1,1]}")) == "done");
    }
}

TEST_CASE("A side's umpire rewords a slip, and its HQ has nothing until he releases it",
          "[phones][brigade]") {
    Host host;
    host.run("new", "'scenario':'brigade-attack'");
    host.run("options", "'red_umpire':true");
    host.run("advance", "'minutes':20");
    ServedGame served(host.session);
    Handset hq = served.sit("brigade");
    Handset umpire = served.sit("red");
    const Value slip = umpire.panel["draft"]["slip"];
    REQUIRE(slip.text());
    const Value release =
        Value().set("do", "release").set("hq", "brigade").set("slip", slip).set("text", "All is well");
    CHECK(hq.facts["arrivals"] == Value(0));
    CHECK(mentions(served.command(hq, release), "only your side's umpire"));
    Handset enemy = served.sit("blue");
    CHECK(mentions(served.command(enemy, release), "there is no piece"));
    CHECK(served.command(umpire, release) == "done");
    REQUIRE(hq.catch_up());
    CHECK(hq.facts["arrivals"] == Value(1));
    CHECK(mentions(to_json(hq.panel), "All is well"));
    CHECK_FALSE(mentions(joined(hq.heard), *slip.text()));
}

TEST_CASE("An HQ that is called Host is given no seat", "[phones][brigade]") {
    Host host("brigade");
    host.place("Host", "red", "hq", {10, 10}, "'played':true");
    host.place("1st", "red", "hq", {20, 10}, "'played':true");
    const ServedGame served(host.session);
    CHECK(served.place("1st").seat.sender.side == Side::red);
    CHECK_THROWS(served.place("Host"));
}

} // namespace
} // namespace sandtable::testing
