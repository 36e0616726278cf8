#include "app/games/skirmish/autoplay.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

/// Long enough to see what was done; a result takes longer to read.
Seconds pause_after(const Desk& desk) {
    const std::vector<LogEntry>& log = desk.feed().log;
    if (!state_in(desk).battle.is_on() || log.empty() || log.front().step != desk.steps_made()) {
        return Seconds(0);
    }
    if (!log.front().has_cues()) {
        return Seconds(0.6);
    }
    return Seconds(log.front().rolled ? 1.7 : 0.9);
}

std::optional<Side> awaited_computer(const State& state) {
    for (const Side side : both_sides) {
        if (state.computer[side] && awaits(state, side)) {
            return side;
        }
    }
    return std::nullopt;
}

bool phase_is_spent(const Desk& desk) {
    const Battle& battle = state_in(desk).battle;
    return battle.is_on() && !desk.settings().rolls_between_phases &&
           !can_still_act(desk.view_of(viewer_of(battle.acting)).as<State>());
}

} // namespace

Autoplay::Doing Autoplay::run(Desk& desk) {
    if (std::exchange(revision_, desk.revision()) != desk.revision()) {
        changed_ = Clock::now();
    }
    const State& state = state_in(desk);
    const std::optional<Side> side = desk.replay ? std::nullopt : awaited_computer(state);
    if (!side && (desk.replay || !phase_is_spent(desk))) {
        skipping_ = rewinding_ = false;
        return Doing::nothing;
    }
    rewinding_ = rewinding_ && desk.steps_made() > 0 && submitted_at_ != desk.revision();
    if (rewinding_) {
        desk.submit(Value().set("do", "undo"));
        submitted_at_ = desk.revision();
        return Doing::paused;
    }
    if (is_paused(desk)) {
        return side ? Doing::paused : Doing::nothing;
    }
    if (!side) {
        submit_when_due(desk, state.battle.acting, command_of(EndPhase()));
        return Doing::ending_phase;
    }
    if (const auto& decision = thinker_.decision(desk, *side, *state.computer[*side])) {
        submit_when_due(desk, *side, explained(*decision));
    }
    return Doing::playing;
}

/// After an undo, or the same move would be made again at once; and after a refusal, such as a full disk's.
bool Autoplay::is_paused(const Desk& desk) const {
    return (desk.can_redo() || submitted_at_ == desk.revision()) && resumed_at_ != desk.revision();
}

void Autoplay::submit_when_due(Desk& desk, Side side, const Value& command) {
    desk.is_waiting = true;
    if (skipping_ || Clock::now() - changed_ >= pause_after(desk)) {
        desk.submit_for(viewer_of(side), command);
        submitted_at_ = desk.revision();
        resumed_at_.reset();
    }
}

} // namespace sandtable::skirmish
