#include "app/games/live_scene.hpp"

#include "app/games/game_screen.hpp"

namespace sandtable {
namespace {

Value supposed_command(const Desk& desk, const Tool* tool, bool for_host) {
    if (!tool) {
        return {};
    }
    if (for_host) {
        return tool->pending(desk);
    }
    // In fog, a piece may be on its way out of sight.
    return desk.view().table_options().fog ? Value() : tool->public_pending(desk);
}

std::shared_ptr<const Scene> still_scene(const Sheet& sheet, Units units) {
    if (std::exchange(sheet.scene_unit, units.unit) != units.unit || !sheet.scene) {
        sheet.scene = std::make_shared<const Scene>(scene_of(sheet.view, units));
    }
    return sheet.scene;
}

} // namespace

LiveScene live_scene(const Desk& desk, const Sheet& sheet, const Tool* tool, bool for_host) {
    static const auto bare = std::make_shared<const Scene>();
    const Value supposed = supposed_command(desk, tool, for_host);
    const View view = as_if(sheet.view, supposed);
    const bool is_bare = tool && !tool->shows_pieces(view);
    const std::shared_ptr<const Scene> still = is_bare ? bare : still_scene(sheet, desk.units());
    Scene scene = is_bare || supposed.is_null() ? *still : scene_of(view, desk.units());
    if (tool) {
        tool->draw(desk, {view, scene, desk.units(), for_host});
    }
    if (const auto fresh = desk.fresh_step();
        fresh && !sheet.log.empty() && sheet.log.front().step == fresh->first) {
        add_cues(scene, sheet.log.front().events, fresh->second);
    }
    if (const auto ping = desk.fresh_ping()) {
        add_ping(scene, ping->first, Length(std::max(view.map().size.x, view.map().size.y) / 48),
                 ping->second);
    }
    return {still, std::move(scene)};
}

} // namespace sandtable
