#include "app/games/platoon/brief.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/roster.hpp"

namespace sandtable::platoon {
namespace {

std::string modifiers_text(std::span<const Modifier> modifiers) {
    if (modifiers.size() < 2) {
        return modifiers.empty() ? "No modifier" : reasons_of(modifiers);
    }
    return fmt::format("{} in all: {}", with_sign(sum_of(modifiers)), reasons_of(modifiers));
}

std::string men_text(const State& state, Side side) {
    const Platoon& platoon = state.platoons[side];
    std::vector<std::string> parts{fmt::format("{} present", count_men(platoon, &Man::is_present))};
    if (const int away = count_men(platoon, &Man::misses_a_turn); away > 0) {
        parts.push_back(fmt::format("{} missing this game", away));
    }
    if (const int lost = count_men(platoon, &Man::is_lost); lost > 0) {
        parts.push_back(fmt::format("{} lost so far", lost));
    }
    return joined(parts);
}

/// From the last turn's diary.
std::string returned_text(const Campaign& campaign, Side side) {
    if (campaign.turn() > 0) {
        for (const Line& line : campaign.turns[campaign.turn() - 1].lines) {
            if (line.side == side && line.step == Step::casualties &&
                line.text.ends_with(back_after_a_turn)) {
                return line.working.empty() ? line.text : fmt::format("{}: {}", line.text, line.working);
            }
        }
    }
    return {};
}

} // namespace

std::string heading_of(const Campaign& campaign, const Engagement& engagement) {
    return fmt::format("{} attacks {}", title_of(engagement.attacker),
                       campaign.plan.rungs[engagement.rung].name);
}

std::vector<BriefItem> game_brief(const Campaign& campaign, const Engagement& engagement) {
    const std::vector<std::string> amendments = amendments_for(campaign, engagement);
    std::vector<BriefItem> items{{"Scenario", fmt::format("{}, {}", static_cast<int>(engagement.scenario),
                                                          title_of(engagement.scenario))},
                                 {"Amendments", amendments.empty() ? "None" : joined(amendments, " ")},
                                 {"Ground", campaign.plan.rungs[engagement.rung].terrain},
                                 {"Terrain", campaign.ladder[engagement.rung].table
                                                 ? "The table is as it was for the last battle here."
                                                 : std::string(terrain_adjustment(engagement.scenario))}};
    std::erase_if(items, [](const BriefItem& item) { return item.text.empty(); });
    return items;
}

std::vector<BriefItem> side_brief(const State& state, Side side) {
    std::vector<BriefItem> items{{"Men", men_text(state, side)},
                                 {"Back", returned_text(*state.campaign, side)},
                                 {"Morale roll", modifiers_text(morale_modifiers(state, side))},
                                 {"Support", modifiers_text(support_modifiers(state, side))}};
    std::erase_if(items, [](const BriefItem& item) { return item.text.empty(); });
    return items;
}

std::string powers_text(const State& state, Side side, const Man& leader) {
    const Powers powers = powers_of(state, side, leader);
    return fmt::format("{}, range {}\"{}{}", counted(powers.initiatives, "initiative"), powers.inches,
                       leader.accepted ? "" : "; not yet accepted", leader.acting ? "; acting" : "");
}

std::string short_title_of(const Platoon& platoon, const Man& man) {
    Man plain = man;
    plain.character.reset();
    plain.name = man.name.substr(man.name.rfind(' ') + 1);
    return title_of(platoon, plain);
}

std::string medals_text(const Man& man) {
    std::vector<std::string_view> medals;
    if (man.character) {
        std::ranges::transform(man.character->medals, std::back_inserter(medals), &Medal::name);
    }
    return joined(medals);
}

} // namespace sandtable::platoon
