#include "app/games/brigade/bell.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/brigade/messaging.hpp"

namespace sandtable::brigade {
namespace {

constexpr std::array speeds{1, 2, 5, 15, 60, 300};

/// In the order that they came. An HQ with no players in it needs nobody to read for it.
std::vector<const Message*> read_by_players(const State& state) {
    std::vector<const Message*> read;
    for (const Message& message : state.messages) {
        if (const Hq* hq = message.fate == Fate::delivered ? find_piece(state.hqs, message.to) : nullptr;
            hq && hq->played) {
            read.push_back(&message);
        }
    }
    std::ranges::stable_sort(read, {}, &Message::ended);
    return read;
}

Until next_stop(const View& view) {
    return row_for(std::array{Until::needed, Until::time, Until::red_message, Until::blue_message},
                   view.viewer());
}

class ClockBoard final : public TurnBar {
public:
    double height(const View& /*view*/) const override { return 50; }

    void show(Desk& desk) override {
        const auto& state = desk.view().as<State>();
        if (!desk.replay) {
            keep_solo_player_honest(desk, state);
        }
        show_time(ui::pane_box(), state);
        ImGui::SetCursorPos({ui::px(150), (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
        ImGui::BeginDisabled(desk.replay.has_value());
        show_controls(desk);
        ImGui::EndDisabled();
        show_latest(desk, state);
        tick(desk);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Once only, so that he can look at the truth when he has done.
    void keep_solo_player_honest(Desk& desk, const State& state) {
        if (std::exchange(was_solo_, state.options.solo) != state.options.solo && state.options.solo &&
            is_umpire(desk.view())) {
            desk.look_as(Viewer::red);
        }
    }

    void show_time(const Box& bar, const State& state) const {
        const Time time = state.now + std::chrono::duration_cast<Minutes>(into_slice_);
        const ui::Fonts& fonts = ui::frame().fonts;
        const Box face = ui::slice(bar, 14, 84);
        ui::draw_text(face, clock_face(time), ticked_ ? colours::brass : colours::text, fonts.title);
        const std::string day =
            fmt::format("{}day {}", state.options.is_night(state.now) ? fmt::format("{} ", icons::moon) : "",
                        state.now.day());
        ui::draw_text(ui::slice(bar, 82, 148), state.begun ? day : "planning", colours::quiet, fonts.small);
        if (into_slice_ > Seconds()) {
            ui::draw_meter(
                {{face.min.x, bar.max.y - ui::px(9)}, {face.max.x + ui::px(50), bar.max.y - ui::px(6)}},
                into_slice_ / slice_length, colours::brass);
        }
    }

    void show_controls(Desk& desk) {
        const bool takes_keys = !desk.replay;
        if (ui::button(ticked_ ? "Pause" : "Run", {.width = ui::px(84),
                                                   .icon = ticked_ ? icons::pause : icons::play,
                                                   .lit = ticked_.has_value(),
                                                   .tip = "Key: Space"}) ||
            (takes_keys && ui::pressed({SDLK_SPACE}))) {
            ticked_ = ticked_ ? std::nullopt : std::optional(Clock::now());
        }
        ImGui::SameLine();
        speed_ = ui::dropdown("Speed", names("Real time", "× 2", "× 5", "× 15", "× 60", "× 300"), speed_,
                              ui::px(108))
                     .value_or(speed_);
        ImGui::SameLine();
        if (ui::button("5 min", {.icon = icons::step, .tip = "One slice: N"}) ||
            (takes_keys && ui::pressed({SDLK_n}))) {
            advance(desk, {});
        }
        ImGui::SameLine();
        const Until until = next_stop(desk.view());
        if (ui::button(is_umpire(desk.view()) ? "Next event" : "Next message",
                       {.icon = icons::last,
                        .enabled = until != Until::time,
                        .tip = "Runs until there is something for you, or for 2 hours: Shift+N"}) ||
            (takes_keys && until != Until::time && ui::pressed({.key = SDLK_n, .shift = true}))) {
            advance(desk, {2 * an_hour, until});
        }
        if (is_umpire(desk.view())) {
            ImGui::SameLine();
            show_room_choice(desk);
        }
    }

    static void show_room_choice(Desk& desk) {
        const Screen shown = desk.view().as<State>().screen;
        constexpr std::array offered{Screen::clock, Screen::map, Screen::truth, Screen::slip};
        const auto choices = names("Room: the clock", "Room: clean map", "Room: the truth", "Room: a slip");
        const auto clicked =
            ui::dropdown("The room sees", std::span(choices).first(shown == Screen::slip ? 4 : 3),
                         std::ranges::find(offered, shown) - offered.begin(), ui::px(158));
        if (clicked && offered[*clicked] != shown) {
            desk.submit(command_of(ShowToRoom{offered[*clicked]}));
        }
    }

    void show_latest(Desk& desk, const State& state) {
        const std::vector<const Message*> read = read_by_players(state);
        const auto [viewer, count] = std::exchange(heard_, {desk.view().viewer(), read.size()});
        if (viewer == desk.view().viewer() && read.size() > count && !desk.replay && !was_replaying_) {
            ring(desk);
        }
        was_replaying_ = desk.replay.has_value();
        if (read.empty()) {
            return;
        }
        const auto fresh =
            std::ranges::count(read, state.now, [](const Message* message) { return *message->ended; });
        const Slip& slip = read.back()->slip;
        ImGui::SameLine(0, ui::px(14));
        if (ImGui::InvisibleButton("latest", {std::max(1.0F, ImGui::GetContentRegionAvail().x - ui::px(10)),
                                              ImGui::GetFrameHeight()})) {
            desk.wanted_tool = signals_tool;
        }
        ui::mark("Latest message");
        ui::tooltip(slip.text);
        ui::draw_plate(ui::last_box(), fresh > 0 ? paper : colours::raised);
        ui::draw_text(ui::slice(ui::last_box(), 8, -6),
                      fmt::format("{}  {}{}: {}", fresh > 0 ? icons::bell : icons::envelope,
                                  fresh > 1 ? fmt::format("{} new. ", fresh) : "", slip.from,
                                  slip.text.substr(0, slip.text.find('\n'))),
                      fresh > 0 ? colours::ink : colours::quiet, ui::frame().fonts.body);
    }

    void ring(Desk& desk) {
        if (desk.settings().sounds) {
            bell_.ring();
        }
        // In real time the war does not wait. Any faster, and he would have no time to read.
        if (speeds[speed_] > 5) {
            ticked_.reset();
        }
    }

    void advance(Desk& desk, const Advance& order) {
        into_slice_ = {};
        desk.submit(command_of(order));
    }

    void tick(Desk& desk) {
        // A refusal, such as a full disk, would otherwise be met again at every slice.
        if (desk.replay || (desk.notice && desk.notice->is_problem)) {
            ticked_.reset();
        }
        if (!ticked_) {
            return;
        }
        const Clock::time_point now = Clock::now();
        into_slice_ += (now - *std::exchange(ticked_, now)) * speeds[speed_];
        desk.is_ticking = true;
        if (into_slice_ >= slice_length) {
            // After a laptop's sleep the battle takes up where it was.
            const Seconds over = into_slice_ < 2 * slice_length ? into_slice_ - slice_length : Seconds();
            advance(desk, {});
            into_slice_ = over;
        }
    }

    /// None while it is paused.
    std::optional<Clock::time_point> ticked_;
    Seconds into_slice_{};
    std::size_t speed_ = 0;
    bool was_solo_ = false;
    bool was_replaying_ = false;
    std::pair<std::optional<Viewer>, std::size_t> heard_;
    Bell bell_;
};

} // namespace

std::unique_ptr<TurnBar> make_clock_board() {
    return std::make_unique<ClockBoard>();
}

} // namespace sandtable::brigade
