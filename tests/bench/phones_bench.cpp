// phones_bench: what 25 phones on loopback cost, beside one or none.

#include "app/cli/bench/process.hpp"
#include "engine/data/json.hpp"
#include "tests/support/handset.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

#include <thread>

namespace sandtable::testing {
namespace {

using bench::median_of;
using Clock = std::chrono::steady_clock;

constexpr std::size_t crowd = 25;
constexpr int steps = 15;

double milliseconds_since(Clock::time_point began) {
    return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

/// The divisional attack has players in every HQ.
std::string script_for(std::string_view scenario) {
    Host host;
    host.run("new", fmt::format("'scenario':'{}'", scenario));
    std::string script = fmt::format("{{\"do\":\"new\",\"scenario\":\"{}\"}}\n", scenario);
    const Value shown = host.show();
    for (const auto& [id, piece] : *shown["pieces"].object()) {
        if (piece["kind"] == Value("hq")) {
            script += to_json(Value().set("do", "edit").set("id", id).set("played", true)) + "\n";
        }
    }
    return script;
}

std::vector<Handset> seat_phones(ServedGame& served, std::size_t phones) {
    const std::vector<web::Phones::Place> places = served.phones().places();
    std::vector<Handset> all;
    while (all.size() < phones) {
        all.push_back(served.sit(places[all.size() % places.size()].seat.sender.seat.name));
    }
    return all;
}

/// From a phone's sending of a step, until every phone has heard of it. Also the mean size of an update and
/// of a whole page, in bytes.
std::array<double, 3> time_steps(std::string_view scenario, std::size_t phones, Value (*command)(int step)) {
    const ScratchFolder folder;
    Host host;
    const std::string script = script_for(scenario);
    for (const std::string_view line : split(script, "\n")) {
        host.session.run(parse_json(line).value()).value();
    }
    host.run("seats", "'players':'two'");
    REQUIRE(host.session.keep_in(folder / "game.sandtable"));
    ServedGame served(host.session);
    std::vector<Handset> all = seat_phones(served, phones);
    std::vector<double> times;
    double bytes = 0;
    const std::size_t before = host.session.cursor();
    for (int step = 0; step < steps; ++step) {
        const auto began = Clock::now();
        served.deliver(all.front(), all.front().order(command(step)));
        for (Handset& phone : all) {
            phone.hear();
        }
        times.push_back(milliseconds_since(began));
        for (Handset& phone : all) {
            bytes += static_cast<double>(phone.heard.back().size());
            phone.catch_up();
        }
    }
    REQUIRE(host.session.cursor() == before + steps);
    return {median_of(times), bytes / steps / static_cast<double>(phones),
            static_cast<double>(all.front().heard.front().size())};
}

void compare_steps(std::string_view scenario, Value (*command)(int step)) {
    const double one = time_steps(scenario, 1, command)[0];
    const auto [many, update, page] = time_steps(scenario, crowd, command);
    fmt::print("{}: a step reaches 25 in {:.2f} ms and one in {:.2f} ms: {:.2f}. An update is {:.0f} bytes, "
               "and a page {:.0f}.\n",
               scenario, many, one, many / one, update, page);
}

std::vector<Handset> fill_the_seats(Player& player) {
    player.press(SDLK_F3);
    player.click("Switch on");
    player.press(SDLK_ESCAPE);
    web::Phones& phones = *player.app().table()->phones();
    const std::vector<web::Phones::Place> places = phones.places();
    std::vector<Handset> all;
    while (all.size() < crowd) {
        const std::string& link = places[all.size() % places.size()].link;
        all.emplace_back(phones.address().port).send(Value().set("hello", link.substr(link.find('#') + 1)));
        player.wait_until([&] { return phones.messages_attended() == all.size(); });
        all.back().hear();
        all.back().catch_up();
    }
    return all;
}

/// The mean frame while the umpire pans, with a slice played in every thirtieth.
double time_frames(Player& player) {
    constexpr int frames = 120;
    const auto began = Clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % 30 == 0) {
            player.context().seat.submit(Value().set("do", "advance"));
        }
        SDL_Event pan{.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = frame % 2 == 0 ? 1.0F : -1.0F}};
        SDL_PushEvent(&pan);
        player.app().catch_up();
        const SDL_Rect corner{0, 0, 1, 1};
        std::uint32_t pixel = 0;
        SDL_RenderReadPixels(player.app().surface().renderer(), &corner, SDL_PIXELFORMAT_ARGB8888, &pixel,
                             sizeof pixel);
    }
    return milliseconds_since(began) / frames;
}

void compare_frames() {
    std::array<std::vector<double>, 2> times;
    for (std::size_t round = 0; round < 10; ++round) {
        Player player(script_for("division-attack"));
        const std::vector<Handset> phones = round % 2 == 0 ? std::vector<Handset>() : fill_the_seats(player);
        player.point_at({2000, 1500});
        player.app().photograph();
        times.at(round % 2).push_back(time_frames(player));
    }
    fmt::print("The host's frame takes {:.2f} ms with 25 phones and {:.2f} ms with none: {:.2f}.\n",
               median_of(times[1]), median_of(times[0]), median_of(times[1]) / median_of(times[0]));
}

/// Each phone pings every 4 seconds, as the page does. The phones' own work is counted too.
void measure_idle() {
    Host host;
    host.run("new", "'scenario':'squads'");
    ServedGame served(host.session);
    std::vector<Handset> phones = seat_phones(served, crowd);
    const auto began = Clock::now();
    const std::clock_t spent = std::clock();
    for (std::size_t turn = 0; turn < 5 * crowd; ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(4000 / crowd));
        served.phones().attend();
        phones[turn % crowd].send(Value().set("ping", 1));
        phones[turn % crowd].hear();
    }
    fmt::print("Idle with 25 phones, the process uses {:.2f}% of a core.\n",
               1e5 * static_cast<double>(std::clock() - spent) / CLOCKS_PER_SEC / milliseconds_since(began));
}

// `Player` brings Catch2's main with it.
TEST_CASE("steps") {
    compare_steps("division-attack", [](int /*step*/) { return Value().set("do", "advance"); });
    compare_steps("squads", [](int step) {
        return Value().set("do", "move").set("id", "R12").set("to", Value::List{6 + step, 18});
    });
}

TEST_CASE("frames") {
    compare_frames();
}

TEST_CASE("idle") {
    measure_idle();
}

} // namespace
} // namespace sandtable::testing
