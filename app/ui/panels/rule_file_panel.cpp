#include "app/ui/panels/rule_file_panel.hpp"

#include "app/host/library.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

std::string_view ready_text(std::string_view name) {
    return asset(fmt::format("rulesets/{}", name));
}

/// The player names a file, and the game follows it from then on.
void write_to_edit(ToolContext& context, std::string name, std::string_view text) {
    context.requests.exporting = {
        .what = "the rule file",
        .name = std::move(name),
        .extension = ".txt",
        .content = [file = std::string(text)] { return file; },
        .written =
            [&context](const Path& path) { context.seat.report(context.rule_file.open(context, path)); }};
}

struct ReadyRules {
    std::vector<RuleFile> files;
    std::vector<std::string_view> titles;
};

/// The whole games, without the files that are only to start from.
const ReadyRules& ready_rules() {
    static const ReadyRules ready = [] {
        ReadyRules found;
        for (const std::string_view name : assets_in("rulesets")) {
            if (!name.starts_with("starter")) {
                found.titles.emplace_back(
                    found.files.emplace_back(rule_file_from(ready_text(name)).value()).index().rules->title);
            }
        }
        return found;
    }();
    return ready;
}

void show_ways_in(ToolContext& context) {
    if (ui::button("Open a file",
                   {.width = ui::share_of_row(2), .icon = icons::open, .tip = "A rule file of your own"})) {
        context.requests.importing = {"a rule file", ".txt .rules", [&context](const Path& path) {
                                          return context.rule_file.open(context, path);
                                      }};
    }
    ImGui::SameLine();
    if (ui::button("Write my own",
                   {.width = ui::full_width,
                    .icon = icons::pencil,
                    .tip = "Saves a small one that works, for you to change in any text editor"})) {
        write_to_edit(context, "My rules", ready_text(context.game.rule_play.starter));
    }
    if (context.game.mustering.presets) {
        ui::note("Or take one of ours:");
        for (std::size_t index = 0; index < ready_rules().files.size(); ++index) {
            if (ui::button(ready_rules().titles[index], {.width = ui::full_width})) {
                context.seat.submit(command_of(LoadRules{ready_rules().files[index]}),
                                    [&context] { context.rule_file.stop(); });
            }
        }
    }
}

void show_file_in_force(ToolContext& context, const RuleFile& file) {
    const Result<rule_file::Ruleset>& rules = file.index().rules;
    if (const std::optional<Path>& path = context.rule_file.path()) {
        ui::note(fmt::format("Change {} in any text editor. The game follows each time that you save it.",
                             to_text(*path)));
        if (ui::button("Read it again", {.width = ui::share_of_row(2)})) {
            context.seat.report(context.rule_file.open(context, Path(*path)));
        }
    } else if (ui::button("Edit a copy", {.width = ui::share_of_row(2),
                                          .icon = icons::pencil,
                                          .tip = "Saves it as a text file, which the game then follows"})) {
        write_to_edit(context, rules ? rules->title : "My rules", file->text);
    }
    ImGui::SameLine();
    if (ui::button("Print the sheet", {.width = ui::full_width, .icon = icons::print})) {
        context.requests.wants_reference = true;
        context.requests.wanted_tool = printing_tool;
    }
    if (ui::button("Put these rules away", {.width = ui::full_width, .flat = true})) {
        context.seat.submit(command_of(LoadRules()), [&context] { context.rule_file.stop(); });
    }
}

} // namespace

void show_rule_file(ToolContext& context) {
    const std::optional<RuleFile> file = rule_file_in(context.game, context.view());
    const rule_file::Ruleset* rules = rules_in(file);
    ui::heading(rules ? "The rules: " + rules->title : "A rule file");
    if (!context.rule_file.fault().empty()) {
        ui::text(context.rule_file.fault() + ".", colours::bad);
    }
    if (!file) {
        ui::note("A short text file can give your game's stats and dice rolls. An attack is then two clicks, "
                 "with its odds.");
        show_ways_in(context);
        return;
    }
    if (!rules) {
        ui::problem(file->index().rules.error().reason);
    }
    show_file_in_force(context, *file);
    for (const std::string& paragraph : rules ? rules->about : std::vector<std::string>()) {
        ui::note(paragraph);
    }
}

} // namespace sandtable
