#include "rules/battalion/state.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {

bool is_pinned(const Element& element, const Options& options) {
    return element.hits >= options.hits_to_pin;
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

std::vector<int> strengths_of(const State& state, const Battalion& battalion) {
    std::vector<int> strengths;
    std::ranges::transform(battalion.companies, std::back_inserter(strengths), &Company::waiting);
    for (const Element* element : elements_of(state, battalion.id)) {
        if (element->company > 0 && element->company <= std::ssize(strengths)) {
            ++strengths[element->company - 1];
        }
    }
    return strengths;
}

int companies_left(const State& state, const Battalion& battalion) {
    return static_cast<int>(
        std::ranges::count_if(strengths_of(state, battalion), [](int elements) { return elements > 0; }));
}

std::string company_name(int company) {
    return company == 0 ? "HQ" : fmt::format("{} Company", static_cast<char>('A' + company - 1));
}

std::string called(const State& state, const CompanyId& id) {
    const Battalion* battalion = find_battalion(state, id.battalion);
    return fmt::format("{}, {}", company_name(id.company), battalion ? battalion->name : id.battalion.text);
}

Audience audience_of(const State& state, const Battalion& battalion) {
    Audience audience = battalion.is_deployed() ? Audience::all() : Audience();
    for (const Element* element : elements_of(state, battalion.id)) {
        audience = audience & element->audience();
    }
    return audience | own_audience(battalion.side);
}

Audience aware_of(const State& state, const Battalion& battalion) {
    Audience audience = audience_of(state, battalion);
    for (const Element* element : elements_of(state, battalion.id)) {
        audience = audience | element->audience();
    }
    return audience;
}

} // namespace sandtable::battalion
