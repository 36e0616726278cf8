#include "rules/battalion/state.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {

bool is_pinned(const Element& element, const Options& options) {
    return element.hits >= options.hits_to_pin;
}

void settle(State& state, Play& play) {
    std::erase_if(state.elements, [&](const Element& element) {
        const bool destroyed = element.hits >= state.options.hits_to_remove;
        if (destroyed) {
            play.report({.text = element.label() + " is destroyed",
                         .working = {fmt::format("{}; {} remove an element (house)",
                                                 counted(element.hits, "hit"), state.options.hits_to_remove)},
                         .audience = element.audience()});
        }
        return destroyed;
    });
}

} // namespace sandtable::battalion
