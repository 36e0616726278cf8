#pragma once

#include "app/games/brigade/channel.hpp"

namespace sandtable::brigade {

/// The entry of a fire plan that is being written or changed.
class ShootForm {
public:
    /// True once the player has done with it. `is_placed` says whether its zone is on the map yet.
    bool show(ToolContext& context, Shoot& draft, bool is_placed);
    /// The draft; and after it, if the whole of its barrage is being changed, the other parts.
    std::vector<Shoot> drafts(const State& state, const Shoot& draft) const;

private:
    void show_buttons(ScreenSeat& seat, const Shoot& draft, const Unit& firer);
    Result<Value> change(const View& view, const Shoot& draft) const;
    /// One step of what `command_for` gives for each of the drafts.
    Result<Value> for_each_draft(const State& state, const Shoot& draft,
                                 const std::function<Result<Value>(const Shoot&)>& command_for) const;
    void submit(ScreenSeat& seat, const Result<Value>& command);

    Channel channel_;
    bool is_done_ = false;
    bool is_whole_barrage_ = true;
};

/// A shoot for that firer, starting when he is next free.
Shoot next_shoot(const State& state, const Unit& firer, Time earliest);

} // namespace sandtable::brigade
