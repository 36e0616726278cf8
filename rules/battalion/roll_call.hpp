#pragma once

#include "rules/battalion/state.hpp"

#include <unordered_map>

namespace sandtable::battalion {

using Elements = std::span<const Element* const>;

/// Every battalion's elements, found in one pass, for asking about each battalion in turn. It holds only
/// until an element is added, removed or given to another battalion.
class RollCall {
public:
    explicit RollCall(const State& state);

    /// Those on the table, in the list's order.
    Elements of(const Battalion& battalion) const;

private:
    std::unordered_map<std::string_view, std::vector<const Element*>> by_battalion_;
};

// As those that take a state, for a battalion whose elements are already found.
std::vector<int> strengths_of(const Battalion& battalion, Elements elements);
int companies_left(const Battalion& battalion, Elements elements);
Audience audience_of(const Battalion& battalion, Elements elements);
Audience aware_of(const Battalion& battalion, Elements elements);

/// Those of the caught who are among the elements.
std::vector<Caught> caught_among(std::span<const Caught> caught, std::span<const Element> elements);

} // namespace sandtable::battalion
