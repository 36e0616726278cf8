#include "app/games/brigade/bell.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/tray.hpp"
#include "app/host/game_clock.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/brigade/messaging.hpp"

namespace sandtable::brigade {
namespace {

constexpr std::array speeds{1, 2, 5, 15, 60, 300};

class ClockBoard final : public TurnBar {
public:
    double height(const View& /*view*/) const override { return 50; }

    void show(ToolContext& context) override {
        const auto& state = context.view().as<State>();
        if (!context.seat.replay && context.seat.is_hosted()) {
            keep_solo_player_honest(context.seat, state);
        }
        show_time(ui::pane_box(), state);
        ImGui::SetCursorPos({ui::px(150), (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
        ImGui::BeginDisabled(context.seat.replay.has_value());
        show_controls(context);
        ImGui::EndDisabled();
        show_latest(context, state);
        tick(context);
    }

private:
    /// Once only, so that he can look at the truth when he has done.
    void keep_solo_player_honest(ScreenSeat& seat, const State& state) {
        if (std::exchange(was_solo_, state.options.solo) != state.options.solo && state.options.solo &&
            is_umpire(seat.view())) {
            seat.look_as(Viewer::red);
        }
    }

    void show_time(const Box& bar, const State& state) const {
        const Time time = state.now + std::chrono::duration_cast<Minutes>(clock_.into_slice());
        const ui::Fonts& fonts = ui::frame().fonts;
        const Box face = ui::slice(bar, 14, 84);
        ui::draw_text(face, clock_face(time), clock_.is_running() ? colours::brass : colours::text,
                      fonts.title);
        const std::string day =
            fmt::format("{}day {}", state.options.is_night(state.now) ? fmt::format("{} ", icons::moon) : "",
                        state.now.day());
        ui::draw_text(ui::slice(bar, 82, 148), state.begun ? day : "planning", colours::quiet, fonts.small);
        if (clock_.into_slice() > Seconds()) {
            ui::draw_meter(
                {{face.min.x, bar.max.y - ui::px(9)}, {face.max.x + ui::px(50), bar.max.y - ui::px(6)}},
                clock_.into_slice() / slice_length, colours::brass);
        }
    }

    void show_controls(ToolContext& context) {
        const bool takes_keys = !context.seat.replay;
        if (ui::button(clock_.is_running() ? "Pause" : "Run",
                       {.width = ui::px(84),
                        .icon = clock_.is_running() ? icons::pause : icons::play,
                        .lit = clock_.is_running(),
                        .tip = "Key: Space"}) ||
            (takes_keys && ui::pressed({SDLK_SPACE}))) {
            clock_.is_running() ? clock_.pause() : clock_.run();
        }
        ImGui::SameLine();
        speed_ = ui::dropdown("Speed", names("Real time", "× 2", "× 5", "× 15", "× 60", "× 300"), speed_,
                              ui::px(108))
                     .value_or(speed_);
        ImGui::SameLine();
        if (ui::button("5 min", {.icon = icons::step, .tip = "Plays one slice of time, 5 minutes. Key: N"}) ||
            (takes_keys && ui::pressed({SDLK_n}))) {
            advance(context.seat, {});
        }
        ImGui::SameLine();
        const Until until = next_stop(context.view().viewer());
        if (ui::button(is_umpire(context.view()) ? "Next event" : "Next message",
                       {.icon = icons::last,
                        .enabled = until != Until::time,
                        .tip = "Runs until there is something for you, or for 2 hours: Shift+N"}) ||
            (takes_keys && until != Until::time && ui::pressed({.key = SDLK_n, .shift = true}))) {
            advance(context.seat, {2 * an_hour, until});
        }
        if (is_umpire(context.view())) {
            ImGui::SameLine();
            show_room_choice(context.seat);
            show_new_slips(context);
        }
    }

    static void show_new_slips(ToolContext& context) {
        const auto count = static_cast<int>(to_hand_over(context.view().as<State>()).size());
        ImGui::SameLine();
        if (ui::button(count > 0 ? counted(count, "slip") : "No slips",
                       {.width = ui::px(104),
                        .icon = icons::print,
                        .lit = count > 0,
                        .enabled = count > 0,
                        .tip = "Prints the new ones, and marks them handed over: P"}) ||
            (count > 0 && !context.seat.replay && ui::pressed({SDLK_p}))) {
            print_new_slips(context);
        }
    }

    static void show_room_choice(ScreenSeat& seat) {
        const Screen shown = seat.view().as<State>().screen;
        constexpr std::array offered{Screen::clock, Screen::map, Screen::truth, Screen::slip};
        const auto choices = names("Room: the clock", "Room: clean map", "Room: the truth", "Room: a slip");
        const auto clicked =
            ui::dropdown("The room sees", std::span(choices).first(shown == Screen::slip ? 4 : 3),
                         std::ranges::find(offered, shown) - offered.begin(), ui::px(158));
        ui::tooltip("What the public screen shows to everyone in the room");
        if (clicked && offered[*clicked] != shown) {
            seat.submit(command_of(ShowToRoom{offered[*clicked]}));
        }
    }

    void show_latest(ToolContext& context, const State& state) {
        const std::vector<const Message*> read = read_by_players(state);
        const auto [reader, count] =
            std::exchange(heard_, {{context.view().viewer(), context.view().hq()}, read.size()});
        if (reader == heard_.first && read.size() > count && !context.seat.replay && !was_replaying_) {
            ring(context);
        }
        was_replaying_ = context.seat.replay.has_value();
        if (read.empty()) {
            return;
        }
        std::vector<std::string> readers;
        for (const Message* message : read) {
            if (message->ended == state.now && std::ranges::count(readers, message->slip.to) == 0) {
                readers.push_back(message->slip.to);
            }
        }
        const bool is_fresh = !readers.empty();
        const Slip& slip = read.back()->slip;
        ImGui::SameLine(0, ui::px(14));
        if (ImGui::InvisibleButton("latest", {std::max(1.0F, ImGui::GetContentRegionAvail().x - ui::px(10)),
                                              ImGui::GetFrameHeight()})) {
            context.requests.wanted_tool = signals_tool;
        }
        ui::mark("Latest message");
        ui::tooltip(slip.text);
        ui::draw_plate(ui::last_box(), is_fresh ? paper : colours::raised);
        ui::draw_text(ui::slice(ui::last_box(), 8, -6),
                      readers.size() > 1
                          ? fmt::format("{}  For {}", icons::bell, joined(readers))
                          : fmt::format("{}  For {}, from {}: {}", is_fresh ? icons::bell : icons::envelope,
                                        slip.to, slip.from, slip.text.substr(0, slip.text.find('\n'))),
                      is_fresh ? colours::ink : colours::quiet, ui::frame().fonts.body);
    }

    void ring(ToolContext& context) {
        if (context.settings.sounds) {
            bell_.ring();
        }
        // In real time the war does not wait. Any faster, and he would have no time to read.
        if (speeds[speed_] > 5) {
            clock_.pause();
        }
    }

    void advance(ScreenSeat& seat, const Advance& order) {
        clock_.begin_slice();
        seat.submit(command_of(order));
    }

    void tick(ToolContext& context) {
        // A refusal, such as a full disk, would otherwise be met again at every slice.
        if (context.seat.replay || context.seat.appeal() || context.seat.curtain() ||
            (context.seat.notice && context.seat.notice->is_problem)) {
            clock_.pause();
        }
        if (const bool is_over = context.view().as<State>().result.has_value();
            std::exchange(was_over_, is_over) != is_over) {
            clock_.pause();
        }
        context.requests.is_ticking = context.requests.is_ticking || clock_.is_running();
        if (clock_.tick(speeds[speed_])) {
            context.seat.submit(command_of(Advance()));
        }
    }

    GameClock clock_{slice_length};
    std::size_t speed_ = 0;
    bool was_solo_ = false;
    bool was_replaying_ = false;
    /// Whose messages were last counted, and how many there were.
    std::pair<std::pair<std::optional<Viewer>, std::optional<PieceId>>, std::size_t> heard_;
    bool was_over_ = false;
    Bell bell_;
};

} // namespace

std::unique_ptr<TurnBar> make_clock_board() {
    return std::make_unique<ClockBoard>();
}

} // namespace sandtable::brigade
