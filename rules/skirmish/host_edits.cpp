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

bool EditKit::replaces_shared(const State& state, const Value& fields) {
    const auto is_kit = [](const Value::Member& member) {
        return member.key == "loaded" || member.key == "spare" || member.key == "grenades";
    };
    return state.battle.stage != Stage::free_play && patrol_man_in(state, fields) &&
           std::ranges::any_of(*fields.object(), is_kit);
}

Result<Value> conduct(Game& game, const EditKit& order, Play& play) {
    const Audience own = own_audience(game.find({*order.changes["id"].text()})->side);
    const auto shared = std::ranges::find(shared_commands(), EditKit::name, &SharedCommand::name);
    return shared->perform(game, order.changes, play).map([&](Value reply) {
        play.events.back().audience = play.events.back().audience & own;
        return reply;
    });
}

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
