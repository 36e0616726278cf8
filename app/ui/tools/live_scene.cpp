#include "app/ui/tools/live_scene.hpp"

#include "app/ui/game_descriptor.hpp"

namespace sandtable {
namespace {

Value supposed_command(const ToolContext& context, const Tool* tool, bool for_host) {
    if (!tool) {
        return {};
    }
    if (for_host) {
        return tool->pending(context);
    }
    // In fog, a piece may be on its way out of sight.
    return context.view().table_options().fog ? Value() : tool->public_pending(context);
}

std::shared_ptr<const Scene> still_scene(const GameLook& game, const ScreenFeed& feed, Units units) {
    if (std::exchange(feed.scene_unit, units.unit) != units.unit || !feed.scene) {
        feed.scene = std::make_shared<const Scene>(scene_of(game, feed.view, units));
    }
    return feed.scene;
}

} // namespace

LiveScene live_scene(const ToolContext& context, const ScreenFeed& feed, const Tool* tool, bool for_host,
                     Scene scene) {
    static const auto bare = std::make_shared<const Scene>();
    const Value supposed = supposed_command(context, tool, for_host);
    const View view = as_if(feed.view, supposed);
    const bool is_bare = tool && !tool->shows_pieces(view);
    const std::shared_ptr<const Scene> still =
        is_bare ? bare : still_scene(context.game, feed, context.seat.units());
    if (is_bare || supposed.is_null()) {
        scene = *still;
    } else {
        scene = scene_of(context.game, view, context.seat.units());
    }
    if (tool) {
        tool->draw(context, {view, scene, context.seat.units(), for_host});
    }
    if (const auto fresh = context.seat.fresh_step();
        fresh && !feed.log.empty() && feed.log.front().step == fresh->first) {
        add_cues(scene, feed.log.front().events, fresh->second);
    }
    if (const auto ping = context.ping.fresh()) {
        add_ping(scene, ping->first, Length(std::max(view.map().size.x, view.map().size.y) / 48),
                 ping->second);
    }
    return {still, std::move(scene)};
}

} // namespace sandtable
