#include "app/games/platoon/reference.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {
namespace {

using printouts::Chart;
using printouts::row_of_faces;

std::vector<std::string> faces_headed(std::string corner) {
    return {std::move(corner), "1", "2", "3", "4", "5", "6"};
}

std::string titled(auto choice) {
    return capitalised(spoken(name_of(choice)));
}

Chart force_morale() {
    return {"Force Morale at the start",
            "Add what the opinions and the leader's outlook give to the die.",
            {faces_headed("d6"), row_of_faces("Morale", [](Dice& dice) {
                 return std::to_string(roll_force_morale({}, 0, dice).value);
             })}};
}

Chart withdrawing(bool rout) {
    Chart chart{
        rout ? "1. A rout" : "1. Withdrawing",
        rout
            ? ""
            : fmt::format(
                  "A d6 for each man. He is near within {} of a jump-off point, by a line that keeps {} from "
                  "the enemy, and middle within {}. C is captured, and D dispersed.",
                  to_text(near_limit), to_text(enemy_reach), to_text(middle_limit)),
        {faces_headed("")}};
    for (const Row row : {Row::near_row, Row::middle_row, Row::far_row, Row::pinned_row}) {
        chart.rows.push_back(row_of_faces(titled(row), [&](Dice& dice) {
            return std::string(row_for(names("–", "D", "C"), roll_fate(row, rout, {}, dice).fate));
        }));
    }
    return chart;
}

Chart casualties() {
    Chart chart{"2. Casualties",
                "A winner first gets back one man for each point of his lead in Force Morale.",
                {{"Killed"}, {"Dead"}, {"Miss a game"}, {"Back"}}};
    for (int killed = 1; killed <= 12; ++killed) {
        const auto [lost, miss_next, back] = split_casualties(killed, 0);
        const std::array cells{killed, lost, miss_next, back};
        for (std::size_t row = 0; row < cells.size(); ++row) {
            chart.rows[row].push_back(std::to_string(cells[row]));
        }
    }
    return chart;
}

Chart successors() {
    Chart chart{"3. A senior leader who is lost",
                "O: a new officer comes. N: an NCO is sent. J: a junior leader is promoted.",
                {faces_headed("He was")}};
    for (const Vacancy vacancy : {Vacancy::only_senior, Vacancy::officer, Vacancy::senior_nco}) {
        chart.rows.push_back(row_of_faces(
            std::string(row_for(names("The only one", "The officer", "The senior NCO"), vacancy)),
            [&](Dice& dice) {
                return std::string(
                    row_for(names("O", "N", "J", "–"), roll_succession({}, vacancy, false, dice).successor));
            }));
    }
    return chart;
}

Chart co_opinion() {
    Chart chart{"4. The CO's opinion", "", {faces_headed("")}};
    for (std::size_t index = 0; index < enum_names<Outcome>.size(); ++index) {
        chart.rows.push_back(
            row_of_faces(std::string(names("Victory", "Draw", "Losing draw", "Loss", "Ground given, approved",
                                           "Ground given in haste")[index]),
                         [&](Dice& dice) {
                             return with_sign(roll_co_opinion({}, static_cast<Outcome>(index), dice).value);
                         }));
    }
    return chart;
}

Chart mens_opinion() {
    Chart chart{"5. The men's opinion", "Roll for each line that applies.", {faces_headed("")}};
    for (std::size_t index = 0; index < enum_names<Grievance>.size(); ++index) {
        const auto line = static_cast<Grievance>(index);
        chart.rows.push_back(row_of_faces(capitalised(std::string(wording_of(line))), [&](Dice& dice) {
            return with_sign(roll_mens_opinion({}, line, dice).value);
        }));
    }
    return chart;
}

Chart outlook() {
    Chart chart{"6. The leader's outlook", "His step on the grid.", {faces_headed("")}};
    for (const Outcome outcome : {Outcome::victory, Outcome::draw, Outcome::losing_draw, Outcome::loss}) {
        chart.rows.push_back(row_of_faces(titled(outcome), [&](Dice& dice) {
            const Way way = roll_outlook_step({}, outcome, Way::nowhere, dice);
            const auto if_he_chooses = [&](Dice& same) {
                return roll_outlook_step({}, outcome, Way::up, same);
            };
            const bool is_his_choice =
                !dice.faces().empty() && printouts::on_face(dice.faces().front(), if_he_chooses) != way;
            return is_his_choice ? "any"
                                 : std::string(row_for(names("up", "down", "left", "right", "–"), way));
        }));
    }
    return chart;
}

Chart deeds() {
    Chart chart{"7. Medals",
                "The deed gives extra dice, and each 6 is a step up the ladder of awards.",
                {{"For", "Extra dice"}}};
    for (std::size_t index = 0; index < enum_names<Feat>.size(); ++index) {
        const auto feat = static_cast<Feat>(index);
        chart.rows.push_back(
            {capitalised(std::string(wording_of(feat))), std::to_string(extra_dice_for(feat))});
    }
    return chart;
}

Chart replacements() {
    Chart chart{
        "8. Replacements",
        "Half of the men lost plus the CO's opinion, and a d6, but never more than there is room for.",
        {faces_headed("Lost")}};
    for (const int lost : {4, 8, 12, 16}) {
        chart.rows.push_back(row_of_faces(std::to_string(lost), [&](Dice& dice) {
            return std::to_string(roll_replacements({}, {.lost = lost, .room = lost}, dice).value);
        }));
    }
    return chart;
}

Chart favours() {
    return {"What the CO's opinion does", "",
            printouts::runs_of({"Opinion", "Effect"}, -opinion_limit, opinion_limit, [](int opinion) {
                const Favour favour = favour_at(opinion);
                std::vector<std::string> parts;
                for (const auto& [amount, what] : {std::pair(favour.support, "support"),
                                                   std::pair(favour.medals.value_or(0), "for medals"),
                                                   std::pair(favour.replacements, "replacements"),
                                                   std::pair(favour.morale, "to the morale roll")}) {
                    if (amount != 0) {
                        parts.push_back(fmt::format("{} {}", with_sign(amount), what));
                    }
                }
                if (!favour.medals) {
                    parts.emplace_back("no medals");
                }
                return parts.empty() ? "nothing" : joined(parts);
            })};
}

Chart loyalty() {
    return {"What the men's opinion does", "",
            printouts::runs_of({"Opinion", "Effect"}, -opinion_limit, opinion_limit, [](int opinion) {
                const Powers powers = powers_of(Man{.rank = Rank::senior}, opinion);
                return fmt::format("{} to the morale roll; the leader has {} and {}",
                                   with_sign(morale_from_men(opinion)),
                                   counted(powers.initiatives, "initiative"), to_text(inches(powers.inches)));
            })};
}

Chart patrols(const Options& options) {
    return {"The patrol phase and deploying",
            "These are aids, which you can change in Options. Your core rulebook has the last word.",
            {{"", "Distance"},
             {"A marker moves", to_text(options.patrol_move)},
             {"It stays this near the next", to_text(options.patrol_chain)},
             {"It locks this near an enemy's", to_text(options.patrol_lock)},
             {"A jump-off point is this far back", to_text(options.jump_off_back)},
             {"Green, regular and elite troops deploy within",
              fmt::format("{}, {}, {}", to_text(options.green_reach), to_text(options.regular_reach),
                          to_text(options.elite_reach))}}};
}

} // namespace

std::vector<Chart> reference_charts(const View& view) {
    return {force_morale(),     patrols(view.as<State>().options),
            withdrawing(false), withdrawing(true),
            casualties(),       successors(),
            co_opinion(),       mens_opinion(),
            outlook(),          deeds(),
            replacements(),     favours(),
            loyalty()};
}

} // namespace sandtable::platoon
