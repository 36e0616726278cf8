#pragma once

#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/table/rule_table.hpp"

namespace sandtable {

/// Rolls any table of any game, with no map.
class RulesPanel {
public:
    /// It starts on that game's first table.
    explicit RulesPanel(std::string_view game);

    /// `options` are those of the game named, and are used for its tables.
    void show(std::string_view game, const Value& options);
    bool cancel() { return dice_.clear(); }

private:
    void choose(const RuleTable& table);
    void roll(const Value& options);

    const RuleTable* table_ = nullptr;
    Value query_;
    ui::DicePrompt dice_;
    /// The latest first.
    std::vector<std::string> results_;
};

} // namespace sandtable
