#include "app/cli/subcommands.hpp"
#include "app/shell/games.hpp"
#include "engine/data/text.hpp"

namespace sandtable {

Result<> run_simulate(const SimulateOptions& options, const Streams& streams) {
    std::vector<std::string_view> known;
    for (const GameDescriptor* game : game_descriptors()) {
        if (game->simulator) {
            if (same_name(game->name, options.game)) {
                return game->simulator->run(options, streams);
            }
            known.push_back(game->name);
        }
    }
    return refuse("cannot simulate {}: the computer plays only {}", in_quotes(options.game),
                  joined(known, " and "));
}

} // namespace sandtable
