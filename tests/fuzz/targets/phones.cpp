// What a phone sends, once Beast has taken it off the wire; and the file of links.

#include "app/shell/games.hpp"
#include "app/web/feed.hpp"
#include "app/web/seat_keys.hpp"
#include "app/web/site.hpp"
#include "engine/data/json.hpp"
#include "rules/catalogue.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace sandtable::fuzz {
namespace {

/// The ends of kept saves, and ready scenarios as they begin.
const Inputs& phone_games() {
    static const Inputs saves = [] {
        Inputs all = files_in("tests/saves", ".sandtable");
        for (const char* scenario : {"squads", "meeting-engagement", "brigade-attack", "bocage"}) {
            Session session(Seed(1));
            expect_accepted(session.run(Value().set("do", "new").set("scenario", scenario)),
                            "a scenario starts");
            expect_accepted(session.run(command_of(SetHosting{Hosting::two_players})), "the host can leave");
            all.push_back(session.text());
        }
        return all;
    }();
    return saves;
}

/// The first line picks the game. Whatever button a draft brings up is pressed.
bool try_phone(std::string_view input) {
    const std::vector<std::string_view> lines = split(input, "\n");
    const Result<int> game = parse_json(lines.empty() ? "" : lines.front()).and_then([](const Value& first) {
        return decode<int>(first["game"], {.min = 0});
    });
    if (!game) {
        return false;
    }
    Session session;
    session.open(read_save(phone_games()[*game % phone_games().size()]).value());
    const GamePhone& pages = descriptor_of(session.game_name());
    const web::SeatOffer seat = web::seats_in(pages, session.view(Viewer::umpire)).front();
    web::Feed feed(pages);
    for (const std::string_view line :
         std::span(lines).subspan(1).first(std::min<std::size_t>(lines.size() - 1, 6))) {
        const Value message = parse_json(line).value_or(Value());
        const auto sitting =
            std::make_shared<const web::Sitting>(web::sitting_for(session, seat, true, Unit::inches));
        feed.see(sitting);
        feed.ask(1, message["draft"]);
        const Value update = feed.update();
        expect(expect_accepted(parse_json(to_json(update)), "an update is JSON")["asked"] == Value(1),
               "a draft is answered");
        std::ignore = feed.painting_for(message);
        Value command = message["command"];
        const Value::List* rows = update["panel"]["rows"].list();
        for (const Value& row : rows ? std::span(*rows) : std::span<const Value>()) {
            command = command.is_null() ? row["command"] : command;
        }
        const std::size_t before = session.cursor();
        if (web::run_for(session, *sitting, command, sitting->moment()) && session.cursor() > before) {
            expect(session.seat_of(session.cursor()) == seat.sender.seat, "a phone's step is its own seat's");
        }
    }
    return true;
}

Inputs phone_seeds() {
    Inputs seeds;
    for (std::size_t game = 0; game < phone_games().size(); ++game) {
        for (
            const std::string_view lines :
            {R"({"draft":{"tap":{"at":[20,30],"reach":99}}}
{"draft":{"piece":"R1","target":"B1","rounds":2,"how":"Assault","dice":"3 4"}}
{"draft":{"piece":"R1","to":[20,20],"turn":15,"alone":true}}
{"draft":{"page":"measure","from":"R1","to":[9,9]},"command":{"do":"undo"}}
{"draft":{"page":"template","shape":"Flame","at":[9,9]}}
{"draft":{"page":"dice","roll":"3d6 4+"}})",
             R"({"draft":{"page":"artillery","at":[30,20],"kind":"Barrage"}}
{"draft":{"page":"deploy","battalion":"R1","group":"HQ","at":[9,9]}}
{"draft":{"page":"throw","piece":"R1","at":[9,9],"guess":7}}
{"draft":{"page":"supports","base":4,"name":"Gun","cost":1}}
{"draft":{"page":"withdraw","how":"Rout"}}
{"draft":{"page":"jump-off","marker":"R1","at":[9,9]}})",
             R"({"draft":{"page":"order","kind":"Advance","route":[[900,900]],"time":"07:40","means":"Runner"}}
{"draft":{"page":"fire","shoot":"A new shoot","at":[900,900],"minutes":10}}
{"draft":{"page":"write","words":"Hold on"}}
{"draft":{"page":"free move","at":[9,9]}}
{"picture":1,"tile":[2,1,1],"sprite":0,"pixels":64})"}) {
            seeds.push_back(fmt::format("{{\"game\":{}}}\n{}\n", game, lines));
        }
    }
    return seeds;
}

/// Its lines are the target, the host and the origin.
bool try_request(std::string_view input) {
    std::vector<std::string_view> lines = split(input, "\n");
    lines.resize(3);
    const std::optional<web::Reply> reply =
        web::Site("127.0.0.1", "", 8000).answer({true, input.size() % 2 == 1, lines[0], lines[1], lines[2]});
    expect(reply || lines[2].starts_with("http://127.0.0.1"), "only our own page gets a socket");
    return !reply || reply->status == 200;
}

} // namespace

std::span<const Target> phone_targets() {
    constexpr bool is_json = true;
    static constexpr std::array all{
        Target{"phone", try_phone, phone_seeds, is_json},
        Target{
            "request", try_request,
            [] {
                return Inputs{"/main.js\n127.0.0.1:8000\n", "/seat\n127.0.0.1:8000\nhttp://127.0.0.1:8000\n"};
            }},
        Target{"links", [](std::string_view input) { return web::parse_keys(input).has_value(); },
               [] { return files_in("tests/saves", "phones-v1.json"); }, is_json}};
    return all;
}

} // namespace sandtable::fuzz
