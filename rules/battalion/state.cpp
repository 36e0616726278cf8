#include "rules/battalion/state.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/roll_call.hpp"

namespace sandtable::battalion {

bool is_pinned(const Element& element, const Options& options) {
    return element.hits >= options.hits_to_pin;
}

bool has_limits(const State& state) {
    return state.options.limits && state.turn.number > 0 && !state.result;
}

Result<const Element*> require_element(const State& state, const PieceId& id) {
    const Element* element = find_piece(state.elements, id);
    return element ? Result<const Element*>(element) : refuse("there is no element {}", in_quotes(id.text));
}

Result<const Battalion*> require_battalion(const State& state, const PieceId& id) {
    const Battalion* battalion = find_battalion(state, id);
    return battalion ? Result<const Battalion*>(battalion)
                     : refuse("there is no battalion {}", in_quotes(id.text));
}

Result<const Battalion*> require_company(const State& state, const CompanyId& id) {
    return require_battalion(state, id.battalion).and_then([&](const Battalion* battalion) {
        return id.company <= std::ssize(battalion->companies)
                   ? Result<const Battalion*>(battalion)
                   : refuse("{} has no {}", battalion->name, company_name(id.company));
    });
}

std::vector<const Element*> elements_of(const State& state, const PieceId& battalion) {
    std::vector<const Element*> found;
    for (const Element& element : state.elements) {
        if (element.battalion == battalion) {
            found.push_back(&element);
        }
    }
    return found;
}

std::vector<const Element*> elements_of(const State& state, const CompanyId& id) {
    std::vector<const Element*> found = elements_of(state, id.battalion);
    std::erase_if(found, [&](const Element* element) { return element->company != id.company; });
    return found;
}

std::vector<const Element*> company_of(const State& state, const Element& element) {
    return element.battalion ? elements_of(state, CompanyId{*element.battalion, element.company})
                             : std::vector{&element};
}

std::vector<const Element*> known_enemies(const State& state, Side side) {
    std::vector<const Element*> found;
    for (const Element& element : state.elements) {
        if (are_enemies(element.side, side) && element.audience().includes(viewer_of(side))) {
            found.push_back(&element);
        }
    }
    return found;
}

std::vector<int> strengths_of(const State& state, const Battalion& battalion) {
    return strengths_of(battalion, elements_of(state, battalion.id));
}

int companies_left(const State& state, const Battalion& battalion) {
    return companies_left(battalion, elements_of(state, battalion.id));
}

std::string company_name(int company) {
    return company == 0 ? "HQ" : fmt::format("{} Company", static_cast<char>('A' + company - 1));
}

std::string called(const State& state, const CompanyId& id) {
    const Battalion* battalion = find_battalion(state, id.battalion);
    return fmt::format("{}, {}", company_name(id.company), battalion ? battalion->name : id.battalion.text);
}

std::string company_called(const State& state, const Element& element) {
    return element.battalion && element.company > 0
               ? called(state, CompanyId{*element.battalion, element.company})
               : element.label();
}

std::string name_ending(const Character& battalion) {
    constexpr std::string_view word = "Battalion";
    std::string name(shortened(battalion.name, 150));
    const std::size_t at = name.find(word);
    return ", " + (at == std::string::npos ? name : name.replace(at, word.size(), "Bn"));
}

Audience audience_of(const State& state, const Battalion& battalion) {
    return audience_of(battalion, elements_of(state, battalion.id));
}

Audience aware_of(const State& state, const Battalion& battalion) {
    return aware_of(battalion, elements_of(state, battalion.id));
}

} // namespace sandtable::battalion
