#include "rules/battalion/rulebook.hpp"

#include "rules/battalion/artillery.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::battalion {
namespace {

struct ArtilleryQuery {
    static constexpr std::string_view name = "battalion.artillery";
    static constexpr std::string_view title = "Artillery, one die";
    static constexpr std::string_view outcome = "hits";
    Weapon weapon = Weapon::field;
    Protection protection = Protection::unprotected;

    static void fields(auto field) {
        field("weapon", &ArtilleryQuery::weapon, {.label = "Weapon", .required = true});
        field("protection", &ArtilleryQuery::protection, {.label = "Target", .required = true});
    }
};

Ruling look_up(const ArtilleryQuery& query, const Options& options, Dice& dice) {
    const Shelling shelling = shell(query.weapon, query.protection, "the element", options, dice);
    return {Value().set("hits", shelling.hits),
            fmt::format("{}: {}", counted(shelling.hits, "hit"),
                        shelling_working(query.weapon, query.protection, shelling))};
}

} // namespace

Rulebook rulebook() {
    return {.name = State::name,
            .title = "Battalion",
            .credit =
                "After a series of blog posts of September and October 2009, whose author is not named.",
            .from_snapshot = GameOf<State, Artillery>::from_snapshot,
            .tables = {rule_table<Options>(ArtilleryQuery{})}};
}

} // namespace sandtable::battalion
