#include "rules/battalion/raising.hpp"

#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/table/ids.hpp"

namespace sandtable::battalion {
namespace {

/// Blue's are numbered in the Roman way while that is easy to read, so that the log tells the sides apart.
std::string ordinal(Side side, int number) {
    constexpr auto numerals = names("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII");
    if (side == Side::blue && number <= std::ssize(numerals)) {
        return std::string(numerals[number - 1]);
    }
    const int last = number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    return fmt::format("{}{}", number, names("th", "st", "nd", "rd")[last]);
}

PieceId id_for(const State& state, const Raise& order) {
    IdSource ids(checksum_of(to_json(encode(order.at))));
    const auto reserve = [&](const auto& each) { ids.reserve(each.id); };
    std::ranges::for_each(state.table.tokens, reserve);
    std::ranges::for_each(state.elements, reserve);
    std::ranges::for_each(state.battalions, reserve);
    return ids.next(order.side, order.showing == Showing::concealed || state.options.fog);
}

std::string name_for(const Battalion& battalion) {
    const std::optional<int> number = place_in_count(battalion.id, battalion.side);
    return number ? ordinal(battalion.side, *number) + " Battalion"
                  : "Battalion " + std::string(shortened(battalion.id.text, 100));
}

Company company_from(const Pattern& pattern) {
    return {pattern.branch, pattern.armour.value_or(usual_armour(pattern.branch)), pattern.elements,
            pattern.elements};
}

void put_down(const State& state, Raised& raised, int company, const Element& hq) {
    const Point at = usual_place(state, raised.battalion, company, hq.at, hq.facing);
    for (Element element : form_company(state, raised.battalion, company, at, hq.facing)) {
        element.at = glm::clamp(element.at, Point(0), state.table.map->size);
        element.hidden = hq.hidden;
        raised.elements.push_back(std::move(element));
    }
    raised.battalion.companies[company - 1].waiting = 0;
}

/// Every battalion has its regiment, and no regiment is empty.
void keep_regiments(State& state) {
    std::erase_if(state.regiments, [&](const Regiment& regiment) {
        return std::ranges::none_of(state.battalions, [&](const Battalion& each) {
            return each.side == regiment.side && each.regiment == regiment.name;
        });
    });
    for (const Battalion& battalion : state.battalions) {
        if (!find_named(state.regiments, battalion.side, battalion.regiment)) {
            state.regiments.push_back({battalion.regiment, battalion.side});
        }
    }
}

Branch branch_of(const Element& element) {
    if (element.recce) {
        return Branch::recce;
    }
    const Branch armoured = element.open_top ? Branch::motorised : Branch::armour;
    return row_for(std::array{Branch::infantry, Branch::motorised, Branch::guns, armoured}, element.kind);
}

/// At full strength as they stand: whatever they lost in another game brings no test in this one.
std::vector<Company> companies_under(const State& state, const Element& hq, std::vector<Company> companies) {
    const std::size_t listed = companies.size();
    std::vector<int> present(most_companies);
    for (const Element* element : elements_of(state, hq.id)) {
        if (const auto number = static_cast<std::size_t>(element->company); number > 0) {
            companies.resize(std::max(companies.size(), number), {.raised = 0});
            if (present[number - 1]++ == 0 && number > listed) {
                companies[number - 1] = {branch_of(*element), element->armour, 0};
            }
        }
    }
    for (std::size_t index = 0; index < companies.size(); ++index) {
        const Company& given = companies[index];
        const int waiting =
            hq.formation ? std::clamp(given.raised - present[index], 0, most_elements_in_a_company) : 0;
        companies[index] = {given.branch, given.armour, present[index] + waiting, waiting};
    }
    return companies;
}

/// A name that its owner gave it stays.
std::string renamed(const Element& element, const Character& before, const Character& after) {
    if (element.is_hq()) {
        return element.name == before.name ? after.name : element.name;
    }
    const std::string ending = name_ending(before);
    return element.name.ends_with(ending)
               ? std::string(shortened(element.name,
                                       std::min<std::size_t>(element.name.size() - ending.size(), 40))) +
                     name_ending(after)
               : element.name;
}

template <class T>
Result<T> with_changes(const T& old, const Value& changes) {
    return changes.is_null() || changes.object() ? decode<T>(encode(old).merge(changes))
                                                 : refuse("'set' must be an object of fields");
}

} // namespace

int usual_armour(Branch branch) {
    return row_for(std::array{0, 1, 0, 5, 2}, branch);
}

Element element_of(Branch branch, int armour, const Battalion& battalion) {
    using Kind = Element::Kind;
    const Point size =
        row_for(std::array<Point, 5>{{{2, 1.25}, {1.25, 2}, {1.5, 1.5}, {1.25, 2}, {1.25, 2}}}, branch);
    Element element{{.side = battalion.side, .base = Shape::rect(inches(size.x), inches(size.y))}};
    element.kind = row_for(
        std::array{Kind::men, armour > 0 ? Kind::afv : Kind::softskin, Kind::gun, Kind::afv, Kind::afv},
        branch);
    element.armour = element.kind == Kind::afv ? armour : 0;
    element.open_top = branch == Branch::motorised && armour > 0;
    element.recce = branch == Branch::recce;
    element.orders = battalion.orders;
    element.follows_ground = true;
    element.battalion = battalion.id;
    return element;
}

Result<> check_room(const State& state, std::span<const Element> elements) {
    if (state.elements.size() + state.table.tokens.size() + elements.size() > max_pieces) {
        return refuse("a table has {} pieces at most", max_pieces);
    }
    Result<> room;
    for (const Element& element : elements) {
        room = room.and_then([&] { return check_point(*state.table.map, element.at); });
    }
    return room;
}

Result<Raised> check(const State& state, const Raise& order) {
    if (const auto sound = check_fighting(order.side); !sound || state.battalions.size() >= most_battalions) {
        return sound ? refuse("a game has {} battalions at most", most_battalions) : refused(sound);
    }
    if (order.id && (has_piece(state, *order.id) || find_battalion(state, *order.id))) {
        return refuse("there is already a piece or a battalion with the id {}", in_quotes(order.id->text));
    }
    Raised raised{{order}, {}, !order.id};
    Battalion& battalion = raised.battalion;
    battalion.id = order.id ? *order.id : id_for(state, order);
    battalion.side = order.side;
    battalion.name = battalion.name.empty() ? name_for(battalion) : battalion.name;
    battalion.regiment = battalion.regiment.empty() ? "1st Regiment" : battalion.regiment;
    battalion.companies.assign(order.companies, company_from(order));

    Element hq = element_of(order.branch == Branch::guns ? Branch::infantry : order.branch,
                            company_from(order).armour, battalion);
    hq.id = battalion.id;
    hq.name = battalion.name;
    hq.at = order.at;
    hq.facing = order.facing;
    hq.hidden = order.showing == Showing::concealed;
    hq.formation = order.showing == Showing::marker ? std::optional(order.branch) : std::nullopt;
    raised.elements = {hq};
    for (int company = 1; company <= order.companies && !hq.formation; ++company) {
        put_down(state, raised, company, hq);
    }
    for (Element& element : raised.elements) {
        element.cover = order.cover.value_or(Cover::open);
        element.stood_at = order.cover ? std::optional(element.at) : std::nullopt;
    }
    return check_room(state, raised.elements).map([&] { return raised; });
}

Result<Raised> check(const State& state, const Attach& order) {
    return require_battalion(state, order.battalion)
        .and_then([&](const Battalion* battalion) -> Result<Raised> {
            const Element* hq = hq_of(state, battalion->id);
            if (!hq || std::ssize(battalion->companies) >= most_companies) {
                return hq ? refuse("a battalion has {} companies at most", most_companies)
                          : refuse("{} has no HQ to join", battalion->name);
            }
            Raised raised{*battalion};
            raised.battalion.companies.push_back(company_from(order));
            if (!hq->formation) {
                put_down(state, raised, static_cast<int>(raised.battalion.companies.size()), *hq);
            }
            return check_room(state, raised.elements).map([&] { return raised; });
        });
}

Result<Raised> check(const State& state, const Organise& order) {
    const Element* hq = hq_of(state, order.id);
    if (!hq || hq->id != order.id) {
        return refuse("{} must be the one element that names itself as its battalion and has no company",
                      in_quotes(order.id.text));
    }
    if (const Battalion* old = find_battalion(state, order.id);
        old || state.battalions.size() >= most_battalions) {
        return old ? refuse("{} is already a battalion", old->name)
                   : refuse("a game has {} battalions at most", most_battalions);
    }
    if (std::ranges::any_of(elements_of(state, order.id),
                            [&](const Element* each) { return each->side != hq->side; })) {
        return refuse("a battalion's elements must all be on its HQ's side");
    }
    Battalion battalion{order, hq->id, hq->side, companies_under(state, *hq, order.companies)};
    battalion.name = battalion.name.empty() ? hq->label() : battalion.name;
    battalion.regiment = battalion.regiment.empty() ? "1st Regiment" : battalion.regiment;
    battalion.orders = hq->orders;
    if (companies_left(state, battalion) == 0) {
        return refuse("{} has no companies", battalion.name);
    }
    return check_fighting(hq->side).map([&] { return Raised{battalion}; });
}

Value resolve(State& state, const Raised& raised, Play& play) {
    const Battalion& battalion = raised.battalion;
    Battalion* old = find_battalion(state, battalion.id);
    (old ? *old : state.battalions.emplace_back()) = battalion;
    state.elements.insert(state.elements.end(), raised.elements.begin(), raised.elements.end());
    keep_regiments(state);
    if (raised.is_newly_named) {
        play.settled.set("id", battalion.id.text);
    }
    play.report_about(
        battalion.id.text,
        {.text = fmt::format("{}'s {} has {} {} {}", title_of(battalion.side), battalion.name,
                             battalion.companies.size(), name_of(battalion.grade),
                             battalion.companies.size() == 1 ? "company" : "companies"),
         .audience = state.options.fog ? own_audience(battalion.side) : audience_of(state, battalion)});
    return Value().set("id", battalion.id.text);
}

Result<Amended> check(const State& state, const AmendBattalion& order) {
    return require_battalion(state, order.id)
        .and_then(
            [&](const Battalion* battalion) { return with_changes<Character>(*battalion, order.changes); })
        .and_then([&](const Character& character) -> Result<Amended> {
            if (character.name.empty() || character.regiment.empty()) {
                return refuse("a battalion needs a name and a regiment");
            }
            return Amended{order.id, order.disband ? std::nullopt : std::optional(character)};
        });
}

Value resolve(State& state, const Amended& amended, Play& play) {
    Battalion& battalion = *find_battalion(state, amended.id);
    if (!amended.character) {
        play.report({.text = battalion.name + " is disbanded", .audience = aware_of(state, battalion)});
        std::erase_if(state.elements,
                      [&](const Element& element) { return element.battalion == amended.id; });
        std::erase(state.turn.deck, amended.id);
        state.turn.acting = state.turn.acting == amended.id ? std::nullopt : state.turn.acting;
        state.ambushed =
            state.ambushed && state.ambushed->battalion == amended.id ? std::nullopt : state.ambushed;
        std::erase_if(state.battalions, [&](const Battalion& each) { return each.id == amended.id; });
    } else {
        const auto before = std::exchange<Character>(battalion, *amended.character);
        for (Element& element : state.elements) {
            if (element.battalion == amended.id) {
                element.orders = before.orders == battalion.orders ? element.orders : battalion.orders;
                element.name = renamed(element, before, battalion);
            }
        }
        play.report({.text = fmt::format("{} is {}, on {} orders", battalion.name, name_of(battalion.grade),
                                         name_of(battalion.orders)),
                     .audience = own_audience(battalion.side)});
    }
    keep_regiments(state);
    return {};
}

Result<BatteryChange> check(const State& state, const SetBattery& order) {
    const Battery* old = find_named(state.batteries, order.side, order.battery);
    if (!old && (order.remove || state.batteries.size() >= most_battalions)) {
        return order.remove
                   ? refuse("{} has no battery called {}", title_of(order.side), in_quotes(order.battery))
                   : refuse("a game has {} batteries at most", most_battalions);
    }
    return check_fighting(order.side)
        .and_then([&] {
            return with_changes(old ? *old : Battery{{}, order.battery, order.side, state.options.ammunition},
                                order.changes);
        })
        .and_then([&](const Battery& battery) -> Result<BatteryChange> {
            const Battery* namesake = find_named(state.batteries, order.side, battery.name);
            if (battery.side != order.side || battery.name.empty() || (namesake && namesake != old)) {
                return refuse("a battery keeps its side, and needs a name that no other there has");
            }
            if (battery.observer && (!old || old->observer != battery.observer)) {
                const auto with = require_company(state, *battery.observer);
                if (!with || (*with)->side != order.side) {
                    return with ? refuse("an observer goes with his own side") : refused(with);
                }
            }
            return BatteryChange{order, battery};
        });
}

Value resolve(State& state, const BatteryChange& change, Play& play) {
    const auto& [order, battery] = change;
    Battery* old = find_named(state.batteries, order.side, order.battery);
    if (order.remove) {
        state.batteries.erase(state.batteries.begin() + (old - state.batteries.data()));
    } else {
        (old ? *old : state.batteries.emplace_back()) = battery;
    }
    for (StandingFire& fire : state.fires) {
        fire.battery = fire.side == order.side && fire.battery == order.battery ? battery.name : fire.battery;
    }
    play.report({.text = order.remove ? "Battery withdrawn: " + battery.name
                                      : fmt::format("{}: {}, {}{}", battery.name, called(battery),
                                                    counted(battery.ammunition, "mission"),
                                                    battery.observer ? "; its observer is with " +
                                                                           called(state, *battery.observer)
                                                                     : ""),
                 .audience = own_audience(order.side)});
    return {};
}

} // namespace sandtable::battalion
