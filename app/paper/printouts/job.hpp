#pragma once

#include "app/host/settings.hpp"
#include "app/paper/game_papers.hpp"
#include "app/scene/scene.hpp"
#include "rules/table/view.hpp"
#include <atomic>
#include <glm/vec2.hpp>

namespace sandtable::printouts {

// What can be printed, and how it is asked for.

enum class Part { map, tiles, set_up, rosters, templates, reference, packs };

constexpr auto names_of(Part /*tag*/) {
    return names("map", "tiles", "set-up", "rosters", "templates", "reference", "packs");
}

enum class Paper { a4, letter };

constexpr auto names_of(Paper /*tag*/) {
    return names("a4", "letter");
}

struct PrintJob {
    std::vector<Part> parts{Part::map};
    Paper paper = Paper::a4;
    /// The map has no pieces or marks on it.
    bool clean = false;
    std::vector<TemplatePreset> templates = Settings().templates;
};

/// Shared with the thread that makes a long document.
struct Progress {
    std::atomic<int> pages = 0;
    std::atomic<bool> cancelled = false;
};

inline constexpr int most_tiles = 300;

/// Across and down, for the map at true scale.
glm::ivec2 tiles_for(const View& view, Paper paper);

/// One PDF of the parts in order, of nothing but what the view holds.
Result<std::string> printed(const GamePapers& game, const View& view, const PrintJob& job,
                            Progress& progress);

} // namespace sandtable::printouts
