#include "engine/data/text.hpp"
#include "rules/battalion/going.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/roll_call.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

void remove_the_destroyed(State& state, Play& play) {
    std::erase_if(state.elements, [&](const Element& element) {
        const bool destroyed = element.hits >= state.options.hits_to_remove;
        if (destroyed) {
            play.report({.text = element.label() + " is destroyed",
                         .working = {fmt::format("{}; {} remove an element (house rule)",
                                                 counted(element.hits, "hit"), state.options.hits_to_remove)},
                         .audience = element.audience()});
        }
        return destroyed;
    });
    state.caught = caught_among(state.caught, state.elements);
}

void follow_moves(State& state, Play& play) {
    for (Element& element : state.elements) {
        if (element.stood_at != element.at) {
            if (element.follows_ground) {
                element.cover = cover_at(state, element.at);
            }
            if (element.stood_at) {
                catch_crossing(state, element, *element.stood_at, play);
            }
        }
        element.stood_at =
            element.follows_ground || !state.fires.empty() ? std::optional(element.at) : std::nullopt;
    }
}

/// The host may have copied an element, or taken a hidden formation's marker away.
void muster(State& state) {
    const RollCall roll(state);
    for (Battalion& battalion : state.battalions) {
        const Elements elements = roll.of(battalion);
        const std::vector<int> strengths = strengths_of(battalion, elements);
        const bool has_vanished = !battalion.is_deployed() && std::ranges::none_of(elements, &Element::is_hq);
        for (std::size_t index = 0; index < strengths.size(); ++index) {
            Company& company = battalion.companies[index];
            company.raised = std::max(company.raised, strengths[index] + company.tested);
            company.waiting = has_vanished ? 0 : company.waiting;
        }
        battalion.must_deploy = battalion.must_deploy && !has_vanished;
    }
    const auto is_deploying = [&](Side side) {
        return std::ranges::any_of(
            state.battalions, [&](const Battalion& each) { return each.side == side && each.must_deploy; });
    };
    if (!is_deploying(Side::red) || !is_deploying(Side::blue)) {
        state.deploys_next = Side::neutral;
    }
}

} // namespace

void settle(State& state, Play& play) {
    remove_the_destroyed(state, play);
    keep_fires(state);
    follow_moves(state, play);
    identify(state, play);
    muster(state);
    notice_rout(state, play);
}

} // namespace sandtable::battalion
