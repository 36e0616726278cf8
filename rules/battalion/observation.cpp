#include "rules/battalion/observation.hpp"

#include "rules/battalion/deployment.hpp"

namespace sandtable::battalion {

Band spotting_band(Eyes eyes, Quarry quarry, bool patrolling) {
    using enum Band;
    // clang-format off
    constexpr std::array<std::array<Band, 6>, 3> table{{
        // vehicle   men       hidden   patrolling: vehicle, men, hidden
        {inf_move,   close,    contact, hvy_weapons, firefight,   inf_move},     // foot
        {close,      contact,  contact, firefight,   inf_move,    close},        // vehicle
        {firefight,  inf_move, close,   tank,        hvy_weapons, firefight}}};  // recce or cavalry
    // clang-format on
    return row_for(table, eyes)[static_cast<std::size_t>(quarry) + (patrolling ? 3 : 0)];
}

Eyes eyes_of(const Element& observer) {
    if (observer.recce) {
        return Eyes::recce;
    }
    return observer.is_vehicle() ? Eyes::vehicle : Eyes::foot;
}

Quarry quarry_of(const Element& target, Point seen_from) {
    const double ahead =
        glm::dot(seen_from - target.at, heading(target.facing)) + target.base.depth.units() / 2;
    if (target.cover >= Cover::prepared && ahead > 0 && !target.formation) {
        return Quarry::hidden;
    }
    return target.formation.value_or(target.kind == Element::Kind::men ? Branch::infantry : Branch::armour) ==
                   Branch::infantry
               ? Quarry::men
               : Quarry::vehicle;
}

bool identifies(const State& state, const Element& observer, const Element& target, bool patrolling) {
    const Length limit =
        state.options.length_of(spotting_band(eyes_of(observer), quarry_of(target, observer.at), patrolling));
    const Length spread =
        target.formation ? std::max(state.options.command, state.options.command_on_march) : Length();
    if (distance(observer.at, target.at) >
        limit + spread + observer.base.width + observer.base.depth + target.base.width + target.base.depth) {
        return false;
    }
    const Gap gap = gap_between(observer.footprint(), target.formation ? footprint_of_formation(state, target)
                                                                       : target.footprint());
    if (!within(gap.length, limit)) {
        return false;
    }
    const Footprint seen = target.formation ? footprint_of(gap.span.to) : target.footprint();
    const Sighting sighting = sight_between(outlook_of(state), observer.at, seen);
    // An element in a house mans its walls.
    const bool is_at_the_wall =
        (sighting.cause == name_of(Terrain::building) || sighting.cause == name_of(Terrain::ruin)) &&
        within(gap_between(footprint_of(sighting.at), seen).length, state.options.contact);
    return sighting.sight != Sight::blocked || is_at_the_wall;
}

bool is_unidentified(const State& state, const Element& element) {
    const Battalion* formation =
        element.formation && element.battalion ? find_battalion(state, *element.battalion) : nullptr;
    return element.hidden || (formation && !formation->must_deploy);
}

void reveal(State& state, Element& element, const std::string& how, Play& play) {
    element.hidden = false;
    Battalion* formation =
        element.formation && element.battalion ? find_battalion(state, *element.battalion) : nullptr;
    if (formation) {
        formation->must_deploy = true;
    }
    play.report_about(element.id.text,
                      {.text = element.label() + (formation ? " is seen, and must deploy" : " is identified"),
                       .working = {how},
                       .audience = Audience::all(),
                       .cues = {Cue::caption(element.at, formation ? "Seen" : "Identified")}});
}

void identify(State& state, Play& play) {
    for (Element& target : state.elements) {
        if (!target.battalion || !is_unidentified(state, target)) {
            continue;
        }
        const auto observer = std::ranges::find_if(state.elements, [&](const Element& each) {
            return are_enemies(each.side, target.side) && identifies(state, each, target, false);
        });
        // One who is hidden himself is not named.
        if (observer != state.elements.end()) {
            reveal(state, target,
                   observer->audience() == Audience::all()
                       ? fmt::format("within {} of {}",
                                     name_of(spotting_band(eyes_of(*observer),
                                                           quarry_of(target, observer->at), false)),
                                     observer->label())
                       : "by an observer who has not been seen",
                   play);
        }
    }
}

} // namespace sandtable::battalion
