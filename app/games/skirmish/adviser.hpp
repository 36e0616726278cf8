#pragma once

#include "app/host/thinker.hpp"
#include "app/ui/tools/tool_context.hpp"
#include "rules/skirmish/opponent/opponent.hpp"

namespace sandtable::skirmish {

/// What the computer would do in a person's place, from his side's view.
class Adviser {
public:
    /// Call it in each frame until it has an answer, which it keeps until the game changes.
    const std::optional<Decision>& advice(ToolContext& context, Side side) {
        const auto& answer = thinker_.answer({context.seat.revision(), side}, [&] {
            return std::bind_front(decide, context.seat.view_of(viewer_of(side)), side, Level::strong);
        });
        context.requests.is_waiting = context.requests.is_waiting || !answer;
        return answer;
    }

private:
    Thinker<std::pair<std::size_t, Side>, Decision> thinker_;
};

} // namespace sandtable::skirmish
