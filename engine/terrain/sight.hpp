#pragma once

#include "engine/terrain/obstacles.hpp"

namespace sandtable {

enum class Sight { clear, cover, blocked };

constexpr auto names_of(Sight /*tag*/) {
    return names("clear", "cover", "blocked");
}

struct SightRules {
    Length cover_reach = inches(1);
    bool ground_conceals = true;
    bool woods_block = true;
    bool hills_block = true;

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        field("cover_reach", &SightRules::cover_reach,
              {.label = "A hedge or low wall covers within", .min = 0, .max = 100, .origin = house});
        field("ground_conceals", &SightRules::ground_conceals,
              {.label = "Woods, crops, trenches and houses give cover", .origin = house});
        field("woods_block", &SightRules::woods_block, {.label = "No sight through a wood", .origin = house});
        field("hills_block", &SightRules::hills_block, {.label = "No sight over a hill", .origin = house});
    }
    bool operator==(const SightRules&) const = default;
};

/// For a game of single men, where what grows or stands low between two of them counts too.
struct ThicketRules {
    /// One hedge conceals, and this many block. With 0, hedges and crops between count for nothing.
    int hedges_block = 2;
    Length crop_depth = inches(3);
    bool lying_hides = true;

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        field("hedges_block", &ThicketRules::hedges_block,
              {.label = "Hedges between that block sight (0: ignore them)",
               .min = 0,
               .max = 9,
               .origin = house});
        field("crop_depth", &ThicketRules::crop_depth,
              {.label = "Crops or trees as thick as a hedge", .min = 0.5, .max = 100, .origin = house});
        field("lying_hides", &ThicketRules::lying_hides,
              {.label = "A low wall hides a man who lies behind it", .origin = house});
    }
    bool operator==(const ThicketRules&) const = default;
};

/// All that can come between an eye and its target.
struct SightConditions {
    const Obstacles& obstacles;
    std::span<const Area> smoke;
    SightRules rules;
    /// In contours above the ground that it lies on. If not given, nothing sees over it.
    std::optional<int> smoke_height;
    ThicketRules thickets{.hedges_block = 0, .lying_hides = false};
    /// The places of men who are lying down.
    std::vector<Point> lying;

    /// Whether a line of sight clears the cloud when its higher end is at that level.
    bool overlooks(int level, const Area& cloud) const {
        return smoke_height && rules.hills_block && level >= obstacles.level_at(cloud.at) + *smoke_height;
    }
};

struct Sighting {
    Sight sight = Sight::clear;
    /// What blocks or covers, and where on the line.
    std::string_view cause;
    Point at{};

    bool operator==(const Sighting&) const = default;
};

/// Sight runs from the eye to the target's centre. Whether it is blocked is the same from either end.
/// An end that stands exactly on a wall is on both sides of it; one on the edge of a wood or hill is in it.
Sighting sight_between(const SightConditions& conditions, Point eye, const Footprint& target);

/// "clear", "cover (hedge)", "blocked (wall)".
std::string to_text(const Sighting& sighting);

} // namespace sandtable
