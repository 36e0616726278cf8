#include "rules/table/ids.hpp"

#include "engine/data/checksum.hpp"
#include "rules/table/by_side.hpp"

#include <charconv>

namespace sandtable {

PieceId IdSource::next(Side side, bool is_secret) {
    for (int attempt = 0;; ++attempt) {
        std::string id =
            title_of(side).front() + (is_secret ? tag(attempt) : std::to_string(++counts_[side]));
        if (taken_.insert(id).second) {
            return {std::move(id)};
        }
    }
}

/// A letter and a figure. It has more figures only once those are so many that a free one is hard to find.
std::string IdSource::tag(int attempt) {
    constexpr std::string_view letters = "ACDEFGHJKLMNPSTUVWXYZ";
    constexpr int attempts_at_a_short_one = 40;
    const std::uint32_t bits = checksum_of(std::to_string(++tags_made_), salt_) * 0x9E3779B1U >> 8U;
    const std::size_t numbers = attempt < attempts_at_a_short_one ? 9 : 9999;
    return fmt::format("{}{}", letters[bits % letters.size()], bits / letters.size() % numbers + 1);
}

std::optional<int> place_in_count(const PieceId& id, Side side) {
    int number = 0;
    if (id.text.empty() || id.text.front() != title_of(side).front()) {
        return std::nullopt;
    }
    const char* end = id.text.data() + id.text.size();
    const auto read = std::from_chars(id.text.data() + 1, end, number);
    return read.ec == std::errc() && read.ptr == end && number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace sandtable
