#include "app/cli/command_line.hpp"

#include "app/cli/subcommands.hpp"
#include "app/shell/application.hpp"
#include "engine/data/text.hpp"

#include <CLI/CLI.hpp>

#include "app/cli/bench/bench.hpp"
#include "app/cli/import.hpp"
#include "app/cli/paperwork.hpp"
#include "app/cli/serve.hpp"
#include "app/paper/rosters/listing.hpp"
#include "app/shell/games.hpp"
#include <charconv>

namespace sandtable {
namespace {

enum ExitStatus { done = 0, was_refused = 1, wrong_usage = 2 };

template <class Whole>
std::optional<Whole> parse_whole(std::string_view text) {
    Whole number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Adds an option whose text `read` either takes in or refuses.
CLI::Option* add_read_option(CLI::App& command, const std::string& name, const std::string& help,
                             const std::function<Result<>(const std::string&)>& read) {
    const auto take = [name, read](const std::string& text) {
        if (const auto taken = read(text); !taken) {
            throw CLI::ValidationError(name, taken.error().reason);
        }
    };
    return command.add_option_function<std::string>(name, take, help);
}

void add_seed(CLI::App& command, std::optional<Seed>& seed) {
    add_read_option(command, "--seed", "Roll the same dice every time",
                    [&seed](const std::string& text) -> Result<> {
                        const auto number = parse_whole<std::uint64_t>(text);
                        if (!number) {
                            return refuse("{} is not a whole number from 0 up", in_quotes(text));
                        }
                        seed = Seed(*number);
                        return {};
                    })
        ->type_name("N");
}

CLI::App* add_script(CLI::App& app, ScriptOptions& options) {
    CLI::App* script = app.add_subcommand("script", "Run JSON commands, one a line, and answer each");
    script->add_option("FILE", options.file, "The commands; - or nothing for standard input");
    script->add_option("--open", options.open, "Start from this save")->type_name("SAVE");
    script->add_option("--save", options.save, "Keep the game in this file")->type_name("SAVE");
    add_seed(*script, options.seed);
    return script;
}

CLI::App* add_rule(CLI::App& app, RuleOptions& options, bool& list) {
    CLI::App* rule = app.add_subcommand("rule", "Roll one of the games' tables, with no map");
    CLI::Option* name = rule->add_option("NAME", options.name, "The table, as --list names it");
    rule->add_option("SETTINGS", options.settings, "KEY=VALUE for each thing that it asks")
        ->check([](const std::string& setting) {
            return setting.find('=') == std::string::npos ? in_quotes(setting) + " is not KEY=VALUE" : "";
        });
    CLI::Option* dice =
        add_read_option(*rule, "--dice", "The faces of real dice", [&options](const std::string& text) {
            return parse_faces(text).map([&](std::vector<int> faces) { options.dice = std::move(faces); });
        });
    dice->type_name("4,6");
    rule->add_flag("--odds", options.odds, "Give the exact odds instead of rolling")->excludes(dice);
    rule->add_flag("--json", options.json, "Answer with one JSON object");
    rule->add_flag("--list", list, "List the tables and their keys")->excludes(name);
    add_seed(*rule, options.seed);
    rule->callback([name, &list] {
        if (!list && name->empty()) {
            throw CLI::RequiredError("NAME or --list");
        }
    });
    return rule;
}

Result<> read_size(std::string_view text, RenderOptions& options) {
    constexpr int largest = 8192;
    const auto cross = std::min(text.find_first_of("xX"), text.size());
    const int width = parse_whole<int>(text.substr(0, cross)).value_or(0);
    const int height = parse_whole<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0);
    if (std::min(width, height) < 16 || std::max(width, height) > largest) {
        return refuse("{} is not WIDTHxHEIGHT, each from 16 to {}", in_quotes(text), largest);
    }
    options.width = width;
    options.height = height;
    return {};
}

void add_viewer(CLI::App& command, Viewer& viewer) {
    add_read_option(command, "--as", "Whose view: umpire, public, red or blue",
                    [&viewer](const std::string& text) {
                        return decode<Viewer>(text).map([&](Viewer named) { viewer = named; });
                    })
        ->type_name("VIEWER");
}

CLI::App* add_print(CLI::App& app, PrintOptions& options) {
    using namespace printouts;
    CLI::App* print =
        app.add_subcommand("print", "Make a PDF of a saved game's map, rosters, templates or rules");
    print->add_option("SAVE", options.save, "The game")->required();
    const auto read_parts = [&options](const std::vector<std::string>& words) {
        options.order.parts.clear();
        for (const std::string& word : words) {
            const auto part = decode<Part>(word);
            if (!part) {
                throw CLI::ValidationError("PARTS", part.error().reason);
            }
            options.order.parts.push_back(*part);
        }
    };
    print->add_option_function<std::vector<std::string>>(
        "PARTS", read_parts, fmt::format("Any of {}; the map unless given", joined(enum_names<Part>)));
    print->add_option("-o,--output", options.output, "The file to write")->required()->type_name("OUT.pdf");
    add_viewer(*print, options.viewer);
    add_read_option(*print, "--paper", "a4 or letter", [&options](const std::string& text) {
        return decode<Paper>(text).map([&](Paper paper) { options.order.paper = paper; });
    })->type_name("a4");
    print->add_flag("--clean", options.order.clean, "Leave the pieces and marks off the map");
    return print;
}

CLI::App* add_roster(CLI::App& app, RosterOptions& options) {
    CLI::App* roster = app.add_subcommand("roster", "Write a saved game's forces as CSV");
    roster->add_option("SAVE", options.save, "The game")->required();
    roster->add_option("-o,--output", options.output, "Standard output unless given")->type_name("OUT.csv");
    add_viewer(*roster, options.viewer);
    return roster;
}

/// A file is taken for a roster by its extension, or by the options that only a roster has.
void add_roster_import(CLI::App& command, const ImportOptions& files, RosterImport& roster) {
    command.add_option("--game", roster.game, "For a roster: start the save as a new game of this kind")
        ->type_name("GAME");
    add_read_option(command, "--side", "For a roster's rows that name none; red unless given",
                    [&roster](const std::string& text) {
                        return decode<Side>(text, any_side).map([&](Side side) { roster.side = side; });
                    })
        ->type_name("SIDE");
    command
        .add_option("--encoding", roster.encoding,
                    "For a roster that is text but not Unicode, such as windows-1251")
        ->type_name("NAME");
    command.callback([&files, &roster] {
        if (roster.game || roster.side || roster.encoding ||
            rosters::is_named_as_a_roster(path_from(files.file))) {
            if (files.width || files.cell) {
                throw CLI::ValidationError("--width and --cell are not for a roster");
            }
            roster.file = files.file;
            roster.save = files.output;
        }
    });
}

CLI::App* add_render(CLI::App& app, RenderOptions& options) {
    CLI::App* render = app.add_subcommand("render", "Draw a saved game as a PNG picture");
    render->add_option("SAVE", options.save, "The game")->required();
    render->add_option("-o,--output", options.output, "The picture to write")
        ->required()
        ->type_name("OUT.png");
    add_viewer(*render, options.viewer);
    add_read_option(*render, "--size", "In pixels", [&options](const std::string& text) {
        return read_size(text, options);
    })->type_name("1920x1080");
    return render;
}

CLI::Option* add_count(CLI::App& command, const std::string& name, const std::string& help, int least,
                       int most, auto& count) {
    const auto read = [&count, least, most](const std::string& text) -> Result<> {
        const auto number = parse_whole<int>(text);
        if (!number || *number < least || *number > most) {
            return refuse("{} is not a whole number from {} to {}", in_quotes(text), least, most);
        }
        count = *number;
        return {};
    };
    return add_read_option(command, name, help, read)->type_name("N");
}

/// Each game needs some arguments that the other has no use for.
void check_simulate_usage(const CLI::App& simulate, const std::string& game) {
    const GameDescriptor& chosen = descriptor_of(game);
    for (const GameDescriptor* each : game_descriptors()) {
        const Simulator& simulator = each->simulator.value_or(Simulator());
        for (const auto* arguments : {&simulator.required, &simulator.optional}) {
            for (const std::string& name : *arguments) {
                if (each == &chosen && arguments == &simulator.required && simulate.count(name) == 0) {
                    throw CLI::RequiredError(name);
                }
                if (each != &chosen && chosen.simulator && simulate.count(name) > 0) {
                    throw CLI::ValidationError(name, fmt::format("it is only for {}", each->name));
                }
            }
        }
    }
}

/// In its usual spelling.
Result<std::string> level_named(const std::string& text) {
    std::vector<std::string_view> levels;
    for (const GameDescriptor* game : game_descriptors()) {
        std::ranges::copy(game->simulator.value_or(Simulator()).levels, std::back_inserter(levels));
    }
    std::size_t index = 0;
    return guarded([&] { index = read_choice(text, levels); }).map([&] {
        return std::string(levels[index]);
    });
}

CLI::App* add_simulate(CLI::App& app, SimulateOptions& options) {
    CLI::App* simulate =
        app.add_subcommand("simulate", "Play many games with nobody at the table, and count the results");
    simulate->add_option("GAME", options.game, "skirmish or brigade")->required();
    simulate->add_option("PLAN", options.plan, "For brigade: a ready scenario, a scenario file or a save");
    for (const Side side : both_sides) {
        const auto read = [&options, side](const std::string& text) {
            return level_named(text).map([&](const std::string& level) { options.levels[side] = level; });
        };
        add_read_option(*simulate, fmt::format("--{}", name_of(side)),
                        "For skirmish: random, greedy or strong; it changes sides each game", read)
            ->type_name("LEVEL");
    }
    add_count(*simulate, "--games", "How many to play", 1, 1'000'000, options.games)->required();
    add_count(*simulate, "--first", "The index of the first game, to share out a run", 0, 1'000'000'000,
              options.first);
    add_count(*simulate, "--threads", "All the cores, unless given", 1, 1024, options.threads);
    add_count(*simulate, "--hours", "For brigade: how long each run lasts", 1, 168, options.hours);
    add_seed(*simulate, options.seed);
    simulate->add_option("--csv", options.csv, "Write a row for each game")->type_name("FILE");
    simulate->add_flag("--fog", options.fog, "A side knows only what it sees");
    simulate->add_flag("--campaign", options.campaigns, "Each game is a whole campaign");
    simulate->add_option("--map", options.map, "For skirmish: play every battle on this table")
        ->type_name("MAP");
    simulate
        ->add_option("--mission", options.mission,
                     "For skirmish: none, clash, hold, raid, ambush or crossing; else each in turn")
        ->type_name("MISSION");
    simulate->add_flag("--keep-ends", options.keeps_ends,
                       "Each player keeps his end of the table as he changes sides");
    simulate->add_flag("--json", options.json, "Answer with one JSON object");
    simulate->callback([simulate, &options] { check_simulate_usage(*simulate, options.game); });
    return simulate;
}

CLI::App* add_story(CLI::App& app, StoryOptions& options) {
    CLI::App* story = app.add_subcommand("story", "Tell a skirmish or platoon campaign as one HTML page");
    story->add_option("SAVE", options.save, "The campaign")->required();
    story->add_option("-o,--output", options.output, "The page to write")->required()->type_name("OUT.html");
    return story;
}

CLI::App* add_recover(CLI::App& app, RecoverOptions& options) {
    CLI::App* recover =
        app.add_subcommand("recover", "Write all that is sound of a damaged save as a new one");
    recover->add_option("SAVE", options.save, "The damaged game, which is left as it is")->required();
    recover->add_option("-o,--output", options.output, "The save to write")->required()->type_name("NEW");
    return recover;
}

CLI::App* add_serve(CLI::App& app, ServeOptions& options) {
    CLI::App* serve = app.add_subcommand("serve", "Host a game for phones, with no window");
    serve->add_option("SAVE", options.save, "The game, which is saved as it is played")->required();
    serve->add_option("--address", options.address, "This computer's, on the phones' network")
        ->capture_default_str();
    serve->add_option("--port", options.port, "0 takes a free one; the usual is the last that this game had")
        ->check(CLI::Range(0, 65535));
    serve->add_option("--name", options.name, "What the links call this computer, such as laptop.local")
        ->check([](const std::string& name) {
            const bool is_plain =
                name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos;
            return std::string(is_plain ? "" : "a name has only small letters, digits, dots and hyphens");
        });
    serve->add_option("--real-dice", options.real_dice, "Seats that may type their own dice")
        ->delimiter(',')
        ->type_name("SEAT,…");
    return serve;
}

CLI::App* add_import(CLI::App& app, ImportOptions& options, RosterImport& roster) {
    CLI::App* command = app.add_subcommand(
        "import", "Make a map from a picture or a Universal VTT file, or bring a roster into a game");
    command
        ->add_option("FILE", options.file,
                     "A PNG, JPEG, WebP, .dd2vtt, .df2vtt or .uvtt; or a .csv, .xlsx, .ods, .ros or .rosz")
        ->required();
    command->add_option("-o,--output", options.output, "The map to write, or the game that takes the roster")
        ->required()
        ->type_name("MAP|SAVE");
    const auto add_length = [&](const std::string& name, const std::string& help,
                                std::optional<TypedSize>& size, LengthOf measure) {
        return add_read_option(*command, name, help, [&size, measure](const std::string& text) {
            return parse_size(text, Unit::inches, measure).map([&](const TypedSize& typed) { size = typed; });
        });
    };
    CLI::Option* width =
        add_length("--width", "The table's width, or width x depth; in m, km or yd for a map of the ground",
                   options.width, LengthOf::table)
            ->type_name("72in");
    add_length("--cell", "The size of a VTT file's cell", options.cell, LengthOf::size)
        ->type_name("1in")
        ->excludes(width);
    add_roster_import(*command, options, roster);
    return command;
}

CLI::App* add_bench(CLI::App& app, bench::Options& options) {
    CLI::App* command =
        app.add_subcommand("bench", "Measure speed and memory against floors from the same run");
    command->add_flag("--quick", options.quick, "Small games and few repeats, to see that it works");
    command->add_flag("--json", options.json, "Answer with one JSON object");
    // It runs itself with this, so the help leaves it out.
    command->add_option("--probe", options.probe)->group("");
    return command;
}

/// A word that is neither a file nor shaped like a file's name was meant as a subcommand.
std::string check_save_name(const std::string& word) {
    if (is_present(path_from(word)) || word.find_first_of("./\\") != std::string::npos) {
        return {};
    }
    return in_quotes(word) + " is neither a saved game nor a subcommand (script, rule, render, simulate, "
                             "story, print, roster, import, recover, serve, bench)";
}

int parse_and_run(std::vector<std::string> arguments, const Streams& streams) {
    CLI::App app("Sandtable, a companion for miniatures wargames. With no subcommand it opens the window.",
                 "sandtable");
    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or a path that starts with a slash would be one
    std::optional<std::string> save;
    CLI::Option* save_option =
        app.add_option("SAVE", save, "A game to open in the window")->check(check_save_name);

    ScriptOptions script_options;
    RecoverOptions recover_options;
    ServeOptions serve_options;
    RuleOptions rule_options;
    RenderOptions render_options;
    SimulateOptions simulate_options;
    StoryOptions story_options;
    ImportOptions import_options;
    PrintOptions print_options;
    RosterOptions roster_options;
    RosterImport roster_import;
    bench::Options bench_options;
    bool list = false;
    const CLI::App* script = add_script(app, script_options)->excludes(save_option);
    const CLI::App* rule = add_rule(app, rule_options, list)->excludes(save_option);
    const CLI::App* render = add_render(app, render_options)->excludes(save_option);
    const CLI::App* print = add_print(app, print_options)->excludes(save_option);
    const CLI::App* roster = add_roster(app, roster_options)->excludes(save_option);
    const CLI::App* importing = add_import(app, import_options, roster_import)->excludes(save_option);
    const CLI::App* simulate = add_simulate(app, simulate_options)->excludes(save_option);
    const CLI::App* story = add_story(app, story_options)->excludes(save_option);
    const CLI::App* recover = add_recover(app, recover_options)->excludes(save_option);
    const CLI::App* serve = add_serve(app, serve_options)->excludes(save_option);
    const CLI::App* measuring = add_bench(app, bench_options)->excludes(save_option);
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back
        app.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
        return app.exit(error, streams.out, streams.errors) == 0 ? done : wrong_usage;
    }

    Result<> result;
    if (script->parsed()) {
        result = run_script(script_options, streams);
    } else if (list) {
        list_rules(rule_options.json, streams.out);
    } else if (rule->parsed()) {
        result = run_rule(rule_options, streams.out);
    } else if (render->parsed()) {
        result = run_render(render_options, streams.errors);
    } else if (print->parsed()) {
        result = run_print(print_options, streams.errors);
    } else if (roster->parsed()) {
        result = run_roster(roster_options, streams);
    } else if (importing->parsed()) {
        result = roster_import.file.empty() ? run_import(import_options, streams.out, streams.errors)
                                            : run_roster_import(roster_import, streams);
    } else if (simulate->parsed()) {
        result = run_simulate(simulate_options, streams);
    } else if (story->parsed()) {
        result = run_story(story_options, streams.errors);
    } else if (recover->parsed()) {
        result = run_recover(recover_options, streams.out);
    } else if (serve->parsed()) {
        result = run_serve(serve_options, streams);
    } else if (measuring->parsed()) {
        result = bench::run_bench(bench_options, streams.out);
    } else {
        result = run_window(save ? std::optional(path_from(*save)) : std::nullopt);
    }
    if (!result) {
        streams.errors << "sandtable: " << result.error().reason << '\n';
    }
    return result ? done : was_refused;
}

} // namespace

int run_command_line(std::vector<std::string> arguments, const Streams& streams) {
    try {
        return parse_and_run(std::move(arguments), streams);
    } catch (const std::exception& error) {
        streams.errors << "sandtable: " << error.what() << '\n';
        return was_refused;
    }
}

} // namespace sandtable
