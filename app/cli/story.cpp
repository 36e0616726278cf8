#include "app/cli/subcommands.hpp"
#include "app/shell/games.hpp"

namespace sandtable {

Result<> run_story(const StoryOptions& options, std::ostream& errors) {
    Session session;
    const Path output = path_from(options.output);
    return open_save(session, options.save, errors)
        .and_then([&] { return FileWriter::check(output, FileKind::page); })
        .and_then([&]() -> Result<> {
            const View view = session.view(Viewer::everyone);
            const GamePapers& game = descriptor_of(view);
            const std::optional<std::string> story = game.story ? game.story(view) : std::nullopt;
            if (!story) {
                return refuse("{} is not a skirmish campaign or a platoon one, so it has no story to tell",
                              options.save);
            }
            return FileWriter().write(output, *story);
        });
}

} // namespace sandtable
