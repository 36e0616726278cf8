#include "app/games/battalion/card_panel.hpp"
#include "app/games/battalion/crossing_panel.hpp"
#include "app/games/battalion/deploying.hpp"
#include "app/games/battalion/ending_panel.hpp"
#include "app/games/battalion/plan_art.hpp"
#include "app/games/battalion/test_panel.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/hits.hpp"
#include "rules/battalion/movement.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::battalion {
namespace {

const Element* only_selected(const ToolContext& context) {
    return context.selection.ids.size() == 1
               ? find_piece(state_in(context.seat).elements, context.selection.ids.front())
               : nullptr;
}

void show_element(ScreenSeat& seat, const Element& element, int typed) {
    const ui::Compact compact;
    const ui::Scope scope(element.id.text);
    ui::heading(element.label());
    int hits = element.hits;
    ui::count_row("Hits", hits, 0, most_hits);
    if (const int change = std::clamp(hits + typed, 0, most_hits) - element.hits; change != 0) {
        seat.submit(command_of(MarkHits{element.id, change}));
    }
    const bool is_own = seat.is_hosted() || seat.side() != enemy_of(element.side);
    if (Cover cover = element.cover; is_own && ui::choice_row("Cover", cover)) {
        seat.submit(edit_command(element.id, Value().set("cover", encode(cover))));
    }
    if (element.hidden && ui::button("Show it to the enemy", {.width = ui::full_width})) {
        seat.submit(edit_command(element.id, Value().set("hidden", false)));
    }
}

/// Moves of elements as one order, which activates their companies. Anything else stays as it is.
Value as_advance(const State& state, const Value& command, bool anyway) {
    const Advance order{moves_in(command), anyway};
    const auto is_an_element = [&](const Move& move) {
        return find_piece(state.elements, move.id) != nullptr;
    };
    return !order.moves.empty() && std::ranges::all_of(order.moves, is_an_element) ? command_of(order)
                                                                                   : command;
}

class TurnTool final : public Tool {
public:
    Face face() const override { return {turn_tool, icons::flag, SDLK_j}; }
    bool is_home(const View& view) const override { return !view.as<State>().battalions.empty(); }

    std::string hint(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        if (state.result) {
            return "Replay, on the left, goes back over the battle.";
        }
        if (cards_.combat.is_aimed(state)) {
            return "Press Enter to roll, or type real dice first. Click another enemy to aim at it.";
        }
        if (deploying(context.seat)) {
            return "Click where the company goes. Q and E turn it.";
        }
        switch (due_.kind) {
        case Due::Kind::crossing:
        case Due::Kind::test:
        case Due::Kind::roll_off: return "Press Enter to roll, or type real dice first.";
        case Due::Kind::ambush:
            return state.options.direct_fire
                       ? "Enter lets the ambushers fire."
                       : "Click an element, and press + for each hit. Enter says that it is settled.";
        case Due::Kind::free_move: return "Click where the HQ goes, or press Enter to leave it.";
        default:
            return state.options.direct_fire
                       ? "Drag a company to move it; with Shift, one element. To fire, click the company and "
                         "then an enemy."
                       : "Drag a company to move it; with Shift, one element. Click one, and + and − mark "
                         "its "
                         "hits.";
        }
    }

    void enter(ToolContext& /*context*/) override { revision_.reset(); }
    bool shows_bulletin(const View& /*view*/) const override { return true; }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (std::exchange(revision_, {{context.seat.revision(), context.view().viewer()}}) !=
            std::pair(context.seat.revision(), context.view().viewer())) {
            due_ = context.seat.waits_for_other_side() ? Due() : due_in(state);
        }
        if (state.result) {
            show_result(context);
            return;
        }
        if (const Battalion* battalion = deploying(context.seat)) {
            deploying_.panel(context, *battalion);
            return;
        }
        // A dice prompt takes whatever has been typed.
        const int hits = typed_change();
        switch (due_.kind) {
        case Due::Kind::crossing: return show_crossing(context.seat, dice_);
        case Due::Kind::test: return tests_.show(context, due_.unit);
        case Due::Kind::roll_off: return show_roll_off(context.seat);
        case Due::Kind::free_move: return show_free_move(context.seat);
        case Due::Kind::ambush: show_ambush(context.seat); break;
        default: cards_.show(context);
        }
        if (!cards_.combat.is_aimed(state)) {
            show_selection(context, hits);
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (const Battalion* battalion = deploying(context.seat)) {
            deploying_.press(context, *battalion, pointer.at);
            return;
        }
        if (due_.kind == Due::Kind::free_move) {
            context.seat.submit(pending(context));
            return;
        }
        const State& state = state_in(context.seat);
        const Piece* piece = piece_at(context.view(), pointer);
        const Element* element = piece ? find_piece(state.elements, piece->id) : nullptr;
        if (const Element* firer = element ? firer_for(context, *element) : nullptr) {
            cards_.combat.aim(state, {firer->id, element->id, cards_.anyway});
            return;
        }
        cards_.cancel();
        if (!element || !element->battalion) {
            drag_.press(context, pointer);
            return;
        }
        std::vector<PieceId> company;
        std::ranges::transform(company_of(state, *element), std::back_inserter(company), &Piece::id);
        drag_.press_among(context, pointer, element->id, std::move(company));
        context.selection.allowance =
            has_limits(state) ? std::optional(next_move_of(state, *element)) : std::nullopt;
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        drag_.release(context, as_advance(state_in(context.seat), drag_.pending(context), cards_.anyway));
    }

    bool cancel(ToolContext& context) override {
        return drag_.cancel() || dice_.clear() || tests_.cancel() || cards_.cancel() ||
               std::exchange(volunteer_, std::nullopt).has_value() ||
               !std::exchange(context.selection.ids, {}).empty();
    }

    void turn(ToolContext& context, Angle by) override {
        if (deploying(context.seat)) {
            deploying_.turn(by);
            return;
        }
        const State& state = state_in(context.seat);
        std::vector<const Piece*> group = context.selected();
        if (cards_.patrolling) {
            const std::vector<const Element*> patrol = elements_of(state, *cards_.patrolling);
            group.assign(patrol.begin(), patrol.end());
        }
        if (!group.empty()) {
            context.seat.submit(
                as_advance(state, as_one_step(turned(group, centre_of(group), by)), cards_.anyway));
        }
    }

    Value pending(const ToolContext& context) const override {
        if (const Battalion* battalion = hover ? deploying(context.seat) : nullptr) {
            return deploying_.pending(state_in(context.seat), *battalion, hover->at);
        }
        return hover && due_.kind == Due::Kind::free_move
                   ? command_of(Relocate{due_.unit.battalion, hover->at})
                   : public_pending(context);
    }

    /// A move that is against the rules still follows the pointer, and is refused when it is dropped.
    Value public_pending(const ToolContext& context) const override {
        const Value moves = drag_.pending(context);
        return moves.is_null() ? moves : as_advance(state_in(context.seat), moves, true);
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const auto& state = stage.view.as<State>();
        if (const Battalion* battalion = deploying(context.seat)) {
            deploying_.draw(context, stage, *battalion, hover);
            return;
        }
        if (cards_.combat.is_aimed(state_in(context.seat))) {
            cards_.combat.draw(stage);
            return;
        }
        if (const auto& patrol = state.ambushed ? state.ambushed : cards_.patrolling) {
            add_patrol_ground(stage, *patrol);
        } else if (const Element* element =
                       context.selection.ids.size() == 1 && due_.kind == Due::Kind::nothing
                           ? find_piece(state.elements, context.selection.ids.front())
                           : nullptr) {
            add_observation(stage, *element);
        }
        // A test may be due for losses that this screen does not know of.
        if (due_.kind == Due::Kind::test && std::ranges::count(tests_due(state), due_.unit) > 0) {
            for (const Element* element : elements_of(state, due_.unit)) {
                add_halo(stage.scene.marks, *element, marking(colours::brass, 3));
            }
        }
        if (const Element* hq = due_.kind == Due::Kind::free_move
                                    ? hq_of(state_in(context.seat), due_.unit.battalion)
                                    : nullptr;
            hq && stage.for_host) {
            stage.scene.zones.emplace_back(Plate{disc(hq->at, state.options.command_distance(hq->orders)),
                                                 colours::white.faded(0.2), marking(colours::white, 3)});
        }
        add_crossers(stage);
        drag_.draw(context, stage, hover);
    }

private:
    /// The battalion that must deploy, or else one that has chosen to.
    const Battalion* deploying(const ScreenSeat& seat) const {
        if (due_.kind == Due::Kind::deployment) {
            return find_battalion(state_in(seat), due_.unit.battalion);
        }
        const Battalion* battalion = volunteer_ && due_.kind == Due::Kind::nothing
                                         ? find_battalion(state_in(seat), *volunteer_)
                                         : nullptr;
        return battalion && !battalion->is_deployed() ? battalion : nullptr;
    }

    /// An element of the company in hand, if a click on that one would aim at it.
    const Element* firer_for(const ToolContext& context, const Element& target) const {
        const State& state = state_in(context.seat);
        const Element* own = context.selection.ids.empty()
                                 ? nullptr
                                 : find_piece(state.elements, context.selection.ids.front());
        const bool is_its_go =
            own && (!has_limits(state) || cards_.anyway || own->battalion == state.turn.acting);
        return is_its_go && state.options.direct_fire && due_.kind == Due::Kind::nothing && !own->formation &&
                       are_enemies(own->side, target.side) && !are_enemies(own->side, context.seat.side())
                   ? own
                   : nullptr;
    }

    void show_selection(ToolContext& context, int hits) {
        const Element* element = only_selected(context);
        if (element && element->formation) {
            if (!knows_secrets_of(element->side, context.view().viewer())) {
                return;
            }
            volunteer_ = ui::button("Deploy " + element->label(), {.width = ui::full_width})
                             ? element->battalion
                             : std::nullopt;
        } else if (element) {
            show_element(context.seat, *element, hits);
        }
    }

    void show_roll_off(ScreenSeat& seat) {
        ui::title("Both sides deploy");
        ui::note(
            "Each rolls two of its quality dice. The higher goes second, and they take turns by company.");
        if (auto command = dice_.show("Roll", seat.view(), command_of(RollOff()))) {
            seat.submit(std::move(*command));
        }
    }

    void show_free_move(ScreenSeat& seat) const {
        ui::title("The HQ's free move");
        ui::text(due_.text + " once, now that the battalion has deployed. Click where it goes.");
        command_button<State>(seat, "It stays where it is", Relocate{due_.unit.battalion}, ui::full_width,
                              SDLK_RETURN);
    }

    void show_ambush(ScreenSeat& seat) {
        const State& state = state_in(seat);
        ui::title("Ambush");
        if (!state.options.direct_fire || state.turn.number == 0) {
            ui::text(due_.text + ". Fight it out, and mark the hits. The patrol then reports what it can.");
            command_button<State>(seat, "The ambush is settled", Patrol{due_.unit}, ui::full_width,
                                  SDLK_RETURN);
            return;
        }
        ui::text(due_.text + ". The ambushers fire, and the patrol then reports what it can.");
        // Any other view may lack the ambushers' grade, and so their dice.
        if (seat.view().viewer() != Viewer::umpire) {
            command_button<State>(seat, "Take their fire", Patrol{due_.unit}, ui::full_width, SDLK_RETURN);
        } else if (auto command = dice_.show("Take their fire", seat.view(), command_of(Patrol{due_.unit}))) {
            seat.submit(std::move(*command));
        }
    }

    std::optional<std::pair<std::size_t, Viewer>> revision_;
    Due due_;
    std::optional<PieceId> volunteer_;
    CardPanel cards_;
    TestPanel tests_;
    Deploying deploying_;
    GroupDrag drag_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_turn_tool() {
    return std::make_unique<TurnTool>();
}

} // namespace sandtable::battalion
