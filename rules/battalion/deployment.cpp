#include "rules/battalion/deployment.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/routes.hpp"
#include "rules/battalion/command_die.hpp"
#include "rules/battalion/going.hpp"
#include "rules/battalion/raising.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {
namespace {

constexpr Length column_width = inches(4);
constexpr double base_interval = 0.4;

Orders orders_of(const State& state, const Element& hq) {
    const Battalion* battalion = hq.battalion ? find_battalion(state, *hq.battalion) : nullptr;
    return battalion ? battalion->orders : hq.orders;
}

Shape formation_shape(const Options& options, Orders orders) {
    const double reach = options.command_distance(orders).units();
    const double half =
        orders == Orders::march ? std::min(column_width.units() / 2, reach * 0.8) : reach * 0.8;
    return Shape::rect(Length(2 * half), Length(std::sqrt(reach * reach - half * half)));
}

const Battalion* next_to_deploy(const State& state, Side side) {
    const auto found = std::ranges::find_if(
        state.battalions, [&](const Battalion& each) { return each.side == side && each.must_deploy; });
    return found == state.battalions.end() ? nullptr : &*found;
}

Result<> check_turn_to_deploy(const State& state, const Battalion& battalion) {
    if (needs_roll_off(state)) {
        return refuse("both sides must deploy, so they first roll for the order");
    }
    return state.deploys_next == enemy_of(battalion.side)
               ? refuse("it is {}'s turn to deploy a company", title_of(state.deploys_next))
               : Result<>();
}

Result<> check_ground(const State& state, const Element& hq, std::span<const Element> elements) {
    const Length reach = state.options.command_distance(orders_of(state, hq));
    const Footprint footprint = footprint_of_formation(state, hq);
    const Battlefield going = going_of(*state.table.map);
    for (const Element& element : elements) {
        if (const Length away = distance(hq.at, element.at); !within(away, reach)) {
            return refuse("an element would be {} from its HQ, and command distance is {}", to_text(away),
                          to_text(reach));
        }
        if (!touches(footprint, footprint_of(element.at))) {
            return refuse("an element would be {}", glm::dot(element.at - hq.at, heading(hq.facing)) > 0
                                                        ? "ahead of its HQ"
                                                        : "outside the ground that its formation covers");
        }
        if (!route_between(going.index(), hq.at, element.at, reach)) {
            return refuse("an element could not have moved there from its HQ");
        }
    }
    return {};
}

} // namespace

Footprint footprint_of_formation(const State& state, const Element& hq) {
    const Shape shape = formation_shape(state.options, orders_of(state, hq));
    return footprint_of(shape, hq.at - heading(hq.facing) * (shape.depth.units() / 2), hq.facing);
}

Region deployment_ground(const State& state, const Element& hq) {
    const Battlefield going = going_of(*state.table.map);
    return Region{{outline_of(footprint_of_formation(state, hq))}} &
           ground_within(going.index(), hq.at, state.options.command_distance(orders_of(state, hq)));
}

std::vector<Element> form_company(const State& state, const Battalion& battalion, int company, Point at,
                                  Angle facing) {
    const Company& pattern = battalion.companies[company - 1];
    std::vector<Element> elements;
    for (int number = 1; number <= pattern.waiting; ++number) {
        Element element = element_of(pattern.branch, pattern.armour, battalion);
        const bool in_file = battalion.orders == Orders::march;
        const double along = (number - (pattern.waiting + 1) / 2.0) *
                             ((in_file ? element.base.depth : element.base.width).units() + base_interval);
        const std::string platoon = fmt::format("{}{}", company_name(company).front(), number);
        element.id = unused_id(state, battalion.id.text + platoon);
        element.name = state.options.names_elements ? platoon + name_ending(battalion) : "";
        element.at = at + rotated(in_file ? Point(0, along) : Point(along, 0), facing);
        element.facing = facing;
        element.company = company;
        elements.push_back(std::move(element));
    }
    return elements;
}

Point usual_place(const State& state, const Battalion& battalion, int company, Point hq, Angle facing) {
    // Two abreast and the rest behind them, each in its share of the footprint.
    const Shape shape = formation_shape(state.options, battalion.orders);
    const int count = static_cast<int>(battalion.companies.size());
    const int ranks = (count + 1) / 2;
    const int rank = (company - 1) / 2;
    const bool is_alone = company == count && count % 2 == 1;
    const double side = company % 2 == 1 ? -1 : 1;
    if (battalion.orders == Orders::march) {
        return hq + rotated(Point(is_alone ? 0 : side * shape.width.units() / 3.6,
                                  1.2 + (shape.depth.units() - 1.2) * (rank + 0.5) / ranks),
                            facing);
    }
    return hq + rotated(Point(is_alone ? 0 : side * shape.width.units() * 0.27,
                              shape.depth.units() * (rank + 0.3) / ranks + (count == 1 ? 1 : 0)),
                        facing);
}

bool needs_roll_off(const State& state) {
    return state.deploys_next == Side::neutral && next_to_deploy(state, Side::red) &&
           next_to_deploy(state, Side::blue);
}

Result<RollOff> check(const State& state, const RollOff& order) {
    return needs_roll_off(state) ? Result<RollOff>(order)
                                 : refuse("a roll-off is for when both sides must deploy at once");
}

Value resolve(State& state, const RollOff& /*order*/, Play& play) {
    BySide<int> totals;
    std::vector<std::string> throws;
    do {
        for (const Side side : both_sides) {
            const Die die{
                subject_of(side).under("deploying", fmt::format("deploying, throw {}", throws.size() + 1)),
                quality_die(next_to_deploy(state, side)->grade)};
            totals[side] = play.dice.roll(die);
            totals[side] += play.dice.roll(die);
        }
        throws.push_back(fmt::format("Red {}, Blue {}", totals.red, totals.blue));
    } while (totals.red == totals.blue && !play.dice.has_run_out());
    state.deploys_next = totals.red > totals.blue ? Side::blue : Side::red;
    play.report({.text = fmt::format("{} deploys first", title_of(state.deploys_next)),
                 .working = {fmt::format("two quality dice each, and the higher goes second: {}",
                                         joined(throws, "; "))},
                 .audience = Audience::all()});
    return Value().set("first", encode(state.deploys_next));
}

Result<Deployment> check(const State& state, const Deploy& order) {
    return require_company(state, order).and_then([&](const Battalion* battalion) -> Result<Deployment> {
        const Element* hq = hq_of(state, battalion->id);
        if (!hq || order.company == 0 || battalion->companies[order.company - 1].waiting == 0) {
            return refuse("{} has nothing to deploy", called(state, order));
        }
        const Point at = order.at.value_or(usual_place(state, *battalion, order.company, hq->at, hq->facing));
        Deployment deployment{
            order, form_company(state, *battalion, order.company, at, order.facing.value_or(hq->facing))};
        const auto legal = check_turn_to_deploy(state, *battalion).and_then([&] {
            return check_ground(state, *hq, deployment.elements);
        });
        if (!legal && !order.anyway) {
            return refused(legal);
        }
        deployment.waived = legal ? "" : legal.error().reason;
        return check_room(state, deployment.elements).map([&] { return deployment; });
    });
}

Value resolve(State& state, const Deployment& deployment, Play& play) {
    Battalion& battalion = *find_battalion(state, deployment.company.battalion);
    state.elements.insert(state.elements.end(), deployment.elements.begin(), deployment.elements.end());
    share_marker_crossings(state, battalion.id, deployment.elements);
    battalion.companies[deployment.company.company - 1].waiting = 0;
    battalion.must_deploy = !battalion.is_deployed();
    battalion.free_move = battalion.is_deployed();
    Element& hq = *hq_of(state, battalion.id);
    hq.hidden = false;
    hq.formation = battalion.is_deployed() ? std::nullopt : hq.formation;
    if (state.deploys_next != Side::neutral) {
        state.deploys_next = enemy_of(battalion.side);
    }
    Event event{.text = called(state, deployment.company) + " deploys", .audience = Audience::all()};
    if (!deployment.waived.empty()) {
        event.working = {"the host allows it, though " + deployment.waived};
    }
    play.report_about(deployment.elements.front().id.text, std::move(event));
    Value::List ids;
    for (const Element& element : deployment.elements) {
        ids.emplace_back(element.id.text);
    }
    return Value().set("ids", std::move(ids)).set("deployed", battalion.is_deployed());
}

Result<Relocate> check(const State& state, const Relocate& order) {
    return require_battalion(state, order.battalion)
        .and_then([&](const Battalion* battalion) -> Result<Relocate> {
            const Element* hq = hq_of(state, battalion->id);
            if (!battalion->free_move || (!hq && order.to)) {
                return refuse("{}'s HQ has no free move: it gets one when the battalion deploys",
                              battalion->name);
            }
            const Length reach = state.options.command_distance(battalion->orders);
            if (order.to && !route_between(going_of(*state.table.map).index(), hq->at, *order.to, reach)) {
                return refuse("the HQ's free move is {} at most, by a way that is open (house rule)",
                              to_text(reach));
            }
            return order;
        });
}

Value resolve(State& state, const Relocate& order, Play& play) {
    Battalion& battalion = *find_battalion(state, order.battalion);
    battalion.free_move = false;
    if (order.to) {
        Element& hq = *hq_of(state, battalion.id);
        // It was really there all along, so it crosses nothing.
        hq.at = *order.to;
        hq.stood_at.reset();
    }
    play.report_about(battalion.id.text, {.text = battalion.name + (order.to ? "'s HQ takes its free move"
                                                                             : "'s HQ stays where it is"),
                                          .audience = Audience::all()});
    return {};
}

} // namespace sandtable::battalion
