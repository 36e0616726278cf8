#include "rules/skirmish/posture.hpp"

#include "rules/skirmish/action_factors.hpp"

namespace sandtable::skirmish {

Result<> check_chosen(Pose pose) {
    return pose == Pose::face_up || pose == Pose::face_down
               ? refuse("'pose' must be standing, kneeling or prone")
               : Result<>();
}

Result<ChangePose> check(const State& state, const ChangePose& order) {
    const auto found = check_chosen(order.pose).and_then([&] {
        return state.battle.is_forming() ? living_man(state, order.id) : acting_man(state, order.id);
    });
    return found.and_then([&](const Man* man) -> Result<ChangePose> {
        if (man->pose == order.pose) {
            return refuse("{} is {} already", man->label(), name_of(man->pose));
        }
        if (state.battle.is_on() && man->pose == Pose::face_down) {
            return refuse("{} is face down and must roll over first", man->label());
        }
        if (state.battle.is_on() && man->is_down() && state.battle.phase_number() < man->tally.rises_in) {
            return refuse("{} cannot rise until the next phase", man->label());
        }
        return order;
    });
}

Value resolve(State& state, const ChangePose& order, Play& play) {
    Man& man = *find_piece(state.men, order.id);
    constexpr auto changes = names("stands", "kneels", "goes prone");
    constexpr auto risings = names("gets to his feet", "gets to his knees", "recovers, lying prone");
    take_action(state, man, (man.is_down() ? risings : changes).at(static_cast<std::size_t>(order.pose)),
                play);
    man.pose = order.pose;
    return {};
}

Result<RollOver> check(const State& state, const RollOver& order) {
    return acting_man(state, order.id).and_then([&](const Man* man) -> Result<RollOver> {
        if (man->pose != Pose::face_down) {
            return refuse("{} is not face down", man->label());
        }
        if (state.battle.is_on() && state.battle.phase_number() < man->tally.rises_in - 1) {
            return refuse("{} cannot roll over until the next phase", man->label());
        }
        return order;
    });
}

Value resolve(State& state, const RollOver& order, Play& play) {
    Man& man = *find_piece(state.men, order.id);
    man.pose = Pose::face_up;
    take_action(state, man, "rolls over", play);
    return {};
}

} // namespace sandtable::skirmish
