#include "rules/brigade/setting_up.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/grid_reference.hpp"

namespace sandtable::brigade {
namespace {

constexpr std::size_t most_belts = 20'000;
constexpr std::size_t longest_name_to_add_to = 190;

} // namespace

Result<Split> check(const State& state, const Split& order) {
    return require_unit(state, order.id).and_then([&](const Unit* unit) -> Result<Split> {
        if (unit->kind != Unit::Kind::company || unit->status != Status::fighting) {
            return refuse("only a company that is fighting can be split");
        }
        return order.platoons < unit->boxes()
                   ? Result<Split>(order)
                   : refuse("{} has {}, and must keep one", unit->label(), counted(unit->boxes(), "platoon"));
    });
}

Value resolve(State& state, const Split& order, Play& play) {
    Unit& company = *find_piece(state.units, order.id);
    Unit part = company;
    const Length whole = company.base.width;
    part.id = numbered_id(state, company.id.text + "-");
    part.name = company.label() + (company.label().size() < longest_name_to_add_to ? " (part)" : "");
    part.strength = order.platoons;
    part.lost = 0;
    part.base.width = whole * order.platoons / company.boxes();
    company.strength = company.full_strength() - order.platoons;
    company.base.width = whole - part.base.width;
    const Point right = heading(company.facing + Angle(90));
    part.at += right * company.base.width.units() / 2.0;
    company.at -= right * part.base.width.units() / 2.0;
    play.report({.text = fmt::format("{} splits off {}", company.label(), counted(order.platoons, "platoon")),
                 .audience = planners_of(state, company.side)});
    return Value().set("id", state.units.emplace_back(std::move(part)).id.text);
}

Result<LayWire> check(const State& state, const LayWire& order) {
    if (order.number) {
        return find_numbered(state.wire, *order.number)
                   ? Result<LayWire>(order)
                   : refuse("there is no belt of wire numbered {}", *order.number);
    }
    if (order.points.size() < 2) {
        return refuse("give at least two 'points' for new wire, or the 'number' of a belt");
    }
    if (state.wire.size() >= most_belts) {
        return refuse("there are {} belts of wire, which is the limit", state.wire.size());
    }
    return check_fighting(order.side).and_then([&] { return check_on_map(state, order.points); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const LayWire& order, Play& play) {
    if (Belt* belt = find_numbered(state.wire, order.number.value_or(0))) {
        belt->stage = order.stage;
        play.report({.text = fmt::format("The umpire rules that the wire at {} is {}",
                                         grid_reference(*state.table.map, belt->line().at(0.5)),
                                         spoken(name_of(order.stage)))});
        return {};
    }
    std::vector<int> numbers;
    int number = next_number(state.wire);
    for_each_segment(order.points, false, [&](const Segment& leg) {
        const int belts = rounded_up(distance(leg.from, leg.to) / longest_belt.units());
        for (int index = 0; index < belts; ++index) {
            state.wire.push_back({numbers.emplace_back(number++), order.side, leg.at(1.0 * index / belts),
                                  leg.at((index + 1.0) / belts), order.stage});
        }
    });
    play.report(
        {.text = fmt::format("{} of {} wire laid for {}", counted(static_cast<int>(numbers.size()), "belt"),
                             spoken(name_of(order.stage)), title_of(order.side))});
    return Value().set("numbers", encode(numbers));
}

Result<LayLine> check(const State& state, const LayLine& order) {
    const auto from = require_hq(state, order.from);
    const auto to = require_hq(state, order.to);
    if (!from || !to) {
        return refused(from ? to : from);
    }
    if (*from == *to || (*from)->side != (*to)->side) {
        return refuse("a line joins two HQs of one side");
    }
    return check_on_map(state, order.via).map([&] { return order; });
}

Value resolve(State& state, const LayLine& order, Play& play) {
    std::erase_if(state.lines, [&](const Line& line) { return line.joins(order.from, order.to); });
    state.lines.push_back(order);
    play.report(
        {.text = fmt::format("The {}line from {} to {} is {}", order.buried ? "buried " : "",
                             find_piece(state.hqs, order.from)->label(),
                             find_piece(state.hqs, order.to)->label(), order.cut ? "cut" : "through")});
    return {};
}

} // namespace sandtable::brigade
