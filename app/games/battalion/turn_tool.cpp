#include "app/games/battalion/card_panel.hpp"
#include "app/games/battalion/crossing_panel.hpp"
#include "app/games/battalion/deploying.hpp"
#include "app/games/battalion/plan_art.hpp"
#include "app/games/battalion/test_panel.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {
namespace {

const Element* only_selected(const ToolContext& context) {
    return context.selection.ids.size() == 1
               ? find_piece(state_in(context.seat).elements, context.selection.ids.front())
               : nullptr;
}

/// Direct fire is the players' own, so they add and remove its hits here.
void show_element(ScreenSeat& seat, const Element& element, int typed) {
    const ui::Compact compact;
    const ui::Scope scope(element.id.text);
    ui::heading(element.label());
    if (int hits = element.hits;
        ui::count_row("Hits", hits, 0, most_hits) || std::clamp(hits + typed, 0, most_hits) != hits) {
        seat.submit(edit_command(element.id, Value().set("hits", std::clamp(hits + typed, 0, most_hits))));
    }
    const bool is_own = seat.is_hosted() || seat.side() != enemy_of(element.side);
    if (Cover cover = element.cover; is_own && ui::choice_row("Cover", cover)) {
        seat.submit(edit_command(element.id, Value().set("cover", encode(cover))));
    }
    if (element.hidden && ui::button("Show it to the enemy", {.width = ui::full_width})) {
        seat.submit(edit_command(element.id, Value().set("hidden", false)));
    }
}

class TurnTool final : public Tool {
public:
    Face face() const override { return {turn_tool, icons::flag, SDLK_j}; }
    bool is_home(const View& view) const override { return !view.as<State>().battalions.empty(); }

    std::string hint(const ToolContext& context) const override {
        if (deploying(context.seat)) {
            return "Click where the company goes. Q and E turn it.";
        }
        switch (due_.kind) {
        case Due::Kind::crossing:
        case Due::Kind::test:
        case Due::Kind::roll_off: return "Enter rolls, or type real dice first.";
        case Due::Kind::ambush:
            return "Click an element, and press + for each hit. Enter says that it is settled.";
        case Due::Kind::free_move: return "Click where the HQ goes, or press Enter to leave it.";
        default:
            return "Drag an element to move its company; with Shift, it alone. Click one for its cover and "
                   "what it can identify; + and − mark its hits.";
        }
    }

    void enter(ToolContext& /*context*/) override { revision_.reset(); }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (std::exchange(revision_, {{context.seat.revision(), context.view().viewer()}}) !=
            std::pair(context.seat.revision(), context.view().viewer())) {
            due_ = context.seat.waits_for_other_side() ? Due() : due_in(state);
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
        show_selection(context, hits);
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
        const Piece* piece = piece_at(context.view(), pointer);
        const Element* element = piece ? find_piece(state_in(context.seat).elements, piece->id) : nullptr;
        if (!element || !element->battalion) {
            drag_.press(context, pointer);
            return;
        }
        std::vector<PieceId> company;
        std::ranges::transform(
            elements_of(state_in(context.seat), CompanyId{*element->battalion, element->company}),
            std::back_inserter(company), &Piece::id);
        drag_.press_among(context, pointer, element->id, std::move(company));
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override { drag_.release(context); }

    bool cancel(ToolContext& context) override {
        return drag_.cancel() || dice_.clear() || tests_.cancel() || cards_.cancel() ||
               std::exchange(volunteer_, std::nullopt).has_value() ||
               !std::exchange(context.selection.ids, {}).empty();
    }

    void turn(ToolContext& context, Angle by) override {
        if (deploying(context.seat)) {
            deploying_.turn(by);
        } else if (cards_.patrolling && context.selection.ids.empty()) {
            const std::vector<const Element*> patrol =
                elements_of(state_in(context.seat), *cards_.patrolling);
            std::ranges::transform(patrol, std::back_inserter(context.selection.ids), &Piece::id);
            turn_selection(context, by);
        } else {
            turn_selection(context, by);
        }
    }

    Value pending(const ToolContext& context) const override {
        if (const Battalion* battalion = hover ? deploying(context.seat) : nullptr) {
            return deploying_.pending(state_in(context.seat), *battalion, hover->at);
        }
        return hover && due_.kind == Due::Kind::free_move
                   ? command_of(Relocate{due_.unit.battalion, hover->at})
                   : drag_.pending(context);
    }
    Value public_pending(const ToolContext& context) const override { return drag_.pending(context); }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const auto& state = stage.view.as<State>();
        if (const Battalion* battalion = deploying(context.seat)) {
            deploying_.draw(context, stage, *battalion, hover);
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

    void show_ambush(ScreenSeat& seat) const {
        ui::title("Ambush");
        ui::text(due_.text + ". Fight it out, and mark the hits. The patrol then reports what it can.");
        command_button<State>(seat, "The ambush is settled", Patrol{due_.unit}, ui::full_width, SDLK_RETURN);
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
