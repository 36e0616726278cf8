#include "app/ui/tools/rule_file_watch.hpp"

#include "app/ui/game_descriptor.hpp"
#include "app/ui/tools/tool_context.hpp"

namespace sandtable {
namespace {

Result<RuleFile> rule_file_at(const Path& path) {
    return read_file(path).and_then(rule_file_from).map_error([&](const Refusal& fault) {
        return Refusal{fmt::format("{}, {}", to_text(path.filename()), fault.reason)};
    });
}

std::filesystem::file_time_type time_written(const Path& path) {
    std::error_code missing;
    return std::filesystem::last_write_time(path, missing);
}

} // namespace

Result<> RuleFileWatch::open(ToolContext& context, const Path& path) {
    if (!is_present(path)) {
        return refuse("there is no {}", to_text(path));
    }
    path_ = path;
    written_ = time_written(path);
    context.settings.rule_file = to_text(path);
    const Result<RuleFile> file = rule_file_at(path);
    const Value command = file ? command_of(LoadRules{*file}) : Value();
    const Result<View> taken =
        file.and_then([&](const RuleFile&) { return context.view().supposing(command); });
    fault_ = taken ? "" : taken.error().reason;
    if (!taken) {
        context.seat.report(refused(taken));
    } else if (rule_file_in(context.game, context.view()) != *file) {
        context.seat.submit(command, [&context, name = to_text(path.filename())] {
            context.seat.notice = {"the rules are now those in " + name};
        });
    } else {
        context.seat.notice = {"the rules are those in " + to_text(path.filename())};
    }
    return {};
}

void RuleFileWatch::stop() {
    path_.reset();
    fault_.clear();
}

void RuleFileWatch::follow(ToolContext& context) {
    if (!std::exchange(has_looked_, true)) {
        resume(context);
    }
    if (!path_ || context.seat.replay) {
        return;
    }
    context.requests.is_ticking = true;
    // An editor may take the file away for a moment as it saves it.
    if (is_present(*path_) && time_written(*path_) != written_) {
        context.seat.report(open(context, Path(*path_)));
    }
}

/// A game that is opened again follows the last file, if that has the same name for itself. Its rules stay as
/// they were until the file next changes.
void RuleFileWatch::resume(ToolContext& context) {
    const std::optional<RuleFile> present = rule_file_in(context.game, context.view());
    if (!rules_in(present) || !context.settings.rule_file) {
        return;
    }
    const Path path = path_from(*context.settings.rule_file);
    if (const Result<RuleFile> file = rule_file_at(path);
        file && file->index().rules->title == rules_in(present)->title) {
        path_ = path;
        written_ = time_written(path);
    }
}

} // namespace sandtable
