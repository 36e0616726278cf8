#include "rules/platoon/state.hpp"

#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

Result<> check_campaign(const Campaign& campaign) {
    const std::ptrdiff_t rungs = std::ssize(campaign.plan.rungs);
    if (std::ssize(campaign.ladder) != rungs || campaign.turns.empty()) {
        return refuse("the campaign's ladder or turns do not fit its plan");
    }
    for (const TurnRecord& turn : campaign.turns) {
        if ((turn.engagement &&
             (turn.engagement->rung >= rungs || turn.engagement->attacker == Side::neutral)) ||
            (turn.was_fought && !turn.engagement)) {
            return refuse("a turn of the campaign has a battle on no rung");
        }
    }
    const bool needs_a_battle = campaign.stage == Stage::attacked || !campaign.shows_ladder();
    const bool needs_a_chooser = campaign.stage == Stage::initiative || campaign.stage == Stage::handed;
    if ((needs_a_battle && !campaign.now().engagement) ||
        (needs_a_chooser && campaign.initiative == Side::neutral)) {
        return refuse("the campaign is at a stage that its turn has not reached");
    }
    return {};
}

} // namespace

Result<> check_sound(const State& state) {
    for (const Finished& finished : state.earlier) {
        if (auto sound = check_campaign(finished.campaign); !sound) {
            return sound;
        }
    }
    return state.campaign ? check_campaign(*state.campaign) : Result<>();
}

Result<> require_stage(const State& state, std::initializer_list<Stage> stages) {
    if (!state.campaign) {
        return refuse("there is no campaign: start one with 'campaign'");
    }
    if (std::ranges::count(stages, state.campaign->stage) > 0) {
        return {};
    }
    return refuse(
        "not now: {}",
        row_for(names("the platoons have yet to be mustered", "the sides must roll for the initiative",
                      "the side with the initiative must choose",
                      "the side that was handed the initiative must choose", "the defender must choose",
                      "a battle is being fought", "the steps after the battle are being taken",
                      "the campaign is over"),
                state.campaign->stage));
}

Result<> check_game_is_on(const State& state) {
    return !state.campaign || !state.campaign->shows_ladder() ? Result<>()
                                                              : require_stage(state, {Stage::battle});
}

Result<> check_table(const Map& map) {
    return map.unit == MapUnit::inches
               ? check_map(map)
               : refuse("the platoon game needs a map in inches, and {} is in metres", in_quotes(map.name));
}

Map backdrop_of(const Plan& plan) {
    return plan.sketch.value_or(Map{.name = "The ladder"});
}

void clear_table(State& state, Battlefield map) {
    state.table = {.title = state.table.title, .map = std::move(map)};
    state.figures.clear();
    state.jump_off_points.clear();
    state.patrol_markers.clear();
    state.patrol_mover = Side::neutral;
    state.phase = {};
    state.fallen.clear();
    state.declared_winner.reset();
}

void forget_the_game(Platoon& platoon) {
    for (Man& man : platoon.men) {
        man.loss = Loss::none;
        man.wounds = 0;
        man.deeds.clear();
    }
    for (Team& team : platoon.teams) {
        team.shock = 0;
        team.nerve = Nerve::steady;
    }
}

int killed_of(const State& state, Side side) {
    return static_cast<int>(std::ranges::count(state.platoons[side].men, Loss::killed, &Man::loss)) +
           state.tallies[side].others_killed;
}

int cost_of(std::span<const Purchase> purchases) {
    int cost = 0;
    for (const Purchase& purchase : purchases) {
        cost += purchase.cost;
    }
    return cost;
}

std::string defences_of(const Holding& holding) {
    std::vector<std::string> parts;
    for (const Defence defence : {Defence::minefield, Defence::entrenchment, Defence::wire}) {
        if (const auto count = std::ranges::count(holding.defences, defence); count > 0) {
            parts.push_back(defence == Defence::wire ? fmt::format("{} wire", count)
                                                     : counted(static_cast<int>(count), name_of(defence)));
        }
    }
    return joined(parts);
}

const Figure* figure_of(const State& state, Side side, int man) {
    const auto found = std::ranges::find_if(
        state.figures, [&](const Figure& figure) { return figure.side == side && figure.man == man; });
    return found == state.figures.end() ? nullptr : &*found;
}

} // namespace sandtable::platoon
