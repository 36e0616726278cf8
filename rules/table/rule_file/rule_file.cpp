#include "rules/table/rule_file/rule_file.hpp"

namespace sandtable {

const rule_file::Ruleset* rules_in(const std::optional<RuleFile>& file) {
    return file && file->index().rules ? &*file->index().rules : nullptr;
}

Result<RuleFile> rule_file_from(std::string_view bytes) {
    return rule_file::text_of_file(bytes).and_then([](std::string text) -> Result<RuleFile> {
        const RuleFile file(RuleText{std::move(text)});
        return file.index().rules ? Result<RuleFile>(file) : refused(file.index().rules);
    });
}

Result<> check_loading(const LoadRules& order, const std::optional<RuleFile>& present) {
    if (!order.ruleset) {
        return present ? Result<>() : refuse("there is no rule file to put away");
    }
    return order.ruleset->index().rules ? Result<>() : refused(order.ruleset->index().rules);
}

void load_rules(const LoadRules& order, std::optional<RuleFile>& present, Play& play) {
    const rule_file::Ruleset* old = rules_in(present);
    const rule_file::Ruleset* fresh = rules_in(order.ruleset);
    const bool is_an_edit = old && fresh && old->title == fresh->title;
    play.report({.text = !fresh ? "The rule file is put away"
                                : fmt::format("The rules {} {}", is_an_edit ? "have been changed, in" : "are",
                                              fresh->title),
                 .audience = Audience::all()});
    present = order.ruleset;
}

Document ruleset_document() {
    return {"ruleset", "ruleset",
            [](std::string_view bytes) { return rule_file_from(bytes).map(encode<RuleFile>); }};
}

} // namespace sandtable
