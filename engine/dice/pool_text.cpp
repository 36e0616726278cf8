#include "engine/dice/pool_text.hpp"

#include "engine/data/text.hpp"
#include <algorithm>

namespace sandtable {
namespace {

std::string die_name(const Handful& handful) {
    return std::array<std::string, 3>{fmt::format("d{}", handful.sides), "dAv", "d66"}.at(
        static_cast<std::size_t>(handful.kind));
}

std::string notation_of(const Handful& handful) {
    const int times = std::abs(handful.times);
    return fmt::format(
        "{}{}{}{}{}", handful.count == 1 ? "" : std::to_string(handful.count), die_name(handful),
        handful.keep ? fmt::format("k{}{}", handful.keep->highest ? 'h' : 'l', handful.keep->count) : "",
        handful.explodes ? "!" : "", times == 1 ? "" : fmt::format("×{}", times));
}

/// "1s and 2s".
std::string faces_text(std::span<const int> faces) {
    std::vector<std::string> words;
    std::ranges::transform(faces, std::back_inserter(words),
                           [](int face) { return fmt::format("{}s", face); });
    return joined(words, " and ");
}

std::string words_for(const Handful& handful) {
    std::string words =
        fmt::format("{} {}", handful.count == 1 ? "one" : std::to_string(handful.count), die_name(handful));
    words += std::array{"", " (2, 3, 3, 4, 4, 5)", " (two d6s, as tens and units)"}.at(
        static_cast<std::size_t>(handful.kind));
    if (handful.explodes) {
        words += fmt::format(", with another for each {}", handful.top_value());
    }
    if (handful.keep) {
        words += fmt::format(", keeping the {}{}", handful.keep->highest ? "highest" : "lowest",
                             handful.keep->count == 1 ? "" : fmt::format(" {}", handful.keep->count));
    }
    return std::abs(handful.times) == 1 ? words : fmt::format("{}, times {}", words, std::abs(handful.times));
}

std::string scoring_of(const Pool& pool) {
    const std::string change =
        fmt::format("{} {}", pool.modifier > 0 ? "add" : "take off", std::abs(pool.modifier));
    const std::string number =
        pool.needed ? fmt::format("{} or {}", pool.needed->number, pool.needed->at_most ? "less" : "more")
                    : "";
    if (pool.counts_dice()) {
        return capitalised(fmt::format("{}count the dice that score {}.{}",
                                       pool.modifier == 0 ? "" : change + " on each die, and ", number,
                                       pool.rerolls_misses ? " Roll each miss again, once." : ""));
    }
    std::vector<std::string> sentences{pool.dice() > 1 ? "Add them up." : "",
                                       pool.modifier == 0 ? "" : capitalised(change) + ".",
                                       pool.needed ? fmt::format("A total of {} passes.", number) : "",
                                       pool.rerolls_misses ? "If it fails, roll them all again, once." : ""};
    std::erase(sentences, "");
    return joined(sentences, " ");
}

} // namespace

std::string to_text(const Pool& pool) {
    std::string sum;
    for (const Handful& handful : pool.handfuls) {
        const std::string_view minus = sum.empty() ? "0-" : "-";
        const std::string_view plus = sum.empty() ? "" : "+";
        sum += fmt::format("{}{}", handful.times < 0 ? minus : plus, notation_of(handful));
    }
    std::vector<std::string> parts{sum + (pool.modifier == 0 ? "" : fmt::format("{:+}", pool.modifier))};
    if (const std::optional<Needed>& needed = pool.needed) {
        const std::string_view each = can_count_dice(pool) ? "" : "each ";
        parts.push_back(fmt::format("{}{}{}", needed->of_total ? "total " : each, needed->number,
                                    needed->at_most ? '-' : '+'));
    }
    parts.push_back(pool.rerolled.empty() ? "" : "reroll " + faces_text(pool.rerolled));
    parts.emplace_back(pool.rerolls_misses ? "reroll misses" : "");
    parts.emplace_back(std::array{"", "direction", "scatter"}.at(static_cast<std::size_t>(pool.direction)));
    std::erase(parts, "");
    return joined(parts);
}

std::string explanation_of(const Pool& pool) {
    std::string dice;
    for (const Handful& handful : pool.handfuls) {
        const std::string_view joint = handful.times < 0 ? "; take away " : "; and ";
        dice += fmt::format("{}{}",
                            dice.empty() && handful.times > 0 ? "Roll " : joint.substr(dice.empty() ? 2 : 0),
                            words_for(handful));
    }
    std::vector<std::string> sentences{
        dice.empty() ? "" : capitalised(dice) + ".",
        pool.rerolled.empty() ? "" : fmt::format("Roll {} again, once.", faces_text(pool.rerolled)),
        scoring_of(pool),
        std::array{"", "A d12 gives a direction, as on a clock.",
                   "A d6 is a hit on 5 or 6; if it is not, a d12 gives a direction, as on a clock."}
            .at(static_cast<std::size_t>(pool.direction))};
    std::erase(sentences, "");
    return joined(sentences, " ");
}

} // namespace sandtable
