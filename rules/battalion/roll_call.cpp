#include "rules/battalion/roll_call.hpp"

#include <unordered_set>

namespace sandtable::battalion {

RollCall::RollCall(const State& state) {
    for (const Element& element : state.elements) {
        if (element.battalion) {
            by_battalion_[element.battalion->text].push_back(&element);
        }
    }
}

Elements RollCall::of(const Battalion& battalion) const {
    const auto found = by_battalion_.find(battalion.id.text);
    return found == by_battalion_.end() ? Elements() : Elements(found->second);
}

std::vector<int> strengths_of(const Battalion& battalion, Elements elements) {
    std::vector<int> strengths;
    std::ranges::transform(battalion.companies, std::back_inserter(strengths), &Company::waiting);
    for (const Element* element : elements) {
        if (element->company > 0 && element->company <= std::ssize(strengths)) {
            ++strengths[element->company - 1];
        }
    }
    return strengths;
}

int companies_left(const Battalion& battalion, Elements elements) {
    return static_cast<int>(
        std::ranges::count_if(strengths_of(battalion, elements), [](int strength) { return strength > 0; }));
}

Audience audience_of(const Battalion& battalion, Elements elements) {
    // One that was wiped out may never have been seen.
    Audience audience = battalion.is_deployed() && !elements.empty() ? Audience::all() : Audience();
    for (const Element* element : elements) {
        audience = audience & element->audience();
    }
    return audience | own_audience(battalion.side);
}

Audience aware_of(const Battalion& battalion, Elements elements) {
    Audience audience = audience_of(battalion, elements);
    for (const Element* element : elements) {
        audience = audience | element->audience();
    }
    return audience;
}

std::vector<Caught> caught_among(std::span<const Caught> caught, std::span<const Element> elements) {
    if (caught.empty()) {
        return {};
    }
    std::unordered_set<std::string_view> ids;
    for (const Element& element : elements) {
        ids.insert(element.id.text);
    }
    std::vector<Caught> among;
    std::ranges::copy_if(caught, std::back_inserter(among),
                         [&](const Caught& each) { return ids.contains(each.id.text); });
    return among;
}

} // namespace sandtable::battalion
