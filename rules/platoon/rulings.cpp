#include "rules/platoon/rulings.hpp"

#include "engine/data/text.hpp"

namespace sandtable::platoon {

Result<AmendStanding> check(const State& state, const AmendStanding& order) {
    if (!state.campaign || state.campaign->stage == Stage::muster) {
        return refuse("no campaign is under way");
    }
    return check_fighting(order.side).map([&] { return order; });
}

Value resolve(State& state, const AmendStanding& order, Play& play) {
    const Scribe scribe(state, play);
    Standing& standing = scribe.standing(order.side);
    const auto rule = [&](std::string_view what, int& value, std::optional<int> ruled) {
        if (ruled) {
            scribe.note(order.side, fmt::format("The host sets {} to {}", what, *ruled),
                        fmt::format("it was {}", value));
            value = *ruled;
        }
    };
    rule("the CO's opinion", standing.reputation.co, order.co);
    rule("the men's opinion", standing.reputation.men, order.men);
    rule("the calls left", standing.calls, order.calls);
    rule("the fresh platoons", standing.fresh_platoons, order.fresh_platoons);
    if (order.outlook) {
        standing.reputation.path.push_back(*order.outlook);
        scribe.note(order.side, fmt::format("The host sets the outlook to {}", word_for(*order.outlook)));
    }
    return {};
}

Result<AmendLadder> check(const State& state, const AmendLadder& order) {
    return require_stage(state, {Stage::roll_off, Stage::initiative, Stage::handed})
        .and_then([&]() -> Result<AmendLadder> {
            const int rungs = static_cast<int>(state.campaign->ladder.size());
            if ((order.holder || order.consolidated || order.defences) &&
                order.rung.value_or(rungs + 1) > rungs) {
                return refuse("'rung' must be from 1 to {}", rungs);
            }
            if (order.holder == Side::neutral || order.initiative == Side::neutral) {
                return refuse("only red or blue can be given a rung or the initiative");
            }
            return order;
        });
}

Value resolve(State& state, const AmendLadder& order, Play& play) {
    const Scribe scribe(state, play);
    Campaign& campaign = scribe.campaign;
    if (order.holder || order.consolidated || order.defences) {
        const int rung = *order.rung - 1;
        for (int index = 0; order.holder && index < std::ssize(campaign.ladder); ++index) {
            if (Holding& each = campaign.ladder[index];
                (order.holder == Side::red ? index <= rung : index >= rung) && each.holder != order.holder) {
                each = {.holder = *order.holder, .table = each.table};
            }
        }
        Holding& holding = campaign.ladder[rung];
        holding.consolidated = order.consolidated.value_or(holding.consolidated);
        holding.defences = order.defences.value_or(holding.defences);
        scribe.note(Side::neutral,
                    fmt::format("The host rules that {} is {}'s{}, with {}", campaign.plan.rungs[rung].name,
                                title_of(holding.holder), holding.consolidated ? ", consolidated" : "",
                                holding.defences.empty() ? "no defences" : defences_of(holding)));
    }
    if (order.initiative) {
        campaign.initiative = *order.initiative;
        campaign.stage = Stage::initiative;
        scribe.note(*order.initiative, "The host gives it the initiative");
    }
    if (order.turn_limit) {
        campaign.plan.turn_limit = order.turn_limit;
        scribe.note(Side::neutral, *order.turn_limit == 0
                                       ? "The host lifts the turn limit"
                                       : "The host sets the limit at " + counted(*order.turn_limit, "turn"));
    }
    return {};
}

Result<SetCellEffect> check(const State& /*state*/, const SetCellEffect& order) {
    return order;
}

Value resolve(State& state, const SetCellEffect& order, Play& play) {
    std::erase_if(state.outlook_effects,
                  [&](const Cell& cell) { return cell == static_cast<const Cell&>(order); });
    state.outlook_effects.push_back(static_cast<const CellEffect&>(order));
    play.report(
        {.text = fmt::format(
             "The outlook {} (row {}, column {}) now {}", word_for(order), order.row, order.column,
             order.relieves ? "relieves a leader"
                            : fmt::format("gives {} to the Force Morale roll", with_sign(order.morale))),
         .audience = Audience::all()});
    return {};
}

Result<LayTable> check(const State& state, const LayTable& order) {
    return (state.campaign ? require_stage(state, {Stage::battle}) : Result<>())
        .and_then([&] { return check_table(order.map); })
        .map([&] { return order; });
}

Value resolve(State& state, const LayTable& order, Play& play) {
    state.table.map = order.map;
    play.report({.text = "The table is " + order.map.name, .audience = Audience::all()});
    return {};
}

} // namespace sandtable::platoon
