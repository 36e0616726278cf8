#include "app/games/skirmish/story.hpp"
#include "app/cli/subcommands.hpp"
#include "app/games/platoon/diary.hpp"

namespace sandtable {

Result<> run_story(const StoryOptions& options, std::ostream& errors) {
    Session session;
    const Path output = path_from(options.output);
    return open_save(session, options.save, errors)
        .and_then([&] { return FileWriter::check(output, FileKind::page); })
        .and_then([&]() -> Result<> {
            const View view = session.view(Viewer::everyone);
            if (platoon::has_diary(view)) {
                return FileWriter().write(output, platoon::diary_html(view));
            }
            if (!skirmish::has_story(view)) {
                return refuse("{} is not a skirmish campaign or a platoon one, so it has no story to tell",
                              options.save);
            }
            return FileWriter().write(output, skirmish::story_html(view));
        });
}

} // namespace sandtable
