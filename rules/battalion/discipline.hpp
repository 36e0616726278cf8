#pragma once

#include "rules/battalion/discipline_die.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

enum class Echelon { company, battalion, regiment };
constexpr auto names_of(Echelon /*tag*/) {
    return names("company", "battalion", "regiment");
}

/// A regiment is known by its best battalion that is left, whose die it uses.
struct Unit : CompanyId {
    Echelon echelon = Echelon::company;

    static void fields(auto field) {
        CompanyId::fields(field);
        field("echelon", &Unit::echelon);
    }
    bool operator==(const Unit&) const = default;
};

/// The units that have lost a sub-unit since they last tested: companies, then battalions, then regiments.
std::vector<Unit> tests_due(const State& state);
std::string called(const State& state, const Unit& unit);
std::vector<const Element*> elements_of(const State& state, const Unit& unit);

struct TestDiscipline : Unit {
    static constexpr std::string_view name = "test";
    /// The host's word on any of the circumstances, which otherwise come from the table.
    Value circumstances;
    /// The host rules that it need not test.
    bool waive = false;

    static void fields(auto field) {
        Unit::fields(field);
        field("set", &TestDiscipline::circumstances);
        field("waive", &TestDiscipline::waive);
    }
};

struct UnitTrial {
    TestDiscipline order;
    Trial trial;
};

Result<UnitTrial> check(const State& state, const TestDiscipline& order);
double chance_to_pass(const State& state, const Trial& trial);
Value odds_reply(const State& state, const UnitTrial& test);
Value resolve(State& state, const UnitTrial& test, Play& play);

} // namespace sandtable::battalion
