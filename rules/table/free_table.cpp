#include "rules/table/editing.hpp"
#include "rules/table/game_of.hpp"
#include "rules/table/rulebook.hpp"
#include "rules/table/scenery.hpp"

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

Seating free_seating() {
    return with_table_grants(
        {.unhosted = {
             {place_name, {"id", "name", "side", "kind", "at", "facing", "base", "hidden"}, is_for_own_side},
             {edit_name, {"id", "name", "at", "facing", "base", "hidden"}, is_for_own_piece},
             {SetDoor::name, {"at", "closed"}},
             {LaySmoke::name, {"shape", "at", "facing"}},
             {LiftSmoke::name, {}}}});
}

} // namespace

Rulebook free_table_rulebook() {
    return {.name = FreeTable::name,
            .title = "Free table",
            .from_snapshot = GameOf<FreeTable>::from_snapshot,
            .seating = free_seating()};
}

} // namespace sandtable
