#include "rules/brigade/time.hpp"

#include "engine/data/text.hpp"

namespace sandtable::brigade {
namespace {

constexpr int last_day = 999;

/// Takes the digits off the front.
std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Takes the word off the front, with any space round it, if it is there.
bool take_word(std::string_view& text, std::string_view word) {
    text = trimmed(text);
    const bool found = same_name(text.substr(0, word.size()), word);
    text = trimmed(text.substr(found ? word.size() : 0));
    return found;
}

int number_of(std::string_view digits) {
    return digits.size() > 4 ? -1 : static_cast<int>(parse_number(digits).value_or(-1));
}

} // namespace

std::string clock_face(Time time) {
    return fmt::format("{:02}:{:02}", time.of_day() / an_hour, (time.of_day() % an_hour).count());
}

std::string to_text(Time time) {
    return time.day() == 1 ? clock_face(time) : fmt::format("{} day {}", clock_face(time), time.day());
}

std::string to_text(Minutes span) {
    const int minutes = (span % an_hour).count();
    if (span < an_hour) {
        return fmt::format("{} min", span.count());
    }
    return minutes == 0 ? fmt::format("{} h", span / an_hour)
                        : fmt::format("{} h {:02}", span / an_hour, minutes);
}

std::optional<Time> parse_time(std::string_view text) {
    text = trimmed(text);
    std::string_view hours = take_digits(text);
    std::string_view minutes = "00";
    if (hours.size() > 2) {
        minutes = hours.substr(hours.size() - 2);
        hours.remove_suffix(2);
    } else if (take_word(text, ":") || take_word(text, ".") || take_word(text, "h")) {
        minutes = take_digits(text);
    }
    int hour = number_of(hours);
    const int minute = minutes.size() == 2 ? number_of(minutes) : -1;
    if (const bool after_noon = take_word(text, "pm"); after_noon || take_word(text, "am")) {
        hour = hour >= 1 && hour <= 12 ? hour % 12 + (after_noon ? 12 : 0) : -1;
    }
    const int day = take_word(text, "day") ? number_of(take_digits(text)) : 1;
    if (!text.empty() || hour < 0 || hour > 23 || minute < 0 || minute > 59 || day < 1 || day > last_day) {
        return std::nullopt;
    }
    return at_hour(hour, minute) + (day - 1) * a_day;
}

} // namespace sandtable::brigade
