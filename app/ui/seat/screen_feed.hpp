#pragma once

#include "app/scene/scene.hpp"
#include "engine/record/log.hpp"
#include "rules/table/units.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// All that one screen is told of the game.
struct ScreenFeed {
    View view;
    /// Newest first.
    std::vector<LogEntry> log;
    /// The view as a scene, once one has been wanted, and the unit of its lengths.
    mutable std::shared_ptr<const Scene> scene;
    mutable Unit scene_unit = Unit::inches;
};

} // namespace sandtable
