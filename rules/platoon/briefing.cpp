#include "rules/platoon/briefing.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/table/purpose.hpp"
#include <numeric>

namespace sandtable::platoon {
namespace {

std::vector<Modifier> those_that_count(std::vector<Modifier> modifiers) {
    std::erase_if(modifiers, [](const Modifier& modifier) { return modifier.value == 0; });
    return modifiers;
}

Result<> check_lists(const Campaign& campaign, const ChooseSupport& order, int budget) {
    const int rung = campaign.now().engagement->rung;
    const std::vector<Support> offered = supports_on(campaign, order.side, rung);
    const Restriction& restriction = campaign.plan.rungs[rung].support[order.side];
    for (const Purchase& item : order.items) {
        const bool is_listed =
            std::ranges::count(campaign.plan.force(order.side).supports, item.name, &Support::name) > 0;
        if ((is_listed || restriction.only_defences) &&
            std::ranges::count(offered, item.name, &Support::name) == 0) {
            return refuse("{} is not to be had on this rung", in_quotes(item.name));
        }
    }
    const auto first = std::ranges::find(offered, restriction.first, &Support::name);
    if (first != offered.end() && first->list <= budget && !order.items.empty() &&
        std::ranges::count(order.items, first->name, &Purchase::name) == 0) {
        return refuse("{} must be bought first, as it can be afforded", in_quotes(first->name));
    }
    return {};
}

} // namespace

int sum_of(std::span<const Modifier> modifiers) {
    return std::accumulate(modifiers.begin(), modifiers.end(), 0,
                           [](int sum, const Modifier& each) { return sum + each.value; });
}

std::string reasons_of(std::span<const Modifier> modifiers) {
    std::vector<std::string> parts;
    for (const Modifier& modifier : modifiers) {
        parts.push_back(fmt::format("{} for {}", with_sign(modifier.value), modifier.reason));
    }
    return joined(parts, "; ");
}

std::vector<Modifier> morale_modifiers(const State& state, Side side) {
    if (!state.campaign) {
        return {};
    }
    const Reputation& reputation = state.campaign->standings[side].reputation;
    std::vector<Modifier> modifiers{
        {"the men's opinion of " + with_sign(reputation.men), morale_from_men(reputation.men)},
        {"the CO's opinion of " + with_sign(reputation.co), favour_at(reputation.co).morale}};
    if (const auto cell = reputation.outlook()) {
        const Effect effect = effect_of(*cell, state.outlook_effects);
        modifiers.push_back({fmt::format("the leader's outlook, {}{}", word_for(*cell),
                                         effect.is_house ? " (house rule)" : ""),
                             effect.morale});
    }
    return those_that_count(std::move(modifiers));
}

std::vector<Modifier> support_modifiers(const State& state, Side side) {
    const int co = state.campaign ? state.campaign->standings[side].reputation.co : 0;
    return those_that_count({{"the CO's opinion of " + with_sign(co), favour_at(co).support},
                             {"a wild card", state.tallies[side].card_support}});
}

Powers powers_of(const State& state, Side side, const Man& leader) {
    const bool commands =
        state.campaign && state.campaign->standings[side].reputation.leader == leader.number;
    return powers_of(leader, commands ? state.campaign->standings[side].reputation.men : 0);
}

std::optional<Engagement> next_engagement(const Campaign& campaign) {
    if (campaign.stage == Stage::attacked || campaign.stage == Stage::battle) {
        return campaign.now().engagement;
    }
    const Side side = chooser(campaign);
    return side != Side::neutral && target_of(campaign, side)
               ? std::optional(attack_by(campaign, side, Choice::attack))
               : std::nullopt;
}

int free_entrenchments(Scenario scenario) {
    return std::array{0, 2, 3, 0, 0, 0}.at(static_cast<std::size_t>(scenario) - 1);
}

std::vector<std::string> amendments_for(const Campaign& campaign, const Engagement& engagement) {
    const std::string_view defender = title_of(enemy_of(engagement.attacker));
    std::vector<std::string> amendments;
    if (const int count = free_entrenchments(engagement.scenario); count > 0) {
        amendments.push_back(fmt::format("{} gets {} team entrenchments{}.", defender, count,
                                         engagement.scenario == Scenario::attack_and_defend
                                             ? ", or 1 and a full Chain of Command die"
                                             : ""));
    } else if (engagement.scenario == Scenario::delaying_action) {
        amendments.push_back(fmt::format("{} gets 3 Chain of Command points.", defender));
    }
    if (const Holding& holding = campaign.ladder[engagement.rung]; !holding.defences.empty()) {
        amendments.push_back(fmt::format("{} has prepared {}.", defender, defences_of(holding)));
    }
    for (const Side side : both_sides) {
        const Restriction& restriction = campaign.plan.rungs[engagement.rung].support[side];
        if (!restriction.first.empty()) {
            amendments.push_back(fmt::format("{}'s first support must be {}, if it can be afforded.",
                                             title_of(side), restriction.first));
        }
        if (restriction.only_defences) {
            amendments.push_back(fmt::format("{} buys only defences.", title_of(side)));
        }
    }
    return amendments;
}

std::string_view terrain_adjustment(Scenario scenario) {
    return names("Terrain is sparse, and spread evenly.",
                 "The defender may move 2 pieces of up to 9\" square into his zone.",
                 "The defender may move 1 piece larger than 9\" square and 2 smaller ones.",
                 "The defender may move 1 small piece into his zone, and remove 2.",
                 "The defender may remove 2 small pieces; the attacker may then remove 1, or put 1 back.",
                 "The objective is the chief piece, and most of the terrain is at the defender's end.")
        [static_cast<std::size_t>(scenario) - 1];
}

std::vector<Support> supports_on(const Campaign& campaign, Side side, int rung) {
    std::vector<Support> offered = campaign.plan.force(side).supports;
    std::erase_if(offered, [&](const Support& support) {
        return (!support.rungs.empty() && std::ranges::count(support.rungs, rung + 1) == 0) ||
               (campaign.plan.rungs[rung].support[side].only_defences && !support.defence);
    });
    return offered;
}

int support_budget(const State& state, Side side, int base) {
    return std::max(0, base + sum_of(support_modifiers(state, side)));
}

Result<ChooseSupport> check(const State& state, const ChooseSupport& order) {
    return check_fighting(order.side)
        .and_then([&] { return state.campaign ? require_stage(state, {Stage::battle}) : Result<>(); })
        .and_then([&]() -> Result<ChooseSupport> {
            ChooseSupport priced = order;
            const std::span<const Support> listed =
                state.campaign ? state.campaign->plan.force(order.side).supports : std::span<const Support>();
            for (Purchase& item : priced.items) {
                const auto found = std::ranges::find(listed, item.name, &Support::name);
                item.cost = found == listed.end() ? item.cost : found->list;
            }
            const int budget = support_budget(state, order.side, order.base);
            if (const int cost = cost_of(priced.items); cost > budget && !order.anyway) {
                return refuse("that costs {}, and {} has {} to spend", cost, title_of(order.side), budget);
            }
            return (state.campaign && !order.anyway ? check_lists(*state.campaign, priced, budget)
                                                    : Result<>())
                .map([&] { return priced; });
        });
}

Value resolve(State& state, const ChooseSupport& order, Play& play) {
    Tally& tally = state.tallies[order.side];
    tally.base_support = order.base;
    tally.supports = order.items;
    std::vector<std::string_view> bought;
    std::ranges::transform(order.items, std::back_inserter(bought), &Purchase::name);
    const int budget = support_budget(state, order.side, order.base);
    play.report({.text = fmt::format("{}'s supports{}: {}", title_of(order.side),
                                     order.anyway ? ", by the host's ruling" : "",
                                     bought.empty() ? "none" : joined(bought)),
                 .working = {fmt::format("{} of {} spent", cost_of(order.items), budget)},
                 .audience = own_audience(order.side)});
    return Value().set("cost", cost_of(order.items)).set("budget", budget);
}

Result<RollMorale> check(const State& state, const RollMorale& order) {
    if (std::abs(order.modifier.red) > 9 || std::abs(order.modifier.blue) > 9) {
        return refuse("a 'modifier' must be from -9 to 9");
    }
    return (state.campaign ? require_stage(state, {Stage::battle}) : Result<>()).map([&] { return order; });
}

Value resolve(State& state, const RollMorale& order, Play& play) {
    Value reply;
    for (const Side side : both_sides) {
        std::vector<Modifier> modifiers = morale_modifiers(state, side);
        modifiers.push_back({"the core rules", order.modifier[side]});
        modifiers = those_that_count(std::move(modifiers));
        const Reading reading = roll_force_morale(subject_of(side), sum_of(modifiers), play.dice);
        state.tallies[side].starting_morale = state.tallies[side].morale = reading.value;
        play.report({.text = fmt::format("{} starts at Force Morale {}", title_of(side), reading.value),
                     .working = {fmt::format("d6 {}{}", reading.die,
                                             modifiers.empty() ? "" : "; " + reasons_of(modifiers))},
                     .audience = Audience::all()});
        reply.set(name_of(side), reading.value);
    }
    return reply;
}

} // namespace sandtable::platoon
