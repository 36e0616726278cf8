#include "app/games/skirmish/figures_report.hpp"

#include "engine/data/text.hpp"

#include <numeric>

namespace sandtable::skirmish {
namespace {

Value share_of(double part, double whole) {
    return whole > 0 ? Value(part / whole) : Value();
}

Value median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? Value()
                          : Value(std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]));
}

struct Caption {
    std::string_view key;
    std::string_view words;
    /// "%" for a share.
    std::string_view unit;
};

constexpr auto captions = std::to_array<Caption>({
    {"moves", "actions that are moves", "%"},
    {"men_unmoved", "men who never move", "%"},
    {"median_turns", "turns a battle, median", ""},
    {"median_shot", "a shot, median", "\""},
    {"median_throw", "a throw, median", "\""},
    {"grenade_harm", "harm from grenades", "%"},
    {"smg_harm", "harm from smgs", "%"},
    {"over_in_turn_1", "battles over in turn 1", "%"},
    {"ended_by_choice", "battles ended by choice", "%"},
    {"median_battles", "battles a campaign, median", ""},
    {"short_of_rounds", "campaigns that run short of rounds", "%"},
    {"short_of_grenades", "campaigns that run short of grenades", "%"},
    {"steps_back", "moves that undo the man's last", "%"},
    {"idle_af", "AF that could be used, and are not", "%"},
    {"left_in_the_open", "men left upright in the open as a turn ends", "%"},
});

} // namespace

Value figures_of(std::span<const GameResult> results, bool are_campaigns) {
    Figures all;
    std::vector<double> battles;
    for (const GameResult& result : results) {
        all.add(result.figures);
        battles.push_back(result.battles);
    }
    const double harm = std::reduce(all.harm_by_fire.begin(), all.harm_by_fire.end(), all.harm_by_grenades);
    const auto fought = static_cast<double>(all.turns.size());
    const double campaigns = are_campaigns ? static_cast<double>(results.size()) : 0;
    Value::Object figures{{"moves", share_of(all.moves, all.actions)},
                          {"men_unmoved", share_of(all.men_unmoved, all.men)},
                          {"median_turns", median_of(all.turns)},
                          {"median_shot", median_of(all.shots)},
                          {"median_throw", median_of(all.throws)},
                          {"grenade_harm", share_of(all.harm_by_grenades, harm)},
                          {"smg_harm", share_of(row_for(all.harm_by_fire, Weapon::smg), harm)},
                          {"over_in_turn_1", share_of(all.over_in_turn_1, fought)},
                          {"ended_by_choice", share_of(all.ended_by_choice, fought)},
                          {"median_battles", are_campaigns ? median_of(battles) : Value()},
                          {"short_of_rounds", share_of(all.short_of_rounds, campaigns)},
                          {"short_of_grenades", share_of(all.short_of_grenades, campaigns)},
                          {"steps_back", share_of(all.steps_back, all.moves)},
                          {"idle_af", share_of(all.idle_af, all.idle_af + all.actions)},
                          {"left_in_the_open", share_of(all.turns_in_the_open, all.man_turns)}};
    std::erase_if(figures, [](const Value::Member& figure) { return figure.value.is_null(); });
    Value missions = Value::Object();
    for (const auto& [kind, wins] : all.missions) {
        missions.set(
            name_of(kind),
            Value().set("battles", wins.battles).set("attacker_wins", share_of(wins.attacker, wins.battles)));
    }
    return Value(std::move(figures)).set("missions", std::move(missions));
}

std::string figures_text(const Value& figures) {
    std::string text;
    for (const auto& [key, words, unit] : captions) {
        if (const double* figure = figures[key].number()) {
            text += fmt::format("{}: {:.1f}{}\n", words, *figure * (unit == "%" ? 100 : 1), unit);
        }
    }
    for (const auto& [mission, wins] : *figures["missions"].object()) {
        text += fmt::format("{}: {} wins {:.1f}% of {}\n", mission == "none" ? "no mission" : mission,
                            mission == "none" || mission == "clash" ? "Red" : "the attacker",
                            100 * *wins["attacker_wins"].number(),
                            counted(static_cast<int>(*wins["battles"].number()), "battle"));
    }
    return text;
}

} // namespace sandtable::skirmish
