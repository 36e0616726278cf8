#include "rules/battalion/hits.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/direct_fire.hpp"
#include "rules/battalion/strike.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {
namespace {

Event shake_off(State& state, const PieceId& id, int hits) {
    Element& element = *find_piece(state.elements, id);
    const bool was_pinned = is_pinned(element, state.options);
    element.hits -= hits;
    const bool is_freed = was_pinned && !is_pinned(element, state.options);
    return {.text = fmt::format("{} shakes off {}{}", element.label(),
                                hits == 0 ? "no hits" : counted(hits, "hit"),
                                is_freed ? ", and is no longer pinned" : ""),
            .audience = element.audience(),
            .cues = {Cue::caption(element.at, hits == 0 ? "No better" : "Rallies")}};
}

} // namespace

Result<MarkHits> check(const State& state, const MarkHits& order) {
    return require_element(state, order.id).and_then([&](const Element* element) -> Result<MarkHits> {
        return order.add == 0 || element->hits + order.add < 0
                   ? refuse("{} has {}, so {} cannot be added", element->label(),
                            counted(element->hits, "hit"), with_sign(order.add))
                   : Result<MarkHits>(order);
    });
}

Value resolve(State& state, const MarkHits& order, Play& play) {
    Event event = order.add > 0 ? take_hits(state, order.id, order.add, {}, false)
                                : shake_off(state, order.id, -order.add);
    event.working.emplace_back("marked by hand");
    play.report(std::move(event));
    return Value().set("hits", find_piece(state.elements, order.id)->hits);
}

Result<Rallying> check(const State& state, const Rally& order) {
    return require_element(state, order.id).and_then([&](const Element* element) {
        return check_act(state, *element, order.anyway).and_then([&](const Act& act) -> Result<Rallying> {
            Rallying rallying{act,
                              act.elements,
                              {{die_of(character_of(state, *element).grade), {}}, state.options.rally_needs}};
            std::erase_if(rallying.elements,
                          [&](const PieceId& id) { return find_piece(state.elements, id)->hits == 0; });
            return rallying.elements.empty()
                       ? refuse("{} has no hits to shake off", company_called(state, *element))
                       : Result<Rallying>(rallying);
        });
    });
}

Value odds_reply(const State& /*state*/, const Rallying& rallying) {
    return Value().set("chance", rallying.attempt.chance());
}

Value resolve(State& state, const Rallying& rallying, Play& play) {
    Value::List rallied;
    for (const PieceId& id : rallying.elements) {
        const auto [succeeds, working] =
            rallying.attempt.roll(subject_of(*find_piece(state.elements, id)).under("rallying"), play.dice);
        Event event = shake_off(state, id, succeeds ? 1 : 0);
        event.working = {"rallying is a house rule: " + working};
        play.report(std::move(event));
        if (succeeds) {
            rallied.emplace_back(id.text);
        }
    }
    spend_act(state, rallying.act, play);
    return Value().set("rallied", std::move(rallied));
}

} // namespace sandtable::battalion
