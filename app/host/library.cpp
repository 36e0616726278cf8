#include "app/host/library.hpp"

#include "assets/embedded.hpp"
#include "engine/data/files.hpp"
#include "engine/data/format.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/catalogue.hpp"
#include "rules/format_1.hpp"

namespace sandtable {
namespace {

constexpr Format scenario_format{"scenario", 2};

template <class Parse>
auto load(std::string_view what, std::string_view name, Parse parse) -> decltype(parse(name)) {
    const std::string folder = fmt::format("{}s", what);
    Result<std::string> text = std::string(asset(fmt::format("{}/{}", folder, name)));
    if (text->empty()) {
        if (!is_present(path_from(name))) {
            return refuse("there is no {} {}: give a file, or one of {}", what, in_quotes(name),
                          joined(assets_in(folder)));
        }
        text = read_file(path_from(name));
    }
    return text.and_then([&](const std::string& content) {
        return parse(content).map_error(
            [&](const Refusal& refusal) { return Refusal{fmt::format("{}: {}", name, refusal.reason)}; });
    });
}

Result<Scenario> parse_scenario(std::string_view text);

/// Only a ready scenario can come first, so no file can lead back to itself.
Result<Scenario> with_whole_setup(Scenario scenario) {
    if (!scenario.after) {
        return scenario;
    }
    const std::string_view first = asset("scenarios/" + *scenario.after);
    if (first.empty()) {
        return refuse("'after' must be one of {}; not {}", joined(assets_in("scenarios")),
                      in_quotes(*scenario.after));
    }
    return parse_scenario(first).map([&](const Scenario& before) {
        scenario.setup.insert(scenario.setup.begin(), before.setup.begin(), before.setup.end());
        return std::move(scenario);
    });
}

Result<Scenario> parse_scenario(std::string_view text) {
    return unstamped(text, scenario_format).and_then([](const Unstamped& file) {
        return decode<Scenario>(file.content).and_then(with_whole_setup).map([&](Scenario scenario) {
            if (file.version == 1) {
                format_1::migrate_setup(scenario.setup);
            }
            return scenario;
        });
    });
}

Result<std::unique_ptr<Game>> opening_of(const Scenario& scenario) {
    if (scenario.map.empty() == scenario.start.is_null()) {
        return refuse("scenario {} must have either 'map' or 'start'", in_quotes(scenario.title));
    }
    if (scenario.start.is_null()) {
        return load_map(scenario.map).and_then([&](Map map) {
            return new_game(scenario.game, {scenario.title, scenario.briefing, std::move(map)});
        });
    }
    auto game = find_rulebook(scenario.game).and_then([&](const Rulebook* rulebook) {
        return rulebook->from_snapshot(scenario.start);
    });
    if (const auto whole = game ? (*game)->check_whole() : refused(game); !whole) {
        return refuse("scenario {}, start: {}", in_quotes(scenario.title), whole.error().reason);
    }
    (*game)->table().title = scenario.title;
    (*game)->table().briefing = scenario.briefing;
    return game;
}

Result<std::unique_ptr<Game>> set_up(const Scenario& scenario) {
    auto game = opening_of(scenario);
    for (std::size_t index = 0; game && index < scenario.setup.size(); ++index) {
        TypedDice none({});
        Play play{none};
        Value command = scenario.setup[index];
        const auto done = look_up_names(command)
                              .and_then([&] { return (*game)->perform(command, play); })
                              .and_then([&](const Value&) { return none.verdict(); });
        if (!done) {
            return refuse("scenario {}, setup[{}]: {}", in_quotes(scenario.title), index,
                          done.error().reason);
        }
    }
    return game;
}

} // namespace

std::string_view asset(std::string_view name) {
    const auto all = embedded_assets();
    const auto found =
        std::ranges::find_if(all, [&](const Asset& each) { return same_name(each.name, name); });
    return found == all.end() ? std::string_view() : found->content;
}

std::vector<std::string_view> assets_in(std::string_view folder) {
    std::vector<std::string_view> found;
    for (const Asset& each : embedded_assets()) {
        if (const auto parts = split(each.name, "/"); parts.front() == folder) {
            found.push_back(parts.back());
        }
    }
    return found;
}

Result<Map> load_map(std::string_view name) {
    return names_a_landscape(name) ? parse_landscape(name).and_then(generated_map)
                                   : load("map", name, parse_map);
}

Result<> look_up_names(Value& command) {
    const auto look_up = [&](std::string_view key, auto find) {
        const std::string* name = command[key].text();
        return name ? find(*name).map([&](const auto& found) { command.set(key, encode(found)); })
                    : Result<>();
    };
    Result<> found = look_up("map", load_map);
    for (const Rulebook& rulebook : rulebooks()) {
        for (const Document& document : rulebook.documents) {
            const auto load_it = [&](std::string_view name) {
                return load(document.kind, name, document.read);
            };
            found = found ? look_up(document.field, load_it) : found;
        }
    }
    return found;
}

Result<Scenario> load_scenario(std::string_view name) {
    return load("scenario", name, parse_scenario).map([&](Scenario scenario) {
        // A scenario and its map are passed around together, so the map is looked for beside it first.
        const Path beside = path_from(name).parent_path() / path_from(scenario.map);
        if (!scenario.map.empty() && asset("maps/" + scenario.map).empty() && is_present(beside)) {
            scenario.map = to_text(beside);
        }
        return scenario;
    });
}

std::string scenario_text(const Scenario& scenario) {
    return stamped(encode(scenario), scenario_format);
}

Result<std::unique_ptr<Game>> set_up(const NewGame& order) {
    const std::array given{order.size.has_value(), order.map || order.table, order.scenario.has_value()};
    if (std::ranges::count(given, true) > 1 || (order.map && order.table)) {
        return refuse("give only one of 'size', 'map' and 'scenario'");
    }
    if (order.scenario) {
        return load_scenario(*order.scenario)
            .and_then([&](const Scenario& scenario) -> Result<std::unique_ptr<Game>> {
                if (order.game && !same_name(*order.game, scenario.game)) {
                    return refuse("scenario {} is for the {} game, not {}", in_quotes(*order.scenario),
                                  scenario.game, in_quotes(*order.game));
                }
                return set_up(scenario);
            });
    }
    if (!order.game) {
        return refuse("'game' is missing");
    }
    return find_rulebook(*order.game).and_then([&](const Rulebook* rulebook) {
        Map bare = rulebook->bare_map;
        bare.size = order.size.value_or(bare.size);
        return (order.map ? load_map(*order.map) : order.table.value_or(bare)).and_then([&](const Map& map) {
            return check_map(map).and_then(
                [&] { return new_game(*order.game, {.title = map.name, .map = map}); });
        });
    });
}

} // namespace sandtable
