#include "rules/catalogue.hpp"

#include "engine/data/memory.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/rulebook.hpp"
#include "rules/brigade/rulebook.hpp"
#include "rules/format_1.hpp"
#include "rules/free/rulebook.hpp"
#include "rules/platoon/rulebook.hpp"
#include "rules/skirmish/rulebook.hpp"

namespace sandtable {

std::span<const Rulebook> rulebooks() {
    static const std::array all{skirmish::rulebook(), platoon::rulebook(), battalion::rulebook(),
                                brigade::rulebook(), free_table::rulebook()};
    return all;
}

Result<const Rulebook*> find_rulebook(std::string_view game) {
    std::vector<std::string_view> known;
    for (const Rulebook& rulebook : rulebooks()) {
        if (same_name(rulebook.name, game)) {
            return &rulebook;
        }
        known.push_back(rulebook.name);
    }
    return refuse("there is no game {}: the games are {}", in_quotes(game), joined(known));
}

Result<const RuleTable*> find_rule_table(std::string_view name) {
    std::vector<std::string_view> known;
    for (const Rulebook& rulebook : rulebooks()) {
        for (const RuleTable& table : rulebook.tables) {
            if (same_name(table.name, name)) {
                return &table;
            }
            known.push_back(table.name);
        }
    }
    return refuse("there is no rule {}: the rules are {}", in_quotes(name), joined(known));
}

Result<std::unique_ptr<Game>> new_game(std::string_view game, const Table& table) {
    return find_rulebook(game).and_then([&](const Rulebook* rulebook) -> Result<std::unique_ptr<Game>> {
        if (const MapUnit unit = rulebook->bare_map.unit; table.map->unit != unit) {
            return refuse("the {} game needs a map in {}, and this one is in {}", rulebook->name,
                          name_of(unit), name_of(table.map->unit));
        }
        return rulebook->from_snapshot(Value().set("table", encode(table)));
    });
}

Result<ReadSave> read_save(std::string text) {
    const auto read_position = [](std::string_view game, const Value& snapshot) {
        return find_rulebook(game)
            .and_then([&](const Rulebook* rulebook) { return rulebook->from_snapshot(snapshot); })
            .map([](std::unique_ptr<Game> read) -> std::unique_ptr<Position> { return read; });
    };
    return within_memory("to read it", [&] {
        return read_save(std::move(text), {read_position, format_1::SaveMigration()});
    });
}

} // namespace sandtable
