#include "app/shell/follower.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace sandtable {
namespace {

/// Few, so that terrain once painted serves again. The last must still show room to move in.
constexpr std::array zooms{1.0, 1.25, 1.5625, 1.9531};
constexpr std::chrono::duration<double> glide{0.4};

Vantage closest_showing(const Box& ground, const Camera& whole, Point table) {
    Vantage best{whole.centre};
    for (const double zoom : std::span(zooms).subspan(1)) {
        const Point seen = whole.viewport.size() / (whole.scale * zoom);
        if (seen.x >= ground.size().x && seen.y >= ground.size().y) {
            const Point margin = glm::min(seen, table) / 2.0;
            best = {glm::clamp(ground.centre(), margin, table - margin), zoom};
        }
    }
    return best;
}

} // namespace

Vantage Follower::now() const {
    const double share = std::clamp((Clock::now() - set_off_) / glide, 0.0, 1.0);
    const double eased = share * share * (3 - 2 * share);
    return share == 1
               ? to_
               : Vantage{glm::mix(from_.centre, to_.centre, eased), std::lerp(from_.zoom, to_.zoom, eased)};
}

Vantage Follower::vantage(const std::optional<Focus>& focus, const Camera& whole, Point table) {
    if (!focus) {
        start_from({whole.centre});
        return to_;
    }
    const Box ground{glm::max(focus->ground.min, Point(0)), glm::min(focus->ground.max, table)};
    const Box seen = Camera{whole.viewport, to_.centre, whole.scale * to_.zoom}.seen().grown(1);
    const Vantage wanted = closest_showing(ground, whole, table);
    const bool is_new_moment = std::exchange(moment_, focus->moment) != focus->moment;
    if (to_.centre == Point()) {
        from_ = to_ = wanted;
    } else if (wanted != to_ && (!seen.contains(ground.min) || !seen.contains(ground.max) ||
                                 (is_new_moment && wanted.zoom > to_.zoom))) {
        from_ = now();
        to_ = wanted;
        set_off_ = Clock::now();
    }
    const Vantage vantage = now();
    from_ = vantage == to_ ? to_ : from_;
    return vantage;
}

} // namespace sandtable
