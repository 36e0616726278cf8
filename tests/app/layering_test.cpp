#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <set>

namespace sandtable::testing {
namespace {

/// The text of each source file, by its path from the root.
using Sources = std::map<std::string, std::string>;

Sources read_sources() {
    Sources sources;
    for (const std::string_view layer : {"engine", "rules", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(in_source(layer))) {
            if (const Path& path = entry.path(); path.extension() == ".cpp" || path.extension() == ".hpp") {
                sources[path.lexically_relative(SANDTABLE_ROOT).generic_string()] = content_of(path);
            }
        }
    }
    return sources;
}

std::vector<std::string> includes_in(std::string_view text) {
    std::vector<std::string> includes;
    for (const std::string_view line : split(text, "\r\n")) {
        if (trimmed(line).starts_with('#')) {
            if (const auto words = split(line, "# \t\"<>"); words.size() > 1 && words[0] == "include") {
                includes.emplace_back(words[1]);
            }
        }
    }
    return includes;
}

/// From the bottom up.
constexpr auto layers = names("engine/", "rules/", "app/host/", "app/scene/", "app/paper/", "app/web/",
                              "app/ui/", "app/games/", "app/shell/", "app/cli/", "app/main_");

/// Past the last for a file that is in none.
std::size_t layer_of(std::string_view path) {
    return std::ranges::find_if(layers, [&](std::string_view layer) { return path.starts_with(layer); }) -
           layers.begin();
}

/// Every folder of app/games/, and of rules/ but the shared table, is a game.
std::string_view game_of(std::string_view path) {
    const auto parts = split(path, "/");
    if (path.starts_with("app/games/")) {
        return parts[2];
    }
    return parts.size() > 2 && parts[0] == "rules" && parts[1] != "table" ? parts[1] : "";
}

bool is_forbidden(std::string_view file, std::string_view include) {
    const bool is_ours = include.starts_with("app/") || layer_of(include) < layers.size();
    const bool is_window = mentions(include, "SDL") || mentions(include, "imgui");
    const bool is_slow =
        include.ends_with("/json.hpp") ? !include.starts_with("engine/") : include.starts_with("CLI/");
    const bool lists_games = file == "rules/catalogue.cpp" || file == "app/shell/games.cpp";
    // A relative include would slip past every other test.
    return include.starts_with("../") || (is_ours && layer_of(include) > layer_of(file)) ||
           (is_window && layer_of(file) < layer_of("app/ui/")) ||
           (!game_of(include).empty() && game_of(include) != game_of(file) && !lists_games) ||
           (file.ends_with(".hpp") && is_slow) ||
           (file.starts_with("app/") && include == "rules/table/game_of.hpp");
}

/// Includes are followed through our own headers, so that one cannot carry in what another may not have.
std::vector<std::string> breaches_in(const Sources& sources) {
    std::map<std::string, std::vector<std::string>> includes;
    for (const auto& [file, text] : sources) {
        includes[file] = includes_in(text);
    }
    std::vector<std::string> breaches;
    for (const auto& [file, text] : sources) {
        std::set<std::string> seen;
        for (std::vector<std::string> waiting{file}; !waiting.empty();) {
            const std::string next = std::move(waiting.back());
            waiting.pop_back();
            for (const std::string& include : includes[next]) {
                if (seen.insert(include).second) {
                    waiting.push_back(include);
                }
            }
        }
        if (seen.contains(file)) {
            breaches.push_back(file + " includes itself");
        }
        for (const std::string& include : seen) {
            if (is_forbidden(file, include)) {
                breaches.push_back(fmt::format("{} includes {}", file, include));
            }
        }
    }
    return breaches;
}

TEST_CASE("Each layer includes only those below it and only a game includes a game", "[layering]") {
    const Sources sources = read_sources();
    REQUIRE(sources.contains("rules/table/game_of.hpp"));
    const std::vector<std::string> breaches = breaches_in(sources);
    CAPTURE(breaches);
    CHECK(breaches.empty());
    for (const auto& [file, text] : sources) {
        CAPTURE(file);
        CHECK(layer_of(file) < layers.size());
        for (const std::string_view game : {"skirmish", "platoon", "battalion", "brigade"}) {
            // The bench starts games by name, as a script does.
            const bool may_name_it =
                !game_of(file).empty() || file == "rules/format_1.cpp" || file.starts_with("app/cli/bench/");
            CHECK((may_name_it || !mentions(text, fmt::format("\"{}\"", game))));
        }
    }
}

TEST_CASE("The check of layers finds each kind of breach", "[layering]") {
    const std::vector<std::pair<std::string, std::string>> rows{
        {"engine/dice/bad.cpp", "rules/table/piece.hpp"},
        {"engine/dice/bad.cpp", "app/host/session.hpp"},
        {"engine/dice/bad.cpp", "../../rules/table/piece.hpp"},
        {"rules/platoon/bad.cpp", "app/scene/art/image.hpp"},
        {"rules/platoon/bad.cpp", "SDL.h"},
        {"rules/platoon/bad.cpp", "imgui.h"},
        {"rules/platoon/bad.cpp", "rules/skirmish/state.hpp"},
        {"rules/table/bad.cpp", "rules/skirmish/state.hpp"},
        {"engine/data/bad.hpp", "nlohmann/json.hpp"},
        {"app/cli/bad.hpp", "CLI/CLI.hpp"},
        {"app/host/bad.cpp", "app/scene/scene.hpp"},
        {"app/paper/bad.cpp", "imgui.h"},
        {"app/ui/bad.cpp", "app/shell/games.hpp"},
        {"app/ui/bad.cpp", "rules/skirmish/state.hpp"},
        {"app/cli/bad.cpp", "app/games/platoon/diary.hpp"},
        {"app/games/platoon/bad.cpp", "app/games/brigade/slip.hpp"},
        {"app/ui/bad.cpp", "rules/table/game_of.hpp"}};
    for (const auto& [file, include] : rows) {
        const std::vector expected{fmt::format("{} includes {}", file, include)};
        CHECK(breaches_in({{file, fmt::format("#include \"{}\"\n", include)}}) == expected);
        CHECK(breaches_in({{file, fmt::format("  #  include <{}> // why\n", include)}}) == expected);
    }
    const Sources indirect{{"app/games/platoon/bad.cpp", "#include \"rules/platoon/all.hpp\""},
                           {"rules/platoon/all.hpp", "#include \"rules/table/game_of.hpp\""}};
    CHECK(breaches_in(indirect) ==
          std::vector<std::string>{"app/games/platoon/bad.cpp includes rules/table/game_of.hpp"});
    CHECK(breaches_in(
              {{"app/ui/a.hpp", "#include \"app/ui/b.hpp\""}, {"app/ui/b.hpp", "#include \"app/ui/a.hpp\""}})
              .size() == 2);
}

} // namespace
} // namespace sandtable::testing
