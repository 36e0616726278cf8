#pragma once

#include "engine/data/codec.hpp"

#include <compare>

namespace sandtable {

/// A distance in the map's unit. Test it against a rule's limit with `within`, never with `<`.
class Length {
public:
    constexpr Length() = default;
    constexpr explicit Length(double units) : units_(units) {}

    constexpr double units() const { return units_; }

    constexpr Length operator+(Length other) const { return Length(units_ + other.units_); }
    constexpr Length operator-(Length other) const { return Length(units_ - other.units_); }
    constexpr Length operator*(double factor) const { return Length(units_ * factor); }
    constexpr Length operator/(double divisor) const { return Length(units_ / divisor); }
    constexpr auto operator<=>(const Length&) const = default;

private:
    double units_ = 0;
};

constexpr Length inches(double count) {
    return Length(count);
}

/// Far above the rounding error of thousands of added legs, far below anything a ruler shows.
inline constexpr Length tolerance{1e-6};

/// "At most `limit`": exactly the limit is within it.
constexpr bool within(Length length, Length limit) {
    return length <= limit + tolerance;
}

/// The least whole number of units that the length is within.
int rounded_up(Length length);

/// Up to two decimals, and never a whole number unless the length is one: 12.004 reads 12.01.
std::string figures(double amount);

/// The length with its inch mark.
std::string to_text(Length length);

template <>
struct Codec<Length> {
    static constexpr Input input = Input::length;
    static Value write(Length length) { return length.units(); }
    static Length read(const Value& value, const About& about) { return Length(read_number(value, about)); }
};

} // namespace sandtable
