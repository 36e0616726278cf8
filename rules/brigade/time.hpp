#pragma once

#include "engine/data/codec.hpp"

#include <chrono>

namespace sandtable::brigade {

using Minutes = std::chrono::duration<int, std::ratio<60>>;

inline constexpr Minutes slice_length{5};
inline constexpr Minutes an_hour{60};
inline constexpr Minutes a_day = 24 * an_hour;

/// On the battle's clock, which starts at the midnight before its first day.
class Time {
public:
    constexpr Time() = default;
    constexpr explicit Time(Minutes since_start) : since_start_(since_start) {}

    constexpr Minutes of_day() const { return since_start_ % a_day; }
    /// From 1.
    constexpr int day() const { return since_start_ / a_day + 1; }

    constexpr Time operator+(Minutes later) const { return Time(since_start_ + later); }
    constexpr Time operator-(Minutes earlier) const { return Time(since_start_ - earlier); }
    constexpr Minutes operator-(Time earlier) const { return since_start_ - earlier.since_start_; }
    constexpr auto operator<=>(const Time&) const = default;

private:
    Minutes since_start_{};
};

constexpr Time at_hour(int hour, int minute = 0) {
    return Time(hour * an_hour + Minutes(minute));
}

/// "07:30".
std::string clock_face(Time time);
/// The same, and from the second day on "07:30 day 2".
std::string to_text(Time time);
/// "45 min", "2 h", "1 h 20".
std::string to_text(Minutes span);

/// Also as people write it: "7.30", "0730", "7h30", "7:30 pm".
std::optional<Time> parse_time(std::string_view text);

} // namespace sandtable::brigade

namespace sandtable {

template <>
struct Codec<brigade::Minutes> {
    static constexpr Input input = Input::whole;
    static Value write(brigade::Minutes span) { return span.count(); }
    static brigade::Minutes read(const Value& value, const About& about) {
        return brigade::Minutes(Codec<int>::read(value, about));
    }
};

template <>
struct Codec<brigade::Time> {
    static constexpr Input input = Input::text;
    static Value write(brigade::Time time) { return to_text(time); }
    static brigade::Time read(const Value& value, const About& /*about*/) {
        if (const auto time = value.text() ? brigade::parse_time(*value.text()) : std::nullopt) {
            return *time;
        }
        throw BadData(R"(a time such as "07:30" or "07:30 day 2")", value);
    }
};

} // namespace sandtable
