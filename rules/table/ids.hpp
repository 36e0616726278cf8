#pragma once

#include "rules/table/piece.hpp"

#include <map>
#include <unordered_set>
#include <variant>

namespace sandtable {

/// Makes up ids for new pieces. Those put down in the open are counted: B1, B2. A secret one would leave a
/// gap in that count, and so takes a tag that tells nothing: BK7.
class IdSource {
public:
    /// The tags follow from the salt.
    explicit IdSource(std::uint32_t salt) : salt_(salt) {}

    void reserve(const PieceId& id) { taken_.insert(id.text); }
    PieceId next(Side side, bool is_secret);

private:
    std::string tag(int attempt);

    std::uint32_t salt_;
    std::uint64_t tags_made_ = 0;
    std::unordered_set<std::string> taken_;
    std::map<Side, int> counts_;
};

/// The 7 of B7; none for an id that is not one of that side's count.
std::optional<int> place_in_count(const PieceId& id, Side side);

/// Calls `visit` with every id in a state, or in any part of one.
template <class T, class Visit>
void for_each_id(T& part, const Visit& visit) {
    if constexpr (std::is_same_v<T, PieceId>) {
        visit(part);
    } else if constexpr (HasFields<T>) {
        for_each_field<T>(
            [&](std::string_view, auto member, const About&) { for_each_id(part.*member, visit); });
    } else if constexpr (requires { part.has_value(); }) {
        if (part) {
            for_each_id(*part, visit);
        }
    } else if constexpr (requires { part.valueless_by_exception(); }) {
        std::visit([&](auto& held) { for_each_id(held, visit); }, part);
    } else if constexpr (requires { part.emplace_back(); }) {
        for (auto& item : part) {
            for_each_id(item, visit);
        }
    }
}

} // namespace sandtable
