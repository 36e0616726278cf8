#include "rules/platoon/roster.hpp"

#include "engine/data/text.hpp"

namespace sandtable::platoon {

Result<const Man*> require_man(const Platoon& platoon, int number) {
    const Man* man = find_man(platoon, number);
    return man ? Result<const Man*>(man) : refuse("the platoon has no man numbered {}", number);
}

Result<const Team*> require_team(const Platoon& platoon, std::string_view name) {
    const Team* team = find_team(platoon, name);
    return team ? Result<const Team*>(team) : refuse("the platoon has no team called {}", in_quotes(name));
}

std::vector<std::string> sections_of(const Platoon& platoon) {
    std::vector<std::string> sections{std::string(headquarters)};
    for (const Team& team : platoon.teams) {
        if (std::ranges::count(sections, team.section) == 0) {
            sections.push_back(team.section);
        }
    }
    return sections;
}

std::string section_of(const Platoon& platoon, const Man& man) {
    const auto found = std::ranges::find_if(
        platoon.teams, [&](const Team& team) { return team.name == man.team || team.section == man.team; });
    return found == platoon.teams.end() ? std::string(headquarters) : found->section;
}

std::vector<const Man*> men_of(const Platoon& platoon, std::string_view group) {
    std::vector<const Man*> men;
    for (const Man& man : platoon.men) {
        if (man.is_present() && (man.team == group || section_of(platoon, man) == group)) {
            men.push_back(&man);
        }
    }
    std::ranges::stable_sort(men, {}, [&](const Man* man) {
        return std::tuple(-static_cast<int>(man->rank), !man->officer,
                          std::ranges::find(platoon.teams, man->team, &Team::name));
    });
    return men;
}

int count_men(const Platoon& platoon, bool (Man::*test)() const) {
    return static_cast<int>(std::ranges::count_if(platoon.men, test));
}

const Man* platoon_leader(const Platoon& platoon) {
    const Man* leader = nullptr;
    for (const Man& man : platoon.men) {
        if (man.rank == Rank::senior && man.is_present() && (!leader || (man.officer && !leader->officer))) {
            leader = &man;
        }
    }
    return leader;
}

std::string title_of(const Platoon& platoon, const Man& man) {
    // Ranker, junior, senior NCO, officer.
    constexpr std::array<std::array<std::string_view, 4>, 4> ranks{{{"Pte", "Cpl", "Sgt", "Lt"},
                                                                    {"Gren.", "Ogefr.", "Fw.", "Lt"},
                                                                    {"Pvt", "Sgt", "T/Sgt", "Lt"},
                                                                    {"Pte", "Sgt", "Snr Sgt", "Lt"}}};
    const std::string_view rank =
        row_for(ranks, platoon.nation)[man.officer ? 3 : static_cast<std::size_t>(man.rank)];
    if (man.name.empty()) {
        return man.is_leader() ? fmt::format("{}, {}", rank, section_of(platoon, man))
                               : fmt::format("Man {}", man.number);
    }
    const bool is_nicknamed = man.character && !man.character->nickname.empty();
    return fmt::format("{} {}{}", rank, is_nicknamed ? fmt::format("\"{}\" ", man.character->nickname) : "",
                       man.name);
}

Man& enlist(Platoon& platoon, Man man) {
    man.number =
        platoon.men.empty() ? 1 : std::ranges::max_element(platoon.men, {}, &Man::number)->number + 1;
    return platoon.men.emplace_back(std::move(man));
}

} // namespace sandtable::platoon
