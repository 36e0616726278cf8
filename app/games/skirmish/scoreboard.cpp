#include "app/games/skirmish/patrol_strip.hpp"
#include "app/games/skirmish/screen.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/skirmish/action_factors.hpp"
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
        const std::string limit =
            battle.mission.exists() ? fmt::format(" of {}", state.options.mission_turns) : "";
        return {fmt::format("Turn {}{}, phase {}", battle.turn, limit, battle.phase),
                fmt::format("{}'s phase", title_of(battle.acting)), battle.acting};
    }
    return {number.empty() ? state.table.map->name : number,
            battle.stage == Stage::muster ? "Muster" : "Deployment"};
}

/// The whole table until the patrols meet, and then the men who are known.
std::optional<Focus> focus_of(const View& view) {
    constexpr double room_to_move = 4.5;
    const auto& state = view.as<State>();
    std::vector<Point> points;
    BySide<bool> is_in_view;
    for (const Man& man : state.men) {
        if (!man.is_dead() && man.side != Side::neutral) {
            points.push_back(man.at);
            is_in_view[man.side] = true;
        }
    }
    for (const LastSeen& last : state.battle.last_seen) {
        if (last.ce > 0 && last.turn + 1 >= state.battle.turn) {
            points.push_back(last.at);
            is_in_view[last.side] = true;
        }
    }
    if (!state.battle.is_on() || !is_in_view.red || !is_in_view.blue) {
        return Focus{{{0, 0}, view.map().size}};
    }
    return Focus{bounds_of(points).grown(room_to_move),
                 2 * state.battle.phase_number() + static_cast<int>(state.battle.acting)};
}

class Scoreboard final : public TurnBar {
public:
    double height(const View& view) const override {
        return view.as<State>().battle.stage == Stage::free_play ? 0 : board_height;
    }

    void show(ToolContext& context) override {
        choose_view(context.seat);
        context.seat.play_by_itself(state_in(context.seat).battle.is_on());
        const Autoplay::Doing doing = context.seat.automatic_turn().doing;
        context.requests.is_waiting = context.requests.is_waiting || doing == Autoplay::Doing::playing ||
                                      context.seat.autoplay.is_rewinding();
        // The side panel comes before this in a frame, and has yet to show the change.
        context.requests.is_waiting = std::exchange(doing_, doing) != doing || context.requests.is_waiting;
        // A projector's picture must keep to the real table.
        context.requests.focus = context.seat.is_public ? std::nullopt : focus_of(context.view());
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
                context.seat.autoplay.rewind();
                context.requests.is_waiting = true;
            }
            ImGui::SameLine();
            if (ui::button("Go on", {.width = half,
                                     .icon = icons::play,
                                     .lit = true,
                                     .tip = "The computer waits after an undo. Key: Space"}) ||
                ui::pressed({SDLK_SPACE})) {
                context.seat.autoplay.resume();
                context.requests.is_waiting = true;
            }
        } else if (doing == Autoplay::Doing::showing) {
            if (order_button(context.seat, {.label = "Next", .key = SDLK_SPACE, .lit = true}, width)) {
                context.seat.autoplay.resume();
                context.requests.is_waiting = true;
            }
        } else if (doing == Autoplay::Doing::playing) {
            if (state.battle.is_on() && (ui::button("Skip", {.width = width,
                                                             .icon = icons::forward,
                                                             .tip = "Play on with no pauses. Key: Space"}) ||
                                         ui::pressed({SDLK_SPACE}))) {
                context.seat.autoplay.skip();
            }
        } else if (doing == Autoplay::Doing::nothing) {
            show_end_of_phase(context.seat, width);
        }
    }

    /// It asks twice before it throws away more than one AF.
    void show_end_of_phase(ScreenSeat& seat, float width) {
        const State& state = state_in(seat);
        const Action* action = seat.awaited(EndPhase::name);
        const int unused =
            can_still_act(state) && !state.options.af_carry_over ? af_left(state, state.battle.acting) : 0;
        const bool has_asked = asked_at_ == seat.revision();
        const std::string label = has_asked ? fmt::format("End, and lose {} AF", unused) : "End the phase";
        if (!action || !order_button(seat, {.label = label, .key = SDLK_END, .lit = has_asked}, width)) {
            return;
        }
        if (has_asked || unused < 2) {
            seat.submit(action->command);
        } else {
            asked_at_ = seat.revision();
            seat.notice = {fmt::format(
                "{} AF are unspent, and would be lost. Press End again to end the phase", unused)};
        }
    }

    Autoplay::Doing doing_ = Autoplay::Doing::nothing;
    std::optional<std::size_t> asked_at_;
    std::optional<std::tuple<bool, bool, bool, bool>> seating_;
};

} // namespace

std::unique_ptr<TurnBar> make_scoreboard() {
    return std::make_unique<Scoreboard>();
}

} // namespace sandtable::skirmish
