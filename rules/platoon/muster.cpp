#include "rules/platoon/muster.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/presets.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {
namespace {

const WildCard* find_card(const Campaign& campaign, const PlayCard& order) {
    const std::vector<WildCard>& cards = campaign.plan.force(order.side).wild_cards;
    const auto found = std::ranges::find(cards, order.card, &WildCard::name);
    return found == cards.end() ? nullptr : &*found;
}

/// Until he is mustered, a leader who is being carried over is the one with a reputation.
const Reputation& reputation_to_carry(const State& state, Side side) {
    return state.campaign->standings[side].reputation;
}

void roll_leaders(const Scribe& scribe, Side side) {
    Platoon& platoon = scribe.platoon(side);
    for (Man& man : platoon.men) {
        if (man.is_leader()) {
            const std::string portrait = make_character(platoon, man, side, scribe.play.dice);
            scribe.note(side, fmt::format("{}, {}", scribe.title(side, man), man.team), portrait);
        }
    }
    if (scribe.state.options.name_every_man) {
        name_every_man(platoon);
    }
}

Platoon pattern_of(Platoon platoon) {
    for (Man& man : platoon.men) {
        man = {.number = man.number, .rank = man.rank, .officer = man.officer, .team = man.team};
    }
    return platoon;
}

} // namespace

Result<const Man*> leader_to_carry(const State& state, Side side, const Force& force) {
    const Man* leader =
        state.campaign ? find_man(state.platoons[side], reputation_to_carry(state, side).leader) : nullptr;
    if (!leader || !(leader->is_present() || leader->misses_a_turn())) {
        return refuse("{} has no leader to carry over", title_of(side));
    }
    return state.platoons[side].nation == force.nation
               ? Result<const Man*>(leader)
               : refuse("{} is {}, and the new platoon is {}", title_of(state.platoons[side], *leader),
                        title_of(state.platoons[side].nation), title_of(force.nation));
}

Result<StartCampaign> check(const State& state, const StartCampaign& order) {
    if (state.campaign && state.campaign->stage != Stage::muster && state.campaign->stage != Stage::over) {
        return refuse("a campaign is being played: finish it, or start a new game");
    }
    for (const Side side : both_sides) {
        if (const auto leader = leader_to_carry(state, side, order.plan.force(side));
            order.carry[side] && !leader) {
            return refused(leader);
        }
        if (const int rows = order.carry[side].value_or(0); rows < -2 || rows > 2) {
            return refuse("'carry.{}' must be from -2 to 2: a rest moves an outlook by two rows at most",
                          name_of(side));
        }
    }
    return check_plan(order.plan).map([&] { return order; });
}

Value resolve(State& state, const StartCampaign& order, Play& play) {
    Campaign campaign{order.plan};
    for (const Rung& rung : order.plan.rungs) {
        campaign.ladder.push_back({rung.side});
    }
    BySide<Platoon> platoons;
    for (const Side side : both_sides) {
        const Force& force = order.plan.force(side);
        Platoon& platoon = platoons[side] = preset_platoon(force.nation);
        platoon.name = force.name.empty() ? platoon.name : force.name;
        platoon.quality = force.quality;
        campaign.standings[side] = {.calls = order.plan.calls(side), .fresh_platoons = force.fresh_platoons};
        if (order.carry[side]) {
            const Man& old = **leader_to_carry(state, side, force);
            Man& leader = platoon.men.front();
            leader = {.number = leader.number,
                      .name = old.name,
                      .rank = Rank::senior,
                      .officer = old.officer,
                      .team = leader.team,
                      .character = old.character};
            campaign.standings[side].reputation.leader = leader.number;
            if (const auto cell = reputation_to_carry(state, side).outlook()) {
                campaign.standings[side].reputation.path = {
                    {std::clamp(cell->row + *order.carry[side], 1, outlook_rows), cell->column}};
            }
        }
    }
    if (state.campaign && state.campaign->stage == Stage::over) {
        state.earlier.push_back({std::move(*state.campaign), state.platoons});
    }
    state.campaign = std::move(campaign);
    state.platoons = std::move(platoons);
    state.tallies = {};
    clear_table(state, backdrop_of(order.plan));
    state.table.title = order.plan.title;
    play.report({.text = "The campaign is " + order.plan.title, .audience = Audience::all()});
    return {};
}

Result<Muster> check(const State& state, const Muster& order) {
    return require_stage(state, {Stage::muster}).and_then([&]() -> Result<Muster> {
        for (const Side side : both_sides) {
            if (!platoon_leader(state.platoons[side])) {
                return refuse("{}'s platoon needs a senior leader", title_of(side));
            }
        }
        return order;
    });
}

Value resolve(State& state, const Muster& /*order*/, Play& play) {
    const Scribe scribe(state, play);
    for (const Side side : both_sides) {
        scribe.standing(side).establishment = pattern_of(scribe.platoon(side));
        const Reputation carried = scribe.reputation(side);
        roll_leaders(scribe, side);
        take_command(scribe, side, scribe.campaign.plan.force(side).veteran && !carried.outlook());
        if (carried.outlook() && scribe.reputation(side).leader == carried.leader) {
            scribe.reputation(side).path = carried.path;
            scribe.note(side,
                        fmt::format("He brings his outlook with him: {}", word_for(*carried.outlook())));
        }
    }
    end_turn(scribe);
    return Value().set("stage", encode(scribe.campaign.stage));
}

Result<FreshPlatoon> check(const State& state, const FreshPlatoon& order) {
    return check_fighting(order.side)
        .and_then([&] {
            return require_stage(state, {Stage::roll_off, Stage::initiative, Stage::handed, Stage::attacked});
        })
        .and_then([&]() -> Result<FreshPlatoon> {
            const Campaign& campaign = *state.campaign;
            if (campaign.standings[order.side].fresh_platoons == 0) {
                return refuse("{} has no fresh platoon to bring in", title_of(order.side));
            }
            if (campaign.plan.force(order.side).must_take_first_rung &&
                !has_failed_at_first_rung(campaign, order.side)) {
                return refuse("{}'s fresh platoon comes only to retry the first rung", title_of(order.side));
            }
            return order;
        });
}

Value resolve(State& state, const FreshPlatoon& order, Play& play) {
    const Scribe scribe(state, play);
    Standing& standing = scribe.standing(order.side);
    --standing.fresh_platoons;
    standing.recommendations.clear();
    standing.withdrawn.push_back(std::exchange(scribe.platoon(order.side), standing.establishment));
    scribe.platoon(order.side).name += fmt::format(" (relief {})", standing.withdrawn.size());
    scribe.note(order.side, "A fresh platoon takes over");
    roll_leaders(scribe, order.side);
    take_command(scribe, order.side, scribe.campaign.plan.force(order.side).veteran);
    return {};
}

Result<PlayCard> check(const State& state, const PlayCard& order) {
    return check_fighting(order.side)
        .and_then([&] {
            return require_stage(
                state, {Stage::roll_off, Stage::initiative, Stage::handed, Stage::attacked, Stage::battle});
        })
        .and_then([&]() -> Result<PlayCard> {
            if (!find_card(*state.campaign, order)) {
                return refuse("{} has no wild card called {}", title_of(order.side), in_quotes(order.card));
            }
            return std::ranges::count(state.campaign->standings[order.side].cards_played, order.card) == 0
                       ? Result<PlayCard>(order)
                       : refuse("{} has been played already", in_quotes(order.card));
        });
}

Value resolve(State& state, const PlayCard& order, Play& play) {
    const Scribe scribe(state, play);
    const WildCard& card = *find_card(scribe.campaign, order);
    const bool seizes = card.initiative && scribe.campaign.stage <= Stage::initiative;
    scribe.standing(order.side).cards_played.push_back(card.name);
    state.tallies[order.side].card_support += card.support;
    if (seizes) {
        scribe.campaign.initiative = order.side;
        scribe.campaign.stage = Stage::initiative;
    }
    scribe.note(order.side, "Plays the wild card " + card.name,
                fmt::format("{} support in this turn{}", with_sign(card.support),
                            seizes ? ", and the initiative" : ""));
    return {};
}

} // namespace sandtable::platoon
