#include "app/scene/art/aerial/shelling.hpp"

#include "app/scene/art/colour.hpp"
#include "app/scene/art/outline.hpp"
#include "app/scene/art/texture.hpp"

namespace sandtable::art::aerial {
namespace {

/// It changes slowly, so it is measured only at the posts of a lattice.
constexpr double post_spacing = 60;
/// An absurd map's later trenches draw no fire.
constexpr std::size_t most_legs = 1500;

std::vector<Leg> fire_trenches_of(const Map& map, std::optional<Holder> side) {
    std::vector<Leg> legs;
    for (const Feature& feature : map.features) {
        if (feature.kind == Terrain::trench && feature.side == side) {
            for_each_segment(feature.points, false, [&](const Segment& leg) {
                if (legs.size() < most_legs) {
                    legs.push_back(leg_between(leg.from, leg.to));
                }
            });
        }
    }
    return legs;
}

std::vector<Leg> ruins_of(const Map& map) {
    std::vector<Leg> places;
    for (const Feature& feature : map.features) {
        if (feature.kind == Terrain::ruin && !feature.points.empty() && places.size() < most_legs) {
            places.push_back({feature.points.front()});
        }
    }
    return places;
}

double range_to(const std::vector<Leg>& legs, Point at) {
    double least = 1e12;
    for (const Leg& leg : legs) {
        const Point offset = leg.offset_to(at);
        least = std::min(least, glm::dot(offset, offset));
    }
    return std::sqrt(least);
}

} // namespace

Shelling::Shelling(const Map& map, const Box& view) {
    // A fixed scale keeps the belt the same at every zoom.
    static const Texture vagary(Pattern::swell, 3100, 0.05);
    const Box reach = reach_of(map);
    const Box wanted = view.grown(post_spacing);
    posts_ = {glm::floor(glm::clamp(wanted.min, reach.min, reach.max) / post_spacing) - 1.0,
              glm::ceil(glm::clamp(wanted.max, reach.min, reach.max) / post_spacing) + 1.0};
    columns_ = static_cast<std::size_t>(posts_.size().x) + 1;
    levels_.resize(columns_ * (static_cast<std::size_t>(posts_.size().y) + 1));

    const auto red = fire_trenches_of(map, Holder::red);
    const auto blue = fire_trenches_of(map, Holder::blue);
    const auto unclaimed = fire_trenches_of(map, std::nullopt);
    const auto ruins = ruins_of(map);
    const double least = map.ground == Ground::mud ? 0.75 : 0;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        const Point at = (posts_.min + Point(index % columns_, index / columns_)) * post_spacing;
        const double to_red = range_to(red, at);
        const double to_blue = range_to(blue, at);
        const double stray = 1 + 0.13 * vagary(at);
        // Red attacks, so the belt reaches further behind blue's front than behind its own.
        const double belt = ramp(1350, 180, std::max(to_red + 0.3 * to_blue, 1.9 * to_blue) * stray);
        const double local = 0.4 * ramp(260, 0, std::min({to_red, to_blue, range_to(unclaimed, at)}) * stray);
        const double sacked = 0.5 * ramp(170, 0, range_to(ruins, at) * stray);
        levels_[index] = 1 - (1 - belt) * (1 - local) * (1 - sacked) * (1 - least);
    }
}

double Shelling::operator()(Point at) const {
    const Point place = glm::clamp(at / post_spacing, posts_.min, posts_.max - 1.0);
    const Point post = glm::floor(place);
    const Point part = place - post;
    const std::size_t index = static_cast<std::size_t>(post.y - posts_.min.y) * columns_ +
                              static_cast<std::size_t>(post.x - posts_.min.x);
    return glm::mix(glm::mix(levels_[index], levels_[index + 1], part.x),
                    glm::mix(levels_[index + columns_], levels_[index + columns_ + 1], part.x), part.y);
}

} // namespace sandtable::art::aerial
