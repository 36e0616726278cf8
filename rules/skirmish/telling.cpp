#include "rules/skirmish/telling.hpp"

#include "engine/data/text.hpp"

namespace sandtable::skirmish::telling {

Person person_in(const Campaign& campaign, const Report& report, const std::optional<PieceId>& id) {
    if (!id) {
        return {};
    }
    if (const Man* man = find_piece(report.men, *id)) {
        return {man->label(), man->side, true};
    }
    for (const Side side : both_sides) {
        if (const Soldier* soldier = campaign.platoons[side].find(*id)) {
            return {soldier->name.empty() ? id->text : soldier->name, side, true};
        }
    }
    return {};
}

std::string grenade_of(const Campaign& campaign, const Report& report, const Casualty& casualty) {
    if (!casualty.by) {
        return "a dropped grenade";
    }
    const Person thrower = person_in(campaign, report, casualty.by);
    return thrower.is_known ? thrower.name + "'s grenade" : "a grenade";
}

std::string listed(std::span<const std::string> items) {
    if (items.size() < 2) {
        return joined(items);
    }
    return fmt::format("{} and {}", joined(items.first(items.size() - 1)), items.back());
}

std::string in_words(int number) {
    constexpr auto words = names("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
                                 "ten", "eleven", "twelve");
    return number >= 0 && number < std::ssize(words) ? std::string(words[number]) : std::to_string(number);
}

std::string counted_in_words(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", in_words(count), count == 1 ? one : many);
}

std::string times(int count) {
    if (count == 1 || count == 2) {
        return count == 1 ? "once" : "twice";
    }
    return in_words(count) + " times";
}

} // namespace sandtable::skirmish::telling
