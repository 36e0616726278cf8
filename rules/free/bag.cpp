#include "rules/free/bag.hpp"

#include "engine/dice/odds.hpp"
#include <numeric>

namespace sandtable::free_table {
namespace {

BagContents contents_without(const State& state, std::span<const Chit> drawn) {
    BagContents chits;
    const auto add = [&](const Chit& chit, std::ptrdiff_t count) {
        if (const auto left = count - std::ranges::count(drawn, chit); left > 0) {
            chits.emplace_back(chit, static_cast<int>(left));
        }
    };
    const std::vector<Company> companies =
        state.kit.bag.each_unit > 0 ? companies_in(state) : std::vector<Company>();
    for (const Side side : sides_of(state.table)) {
        add({side}, state.kit.bag.each_unit * std::ranges::count_if(companies, [&](const Company& each) {
                        return each.leader().side == side && !each.is_a_marker();
                    }));
    }
    for (const Lot& lot : state.kit.bag.lots) {
        add({.name = lot.name}, lot.count);
    }
    return chits;
}

const Chit& draw_from(const BagContents& chits, Dice& dice) {
    Die die{{"draw", "", "the draw from the bag"}, count_in(chits)};
    for (int top = 0; const auto& each : chits) {
        die.bands.push_back(top += each.second);
    }
    return chits[std::ranges::lower_bound(die.bands, chits.size() == 1 ? 1 : dice.roll(die)) -
                 die.bands.begin()]
        .first;
}

} // namespace

Result<Drawing> check(const State& state, const Draw& order) {
    Drawing drawing{left_in_bag(state)};
    if (drawing.chits.empty() && state.kit.bag.refill == Bag::Refill::when_empty) {
        drawing = {contents_without(state, {}), true};
    }
    if (drawing.chits.empty()) {
        return refuse("the bag is empty");
    }
    std::erase_if(drawing.chits, [&](const auto& each) {
        const Chit& chit = each.first;
        return order.item && !same_name(*order.item, title_of(state.table, chit)) &&
               !(chit.name.empty() && same_name(*order.item, name_of(chit.side)));
    });
    drawing.chits.resize(order.item ? std::min<std::size_t>(drawing.chits.size(), 1) : drawing.chits.size());
    return drawing.chits.empty() ? refuse("there is no {} left in the bag", in_quotes(*order.item))
                                 : Result<Drawing>(drawing);
}

Value resolve(State& state, const Drawing& drawing, Play& play) {
    if (drawing.refills) {
        refill_bag(state);
    }
    const Chit chit = draw_from(drawing.chits, play.dice);
    state.last_drawn = state.drawn.emplace_back(chit);
    const std::string title = title_of(state.table, chit);
    announce(fmt::format("Out of the bag{}: {}", drawing.refills ? ", filled again" : "", title), play);
    return Value().set("item", title);
}

Value odds_reply(const State& state, const Drawing& drawing) {
    return Value().set("odds", encode_odds(odds_of([&](Dice& dice) {
                           return title_of(state.table, draw_from(drawing.chits, dice));
                       })));
}

BagContents left_in_bag(const State& state) {
    return contents_without(state, state.drawn);
}

int count_in(const BagContents& chits) {
    return std::transform_reduce(chits.begin(), chits.end(), 0, std::plus(),
                                 [](const auto& each) { return each.second; });
}

std::string title_of(const Table& table, const Chit& chit) {
    return chit.name.empty() ? title_of(table, chit.side) : chit.name;
}

Result<Refill> check(const State& state, const Refill& order) {
    return state.drawn.empty() ? refuse("nothing is out of the bag") : Result<Refill>(order);
}

Value resolve(State& state, const Refill& /*order*/, Play& play) {
    refill_bag(state);
    announce("Everything goes back into the bag", play);
    return {};
}

void refill_bag(State& state) {
    state.drawn.clear();
    state.last_drawn.reset();
}

} // namespace sandtable::free_table
