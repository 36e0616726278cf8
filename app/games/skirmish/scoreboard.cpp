#include "app/games/skirmish/patrol_strip.hpp"
#include "app/games/skirmish/screen.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

constexpr double board_height = 88;
constexpr double middle_width = 168;

/// The view that the game is meant to be played in.
Viewer fair_view(const State& state) {
    const BySide<std::optional<Level>>& computer = state.computer;
    if (computer.red.has_value() != computer.blue.has_value()) {
        return computer.red ? Viewer::blue : Viewer::red;
    }
    if (computer.red) {
        return Viewer::umpire;
    }
    if (state.options.fog) {
        return viewer_of(state.battle.is_on() ? state.battle.acting : Side::red);
    }
    return state.options.by_eye ? Viewer::everyone : Viewer::umpire;
}

struct Headline {
    std::string above;
    std::string words;
    Side side = Side::neutral;
};

Headline headline_of(const State& state) {
    const Battle& battle = state.battle;
    const Campaign& campaign = state.campaign;
    const std::string number = campaign.exists() ? fmt::format("Battle {}", campaign.battles.size() + 1) : "";
    if (campaign.winner) {
        return {"The campaign is over", fmt::format("{} has won", title_of(*campaign.winner)),
                *campaign.winner};
    }
    if (battle.verdict) {
        return {"The battle is over", fmt::format("{} holds the field", title_of(battle.verdict->winner)),
                battle.verdict->winner};
    }
    if (battle.is_on()) {
        return {fmt::format("Turn {}, phase {} of 2", battle.turn, battle.phase),
                fmt::format("{}'s phase", title_of(battle.acting)), battle.acting};
    }
    return {number.empty() ? state.table.map->name : number,
            battle.stage == Stage::muster ? "Muster" : "Deployment"};
}

class Scoreboard final : public TurnBar {
public:
    double height(const View& view) const override {
        return view.as<State>().battle.stage == Stage::free_play ? 0 : board_height;
    }

    void show(ToolContext& context) override {
        choose_view(context.seat);
        const Autoplay::Doing doing =
            context.seat.play_by_itself(autoplay_, state_in(context.seat).battle.is_on());
        context.requests.is_waiting =
            context.requests.is_waiting || doing == Autoplay::Doing::playing || autoplay_.is_rewinding();
        const Box whole = ui::pane_box({6, 2}, {10, 5});
        const double half = std::floor((whole.size().x / ui::frame().scale - middle_width) / 2) - 10;
        show_patrol(context, Side::red, ui::slice(whole, 0, half));
        show_patrol(context, Side::blue, ui::slice(whole, -half, 0));
        show_middle(context, doing, ui::slice(whole, half + 10, -half - 10));
    }

private:
    /// Only when the players or the secrecy change, so that the host can still look as he likes.
    void choose_view(ScreenSeat& seat) {
        const State& state = state_in(seat);
        const std::tuple seating(state.computer.red.has_value(), state.computer.blue.has_value(),
                                 state.options.fog, state.options.by_eye);
        const bool is_first = !seating_;
        if (std::exchange(seating_, seating) != seating && seat.is_hosted() && !seat.is_public &&
            !seat.replay && (!is_first || seat.view().viewer() == Viewer::umpire)) {
            seat.look_as(fair_view(state));
        }
    }

    void show_middle(ToolContext& context, Autoplay::Doing doing, const Box& box) {
        const State& state = state_in(context.seat);
        const Headline headline = headline_of(state);

        ui::draw_text(ui::band(box, 2, 20), headline.above, colours::quiet, ui::frame().fonts.small, 0.5);
        const Box plate = ui::band(box, 24, 50);
        const bool has_side = headline.side != Side::neutral;
        ui::draw_plate(plate, has_side ? colours::of(headline.side).faded(0.85) : colours::raised);
        ui::draw_text(plate, headline.words, colours::white, ui::frame().fonts.strong, 0.5);
        ui::frame().landmarks.push_back({headline.words, plate});

        ImGui::SetCursorScreenPos(to_imgui(ui::band(box, 54, 81).min));
        show_button(context, doing, static_cast<float>(box.size().x));
    }

    void show_button(ToolContext& context, Autoplay::Doing doing, float width) {
        const State& state = state_in(context.seat);
        if (context.seat.replay) {
            return;
        }
        if (doing == Autoplay::Doing::paused) {
            const float half = (width - ImGui::GetStyle().ItemSpacing.x) / 2;
            if (ui::button(
                    "Back",
                    {.width = half, .icon = icons::undo, .tip = "Undo as far as your own last action"})) {
                autoplay_.rewind();
                context.requests.is_waiting = true;
            }
            ImGui::SameLine();
            if (ui::button("Go on", {.width = half,
                                     .icon = icons::play,
                                     .lit = true,
                                     .tip = "The computer waits after an undo. Key: Space"}) ||
                ui::pressed({SDLK_SPACE})) {
                autoplay_.resume();
                context.requests.is_waiting = true;
            }
        } else if (doing != Autoplay::Doing::nothing) {
            if (state.battle.is_on() && (ui::button("Skip", {.width = width,
                                                             .icon = icons::forward,
                                                             .tip = "Play on with no pauses. Key: Space"}) ||
                                         ui::pressed({SDLK_SPACE}))) {
                autoplay_.skip();
            }
        } else {
            awaited_button(context.seat, EndPhase::name, SDLK_END, width);
        }
    }

    Autoplay autoplay_;
    std::optional<std::tuple<bool, bool, bool, bool>> seating_;
};

} // namespace

std::unique_ptr<TurnBar> make_scoreboard() {
    return std::make_unique<Scoreboard>();
}

} // namespace sandtable::skirmish
