#include "engine/geometry/length.hpp"

#include <cmath>

namespace sandtable {

int rounded_up(Length length) {
    return static_cast<int>(std::ceil((length - tolerance).units()));
}

std::string figures(double amount) {
    double shown = std::round(amount * 100) / 100;
    const bool looks_whole = shown == std::round(shown);
    if (looks_whole && !within(Length(std::abs(amount - shown)), Length(0))) {
        shown += amount > shown ? 0.01 : -0.01;
    }
    return fmt::format("{:.10g}", shown + 0.0);
}

std::string to_text(Length length) {
    return figures(length.units()) + "\"";
}

} // namespace sandtable
