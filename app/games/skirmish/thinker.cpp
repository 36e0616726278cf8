#include "app/games/skirmish/thinker.hpp"

namespace sandtable::skirmish {

const std::optional<Decision>& Thinker::decision(Desk& desk, Side side, Level level) {
    if (const std::tuple question(desk.revision(), side, level); question_ != question) {
        stop();
        question_ = question;
        thinking_ = std::async(std::launch::async, [this, view = desk.view_of(viewer_of(side)), side, level] {
            return decide(view, side, level, hurry_);
        });
    } else if (thinking_.valid() && thinking_.wait_for(Seconds(0)) == std::future_status::ready) {
        answer_ = thinking_.get();
    }
    desk.is_waiting = desk.is_waiting || !answer_;
    return answer_;
}

void Thinker::stop() {
    hurry_ = true;
    thinking_ = {}; // waits for the thread
    hurry_ = false;
    answer_.reset();
}

} // namespace sandtable::skirmish
