#pragma once

#include "engine/data/shared.hpp"
#include "rules/table/rule_file/ruleset.hpp"
#include "rules/table/rulebook.hpp"

namespace sandtable {

/// A save keeps the text, which is read only when it is wanted. So a game opens whatever becomes of its
/// rules.
struct RuleText {
    std::string text;

    static void fields(auto field) {
        field("text", &RuleText::text, {.required = true, .longest = rule_file::most_bytes});
    }
    bool operator==(const RuleText&) const = default;
};

struct ReadRules {
    explicit ReadRules(const RuleText& file) : rules(rule_file::parse_ruleset(file.text)) {}
    Result<rule_file::Ruleset> rules;
};

using RuleFile = Shared<RuleText, ReadRules>;

/// Null if there is no file, or it cannot be read.
const rule_file::Ruleset* rules_in(const std::optional<RuleFile>& file);
Result<RuleFile> rule_file_from(std::string_view bytes);

/// Takes up a rule file; or with none, puts the present one away.
struct LoadRules {
    static constexpr std::string_view name = "rules";
    static constexpr bool sets_up = true;
    std::optional<RuleFile> ruleset;

    static void fields(auto field) { field("ruleset", &LoadRules::ruleset); }
};

/// Refuses a file with a mistake in it, or no change at all.
Result<> check_loading(const LoadRules& order, const std::optional<RuleFile>& present);
void load_rules(const LoadRules& order, std::optional<RuleFile>& present, Play& play);
/// Lets a script name the file.
Document ruleset_document();

} // namespace sandtable
