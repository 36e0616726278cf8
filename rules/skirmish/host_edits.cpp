#include "rules/skirmish/host_edits.hpp"

namespace sandtable::skirmish {
namespace {

/// Null unless the command's id is that of a man of either patrol.
const Man* patrol_man_in(const State& state, const Value& fields) {
    const std::string* id = fields["id"].text();
    const Man* man = id ? find_piece(state.men, {*id}) : nullptr;
    return man && man->side != Side::neutral ? man : nullptr;
}

} // namespace

bool RemoveCounted::replaces_shared(const State& state, const Value& fields) {
    const Man* man = patrol_man_in(state, fields);
    return man && ((state.battle.is_on() && man->is_dead()) ||
                   (state.campaign.is_on() && state.campaign.platoons[man->side].find(man->id)));
}

Result<Value> conduct(Game& game, const RemoveCounted& order, Play& /*play*/) {
    const Man& man = *find_piece(std::any_cast<const State*>(game.state())->men, order.id);
    return man.is_dead() ? refuse("{} is dead, and stays on the table to count as a loss", man.label())
                         : refuse("{} is in the campaign's patrol, and stays on the table", man.label());
}

} // namespace sandtable::skirmish
