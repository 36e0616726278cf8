#include "rules/battalion/observation.hpp"

#include "rules/battalion/deployment.hpp"
#include "rules/battalion/going.hpp"

#include <glm/common.hpp>

#include <map>

namespace sandtable::battalion {
namespace {

/// What it is to one from whom its position does not hide it.
Quarry exposed_quarry_of(const Element& target) {
    return target.formation.value_or(target.kind == Element::Kind::men ? Branch::infantry : Branch::armour) ==
                   Branch::infantry
               ? Quarry::men
               : Quarry::vehicle;
}

/// Elements of one side with one kind of eyes, which therefore all see as far.
class Lookouts {
public:
    /// They come in the order of the state's list.
    explicit Lookouts(std::vector<const Element*> elements) : elements_(std::move(elements)) {
        std::ranges::transform(elements_, std::back_inserter(bases_),
                               [](const Element* each) { return each->footprint().bounds(); });
        grid_ = Grid(bases_);
        bounds_ = bases_.front();
        for (const Box& base : bases_) {
            bounds_ = {glm::min(bounds_.min, base.min), glm::max(bounds_.max, base.max)};
        }
    }

    /// Null if none does. Only those whose bases are within the longest band that could apply are asked.
    const Element* first_to_identify(const State& state, const Element& target) const {
        const Element& sample = *elements_.front();
        if (!are_enemies(sample.side, target.side)) {
            return nullptr;
        }
        const auto range_for = [&](Quarry quarry) {
            return state.options.length_of(spotting_band(eyes_of(sample), quarry, false));
        };
        const Length range = std::max(range_for(exposed_quarry_of(target)), range_for(Quarry::hidden));
        const Box reach = ground_of(state, target).bounds().grown((range + tolerance * 2).units());
        if (!reach.overlaps(bounds_)) {
            return nullptr;
        }
        const Segment across{{reach.min.x, reach.centre().y}, {reach.max.x, reach.centre().y}};
        for (const Grid::Id id : grid_.near(across, Length(reach.size().y / 2))) {
            if (bases_[id].overlaps(reach) && identifies(state, *elements_[id], target)) {
                return elements_[id];
            }
        }
        return nullptr;
    }

private:
    std::vector<const Element*> elements_;
    std::vector<Box> bases_;
    Grid grid_;
    Box bounds_;
};

std::vector<Lookouts> lookouts_in(const State& state) {
    std::map<std::pair<Side, Eyes>, std::vector<const Element*>> alike;
    for (const Element& element : state.elements) {
        alike[{element.side, eyes_of(element)}].push_back(&element);
    }
    std::vector<Lookouts> all;
    all.reserve(alike.size());
    for (auto& [kind, elements] : alike) {
        all.emplace_back(std::move(elements));
    }
    return all;
}

/// The first in the state's list, which is the one that the log names; null if none does.
const Element* first_to_identify(const State& state, std::span<const Lookouts> all, const Element& target) {
    const Element* first = nullptr;
    for (const Lookouts& lookouts : all) {
        const Element* found = lookouts.first_to_identify(state, target);
        first = found && (!first || found < first) ? found : first;
    }
    return first;
}

} // namespace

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
    return exposed_quarry_of(target);
}

Footprint ground_of(const State& state, const Element& target) {
    return target.formation ? footprint_of_formation(state, target) : target.footprint();
}

bool are_in_sight(const State& state, const Element& one, const Element& other) {
    const SightConditions conditions = sight_conditions_of(state);
    const std::vector<Point> far_posts = posts_of(state, other);
    return std::ranges::any_of(posts_of(state, one), [&](Point eye) {
        return std::ranges::any_of(far_posts, [&](Point post) {
            return sight_between(conditions, eye, footprint_of(post)).sight != Sight::blocked;
        });
    });
}

bool identifies(const State& state, const Element& observer, const Element& target) {
    const Length limit =
        state.options.length_of(spotting_band(eyes_of(observer), quarry_of(target, observer.at), false));
    const Length spread =
        target.formation ? std::max(state.options.command, state.options.command_on_march) : Length();
    if (distance(observer.at, target.at) >
        limit + spread + observer.base.width + observer.base.depth + target.base.width + target.base.depth) {
        return false;
    }
    const Gap gap = gap_between(observer.footprint(), ground_of(state, target));
    if (!within(gap.length, limit)) {
        return false;
    }
    const Footprint seen = target.formation ? footprint_of(gap.span.to) : target.footprint();
    return std::ranges::any_of(posts_of(state, observer), [&](Point eye) {
        const Sighting sighting = sight_between(sight_conditions_of(state), eye, seen);
        // An element in a house mans its walls.
        const bool is_at_the_wall =
            (sighting.cause == name_of(Terrain::building) || sighting.cause == name_of(Terrain::ruin)) &&
            within(gap_between(footprint_of(sighting.at), seen).length, state.options.contact);
        return sighting.sight != Sight::blocked || is_at_the_wall;
    });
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
    std::vector<Lookouts> lookouts;
    for (Element& target : state.elements) {
        if (!target.battalion || !is_unidentified(state, target)) {
            continue;
        }
        if (lookouts.empty()) {
            lookouts = lookouts_in(state);
        }
        // One who is hidden himself is not named.
        if (const Element* observer = first_to_identify(state, lookouts, target)) {
            reveal(state, target,
                   observer->audience() == Audience::all()
                       ? fmt::format("within {} range of {}",
                                     name_of(spotting_band(eyes_of(*observer),
                                                           quarry_of(target, observer->at), false)),
                                     observer->label())
                       : "by an observer who has not been seen",
                   play);
        }
    }
}

} // namespace sandtable::battalion
