#include "app/games/platoon/diary.hpp"
#include "app/games/skirmish/story.hpp"
#include "app/host/library.hpp"
#include "app/paper/printouts/job.hpp"
#include "app/paper/rosters/roster.hpp"
#include "app/shell/games.hpp"
#include "app/ui/game_descriptor.hpp"
#include "engine/data/base64.hpp"
#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"
#include "rules/catalogue.hpp"
#include "tests/app/secrecy/plots.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/handset.hpp"
#include "tests/support/intake.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/pictures.hpp"

namespace sandtable::testing {
namespace {

constexpr std::array outsiders{Viewer::red, Viewer::everyone};

/// Each die falls the same way in both worlds, however many secret ones are thrown round it.
class FatedDice final : public Dice {
public:
    explicit FatedDice(std::uint32_t fate) : fate_(fate) {}

private:
    int face_of(const Die& die) override {
        const std::string key = die.purpose.rule + ' ' + die.purpose.subject;
        SeededDice dice(Seed(checksum_of(key, fate_)), thrown_[key]++);
        return dice.roll(die);
    }

    std::uint32_t fate_;
    std::map<std::string, int> thrown_;
};

struct World {
    Host host;
    /// The numbers of the steps that placed the open pieces, and the secret ones.
    std::vector<int> open_placings;
    std::vector<int> secret_placings;

    Result<Value> run(Value command, std::uint32_t fate) {
        if (host.session.has_game() && command["do"] != Value("correct")) {
            const auto game = find_rulebook(host.session.view(Viewer::umpire).game())
                                  .value()
                                  ->from_snapshot(host.session.snapshot());
            FatedDice dice(fate);
            Value whole = command;
            if (look_up_names(whole) && perform_on(**game, whole, dice)) {
                command.set("dice", encode(dice.faces()));
            }
        }
        auto reply = host.session.run(command);
        if (reply && command["do"] == Value("place")) {
            (command["hidden"] == Value(true) ? secret_placings : open_placings)
                .push_back(static_cast<int>(host.session.cursor()));
        }
        return reply;
    }

    Result<Value> correct(int step, const Value& changes) {
        return run(command_of(Correction{step, host.session.entry(step)->command.merge(changes)}), 0);
    }
};

/// All that a screen, a script or a spreadsheet is given.
Value told_to(Host& host, Viewer viewer) {
    const View view = host.session.view(viewer);
    Value::List log;
    for (const LogEntry& entry : host.session.log(viewer, host.session.cursor(), host.session.cursor())) {
        log.emplace_back(
            Value::List{encode(entry.events), entry.rolled, entry.typed, encode(entry.revised), entry.fault});
    }
    return host.show(name_of(viewer))
        .set("log", host.log(name_of(viewer)))
        .set("entries", std::move(log))
        .set("map", encode(view.map()))
        .set("roster", rosters::roster_text(descriptor_of(view), view, ','));
}

Scene scene_for(const View& view) {
    return scene_of(descriptor_of(view), view, {own_unit(view.map().unit), 1, view.map().unit});
}

std::vector<Scene> replay_for(const Host& host, Viewer viewer) {
    std::vector<Scene> scenes;
    for (const LogEntry& entry : host.session.log(viewer, host.session.cursor(), host.session.cursor())) {
        scenes.push_back(scene_for(host.session.view_at(entry.step, viewer).value()));
    }
    return scenes;
}

/// The PDF, less the time that it was made, and any story.
std::string paper_for(const View& view) {
    using printouts::Part;
    printouts::Progress progress;
    std::string paper =
        printed(descriptor_of(view), view, {{Part::map, Part::set_up, Part::rosters}}, progress).value();
    if (const std::size_t date = paper.find("/CreationDate"); date != std::string::npos) {
        paper.erase(date, paper.find(')', date) - date);
    }
    return paper + (skirmish::has_story(view) ? skirmish::story_html(view) : "") +
           (platoon::has_diary(view) ? platoon::diary_html(view) : "");
}

class PairedWorlds : Lots {
public:
    PairedWorlds(Plot plot, std::uint64_t seed) : Lots(seed), plot_(std::move(plot)) {
        for (World& world : worlds) {
            world.host.session = Session(Seed(seed));
        }
        for (const std::string& pattern : plot_.opening) {
            CAPTURE(pattern);
            REQUIRE(play_openly(pattern));
        }
    }

    /// Each gives whether anything was done.
    bool play_openly() { return below(8) == 0 ? correct_a_name() : play_openly(one_of(plot_.open)); }

    bool play_in_secret(World& world) {
        if (below(5) == 0 && !world.secret_placings.empty()) {
            const int step = world.secret_placings[below(world.secret_placings.size())];
            return (below(4) == 0 ? world.run(command_of(Correction{.step = step, .strike = true}), 0)
                                  : world.correct(step, json(filled("{'at':$q}"))))
                .has_value();
        }
        const bool has_begun = world.host.show()["begun"] == Value(true);
        const Value command =
            command_from(one_of(has_begun && below(3) == 0 ? plot_.secret_once_begun : plot_.secret));
        UNSCOPED_INFO("in secret: " << command);
        return world.run(command, static_cast<std::uint32_t>(below(1000))).has_value();
    }

    /// Red asks or does the same in both, and must get the same answer.
    void play_as_red() {
        const Value command = command_from(one_of(plot_.reds)).set("seat", "red");
        const auto answer = [&](World& world) {
            const std::size_t before = world.host.session.cursor();
            const auto reply = world.host.session.run(command);
            if (world.host.session.cursor() > before) {
                world.host.run("undo");
            }
            return reply ? *reply : Value(reply.error().reason);
        };
        CAPTURE(command);
        REQUIRE(answer(worlds[0]) == answer(worlds[1]));
    }

    /// What Red might pick on his phone.
    Value draft() {
        return json(filled(one_of(
            {"{}", "{'tap':{'at':$q,'reach':99}}", "{'piece':'$h'}", "{'piece':'$r','target':'$b'}",
             "{'piece':'$r','target':'$h'}", "{'piece':'$r','to':$q}",
             "{'page':'measure','from':'$r','to':'$h'}", "{'page':'template','at':$q}",
             "{'page':'artillery','at':$q}", "{'page':'throw','piece':'$r','at':$q}", "{'page':'withdraw'}",
             "{'page':'supports'}", "{'page':'deploy','at':$q}", "{'page':'fire','at':$q}"})));
    }

    std::array<World, 2> worlds;

private:
    bool play_openly(const std::string& pattern) {
        const Value command = command_from(pattern);
        const auto fate = static_cast<std::uint32_t>(below(1'000'000));
        const auto first = worlds[0].run(command, fate);
        const auto second = worlds[1].run(command, fate);
        UNSCOPED_INFO("openly: " << command << ' ' << reason_of(first) << ' ' << reason_of(second));
        // The host may be refused for a secret's sake, and then the room sees nothing happen in either world.
        if (first.has_value() != second.has_value()) {
            worlds[first ? 0 : 1].host.run("undo");
        }
        return first && second;
    }

    bool correct_a_name() {
        if (worlds[0].open_placings.empty()) {
            return false;
        }
        const std::size_t which = below(worlds[0].open_placings.size());
        const Value name = json(filled("{'name':'Corrected $n'}"));
        UNSCOPED_INFO("corrected: placing " << which);
        return std::ranges::all_of(worlds, [&](World& world) {
            return world.correct(world.open_placings[which], name).has_value();
        });
    }

    Value command_from(const std::string& pattern) { return json(filled("{'do':" + pattern + "}")); }

    std::string filled(std::string pattern) {
        return Lots::filled(std::move(pattern), [this](char letter) { return drawn(letter); });
    }

    std::string drawn(char letter) {
        const auto point = [&](std::size_t from, std::size_t depth) {
            const std::size_t x = 25 + below(22);
            return fmt::format("[{},{}]", x * plot_.scale, (from + below(depth)) * plot_.scale);
        };
        switch (letter) {
        case 'r': return one_of({"r1", "r2"});
        case 'b': return one_of({"b1", "b2"});
        case 'a': return one_of({"$r", "$b"});
        case 'h': return one_of({"h1", "h2", "h3"});
        case 'k': return one_of(plot_.kinds);
        case 'p': return point(22, 16);
        case 'q': return point(2, 8);
        case 'f': return one_of({"true", "false", "false"});
        case 'i': return base64_of(webp_of(quartered(2 + 2 * static_cast<int>(below(4)), 2)));
        default: return std::to_string(below(6) + 1);
        }
    }

    Plot plot_;
};

TEST_CASE("Two worlds that differ only in Blue's secrets look the same to everyone else",
          "[secrecy][property]") {
    const Plot plot = GENERATE(from_range(plots()));
    const std::uint64_t seed = Catch::rngSeed() + GENERATE(0, 100, 200);
    CAPTURE(plot.name, seed);
    PairedWorlds pair(plot, seed);
    auto& [first, second] = pair.worlds;
    int open_steps = 0;
    int secret_steps = 0;
    for (int round = 0; round < 40; ++round) {
        secret_steps += pair.play_in_secret(first) ? 1 : 0;
        secret_steps += round % 3 == 0 && pair.play_in_secret(second) ? 1 : 0;
        open_steps += pair.play_openly() ? 1 : 0;
        pair.play_as_red();
        pair.play_as_red();
        for (const Viewer viewer : outsiders) {
            CAPTURE(round, name_of(viewer));
            REQUIRE(told_to(first.host, viewer) == told_to(second.host, viewer));
            REQUIRE(
                (scene_for(first.host.session.view(viewer)) == scene_for(second.host.session.view(viewer))));
        }
    }
    // Too many refusals would leave the promise untried.
    CHECK(open_steps >= 10);
    CHECK(secret_steps >= 10);
    CHECK(first.host.state() != second.host.state());
    for (const Viewer viewer : outsiders) {
        CAPTURE(name_of(viewer));
        CHECK((replay_for(first.host, viewer) == replay_for(second.host, viewer)));
    }
    if (const Viewer viewer = outsiders[seed / 100 % 2]; seed < Catch::rngSeed() + 200) {
        CHECK((paper_for(first.host.session.view(viewer)) == paper_for(second.host.session.view(viewer))));
    }
}

/// Red's phone and the public's, at one world.
struct Tapped {
    explicit Tapped(Session& session) : served(session, {.messages_a_second = 1e6}) {
        for (const web::Phones::Place& place : served.phones().places()) {
            if (lists_outsider(place.seat.sender.viewer)) {
                phones.push_back(served.sit(place.seat.sender.seat.name));
            }
        }
    }

    static bool lists_outsider(Viewer viewer) { return std::ranges::count(outsiders, viewer) > 0; }

    /// Message by message, all that they have been sent since it was last asked.
    std::vector<std::vector<std::string>> traffic(const Value& request = {}) {
        served.phones().attend();
        std::vector<std::vector<std::string>> all;
        for (Handset& phone : phones) {
            REQUIRE(phone.catch_up());
            if (request["picture"].number()) {
                phone.send(request);
                phone.hear();
            } else if (!request.is_null()) {
                phone.ask(request);
            }
            all.push_back(std::exchange(phone.heard, {}));
        }
        return all;
    }

    ServedGame served;
    std::vector<Handset> phones;
};

TEST_CASE("Nothing on the wire to another's phone tells of Blue's secrets, not even when it is sent",
          "[secrecy][phones]") {
    const Plot plot = GENERATE(from_range(plots()));
    CAPTURE(plot.name);
    PairedWorlds pair(plot, Catch::rngSeed());
    Tapped first(pair.worlds[0].host.session);
    Tapped second(pair.worlds[1].host.session);
    REQUIRE(first.traffic() == second.traffic());
    std::size_t updates = 0;
    for (int round = 0; round < 25; ++round) {
        pair.play_in_secret(pair.worlds[0]);
        REQUIRE(first.traffic() == second.traffic());
        pair.play_openly();
        const auto heard = first.traffic();
        REQUIRE(heard == second.traffic());
        updates += heard.front().size();
        const Value draft = pair.draft();
        CAPTURE(draft);
        REQUIRE(first.traffic(draft) == second.traffic(draft));
    }
    CHECK(updates >= 5);
    for (const Value& picture : {json("{'picture':1,'tile':[0,0,0]}"), json("{'picture':2,'sprite':0}")}) {
        CHECK((first.traffic(picture) == second.traffic(picture)));
    }
}

TEST_CASE("A roster written in any view and read back unedited changes nothing", "[secrecy][roster]") {
    const std::string_view scenario = GENERATE("farmyard", "campaign", "bocage", "meeting-engagement",
                                               "hasty-attack", "brigade-attack", "square", "squads", "ships");
    Host host;
    host.run("new", fmt::format("'scenario':'{}'", scenario));
    if (scenario == "brigade-attack") {
        host.run("advance", "'minutes':60");
    }
    for (const Viewer viewer : {Viewer::umpire, Viewer::everyone, Viewer::red, Viewer::blue}) {
        const std::string roster =
            rosters::roster_text(descriptor_of(host.session.view(viewer)), host.session.view(viewer), ',');
        const auto intake = testing::intake_of(host.session.view(Viewer::umpire), roster, Side::red);
        CAPTURE(scenario, name_of(viewer), reason_of(intake), intake ? intake->command : Value());
        CHECK_FALSE(intake);
        CHECK((mentions(reason_of(intake), "changes nothing") || std::ranges::count(roster, '\n') == 1));
    }
}

} // namespace
} // namespace sandtable::testing
