#include "app/host/game_clock.hpp"

#include <utility>

namespace sandtable {

bool GameClock::tick(int speed, Wall::time_point now) {
    if (!ticked_) {
        return false;
    }
    into_slice_ += (now - *std::exchange(ticked_, now)) * speed;
    if (into_slice_ < slice_) {
        return false;
    }
    // After a laptop's sleep the battle takes up where it was.
    into_slice_ = into_slice_ < 2 * slice_ ? into_slice_ - slice_ : Span();
    return true;
}

} // namespace sandtable
