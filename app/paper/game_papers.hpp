#pragma once

#include "app/host/settings.hpp"
#include "app/paper/printouts/chart.hpp"
#include "app/paper/printouts/cutout.hpp"
#include "app/paper/rosters/drafts.hpp"
#include "app/paper/rosters/piece_types.hpp"
#include "app/scene/game_look.hpp"
#include "rules/table/rule_file/rule_file.hpp"

namespace sandtable {

namespace printouts {
class Pages;
}

/// One game on paper and in a spreadsheet: the second part of its descriptor. It may leave any of these out.
struct GamePapers : GameLook {
    /// Besides tokens.
    std::vector<rosters::PieceType> (*piece_types)(const Map& map) = nullptr;
    /// Its own roster, and the reader for one. Where these give nothing, the roster is of the pieces.
    std::vector<rosters::Group> (*roster)(const View& view) = nullptr;
    std::optional<rosters::Reader> (*roster_reader)(const View& view) = nullptr;
    /// Whether a column would give the viewer's stale knowledge as if it were the present.
    bool (*is_out_of_date)(const View& view, std::string_view column) = nullptr;

    std::vector<printouts::Cutout> cutouts;
    /// In the map's unit, to be printed at true scale.
    std::vector<TemplatePreset> (*templates)(const View& view) = nullptr;
    /// Its quick-reference sheet, under the options in force.
    std::vector<printouts::Chart> (*charts)(const View& view) = nullptr;
    /// For a game that can take one.
    const std::optional<RuleFile>& (*rule_file)(const View& view) = nullptr;
    /// What is handed to the players before the game. Each pack holds only what its reader may know.
    void (*add_packs)(printouts::Pages& pages, const View& view) = nullptr;
    /// The members of its state that a map keeps when it is cleared of pieces.
    Value (*kept_on_a_clean_map)(const View& view) = nullptr;
    std::string (*grid_reference)(const Map& map, Point at) = nullptr;
    /// A campaign as one HTML page; none if the game is not one.
    std::optional<std::string> (*story)(const View& view) = nullptr;
};

inline std::optional<RuleFile> rule_file_in(const GamePapers& game, const View& view) {
    return game.rule_file ? game.rule_file(view) : std::nullopt;
}

} // namespace sandtable
