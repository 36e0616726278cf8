#include "rules/platoon/plan.hpp"

#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

/// Red's half, then the middle, then Blue's.
int order_of(Side side) {
    return side == Side::neutral ? 1 : BySide<int>{0, 2}[side];
}

Result<> check_rungs(const Plan& plan) {
    if (!plan.has_half(Side::red) && !plan.has_half(Side::blue)) {
        return refuse("'rungs' needs at least one that a side holds");
    }
    for (std::size_t index = 0; index < plan.rungs.size(); ++index) {
        const Rung& rung = plan.rungs[index];
        const Side before = index > 0 ? plan.rungs[index - 1].side : Side::red;
        if (order_of(rung.side) < order_of(before) ||
            (rung.side == Side::neutral && before == Side::neutral)) {
            return refuse("'rungs[{}].side' ({}) is out of order: Red's rungs come first, then at most one "
                          "neutral, then Blue's",
                          index, in_quotes(rung.name));
        }
        if (rung.at && plan.sketch && !Box{{0, 0}, plan.sketch->size}.contains(*rung.at)) {
            return refuse("'rungs[{}].at' ({}) is off the sketch", index, in_quotes(rung.name));
        }
        for (const Side side : both_sides) {
            if (const std::string& first = rung.support[side].first;
                !first.empty() && std::ranges::count(plan.force(side).supports, first, &Support::name) == 0) {
                return refuse("'rungs[{}].support.{}.first' is {}, which is not among that side's supports",
                              index, name_of(side), in_quotes(first));
            }
        }
    }
    return {};
}

Result<> check_force(const Plan& plan, Side side) {
    const std::vector<Support>& supports = plan.force(side).supports;
    for (std::size_t index = 0; index < supports.size(); ++index) {
        const Support& support = supports[index];
        if (std::ranges::count(supports, support.name, &Support::name) > 1) {
            return refuse("'{}.supports[{}].name' is {}, as another's is", name_of(side), index,
                          in_quotes(support.name));
        }
        if (std::ranges::any_of(support.rungs, [&](int rung) { return rung > std::ssize(plan.rungs); })) {
            return refuse("'{}.supports[{}].rungs' ({}) goes past the ladder's {}", name_of(side), index,
                          in_quotes(support.name), counted(static_cast<int>(plan.rungs.size()), "rung"));
        }
    }
    return {};
}

} // namespace

std::string_view title_of(Scenario scenario) {
    return names("Patrol", "Probe", "Attack and defend", "Delaying action", "Flank attack",
                 "Attack on an objective")[static_cast<std::size_t>(scenario) - 1];
}

Result<> check_plan(const Plan& plan) {
    if (plan.sketch && plan.sketch->unit != MapUnit::inches) {
        return refuse("'sketch.unit' must be inches");
    }
    return check_rungs(plan)
        .and_then([&] { return check_force(plan, Side::red); })
        .and_then([&] { return check_force(plan, Side::blue); })
        .and_then([&] {
            return plan.sketch ? check_map(*plan.sketch).map_error([](const Refusal& fault) {
                return Refusal{"'sketch': " + fault.reason};
            })
                               : Result<>();
        });
}

Result<Plan> parse_plan(std::string_view text) {
    return parse_document<Plan>(text, plan_format).and_then([](const Plan& plan) {
        return check_plan(plan).map([&] { return plan; });
    });
}

std::string plan_text(const Plan& plan) {
    return stamped(encode(plan), plan_format) + '\n';
}

} // namespace sandtable::platoon
