#include "app/host/typed_length.hpp"

#include "engine/data/text.hpp"
#include <algorithm>

namespace sandtable {

Length TypedLength::in(Units units) const {
    units.unit = unit.value_or(units.unit);
    return units.length(amount);
}

Result<TypedLength> parse_length(std::string_view text) {
    struct Suffix {
        std::string_view letters;
        std::optional<Unit> unit;
        double factor = 1;
    };
    static constexpr std::array suffixes{Suffix{""},
                                         Suffix{"in", Unit::inches},
                                         Suffix{"\"", Unit::inches},
                                         Suffix{"ft", Unit::inches, 12},
                                         Suffix{"'", Unit::inches, 12},
                                         Suffix{"cm", Unit::cm},
                                         Suffix{"mm", Unit::cm, 0.1},
                                         Suffix{"m", Unit::metres},
                                         Suffix{"km", Unit::metres, 1000},
                                         Suffix{"yd", Unit::yards}};
    const std::size_t end = std::min(text.find_first_not_of("0123456789., "), text.size());
    const auto number = parse_number(trimmed(text.substr(0, end)));
    const auto* suffix = std::ranges::find_if(
        suffixes, [&](const Suffix& each) { return same_name(each.letters, trimmed(text.substr(end))); });
    if (!number || *number <= 0 || suffix == suffixes.end()) {
        return refuse("{} is not a length such as 72in, 6ft, 180cm, 25mm, 3000m, 3km or 500yd",
                      in_quotes(text));
    }
    return TypedLength{*number * suffix->factor, suffix->unit};
}

} // namespace sandtable
