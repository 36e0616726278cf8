#include "rules/platoon/tables.hpp"

#include <cmath>

namespace sandtable::platoon {
namespace {

using Faces = std::array<int, 6>;

Reading read_line(const Faces& line, const Purpose& purpose, Dice& dice) {
    const int die = dice.roll({purpose});
    return {die, line[die - 1]};
}

/// 0 for −2 to 2, 1 for 3 to 5, 2 for 6 to 8 and 3 beyond, with the opinion's sign.
int band_of(int opinion) {
    return std::clamp(opinion / 3, -3, 3);
}

} // namespace

Outcome outcome_of_losing(int killed, int lost) {
    return killed >= 1 && 2 * killed >= 3 * lost ? Outcome::losing_draw : Outcome::loss;
}

Casualties split_casualties(int killed, int morale_lead) {
    // clang-format off
    constexpr std::array lost     {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8};
    constexpr std::array miss_next{0, 1, 1, 2, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4};
    // clang-format on
    const int rest = killed - std::clamp(morale_lead, 0, killed);
    Casualties split{rest / 2, (rest - rest / 2 + 1) / 2};
    if (rest < std::ssize(lost)) {
        split = {lost[rest], miss_next[rest]};
    }
    split.back = killed - split.lost - split.miss_next;
    return split;
}

int turn_limit_for(int rungs) {
    return rungs + std::max(3, (rungs + 1) / 2);
}

int calls_for(int rungs, bool well_supported) {
    if (rungs <= 8) {
        return rungs <= 4 ? 0 : 1;
    }
    return well_supported ? 2 : 1;
}

Reading roll_co_opinion(const Subject& who, Outcome outcome, Dice& dice) {
    // clang-format off
    constexpr std::array<Faces, 6> table{{
        { 1,  1,  1,  1,  2,  2},
        {-1,  0,  0,  0,  0,  1},
        {-1,  0,  0,  0,  1,  1},
        {-1, -1, -1, -1, -1, -2},
        { 0,  0,  0,  0,  0,  1},
        {-1, -1, -1,  0,  0,  0}}};
    // clang-format on
    return read_line(row_for(table, outcome), who.under("the-cos-opinion", "the CO's opinion"), dice);
}

std::string_view wording_of(Grievance line) {
    return row_for(names("more dead than the enemy", "fewer dead than the enemy", "an NCO lost",
                         "5 or more dead", "2 or fewer dead"),
                   line);
}

std::vector<Grievance> grievances(int dead, int enemy_dead, bool lost_an_nco) {
    const std::array applies{enemy_dead < dead, dead < enemy_dead, lost_an_nco, dead >= 5, dead <= 2};
    std::vector<Grievance> lines;
    for (std::size_t line = 0; line < applies.size(); ++line) {
        if (applies[line]) {
            lines.push_back(static_cast<Grievance>(line));
        }
    }
    return lines;
}

Reading roll_mens_opinion(const Subject& who, Grievance line, Dice& dice) {
    // clang-format off
    constexpr std::array<Faces, 5> table{{
        {-1, -1, -1, -1, -1, -2},
        { 0,  0,  1,  1,  1,  1},
        { 0,  0, -1, -1, -1, -2},
        {-1, -1, -1, -2, -2, -2},
        { 0,  1,  1,  1,  1,  2}}};
    // clang-format on
    return read_line(row_for(table, line), who.under(name_of(line), wording_of(line)), dice);
}

Favour favour_at(int co_opinion) {
    constexpr std::array<Favour, 7> bands{
        {{-2, std::nullopt, -1, -1}, {-1, -2, -1}, {-1}, {}, {1}, {2, 1, 1}, {3, 3, 2}}};
    return bands[band_of(co_opinion) + 3];
}

int morale_from_men(int mens_opinion) {
    return band_of(mens_opinion);
}

Powers powers_of(const Man& leader, int mens_opinion) {
    if (leader.rank == Rank::junior) {
        return leader.accepted ? Powers{2, 6} : Powers{1, 3};
    }
    constexpr std::array<Powers, 7> bands{{{2, 6}, {3, 6}, {3, 9}, {3, 9}, {3, 9}, {3, 12}, {4, 12}}};
    return leader.accepted ? bands[band_of(mens_opinion) + 3] : Powers{2, 6};
}

Reading roll_force_morale(const Subject& who, int modifier, Dice& dice) {
    constexpr Faces morale{8, 8, 9, 9, 10, 11};
    const int die = dice.roll({who.under("force-morale", "Force Morale")});
    return {die, morale[std::clamp(die + modifier, 1, 6) - 1]};
}

Reading roll_replacements(const Subject& who, const Call& call, Dice& dice) {
    const int share =
        static_cast<int>(std::floor(static_cast<double>(call.lost + call.opinion) / call.divisor));
    const int die = dice.roll({who.under("replacements")});
    return {die, std::clamp(share + die + favour_at(call.opinion).replacements, 0, std::max(0, call.room))};
}

std::string working_of(const Call& call, Reading reading) {
    const int favour = favour_at(call.opinion).replacements;
    return fmt::format("({} lost, CO's opinion {}) ÷ {} + {} on a d6{}; there is room for {}", call.lost,
                       with_sign(call.opinion), call.divisor, reading.die,
                       favour == 0 ? "" : fmt::format(", {} from the CO", with_sign(favour)), call.room);
}

Succession roll_succession(const Subject& who, Vacancy vacancy, bool junior_has_medal, Dice& dice) {
    using enum Successor;
    // clang-format off
    constexpr std::array<std::array<Successor, 6>, 3> table{{
        {new_officer, new_officer, nco_sent, nco_sent, nco_sent,        junior_promoted},
        {new_officer, nobody,      nobody,   nobody,   nobody,          nobody},
        {nco_sent,    nobody,      nobody,   nobody,   junior_promoted, junior_promoted}}};
    // clang-format on
    const int bonus = junior_has_medal && vacancy != Vacancy::officer ? 1 : 0;
    const int die = dice.roll({who.under("his-successor")});
    return {row_for(table, vacancy)[std::min(die + bonus, 6) - 1],
            fmt::format("d6 {}{}", die, bonus > 0 ? " + 1 as a junior has a medal" : "")};
}

Captivity roll_captivity(const Subject& who, Dice& dice) {
    return static_cast<Captivity>(std::max(0, dice.roll({who.under("captivity"), 6, {4, 5}}) - 4));
}

bool roll_acceptance(const Subject& who, Dice& dice) {
    return dice.roll({who.under("acceptance"), 6, {2}}) >= 3;
}

std::string last_die(const Dice& dice) {
    return fmt::format("d{} {}", dice.rolls().back().sides, dice.rolls().back().face);
}

} // namespace sandtable::platoon
