#include "app/shell/table_page.hpp"

#include "app/shell/games.hpp"
#include "app/ui/editor/map_tool.hpp"
#include "app/ui/panels/bars.hpp"
#include "app/ui/panels/shortcut_sheet.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/projector/placard.hpp"
#include "app/ui/projector/screen_tool.hpp"
#include "app/ui/seat/seat_panels.hpp"
#include "app/ui/tools/live_scene.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/panes.hpp"

namespace sandtable {
namespace {

constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

struct Layout {
    Box top_bar;
    Box tool_bar;
    Box side_panel;
    Box status_line;
    Box turn_bar;
    Box map;
};

Layout layout_of(Point window, double turn_bar_height, bool controls_hidden) {
    const Point corner = glm::round(Point(ui::px(76), ui::px(42)));
    const Point inner_min = corner + Point(0, std::round(ui::px(turn_bar_height)));
    const Point inner_max =
        glm::round(window - Point(std::clamp<double>(window.x * 0.22, ui::px(330), ui::px(380)), ui::px(28)));
    Layout layout{.top_bar = {{0, 0}, {window.x, corner.y}},
                  .tool_bar = {{0, corner.y}, {corner.x, inner_max.y}},
                  .side_panel = {{inner_max.x, inner_min.y}, {window.x, inner_max.y}},
                  .status_line = {{0, inner_max.y}, window},
                  .turn_bar = {corner, {window.x, inner_min.y}},
                  .map = {inner_min, inner_max}};
    if (controls_hidden) {
        // They are still run, out of sight, as they take the keys for dice, undo and the rest.
        for (Box* box :
             {&layout.top_bar, &layout.tool_bar, &layout.side_panel, &layout.status_line, &layout.turn_bar}) {
            *box = {box->min + window, box->max + window};
        }
        layout.map = {{0, 0}, window};
    }
    return layout;
}

} // namespace

TablePage::TablePage(Session& session, Settings& settings, Surface& surface, Projector& projector,
                     PhoneService::Options phones)
    : surface_(surface), projector_(projector),
      context_{descriptor_of(session.game_name()), settings, {session, settings}},
      phone_service_(session, context_.game, std::move(phones)), worker_(context_.view().viewer()),
      workers_hq_(context_.view().hq()),
      turn_bar_(context_.game.turn_bar ? context_.game.turn_bar() : nullptr) {
    make_tools();
}

void TablePage::make_tools() {
    tools_ = tools_for(context_.game);
    playing_tools_ = tools_.size();
    tools_.push_back(make_map_tool(surface_.tiles()));
    tools_.push_back(make_rules_tool());
    replay_tool_ = tools_.emplace_back(make_replay_tool()).get();
    tools_.push_back(make_screen_tool(projector_, surface_, [this] { present(true); }));
    tools_.push_back(make_phones_tool(phone_service_));
    tools_.push_back(make_options_tool());
    roster_tool_ = make_roster_tool();
    tool_ = &home_tool();
    tool_height_ = 0;
}

bool TablePage::follow_viewer() {
    const Viewer viewer = context_.view().viewer();
    const Viewer last = std::exchange(worker_, viewer);
    if (std::exchange(workers_hq_, context_.view().hq()) == context_.view().hq() && viewer == last) {
        return false;
    }
    const std::optional<Replay> replay = context_.seat.replay;
    map_.let_go(context_, *tool_);
    tool_->leave(context_);
    context_.seat.replay = context_.seat.is_hosted() ? replay : std::nullopt;
    context_.seat.answer_appeal(false);
    // A command that is waiting may call back the tool that sent it.
    while (context_.seat.carry_out()) {
        context_.seat.answer_appeal(false);
    }

    // Even which tool a side had in hand, and where it was looking, tell of its plans.
    const bool hides_plans = side_of(last) != Side::neutral && viewer != Viewer::umpire;
    const auto place = static_cast<std::size_t>(
        std::ranges::find(tools_, tool_, &std::unique_ptr<Tool>::get) - tools_.begin());
    const bool was_printing = tool_ == print_tool_.get();
    make_tools();
    if (place == tools_.size() && context_.seat.is_hosted()) {
        tool_ = was_printing ? print_tool_.get() : roster_tool_.get();
    } else if (context_.seat.is_hosted() && (!hides_plans || place >= playing_tools_)) {
        tool_ = tools_[place].get();
    }
    if (hides_plans) {
        context_.settings.vantage.reset();
    }
    context_.selection.ids.clear();
    context_.selection.allowance.reset();
    context_.requests.exporting.reset();
    context_.requests.importing.reset();
    if (context_.seat.notice && context_.seat.notice->text != announced_) {
        context_.seat.notice.reset();
    }
    tool_->enter(context_);
    return true;
}

void TablePage::pause() {
    map_.let_go(context_, *tool_);
    tool_->hover.reset();
    context_.requests.is_waiting = context_.requests.is_ticking = false;
}

void TablePage::announce(const Notice& notice) {
    context_.seat.notice = notice;
    announced_ = notice.text;
}

Request TablePage::show(const std::optional<Path>& file) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ui::frame().key) {
        context_.seat.notice.reset();
    }
    if (context_.seat.appeal()) {
        show_appeal(context_.seat);
    } else if (context_.seat.curtain() && !presenting_) {
        show_curtain(context_.seat);
    }
    shortcuts_open_ = shortcuts_open_ && show_shortcuts(tools_, context_.game.shortcuts);
    context_.requests.is_waiting = context_.requests.is_ticking = false;
    context_.requests.focus.reset();
    context_.seat.has_phones = phones() != nullptr;
    context_.rule_file.follow(context_);
    ui::frame().units = context_.seat.units();
    ui::frame().units.unit = own_unit(ui::frame().units.map_unit);
    if (is_put_away(*tool_, context_.view())) {
        take_up(home_tool());
    }
    const double turn_bar_height = turn_bar_ ? turn_bar_->height(context_.view()) : 0;
    const Layout layout =
        layout_of(from_imgui(ImGui::GetIO().DisplaySize), turn_bar_height, controls_hidden_);

    // The panel comes first: a field that is being left must change the old selection, and a tool's keys
    // outrank ours.
    ui::pane(
        "side", layout.side_panel, {14, 12}, [&] { show_side_panel(layout.side_panel); }, no_scrolling);
    // Such a frame is made again, so it need not be drawn.
    ui::frame().drawing = ui::frame().drawing && !is_panel_cut_short_;
    if (turn_bar_height > 0) {
        ui::pane(
            "board", layout.turn_bar, {}, [&] { turn_bar_->show(context_); }, no_scrolling);
    }
    TopBarWish wish;
    const std::vector<Counter> counters =
        turn_bar_height > 0 ? std::vector<Counter>() : counters_of(context_.game, context_.view());
    ui::pane(
        "top", layout.top_bar, {8, 7}, [&] { wish = show_top_bar(context_, file, counters, !presenting_); },
        no_scrolling);
    if (wish.printing || wish.rosters) {
        take_up(wish.printing ? *print_tool_ : *roster_tool_);
    }
    const auto tool_bar = [&] {
        if (Tool* clicked = show_tool_bar(tools_, *tool_, context_.view())) {
            take_up(*clicked);
        }
    };
    ui::pane("tools", layout.tool_bar, {4, 2}, tool_bar, no_scrolling);
    take_keys();
    Box map = layout.map;
    if (const double height = controls_hidden_ ? 0 : tool_->strip_height(context_); height > 0) {
        map.max.y -= std::round(std::min<double>(ui::px(height), map.size().y / 2));
        ui::pane("strip", {{map.min.x, map.max.y}, layout.map.max}, {10, 6}, [&] { tool_->strip(context_); });
    }
    if (tool_->covers_map(context_)) {
        tool_->hover.reset();
        ui::pane("page", map, {22, 14}, [&] {
            ui::fill_pane(colours::backdrop);
            tool_->page(context_);
        });
    } else {
        ui::pane(
            "map", map, {}, [&] { show_map(map, layout.map); }, no_scrolling);
    }
    ui::pane(
        "status", layout.status_line, {}, [&] { show_status_line(context_, *tool_, projector_); },
        no_scrolling);

    shortcuts_open_ = shortcuts_open_ || wish.shortcuts;
    if (blank_) {
        ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                                                      colours::black.packed());
    }
    return wish.go;
}

void TablePage::present(bool on) {
    context_.seat.is_public = presenting_ = controls_hidden_ = on;
    blank_ = false;
    // Leaving does not bring the umpire's view back: the room may still be watching, so he must ask for it.
    context_.seat.look_as(Viewer::everyone);
    announce({on ? "Tab shows the controls, and F11 ends the presentation"
                 : "this is still the public view; the top bar changes it"});
    take_up(home_tool());
}

void TablePage::take_keys() {
    if (presenting_ && ui::pressed({SDLK_b})) {
        blank_ = !blank_;
    }
    take_screen_keys(projector_, context_.seat);
    std::vector all{roster_tool_.get(), print_tool_.get()};
    std::ranges::transform(tools_, std::back_inserter(all), &std::unique_ptr<Tool>::get);
    for (Tool* tool : all) {
        if ((tool->face().key != SDLK_UNKNOWN && ui::pressed({tool->face().key})) ||
            context_.requests.wanted_tool == tool->face().name) {
            context_.requests.wanted_tool.reset();
            context_.requests.is_waiting = true;
            take_up(*tool);
        }
    }
    for (const auto& [key, degrees] : {std::pair(SDLK_q, -15.0), std::pair(SDLK_e, 15.0)}) {
        if (const bool fine = ui::pressed({.key = key, .shift = true}); fine || ui::pressed({key})) {
            tool_->turn(context_, Angle(fine ? degrees / 15 : degrees));
        }
    }
    if (ui::pressed({SDLK_ESCAPE}) && !tool_->cancel(context_)) {
        if (presenting_ && tool_ == &home_tool()) {
            present(false);
        }
        take_up(home_tool());
    }
    if (ui::pressed({SDLK_F11})) {
        present(!presenting_);
    }
    controls_hidden_ = presenting_ && controls_hidden_ != ui::pressed({SDLK_TAB});
    shortcuts_open_ = shortcuts_open_ || ui::pressed({SDLK_F1});
}

Tool& TablePage::home_tool() const {
    const auto home =
        std::ranges::find_if(tools_, [&](const auto& tool) { return tool->is_home(context_.view()); });
    return home == tools_.end() ? *tools_.front() : **home;
}

void TablePage::take_up(Tool& tool) {
    if (is_put_away(tool, context_.view())) {
        context_.seat.notice = {
            "there is no measuring while ranges are judged by eye; the umpire's view has it"};
    } else if (&tool != tool_) {
        tool.hover = tool_->hover;
        map_.let_go(context_, *tool_);
        tool_->leave(context_);
        tool_height_ = 0;
        context_.requests.last_tool = tool_->face().name;
        tool_ = &tool;
        tool.enter(context_);
    }
}

void TablePage::show_side_panel(const Box& box) {
    // The log has whatever the tool leaves. The tool's share only grows between steps, so that the log does
    // not jump about.
    const bool has_log = !tool_->replaces_log(context_.view());
    const double log_needs = !has_log || context_.seat.feed().log.empty()
                                 ? ui::px(24)
                                 : std::max<double>(ui::px(110), box.size().y * 0.22);
    show_seat_strip(context_.seat);
    const double most = box.size().y - ImGui::GetCursorPosY() - ui::px(24) - log_needs;
    const ui::Scope scope(tool_->face().name);
    double needed = 0;
    is_panel_cut_short_ = false;
    ui::scroller(
        "tool",
        static_cast<float>(std::clamp<double>(tool_height_, std::min<double>(ui::px(150), most), most)), [&] {
            if (!context_.seat.is_only_watching() || tool_ != &home_tool()) {
                tool_->panel(context_);
            }
            needed = ImGui::GetCursorPosY() + ui::px(4);
            is_panel_cut_short_ = needed > tool_height_;
            tool_height_ = std::max(tool_height_, needed);
            // ImGui takes two frames more to drop a scrollbar that is no longer needed.
            const bool has_scrollbar = ImGui::GetContentRegionMax().x < ImGui::GetWindowWidth() - 1;
            context_.requests.is_waiting =
                context_.requests.is_waiting || (has_scrollbar && needed <= ImGui::GetWindowHeight());
        });
    if (!has_log) {
        return;
    }
    ImGui::Separator();
    ui::scroller("log", 0, [&] {
        const std::vector<LogEntry>& log = context_.seat.feed().log;
        if (const std::size_t latest = log.empty() ? 0 : log.front().step;
            std::exchange(latest_step_logged_, latest) != latest) {
            context_.requests.is_waiting = context_.requests.is_waiting || needed < tool_height_;
            tool_height_ = needed;
        }
        if (const auto step = log_panel_.show(log, context_.view().viewer() == Viewer::umpire)) {
            take_up(*replay_tool_);
            context_.seat.replay->step = *step;
        }
        is_panel_cut_short_ = is_panel_cut_short_ || log_panel_.has_just_scrolled();
    });
}

void TablePage::show_map(const Box& box, const Box& full) {
    const Edge banner = controls_hidden_ ? Edge::bottom : Edge::off;
    const auto* second_map = dynamic_cast<const SecondMap*>(tool_);
    const bool is_halved = second_map && second_map->compares(context_.view());
    const double scale = ui::frame().scale;
    map_.take_input(context_, *tool_,
                    {beside_banner(box, banner, scale), beside_banner(full, banner, scale), is_halved});
    if (!ui::frame().drawing) {
        return;
    }
    const std::optional<Bulletin> bulletin = controls_hidden_ || tool_->shows_bulletin(context_.view())
                                                 ? bulletin_up(context_, context_.view())
                                                 : std::nullopt;
    if (const std::optional<Placard> placard = placard_of(context_.game, context_.view());
        placard && !bulletin) {
        ui::fill_pane(colours::backdrop);
        draw_placard(box, *placard);
        return;
    }
    scene_ = live_scene(context_, context_.seat.feed(), tool_, true, std::move(scene_.now));
    add_frame(scene_.now, projector_, context_.view(), false);
    map_.draw(surface_, context_.view().table().map, scene_);
    if (is_halved) {
        map_.draw_beside(surface_, second_map->comparison(context_.view()));
    }
    if (bulletin) {
        draw_bulletin(box, *bulletin);
    } else if (controls_hidden_) {
        draw_banner(box, banner_of(banner, context_.game, context_.view(), context_.seat.feed().log));
        if (context_.seat.notice) {
            draw_notice({box.min, {box.max.x, box.min.y + ui::px(28)}}, *context_.seat.notice);
        }
    }
}

} // namespace sandtable
