#include "rules/table/game_of.hpp"
#include "rules/table/rulebook.hpp"

namespace sandtable {
namespace {

struct FreeTable {
    static constexpr std::string_view name = "free";
    Table table;
    TableOptions options;

    static void rosters(auto /*visit*/) {}
    static void fields(auto field) {
        field("table", &FreeTable::table, {.required = true});
        field("options", &FreeTable::options);
    }
};

} // namespace

Rulebook free_table_rulebook() {
    return {
        .name = FreeTable::name, .title = "Free table", .from_snapshot = GameOf<FreeTable>::from_snapshot};
}

} // namespace sandtable
