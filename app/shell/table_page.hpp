#pragma once

#include "app/shell/map_pane.hpp"
#include "app/ui/panels/log_panel.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/phones/phone_service.hpp"
#include "app/ui/projector/projector.hpp"
#include "app/ui/request.hpp"

namespace sandtable {

/// The window while a game is in play: the bars, the side panel and the map.
class TablePage {
public:
    TablePage(Session& session, Settings& settings, Surface& surface, Projector& projector,
              PhoneService::Options phones);

    /// `file` is where the game is being kept.
    Request show(const std::optional<Path>& file);

    ToolContext& context() { return context_; }
    /// Null unless the host has switched them on.
    web::Phones* phones() const { return phone_service_.phones(); }
    const Tool& tool() const { return *tool_; }
    const Camera& camera() const { return map_.camera(); }
    bool is_view_gliding() const { return map_.is_gliding(); }
    /// The tool's panel outgrew its room in the last frame, which is therefore not fit to be shown.
    bool is_panel_cut_short() const { return is_panel_cut_short_; }

    /// Presenting fills the host's own display with the public view.
    bool is_presenting() const { return presenting_; }
    bool hides_controls() const { return controls_hidden_; }
    void present(bool on);

    /// Between frames. If the seat has changed whose view it shows, everything unfinished is thrown away, and
    /// this is true.
    bool follow_viewer();
    /// While the page is not being shown: a drag is abandoned, and nothing asks for frames.
    void pause();
    /// A notice that is for whoever is looking, and so outlasts a change of view.
    void announce(const Notice& notice);

private:
    void make_tools();
    void take_keys();
    /// The one that Escape comes back to.
    Tool& home_tool() const;
    void take_up(Tool& tool);
    void show_side_panel(const Box& box);
    void show_map(const Box& box, const Box& full);

    Surface& surface_;
    Projector& projector_;
    ToolContext context_;
    PhoneService phone_service_;
    /// Whose work the tools hold.
    Viewer worker_;
    std::optional<PieceId> workers_hq_;
    Tools tools_;
    /// The first so many are for playing, and the rest for running the evening.
    std::size_t playing_tools_ = 0;
    /// It outlasts a change of view, as one prints the same parts for each side in turn.
    std::unique_ptr<Tool> print_tool_ = make_print_tool();
    std::unique_ptr<Tool> roster_tool_;
    std::unique_ptr<TurnBar> turn_bar_;
    Tool* tool_ = nullptr;
    Tool* replay_tool_ = nullptr;
    MapPane map_;
    LiveScene scene_;
    std::string announced_;
    bool presenting_ = false;
    bool controls_hidden_ = false;
    bool blank_ = false;
    bool shortcuts_open_ = false;
    bool is_panel_cut_short_ = false;
    LogPanel log_panel_;
    std::size_t latest_step_logged_ = 0;
    double tool_height_ = 0;
};

} // namespace sandtable
