#include "app/games/skirmish/aim.hpp"
#include "app/games/skirmish/footwork.hpp"
#include "app/games/skirmish/lobbing.hpp"
#include "app/games/skirmish/march_orders.hpp"
#include "app/games/skirmish/phase_panel.hpp"
#include "app/games/skirmish/picking.hpp"
#include "app/games/skirmish/real_figures.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/secrecy.hpp"

namespace sandtable::skirmish {
namespace {

/// The selected man, if he is of the acting side and it is played here.
const Man* man_under_orders(const ToolContext& context, const View& view) {
    const Man* man = man_in(view, selected_man(context));
    return man && man->side == state_in(context.seat).battle.acting &&
                   is_played_here(context.view(), man->side)
               ? man
               : nullptr;
}

/// While he aims, the odds need the room.
void show_particulars(const ScreenSeat& seat, const Man& man, bool briefly = false) {
    const std::string condition = condition_of(man);
    ui::text(man.label(), colours::pale(man.side),
             briefly ? ui::frame().fonts.strong : ui::frame().fonts.title);
    if (briefly) {
        return;
    }
    ui::text(fmt::format("{} CE, {}{}, {} left", man.ce, man.is_down() ? "" : name_of(man.pose),
                         condition.empty() || man.is_down() ? condition : ", " + condition,
                         counted(actions_left(man), "action")));
    ui::tooltip("Combat Efficiency (CE) is his health: 100 unhurt, 0 dead. Each action costs his side one "
                "Action Factor (AF).");
    std::string kit = capitalised(std::string(name_of(man.weapon)));
    if (knows_secrets_of(man.side, seat.view().viewer())) {
        kit += fmt::format(": {} loaded, {} spare; {}", man.rounds_loaded(), man.spare,
                           counted(man.grenades, "grenade"));
    }
    ui::note(kit);
}

class FightingTool final : public StageTool {
public:
    std::string hint(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        const Man* man = man_under_orders(context, context.view());
        if (std::optional<std::string> words = figures_.hint(context)) {
            return std::move(*words);
        }
        if (!group_under_orders(context).empty()) {
            return "Click where they are to go. Shift and a click adds a man, or drops him.";
        }
        if (!is_played_here(context.view(), state.battle.acting)) {
            return state.computer[state.battle.acting] ? "The computer is playing. Space skips the pauses."
                                                       : "Hand over to go on.";
        }
        if (!man) {
            return "Click one of your men, or drag a box round several. Press A for advice, or End to end "
                   "the "
                   "phase.";
        }
        if (throwing_) {
            return lobbing_.hint(context.view());
        }
        if (aim_.is_taken()) {
            return "Click him again or press Enter to fire, or type real dice first. + and − change the "
                   "rounds.";
        }
        const auto mobile = mobile_man(state, man->id);
        return mobile ? "Click the ground, or drag him, to move. Click an enemy, or press F, to take aim. "
                        "Tab picks the next man."
                      : capitalised(mobile.error().reason) + ".";
    }

    void enter(ToolContext& /*context*/) override { forget_orders(); }

    void press(ToolContext& context, const Pointer& pointer) override {
        pressed_ = {};
        if (figures_.press(context, pointer)) {
            return;
        }
        const Man* man = man_under_orders(context, context.view());
        const Man* pointed = man_at(context.view(), throwing_ ? Pointer{pointer.at} : pointer);
        pressed_at_ = pointer.at;
        if (man && throwing_ && (!pointed || pointed->side != man->side)) {
            lobbing_.press(pointer);
        } else if (man && pointed && aim_.is_on(*pointed)) {
            aim_.shoot(context.seat, *man, *pointed);
        } else if (man && pointed && are_enemies(pointed->side, man->side)) {
            aim_.take(*pointed);
        } else if (pointed) {
            pick(context, *pointed, pointer.shift);
            forget_orders();
            pressed_ = pointer.shift ? Press::nothing : Press::man;
        } else if (!man || !aim_.cancel()) {
            pressed_ = Press::ground;
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override {
        figures_.drag(pointer);
        lobbing_.drag(pointer);
        if (pressed_ == Press::ground && distance(pressed_at_, pointer.at) > pointer.reach * 3) {
            pressed_ = Press::box;
        }
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        figures_.release(context);
        lobbing_.release();
        const Press press = std::exchange(pressed_, Press::nothing);
        const Man* man = man_under_orders(context, context.view());
        const std::vector<const Man*> group = group_under_orders(context);
        if (press == Press::box) {
            pick_within(context, box_between(pressed_at_, pointer.at));
        } else if (press == Press::ground && !group.empty()) {
            send_group(context, group, pointer.at);
        } else if (press == Press::ground && !man) {
            context.selection.ids.clear();
        } else if (press != Press::nothing && man && !is_on(*man, pointer)) {
            const Man* target = aim_.target(context.view(), *man, pointer);
            target ? aim_.take(*target) : move_toward(context.seat, *man, pointer.at);
        }
    }

    Value pending(const ToolContext& /*context*/) const override { return figures_.pending(); }

    bool cancel(ToolContext& context) override {
        return std::exchange(pressed_, Press::nothing) != Press::nothing || figures_.cancel() ||
               halt(context.seat) || aim_.cancel() || lobbing_.cancel() || std::exchange(throwing_, false) ||
               phase_.cancel() || !std::exchange(context.selection.ids, {}).empty();
    }

    void panel(ToolContext& context) override {
        follow_play(context);
        const Man* selected = man_in(context.view(), selected_man(context));
        const bool is_copying = figures_.show(context);
        if (is_copying) {
            figures_.show_choices(context);
        } else if (const std::vector<const Man*> group = group_under_orders(context); !group.empty()) {
            show_group(context, group);
        } else if (const Man* man = man_under_orders(context, context.view())) {
            show_particulars(context.seat, *man, throwing_ || aim_.target(context.view(), *man, hover));
            show_orders(context, *man);
        } else if (selected) {
            show_particulars(context.seat, *selected);
        } else {
            phase_.show(context);
            figures_.show_choices(context);
        }
        // Left over, these keys would change to the Fire and Grenade tools in the middle of a fight.
        if (ui::pressed({SDLK_f}) || ui::pressed({SDLK_g})) {
            context.seat.report(
                refuse("{}", throwing_ ? "he is aiming a grenade" : "first pick a man who can act"));
        }
        if (!aim_.is_taken() && !throwing_ && !is_copying) {
            show_battle_hint(context, selected);
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        phase_.draw(context, stage);
        routes_.draw(context, stage);
        RealFigures::draw(context, stage);
        if (stage.for_host) {
            draw_group(context, stage);
        }
        if (const Man* pointed = stage.for_host ? man_at(stage.view, hover) : nullptr) {
            add_halo(stage.scene.marks, *pointed, {colours::white.faded(0.6)});
        }
        if (const Man* selected = man_in(stage.view, selected_man(context))) {
            add_halo(stage.scene.marks, *selected, marking(colours::white));
        }
        const Man* man = man_under_orders(context, stage.view);
        // In fog, where he is about to go is a secret.
        if (!man || (!stage.for_host && stage.view.table_options().fog)) {
            return;
        }
        if (throwing_) {
            lobbing_.draw(context, stage, man, hover);
            return;
        }
        const Man* target = aim_.target(stage.view, *man, hover);
        // The room watches an aim or a drag, but not the weighing of other shots and moves.
        if (stage.for_host) {
            draw_chances(stage, *man, target);
        }
        if (target) {
            aim_.draw(context, stage, *man, *target);
        } else if (stage.for_host || pressed_ != Press::nothing) {
            draw_move(stage, *man);
        }
    }

private:
    enum class Press { nothing, man, ground, box };

    /// A slip of the hand in clicking a man must not cost him an action.
    static bool is_on(const Man& man, const Pointer& pointer) {
        return distance(man.at, pointer.at) < reach_of(man) + std::min(pointer.reach, inches(0.25));
    }

    void forget_orders() {
        aim_.forget();
        lobbing_.forget();
        throwing_ = false;
    }

    /// Orders are for one man in one phase, and he is let go when he has had his actions.
    void follow_play(ToolContext& context) {
        const State& state = state_in(context.seat);
        const std::pair phase(state.battle.phase_number(), state.battle.acting);
        const Man* man = man_under_orders(context, context.view());
        const bool has_moved_on =
            std::exchange(revision_, context.seat.revision()) != context.seat.revision();
        if (std::exchange(phase_shown_, phase) != phase ||
            (has_moved_on && man && !acting_man(state, man->id))) {
            context.selection.ids.clear();
        }
        if (!context.seat.is_public && is_played_here(context.view(), state.battle.acting) &&
            ui::pressed({SDLK_TAB})) {
            const Man* next = next_to_act(state, man);
            context.selection.ids = next ? std::vector{next->id} : std::vector<PieceId>();
        }
        if (is_played_here(context.view(), state.battle.acting) &&
            ui::pressed({.key = SDLK_a, .ctrl = true})) {
            pick_within(context, reach_of(context.view().map()));
        }
        if (const std::optional<PieceId> id = selected_man(context); std::exchange(ordered_, id) != id) {
            forget_orders();
        }
    }

    void show_orders(ToolContext& context, const Man& man) {
        const State& state = state_in(context.seat);
        if (throwing_) {
            // He is let go, or the pointer, still on his victim, would take aim and hide the result.
            lobbing_.show(context, &man, hover, [this, &context] {
                forget_orders();
                context.selection.ids.clear();
            });
            throwing_ = throwing_ && !ui::button("Do not throw yet", {.flat = true});
            return;
        }
        const Man* target = aim_.target(context.view(), man, hover);
        if (ui::pressed({SDLK_f})) {
            target = next_target(state, man, aim_.is_taken() ? target : nullptr);
            target ? aim_.take(*target) : context.seat.report(refuse("{} has no shot", man.label()));
        }
        // The keys of the other orders work while he aims, though their buttons make way for the odds.
        const std::array order_keys{SDLK_l, SDLK_g, SDLK_u, SDLK_z, SDLK_a};
        if (const auto key = ui::frame().key;
            key && !key->ctrl && std::ranges::count(order_keys, key->key) > 0) {
            aim_.forget();
        } else if (target) {
            aim_.show_rounds(man);
            aim_.show(context, man, *target);
            return;
        }
        show_poses(context.seat, man);
        command_button<State>(context.seat, "Load", Load{man.id}, ui::share_of_row(3), SDLK_l);
        ImGui::SameLine();
        show_grenade_step(context.seat, man);
        aim_.show_rounds(man);
        if (man.destination) {
            command_button<State>(context.seat, "Stay where you are", SendTo{man.side, {man.id}});
            show_march_button(context);
        }
        phase_.show_advice(context);
    }

    void show_grenade_step(ScreenSeat& seat, const Man& man) {
        if (man.hand == Hand::empty) {
            command_button<State>(seat, "Take out a grenade", TakeOut{man.id}, ui::full_width, SDLK_g);
        } else if (man.hand == Hand::grenade) {
            command_button<State>(seat, "Pull the pin", PullPin{man.id}, ui::full_width, SDLK_g);
        } else {
            const Result<> allowed = throwing_man(state_in(seat), man.id).map([](const Man*) {});
            throwing_ = order_button(seat, {"Throw the grenade", allowed, SDLK_g, true}, ui::full_width);
        }
    }

    void draw_group(const ToolContext& context, const Staging& stage) const {
        const std::vector<const Man*> group = group_under_orders(context);
        for (const Man* man : group) {
            add_halo(stage.scene.marks, *man, marking(colours::white));
        }
        if (pressed_ == Press::box && hover) {
            stage.scene.marks.emplace_back(Wash{region_of(box_between(pressed_at_, hover->at)),
                                                colours::white.faded(0.1), dashes(colours::white, 1)});
        } else if (!group.empty() && hover && !man_at(stage.view, hover)) {
            add_group_places(stage, group, hover->at);
        }
    }

    /// Over every other man whom he could fire at.
    void draw_chances(const Staging& stage, const Man& man, const Man* target) const {
        const auto& state = stage.view.as<State>();
        for (const Man& enemy : state.men) {
            Fire order = aim_.order(man, enemy);
            order.sight.reset();
            const auto shot =
                are_enemies(enemy.side, man.side) && &enemy != target ? check(state, order) : refuse("");
            if (!shot) {
                continue;
            }
            const Colour colour = colour_of(shot->sighting.sight);
            add_halo(stage.scene.marks, enemy, dashes(colour, 1.5));
            if (!stage.view.is_by_eye()) {
                stage.scene.labels.push_back(
                    {Label::Kind::tag, enemy.at,
                     fmt::format("{}%{}", shot->sum.chance,
                                 shot->sighting.sight == Sight::clear ? "" : ", cover"),
                     colour, reach_of(enemy) * 1.7});
            }
        }
    }

    void draw_move(const Staging& stage, const Man& man) const {
        const auto& state = stage.view.as<State>();
        if (!mobile_man(state, man.id)) {
            return;
        }
        add_reach(stage.scene, state, man);
        if (hover && pressed_ != Press::box && !is_on(man, *hover) &&
            (pressed_ != Press::nothing || !man_at(stage.view, hover))) {
            if (const std::vector<Route> way = way_to(state, man, hover->at); !way.empty()) {
                add_way(stage, man, way);
            }
        }
    }

    Aim aim_;
    Lobbing lobbing_;
    PhasePanel phase_;
    MarchRoutes routes_;
    RealFigures figures_;
    Point pressed_at_{};
    bool throwing_ = false;
    Press pressed_ = Press::nothing;
    std::optional<PieceId> ordered_;
    std::optional<std::pair<int, Side>> phase_shown_;
    std::size_t revision_ = 0;
};

} // namespace

std::unique_ptr<StageTool> make_fighting_tool() {
    return std::make_unique<FightingTool>();
}

} // namespace sandtable::skirmish
