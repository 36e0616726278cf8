#include "rules/free/bag.hpp"
#include "rules/free/fighting.hpp"
#include "rules/free/rulebook.hpp"
#include "rules/free/turn.hpp"
#include "rules/free/units.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/scenery.hpp"

namespace sandtable::free_table {
namespace {

Result<> is_of_own_figures(const Petition& petition) {
    Result<> owned;
    const Value::List* figures = petition.command["figures"].list();
    for (const Value& id : figures ? std::span(*figures) : std::span<const Value>()) {
        owned = owned.and_then([&] {
            return Petition{petition.view, petition.sender, Value().set("id", id)}.owns("id");
        });
    }
    return owned;
}

/// An attack on its nearest enemy by each of the first few units that have one to make.
std::vector<Action> attacks_by(const State& state, Side side) {
    constexpr std::size_t enough = 3;
    const rule_file::Ruleset* rules = rules_in(state.rules);
    const std::vector<Company> companies = rules ? companies_in(state) : std::vector<Company>();
    std::vector<Action> actions;
    for (const Company& company : companies) {
        const auto remoteness = [&](const Company& other) {
            return std::pair(other.is_a_marker() || !are_enemies(state.table, side, other.leader().side),
                             distance(company.leader().at, other.leader().at));
        };
        if (company.leader().side != side || company.is_a_marker() || actions.size() >= enough) {
            continue;
        }
        const Company& nearest = *std::ranges::min_element(companies, {}, remoteness);
        for (const rule_file::Procedure& procedure : rules->procedures) {
            if (const rule_file::Attack attack{procedure.name, company.leader().id, nearest.leader().id};
                !remoteness(nearest).first && check(state, attack)) {
                actions.push_back(
                    {fmt::format("{}: {}, against {}", company.name(), procedure.name, nearest.name()),
                     command_of(attack),
                     {"target"}});
                break;
            }
        }
    }
    return actions;
}

/// With no last turn, there is nothing to take the game forward to.
std::vector<Action> actions_for(const View& view, const Sender& sender) {
    const auto& state = view.as<State>();
    if (state.result || !state.kit.turns) {
        return {};
    }
    if (sender.seat.is_host()) {
        return {{next_label(state), command_of(Next())}};
    }
    std::vector<Action> actions = attacks_by(state, sender.side);
    if (!left_in_bag(state).empty()) {
        actions.push_back({"Draw from the bag", command_of(Draw())});
    }
    return actions;
}

Prompt prompt_in(const View& view, Side /*first*/) {
    const auto& state = view.as<State>();
    const Side side = state.last_drawn && !state.result ? state.last_drawn->side : Side::neutral;
    return {side, side == Side::neutral ? "" : title_of(state.table, side) + " came out of the bag"};
}

} // namespace

Seating seating() {
    using enum Grant::Sight;
    std::vector<Grant> grants{
        {Manoeuvre::name, {"moves"}, moves_own_pieces},
        {FormUnit::name, {"figures", "name", "type", "card"}, is_of_own_figures},
        {Disband::name, {"id"}, is_for_own_piece},
        {RemoveUnit::name, {"id"}, is_for_own_piece},
        {EditCard::name, {"id", "name", "notes"}, is_for_own_piece},
        {SetCounter::name, {"id", "counter", "value", "add"}, is_for_own_piece},
        {SetTrack::name, {"track", "side", "value", "add"}, is_for_own_side},
        {rule_file::Attack::name, {"procedure", "by", "target", "weapon"}, is_by_own_piece},
        {Draw::name, {}, nullptr, blind}};
    // With no host the players keep the books between them, and whoever holds the screen marks the other's
    // losses.
    std::vector<Grant> unhosted{
        {place_name,
         {"id", "name", "side", "kind", "look", "at", "facing", "base", "hidden"},
         is_for_own_side},
        {edit_name, {"id", "name", "look", "at", "facing", "base", "hidden"}, is_for_own_piece},
        {EditCard::name, {"id", "name", "stats", "others", "weapons", "notes", "points"}, is_for_own_piece},
        {SetCounter::name, {"id", "counter", "value", "add"}},
        {SetTrack::name, {"track", "side", "value", "add"}},
        {Draw::name, {"item"}, nullptr, blind},
        {Refill::name, {}},
        {Next::name, {}, nullptr, blind},
        {SetDoor::name, {"at", "closed"}},
        {LaySmoke::name, {"shape", "at", "facing"}},
        {LiftSmoke::name, {}}};
    return with_table_grants({.grants = std::move(grants),
                              .unhosted = std::move(unhosted),
                              .yields = {Draw::name},
                              .actions = actions_for,
                              .prompt = prompt_in});
}

} // namespace sandtable::free_table
