#include "app/games/skirmish/autoplay.hpp"
#include "app/games/skirmish/patrol_strip.hpp"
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

/// The person who is waited for, if he cannot play in the present view.
std::optional<Side> next_at_the_screen(const View& view) {
    const auto& state = view.as<State>();
    const auto is_awaited = [&](Side side) { return !state.computer[side] && awaits(state, side); };
    for (const Side side : both_sides) {
        if (is_awaited(side) && is_played_here(view, side)) {
            return std::nullopt;
        }
    }
    const auto* side = std::ranges::find_if(both_sides, is_awaited);
    return side == both_sides.end() ? std::nullopt : std::optional(*side);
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

    void show(Desk& desk) override {
        choose_view(desk);
        const Autoplay::Doing doing = autoplay_.run(desk);
        const Box whole = ui::pane_box({6, 2}, {10, 5});
        const double half = std::floor((whole.size().x / ui::frame().scale - middle_width) / 2) - 10;
        show_patrol(desk, Side::red, ui::slice(whole, 0, half));
        show_patrol(desk, Side::blue, ui::slice(whole, -half, 0));
        show_middle(desk, doing, ui::slice(whole, half + 10, -half - 10));
    }

private:
    /// Only when the players or the secrecy change, so that the host can still look as he likes.
    void choose_view(Desk& desk) {
        const State& state = state_in(desk);
        const std::tuple seating(state.computer.red.has_value(), state.computer.blue.has_value(),
                                 state.options.fog, state.options.by_eye);
        const bool is_first = !seating_;
        if (std::exchange(seating_, seating) != seating && !desk.is_public && !desk.replay &&
            (!is_first || desk.view().viewer() == Viewer::umpire)) {
            desk.look_as(fair_view(state));
        }
    }

    void show_middle(Desk& desk, Autoplay::Doing doing, const Box& box) {
        const State& state = state_in(desk);
        const Headline headline = headline_of(state);

        ui::draw_text(ui::band(box, 2, 20), headline.above, colours::quiet, ui::frame().fonts.small, 0.5);
        const Box plate = ui::band(box, 24, 50);
        const bool has_side = headline.side != Side::neutral;
        ui::draw_plate(plate, has_side ? colours::of(headline.side).faded(0.85) : colours::raised);
        ui::draw_text(plate, headline.words, colours::white, ui::frame().fonts.strong, 0.5);
        ui::frame().landmarks.push_back({headline.words, plate});

        ImGui::SetCursorScreenPos(to_imgui(ui::band(box, 54, 81).min));
        show_button(desk, doing, static_cast<float>(box.size().x));
    }

    void show_button(Desk& desk, Autoplay::Doing doing, float width) {
        const State& state = state_in(desk);
        if (desk.replay) {
            return;
        }
        if (doing == Autoplay::Doing::paused) {
            const float half = (width - ImGui::GetStyle().ItemSpacing.x) / 2;
            if (ui::button(
                    "Back",
                    {.width = half, .icon = icons::undo, .tip = "Undo as far as your own last action"})) {
                autoplay_.rewind();
                desk.is_waiting = true;
            }
            ImGui::SameLine();
            if (ui::button("Go on", {.width = half,
                                     .icon = icons::play,
                                     .lit = true,
                                     .tip = "The computer waits after an undo. Key: Space"}) ||
                ui::pressed({SDLK_SPACE})) {
                autoplay_.resume(desk);
                desk.is_waiting = true;
            }
        } else if (doing != Autoplay::Doing::nothing) {
            if (state.battle.is_on() && (ui::button("Skip", {.width = width,
                                                             .icon = icons::forward,
                                                             .tip = "Play on with no pauses. Key: Space"}) ||
                                         ui::pressed({SDLK_SPACE}))) {
                autoplay_.skip();
            }
        } else if (const std::optional<Side> next = next_at_the_screen(desk.view());
                   next && !desk.is_public) {
            if (ui::button(fmt::format("Hand over to {}", title_of(*next)),
                           {.width = width,
                            .lit = true,
                            .tip = "Shows what that side sees: the other should look away"})) {
                desk.selection.clear();
                desk.look_as(viewer_of(*next));
            }
        } else if (state.battle.is_on()) {
            command_button<State>(desk, "End the phase", EndPhase(), width, SDLK_END);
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
