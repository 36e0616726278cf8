#include "rules/battalion/discipline.hpp"

#include "engine/data/text.hpp"
#include "engine/dice/odds.hpp"
#include "engine/terrain/spotting.hpp"
#include "rules/battalion/going.hpp"
#include "rules/battalion/roll_call.hpp"

#include <unordered_set>

namespace sandtable::battalion {
namespace {

std::vector<const Battalion*> battalions_of(const State& state, Side side, std::string_view regiment) {
    std::vector<const Battalion*> found;
    for (const Battalion& battalion : state.battalions) {
        if (battalion.side == side && battalion.regiment == regiment) {
            found.push_back(&battalion);
        }
    }
    return found;
}

std::vector<const Battalion*> battalions_in(const State& state, const Unit& unit) {
    const Battalion* own = find_battalion(state, unit.battalion);
    return unit.echelon == Echelon::regiment ? battalions_of(state, own->side, own->regiment)
                                             : std::vector{own};
}

int sub_units_lost(const State& state, const Unit& unit) {
    const Battalion& battalion = *find_battalion(state, unit.battalion);
    switch (unit.echelon) {
    case Echelon::company:
        return std::max(0, battalion.companies[unit.company - 1].raised -
                               strengths_of(state, battalion)[unit.company - 1]);
    case Echelon::battalion:
        return static_cast<int>(battalion.companies.size()) - companies_left(state, battalion);
    default:
        const RollCall roll(state);
        return static_cast<int>(std::ranges::count_if(battalions_in(state, unit), [&](const Battalion* each) {
            return companies_left(*each, roll.of(*each)) == 0;
        }));
    }
}

/// That which most of its elements have; the worse, if they are evenly split.
Cover commonest_cover(Elements elements) {
    std::array<int, enum_names<Cover>.size()> counts{};
    for (const Element* element : elements) {
        ++counts[static_cast<std::size_t>(element->cover)];
    }
    return static_cast<Cover>(std::ranges::max_element(counts) - counts.begin());
}

bool sees_any(const State& state, Elements elements, const std::function<bool(const Element&)>& is_wanted) {
    std::vector<Point> eyes;
    for (const Element* element : elements) {
        std::ranges::copy(posts_of(state, *element), std::back_inserter(eyes));
    }
    std::vector<Point> wanted;
    for (const Element& other : state.elements) {
        if (is_wanted(other)) {
            std::ranges::copy(posts_of(state, other), std::back_inserter(wanted));
        }
    }
    return std::ranges::any_of(spotted(sight_conditions_of(state), eyes, wanted), std::identity());
}

bool has_cover_near(const State& state, const Element& element) {
    const double reach = state.options.firefight.units();
    for (int ring = 1; ring <= 12; ++ring) {
        for (int way = 0; way < 36; ++way) {
            if (cover_at(state, element.at + heading(Angle(10 * way)) * (reach * ring / 12)) > Cover::open) {
                return true;
            }
        }
    }
    return element.cover > Cover::open;
}

Circumstances circumstances_of(const State& state, const Unit& unit) {
    const Battalion& battalion = *find_battalion(state, unit.battalion);
    const std::vector<const Element*> own = elements_of(state, unit);
    const auto any = [&](const auto& test) { return std::ranges::any_of(own, test); };
    const auto is_stuck = [&](const Element* each) { return is_pinned(*each, state.options); };
    const Element* hq = hq_of(state, battalion.id);
    Circumstances is{
        .cover = commonest_cover(own), .assault = battalion.assault, .brittle = battalion.brittle};
    if (any([](const Element* each) { return each->hits > 0; })) {
        is.damage = any(is_stuck) ? Damage::pinned : Damage::hit;
    }
    is.with_hq = hq && any([&](const Element* each) {
                     return each != hq && within(gap_between(each->footprint(), hq->footprint()).length,
                                                 state.options.close);
                 });
    const std::unordered_set<const Element*> members(own.begin(), own.end());
    is.alone = !sees_any(state, own, [&](const Element& other) {
        return other.side == battalion.side && !members.contains(&other);
    });
    is.stubborn = battalion.stubborn && is.cover >= Cover::prepared;
    is.aggressive = battalion.aggressive && battalion.orders == Orders::attack;
    for (const Battalion* each : battalions_in(state, unit)) {
        is.shelled = is.shelled || (unit.echelon == Echelon::company
                                        ? each->companies[unit.company - 1].shelled
                                        : std::ranges::any_of(each->companies, &Company::shelled));
    }
    is.helpless = !any(&Element::can_fight_armour) && sees_any(state, own, [&](const Element& other) {
        return are_enemies(other.side, battalion.side) && other.kind == Element::Kind::afv &&
               other.armour > 0 && !other.formation && other.audience() == Audience::all();
    });
    is.cannot_hide = state.options.full_discipline &&
                     !any([&](const Element* each) { return has_cover_near(state, *each); });
    is.cannot_fall_back = state.options.full_discipline && std::ranges::all_of(own, is_stuck);
    return is;
}

void mark_tested(State& state, const Unit& unit, int lost) {
    Battalion& battalion = *find_battalion(state, unit.battalion);
    if (unit.echelon == Echelon::company) {
        battalion.companies[unit.company - 1].tested = lost;
    } else if (unit.echelon == Echelon::battalion) {
        battalion.tested = lost;
    } else if (Regiment* regiment = find_named(state.regiments, battalion.side, battalion.regiment)) {
        regiment->tested = lost;
    }
}

void fail(State& state, const Unit& unit, Conduct conduct) {
    const bool is_whole = unit.echelon != Echelon::company;
    for (const Battalion* each : battalions_in(state, unit)) {
        std::vector<Company>& companies = find_battalion(state, each->id)->companies;
        for (Company& company :
             is_whole ? std::span(companies) : std::span(companies).subspan(unit.company - 1, 1)) {
            company.conduct = conduct;
            company.waiting = conduct == Conduct::disperses ? 0 : company.waiting;
        }
        for (Element& element : state.elements) {
            if (has_limits(state) && element.battalion == each->id &&
                (is_whole || element.company == unit.company)) {
                element.move_left = state.options.firefight;
            }
        }
        if (conduct == Conduct::disperses) {
            std::erase_if(state.elements, [&](const Element& element) {
                return element.battalion == each->id && (is_whole || element.company == unit.company);
            });
            find_battalion(state, each->id)->must_deploy = each->must_deploy && !each->is_deployed();
        }
    }
}

} // namespace

std::vector<Unit> tests_due(const State& state) {
    const RollCall roll(state);
    const auto companies_in = [&](const Battalion* each) { return companies_left(*each, roll.of(*each)); };
    std::vector<Unit> due;
    for (const Battalion& battalion : state.battalions) {
        const std::vector<int> strengths = strengths_of(battalion, roll.of(battalion));
        int lost = 0;
        for (int company = 1; company <= std::ssize(strengths); ++company) {
            const int left = strengths[company - 1];
            lost += left == 0 ? 1 : 0;
            if (left > 0 &&
                battalion.companies[company - 1].raised - left > battalion.companies[company - 1].tested) {
                due.push_back({{battalion.id, company}, Echelon::company});
            }
        }
        if (lost > battalion.tested && lost < std::ssize(strengths)) {
            due.push_back({{battalion.id}, Echelon::battalion});
        }
    }
    for (const Regiment& regiment : state.regiments) {
        std::vector<const Battalion*> left = battalions_of(state, regiment.side, regiment.name);
        const auto lost = std::erase_if(left, [&](const Battalion* each) { return companies_in(each) == 0; });
        if (std::cmp_greater(lost, regiment.tested) && !left.empty()) {
            const Battalion* best = std::ranges::max(left, {}, [&](const Battalion* each) {
                return command_die(each->grade, companies_in(each), state.options);
            });
            due.push_back({{best->id}, Echelon::regiment});
        }
    }
    std::ranges::stable_sort(due, {}, &Unit::echelon);
    return due;
}

std::string called(const State& state, const Unit& unit) {
    const Battalion& battalion = *find_battalion(state, unit.battalion);
    return row_for(
        std::array{called(state, static_cast<const CompanyId&>(unit)), battalion.name, battalion.regiment},
        unit.echelon);
}

std::vector<const Element*> elements_of(const State& state, const Unit& unit) {
    if (unit.echelon == Echelon::company) {
        return elements_of(state, static_cast<const CompanyId&>(unit));
    }
    const RollCall roll(state);
    std::vector<const Element*> all;
    for (const Battalion* battalion : battalions_in(state, unit)) {
        std::ranges::copy(roll.of(*battalion), std::back_inserter(all));
    }
    return all;
}

Result<UnitTrial> check(const State& state, const TestDiscipline& order) {
    return require_company(state, order).and_then([&](const Battalion* battalion) -> Result<UnitTrial> {
        if (order.echelon == Echelon::company && order.company == 0) {
            return refuse("give a 'company', or an 'echelon' of battalion or regiment");
        }
        if (elements_of(state, order).empty()) {
            return refuse("{} is not on the table", called(state, order));
        }
        if (!order.circumstances.is_null() && !order.circumstances.object()) {
            return refuse("'set' must be an object of circumstances");
        }
        return decode<Circumstances>(encode(circumstances_of(state, order)).merge(order.circumstances))
            .map([&](const Circumstances& is) {
                return UnitTrial{
                    order,
                    {command_die(battalion->grade, companies_left(state, *battalion), state.options),
                     sub_units_lost(state, order), is}};
            });
    });
}

double chance_to_pass(const State& state, const Trial& trial) {
    return odds_of([&](Dice& dice) { return !roll_trial(trial, {}, state.options, dice).conduct; })[true];
}

Value odds_reply(const State& state, const UnitTrial& test) {
    return Value()
        .set("die", encode(test.trial.die()))
        .set("lost", test.trial.lost)
        .set("circumstances", encode(test.trial.circumstances))
        .set("chance", chance_to_pass(state, test.trial));
}

Value resolve(State& state, const UnitTrial& test, Play& play) {
    const Unit& unit = test.order;
    const Battalion& battalion = *find_battalion(state, unit.battalion);
    const std::string who = called(state, unit);
    const Audience audience =
        unit.echelon == Echelon::regiment ? own_audience(battalion.side) : audience_of(state, battalion);
    mark_tested(state, unit, test.trial.lost);
    if (test.order.waive) {
        play.report({.text = fmt::format("The host rules that {} need not test", who), .audience = audience});
        return {};
    }
    const Verdict verdict =
        roll_trial(test.trial, Subject(battalion.id.text, who).under("discipline"), state.options, play.dice);
    const std::string result = verdict.conduct ? spoken(name_of(*verdict.conduct)) : "holds";
    Event event{.text = fmt::format("{} {}", who, result),
                .working = {trial_working(test.trial, verdict.roll)},
                .audience = audience,
                .cues = {Cue::caption(elements_of(state, unit).front()->at, capitalised(result))}};
    if (verdict.conduct > Conduct::disperses) {
        event.working.emplace_back(verdict.conduct == Conduct::hides
                                       ? "it stays in cover, or retires to better"
                                       : fmt::format("it makes moves of {} until no enemy is in sight",
                                                     to_text(state.options.firefight)));
    }
    if (test.order.circumstances.object() && !test.order.circumstances.object()->empty()) {
        event.working.emplace_back("the host changed the circumstances");
    }
    play.report(std::move(event));
    if (verdict.conduct) {
        fail(state, unit, *verdict.conduct);
    }
    return Value()
        .set("die", encode(test.trial.die()))
        .set("result", verdict.conduct ? encode(*verdict.conduct) : Value("holds"));
}

} // namespace sandtable::battalion
