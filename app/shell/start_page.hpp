#pragma once

#include "app/host/user_files.hpp"
#include "app/shell/landscape_dialog.hpp"
#include "app/shell/start_card.hpp"
#include "app/ui/panels/rules_panel.hpp"
#include "app/ui/request.hpp"
#include "app/ui/seat/notice.hpp"
#include "app/ui/surface.hpp"

namespace sandtable {

/// The first screen: the last game, each game with its ready scenarios, and an empty table.
class StartPage {
public:
    /// `in_play` is the public view of the game that Continue goes back to.
    StartPage(Surface& surface, UserFiles& user_files, const std::optional<View>& in_play);

    Request show(const Settings& settings, const std::optional<Notice>& notice);
    /// The one chosen for an empty table, by its place among the rulebooks.
    std::size_t game() const { return game_; }

private:
    /// Offers the maps that are in its unit.
    void choose_game(std::size_t game);
    Request show_heading(const Settings& settings);
    void show_whose_tables(const Settings& settings);
    void add_latest_tables(const Settings& settings);
    static Result<StartCard> own_card(const Path& path);
    Request show_cards(std::vector<StartCard>& cards, double room_below);
    Request show_empty_table();
    Request show_other_ways(const Settings& settings);

    Surface& surface_;
    bool has_backups_;
    std::optional<StartCard> in_play_;
    std::vector<StartCard> cards_;
    /// All of the player's own maps and scenarios, which may be large, and so are read only when he asks for
    /// them.
    std::optional<std::vector<StartCard>> own_cards_;
    std::size_t game_ = 0;
    std::vector<std::string_view> maps_;
    std::size_t map_ = 0;
    Point bare_size_{72, 48};
    std::optional<RulesPanel> rules_;
    std::optional<LandscapeDialog> landscape_;
};

} // namespace sandtable
