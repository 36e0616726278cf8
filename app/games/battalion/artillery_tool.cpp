#include "app/games/battalion/fire_order.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/tools/template_handle.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/best_placing.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/standing_fire.hpp"

namespace sandtable::battalion {
namespace {

struct NumberedTarget {
    const Shoot::Target& target;
    const Element& element;
    /// Its place among the dice; "–" if it takes none.
    std::string number;
    /// Its protection, or by the older method, its die.
    std::string exposure;
    Colour colour;
};

std::string extra_die_text(const Element& element, const Shoot& shoot, const Shoot::Target& target) {
    std::vector<Guns> stack;
    std::ranges::transform(target.under, std::back_inserter(stack),
                           [&](std::size_t number) { return shoot.templates[number].guns; });
    const int templates = shoot.kind == MissionKind::concentration ? static_cast<int>(stack.size()) : 1;
    return fmt::format("d{}", extra_die(element, heaviest_of(stack), templates).sides);
}

std::vector<NumberedTarget> numbered(const State& state, const Shoot& shoot) {
    std::vector<NumberedTarget> targets;
    targets.reserve(shoot.targets.size());
    int dice = 0;
    for (const Shoot::Target& target : shoot.targets) {
        const Element& element = state.elements[target.index];
        const Protection protection = protection_of(element, state.options);
        if (is_spared(element, state.options)) {
            targets.push_back({target, element, "–", "immune", colours::quiet});
            continue;
        }
        std::string exposure = state.options.hit_and_extra ? extra_die_text(element, shoot, target)
                                                           : std::string(name_of(protection));
        exposure += target.under.size() > 1 ? fmt::format(" ×{}", target.under.size()) : "";
        targets.push_back({target, element, std::to_string(++dice), std::move(exposure),
                           row_for(std::array{colours::bad, colours::wary, colours::good}, protection)});
    }
    return targets;
}

void show_warnings(const State& state, const Shoot& shoot) {
    std::vector<std::string> friends;
    for (const Shoot::Target& target : shoot.targets) {
        if (target.friendly) {
            friends.push_back(state.elements[target.index].label());
        }
    }
    if (!friends.empty()) {
        ui::problem("Friends are under it: " + joined(friends));
    }
    if (shoot.is_defensive) {
        ui::note("This is defensive fire, so every battery answers.");
    }
}

void show_standing_fires(ScreenSeat& seat) {
    const std::vector<StandingFire>& fires = state_in(seat).fires;
    for (int number = 1; number <= std::ssize(fires); ++number) {
        const StandingFire& fire = fires[number - 1];
        const ui::Scope scope(static_cast<std::size_t>(number));
        if (fire.kind == MissionKind::barrage && !are_enemies(fire.side, seat.side())) {
            command_button<State>(seat,
                                  fmt::format("Lift barrage {} ({})", number,
                                              fire.battery.value_or(std::string(title_of(fire.side)))),
                                  LiftFire{number});
        }
    }
}

class ArtilleryTool final : public Tool {
public:
    Face face() const override { return {artillery_tool, icons::bullseye, SDLK_a}; }

    std::string hint(const ToolContext& /*context*/) const override {
        if (order_.is_single()) {
            return "Click the target. Press Enter to roll, or type the dice.";
        }
        if (!handle_.is_down()) {
            return "Click or drag to lay the template. Q and E turn it. Guns may fire on any card, for no "
                   "command points.";
        }
        return "Press Enter to roll, or type a die for each number. The handle turns it. Shift-click adds or "
               "drops "
               "an element.";
    }

    void enter(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (context.seat.side() != Side::neutral) {
            order_.take_side(context.seat.side());
        } else if (const Battalion* acting =
                       state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr) {
            order_.take_side(acting->side);
        }
        order_.call_first_battery(state);
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        fell_at_.reset();
        const Piece* piece = piece_at(context.view(), pointer);
        const auto shoot = plan(context.view());
        if (order_.is_single()) {
            single_ = piece ? std::optional(piece->id) : std::nullopt;
        } else if (pointer.shift && handle_.is_down() && shoot) {
            if (piece) {
                flip(context.view(), *shoot, piece->id);
            }
        } else {
            const auto is_held = [&](const Shoot::Laid& laid) {
                return touches(laid.area.footprint(), footprint_of(pointer.at));
            };
            handle_.press(pointer, order_.shape(state_in(context.seat)).depth / 2,
                          shoot && std::ranges::any_of(shoot->templates, is_held));
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { handle_.drag(pointer); }
    void release(ToolContext& /*context*/, const Pointer& /*pointer*/) override { handle_.release(); }
    void turn(ToolContext& /*context*/, Angle by) override { handle_.turn(by); }
    bool cancel(ToolContext& /*context*/) override { return dice_.clear() || pick_up(); }

    void panel(ToolContext& context) override {
        order_.show(context);
        if (!is_laid()) {
            show_suggestion(context.seat);
            show_smoke(context.seat);
        }
        if (const auto shoot = plan(context.view())) {
            show_shoot(context.seat, *shoot);
        } else {
            (is_laid() ? ui::problem : ui::note)(shoot.error().reason);
        }
        if (!is_laid()) {
            show_standing_fires(context.seat);
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const auto& state = stage.view.as<State>();
        const auto shoot = plan(stage.view);
        if (!shoot || (context.seat.fresh_step() && !is_laid())) {
            return;
        }
        for (const Shoot::Laid& laid : shoot->is_single ? std::span<const Shoot::Laid>() : shoot->templates) {
            add_acetate(stage.scene.marks, laid.area.footprint(), colours::acetate);
            stage.scene.occupied.push_back(laid.area.footprint().bounds());
        }
        if (stage.for_host && !shoot->is_single) {
            handle_.draw(stage.scene, order_.shape(state).depth / 2);
        }
        // The public does not know the batteries, so it is given no odds for them.
        const bool knows_guns =
            order(stage.view).salvos.front().by == order(context.view()).salvos.front().by;
        for (const auto& [target, element, number, exposure, colour] : numbered(state, *shoot)) {
            const bool has_odds = knows_guns && !is_spared(element, state.options);
            const std::string chance =
                has_odds ? fmt::format(", {:.1f} hits", mean_of(hit_odds(state, *shoot, target))) : "";
            stage.scene.marks.emplace_back(
                Plate{element.footprint(), colours::none,
                      marking(target.friendly ? colours::bad : colours::white, target.friendly ? 4 : 2)});
            stage.scene.labels.push_back({Label::Kind::badge, element.at, number, colours::white});
            stage.scene.labels.push_back(
                {Label::Kind::measure, element.at,
                 fmt::format("{}  {}{}{}", number, target.friendly ? "FRIEND, " : "",
                             knows_guns || !state.options.hit_and_extra ? exposure : "", chance),
                 target.friendly ? colours::bad : colour, reach_of(element)});
        }
    }

private:
    bool is_laid() const { return order_.is_single() ? single_.has_value() : handle_.is_down(); }

    /// The pointer is still where the last shoot fell, so a preview of another would only hide its results.
    bool is_lingering() const {
        return !handle_.is_down() && hover && fell_at_ && distance(*fell_at_, hover->at) < hover->reach * 2;
    }

    bool pick_up() {
        order_.anyway = false;
        const bool had_target = std::exchange(single_, std::nullopt).has_value();
        return handle_.pick_up() || had_target;
    }

    Mission order(const View& view) const {
        Mission mission =
            order_.mission(view.as<State>(), handle_.position(hover).value_or(Point()), handle_.facing());
        const Rulings known = handle_.rulings.known_in(view);
        mission.target = order_.is_single() ? single_ : std::nullopt;
        mission.add = known.add;
        mission.drop = known.drop;
        return mission;
    }

    /// A shoot that needs the host's word is still shown.
    Result<Shoot> plan(const View& view) const {
        if (order_.is_single() ? !single_ : !handle_.position(hover) || is_lingering()) {
            return refuse("Click the map to {}.",
                          order_.is_single() ? "choose the target" : "lay the template");
        }
        Mission mission = order(view);
        mission.anyway = true;
        return check(view.as<State>(), mission);
    }

    void flip(const View& view, const Shoot& shoot, const PieceId& id) {
        if (find_piece(view.as<State>().elements, id)) {
            handle_.rulings.flip(id, std::ranges::count(shoot.targets, id, &Shoot::Target::id) > 0);
        }
    }

    void show_shoot(ScreenSeat& seat, const Shoot& shoot) {
        show_warnings(state_in(seat), shoot);
        if (!shoot.waived.empty()) {
            ui::problem(shoot.waived);
        }
        if (is_laid() && !shoot.waived.empty()) {
            show_waiver(order_.anyway);
        }
        if (!is_laid()) {
            ui::note("Click to lay the template.");
        } else if (shoot.waived.empty() || order_.anyway) {
            show_prompt(seat);
        }
        show_targets(seat.view(), shoot);
    }

    void show_prompt(ScreenSeat& seat) {
        if (auto command = dice_.show("Resolve", seat.view(), command_of(order(seat.view())))) {
            seat.submit(std::move(*command), [this] {
                fell_at_ = handle_.position(hover);
                pick_up();
            });
        }
    }

    /// It is given only the firing side's view.
    void show_suggestion(ScreenSeat& seat) {
        if (order_.is_single() ||
            !ui::button("Suggest a placing",
                        {.width = ui::full_width,
                         .icon = icons::bulb,
                         .tip = "The most expected hits on identified enemies, with no friend under it"})) {
            return;
        }
        const View own = own_audience(order_.side()).includes(seat.view().viewer())
                             ? seat.view_of(viewer_of(order_.side()))
                             : seat.view();
        if (const auto best = best_placing(own.as<State>(), order_.mission(own.as<State>(), {}, {}))) {
            handle_.put(best->at, best->facing);
        } else {
            seat.report(refuse(
                "no identified enemy can be shelled: each is out of the observers' sight, or among friends"));
        }
    }

    void show_targets(const View& view, const Shoot& shoot) {
        const auto& state = view.as<State>();
        const ui::Compact compact;
        if (shoot.targets.empty()) {
            ui::note("No element is under it, so it will leave only smoke. A marker is hit only once it has "
                     "deployed.");
        }
        for (const auto& [target, element, number, exposure, colour] : numbered(state, shoot)) {
            const ui::Scope scope(target.id.text);
            if (ui::checkbox(fmt::format("{}  {}, {}", number, element.label(), exposure), true) &&
                !shoot.is_single) {
                flip(view, shoot, target.id);
            }
            if (!is_spared(element, state.options)) {
                show_hit_odds(hit_odds(state, shoot, target));
            }
        }
        for (const PieceId& id : shoot.borderline) {
            const ui::Scope scope(id.text);
            if (ui::checkbox(view.find(id)->label() +
                                 (lists(shoot.dropped, id) ? ", dropped" : ", just outside"),
                             false)) {
                flip(view, shoot, id);
            }
        }
    }

    FireOrder order_;
    TemplateHandle handle_;
    std::optional<PieceId> single_;
    std::optional<Point> fell_at_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_artillery_tool() {
    return std::make_unique<ArtilleryTool>();
}

} // namespace sandtable::battalion
