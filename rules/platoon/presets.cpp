#include "rules/platoon/presets.hpp"

namespace sandtable::platoon {
namespace {

struct TeamPattern {
    std::string_view name;
    std::string_view kit;
    int men = 0;
};

struct Pattern {
    bool has_senior_nco = false;
    std::vector<TeamPattern> headquarters;
    std::string_view section;
    std::vector<TeamPattern> teams;
};

Pattern pattern_for(Nation nation) {
    switch (nation) {
    case Nation::british:
        return {true,
                {{"PIAT", "PIAT", 2}, {"2\" mortar", "2\" mortar", 2}},
                "Section",
                {{"Bren", "Bren gun", 3}, {"Rifles", "rifles", 6}}};
    case Nation::german:
        return {false,
                {{"Panzerschreck", "Panzerschreck", 2}},
                "Squad",
                {{"MG42", "MG42", 3}, {"Rifles", "rifles, Panzerfaust", 6}}};
    case Nation::us:
        return {true, {{"Bazooka", "bazooka", 2}}, "Squad", {{"BAR", "BAR", 3}, {"Rifles", "Garands", 8}}};
    default: return {false, {}, "Squad", {{"DP", "DP light machine gun", 2}, {"Rifles", "rifles", 7}}};
    }
}

void add_team(Platoon& platoon, Team team) {
    for (int man = 0; man < team.establishment; ++man) {
        enlist(platoon, {.team = team.name});
    }
    platoon.teams.push_back(std::move(team));
}

} // namespace

Platoon preset_platoon(Nation nation) {
    const Pattern pattern = pattern_for(nation);
    Platoon platoon{fmt::format("{} platoon", title_of(nation)), nation};
    enlist(platoon, {.rank = Rank::senior, .officer = true, .team = std::string(headquarters)});
    if (pattern.has_senior_nco) {
        enlist(platoon, {.rank = Rank::senior, .team = std::string(headquarters)});
    }
    for (const TeamPattern& team : pattern.headquarters) {
        add_team(platoon,
                 {.name = std::string(team.name), .kit = std::string(team.kit), .establishment = team.men});
    }
    for (int number = 1; number <= 3; ++number) {
        const std::string section = fmt::format("{} {}", number, pattern.section);
        enlist(platoon, {.rank = Rank::junior, .team = section});
        for (const TeamPattern& team : pattern.teams) {
            add_team(platoon,
                     {fmt::format("{} {}", team.name, number), section, std::string(team.kit), team.men});
        }
    }
    return platoon;
}

std::string_view title_of(Nation nation) {
    return row_for(names("British", "German", "US", "Soviet"), nation);
}

} // namespace sandtable::platoon
