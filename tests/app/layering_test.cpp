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

/// Every folder of rules/ but the shared table is a game.
std::string_view game_of(std::string_view path) {
    const auto parts = split(path, "/");
    return parts.size() > 2 && parts[0] == "rules" && parts[1] != "table" ? parts[1] : "";
}

bool is_forbidden(std::string_view file, std::string_view include) {
    const auto is_in = [&](auto... folders) { return (file.starts_with(folders) || ...); };
    const bool is_window =
        include.starts_with("app/") || mentions(include, "SDL") || mentions(include, "imgui");
    const bool is_slow =
        include.ends_with("/json.hpp") ? !include.starts_with("engine/") : include.starts_with("CLI/");
    const bool is_other_game = !game_of(include).empty() && game_of(include) != game_of(file);
    // A relative include would slip past every other test.
    return include.starts_with("../") || (is_in("engine/", "rules/") && is_window) ||
           (is_in("engine/") && include.starts_with("rules/")) ||
           (is_other_game && (is_in("rules/table/") || !game_of(file).empty())) ||
           (file.ends_with(".hpp") && is_slow) ||
           (is_in("app/tools/", "app/panels/", "app/games/", "app/render/", "app/widgets/",
                  "app/projector/") &&
            include == "rules/table/game_of.hpp");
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
        for (const std::string& include : seen) {
            if (is_forbidden(file, include)) {
                breaches.push_back(fmt::format("{} includes {}", file, include));
            }
        }
    }
    return breaches;
}

TEST_CASE("Includes run one way from app to rules to engine", "[layering]") {
    const Sources sources = read_sources();
    REQUIRE(sources.contains("rules/table/game_of.hpp"));
    const std::vector<std::string> breaches = breaches_in(sources);
    CAPTURE(breaches);
    CHECK(breaches.empty());
}

TEST_CASE("The check of layers finds each kind of breach", "[layering]") {
    const std::vector<std::pair<std::string, std::string>> rows{
        {"engine/dice/bad.cpp", "rules/table/piece.hpp"},
        {"engine/dice/bad.cpp", "app/session/session.hpp"},
        {"engine/dice/bad.cpp", "../../rules/table/piece.hpp"},
        {"rules/platoon/bad.cpp", "app/art/image.hpp"},
        {"rules/platoon/bad.cpp", "SDL.h"},
        {"rules/platoon/bad.cpp", "imgui.h"},
        {"rules/platoon/bad.cpp", "rules/skirmish/state.hpp"},
        {"rules/table/bad.cpp", "rules/skirmish/state.hpp"},
        {"engine/data/bad.hpp", "nlohmann/json.hpp"},
        {"app/cli/bad.hpp", "CLI/CLI.hpp"},
        {"app/tools/bad.cpp", "rules/table/game_of.hpp"}};
    for (const auto& [file, include] : rows) {
        const std::vector expected{fmt::format("{} includes {}", file, include)};
        CHECK(breaches_in({{file, fmt::format("#include \"{}\"\n", include)}}) == expected);
        CHECK(breaches_in({{file, fmt::format("  #  include <{}> // why\n", include)}}) == expected);
    }
    const Sources indirect{{"app/panels/bad.cpp", "#include \"rules/platoon/all.hpp\""},
                           {"rules/platoon/all.hpp", "#include \"rules/table/game_of.hpp\""}};
    CHECK(breaches_in(indirect) ==
          std::vector<std::string>{"app/panels/bad.cpp includes rules/table/game_of.hpp"});
}

} // namespace
} // namespace sandtable::testing
