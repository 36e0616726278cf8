#include "app/games/skirmish/march_orders.hpp"

#include "app/scene/piece_art.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/opponent/posting.hpp"
#include "rules/skirmish/sightings.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

SendTo sending(std::span<const Man* const> group, std::optional<Point> to) {
    SendTo order{group.front()->side, {}, to};
    std::ranges::transform(group, std::back_inserter(order.men), &Man::id);
    return order;
}

std::optional<Side> marching_side(const View& view) {
    for (const Side side : both_sides) {
        if (is_played_here(view, side) && view.as<State>().battle.patrols[side].is_marching) {
            return side;
        }
    }
    return std::nullopt;
}

std::string advance_label(const State& state, Side side, std::span<const SendTo> orders) {
    const Mission& mission = state.battle.mission;
    const auto goal = std::ranges::find(mission.goals, *orders.front().to, &Goal::at);
    if (!mission.is_attacker(side) && mission.exists() && mission.kind != Mission::Kind::hold) {
        return "Advance and take up posts";
    }
    return goal == mission.goals.end() ? "Advance across the table" : "Advance on " + goal->name;
}

void set_off(ToolContext& context, std::span<const SendTo> orders) {
    std::vector<Value> commands;
    std::ranges::transform(orders, std::back_inserter(commands), command_of<SendTo>);
    ScreenSeat& seat = context.seat;
    seat.submit(as_one_step(std::move(commands)),
                [&seat, side = orders.front().side] { seat.submit(command_of(March{side})); });
    context.selection.ids.clear();
}

} // namespace

std::vector<const Man*> group_under_orders(const ToolContext& context) {
    const Side side = state_in(context.seat).battle.acting;
    std::vector<const Man*> group;
    for (const PieceId& id : context.selection.ids) {
        if (const Man* man = man_in(context.view(), id); man && man->side == side) {
            group.push_back(man);
        }
    }
    return group.size() > 1 && is_played_here(context.view(), side) ? group : std::vector<const Man*>();
}

void send_group(ToolContext& context, std::span<const Man* const> group, Point to) {
    const std::array order{sending(group, to)};
    const bool is_everyone = std::ranges::all_of(state_in(context.seat).men, [&](const Man& man) {
        return man.side != order.front().side || man.is_dead() || man.is_down() || man.destination ||
               lists(order.front().men, man.id);
    });
    if (is_everyone) {
        set_off(context, order);
    } else {
        context.seat.submit(command_of(order.front()), [&context] { context.selection.ids.clear(); });
    }
}

void show_group(ToolContext& context, std::span<const Man* const> group) {
    ui::title(fmt::format("{} men", group.size()), colours::pale(group.front()->side));
    ui::text("Click where they are to go. They march there, turn by turn, until they see an enemy or are "
             "shot at.");
    if (std::ranges::any_of(group, [](const Man* man) { return man->destination.has_value(); })) {
        command_button<State>(context.seat, "Stay where you are", sending(group, std::nullopt));
    }
}

void show_march_button(ToolContext& context) {
    const State& state = state_in(context.seat);
    const Side side = state.battle.acting;
    if (const std::optional<Side> marching = marching_side(context.view());
        marching && (*marching != side || context.seat.automatic_turn().doing == Autoplay::Doing::playing)) {
        if (ui::button("Halt", {.width = ui::full_width, .tip = "Key: Escape"})) {
            halt(context.seat);
        }
        return;
    }
    if (!is_played_here(context.view(), side) || !can_still_act(state)) {
        return;
    }
    // Under fire, a stray Enter must not send men walking into it.
    const bool is_quiet = enemies_in_sight(state, side).empty();
    const SDL_Keycode key = is_quiet && !context.settings.rolls_between_phases ? SDLK_RETURN : SDLK_UNKNOWN;
    if (has_somewhere_to_go(state, side)) {
        command_button<State>(context.seat, "March on", March{side}, ui::full_width, key);
    } else if (const auto orders = is_quiet ? opponent::advance_for(state, side) : std::vector<SendTo>();
               !orders.empty() && order_button(context.seat, {advance_label(state, side, orders), {}, key})) {
        set_off(context, orders);
    }
}

bool halt(ScreenSeat& seat) {
    const std::optional<Side> side = marching_side(seat.view());
    if (side) {
        seat.submit(command_of(Halt{*side}));
    }
    return side.has_value();
}

void move_toward(ScreenSeat& seat, const Man& man, Point to) {
    const State& state = state_in(seat);
    if (const auto mobile = mobile_man(state, man.id); !mobile) {
        seat.report(refused(mobile));
        return;
    }
    const std::vector<Route> way = way_to(state, man, to);
    // With no way there, the rules say why.
    std::vector<Value> commands{command_of(Move{man.id, way.empty() ? to : way.front().points.back()})};
    if (way.size() > 1) {
        commands.push_back(command_of(SendTo{man.side, {man.id}, way.back().points.back()}));
    }
    seat.submit(as_one_step(std::move(commands)));
}

void MarchRoutes::draw(const ToolContext& context, const Staging& stage) const {
    if (!stage.for_host) {
        return;
    }
    const auto& state = stage.view.as<State>();
    if (std::exchange(revision_, context.seat.revision()) != context.seat.revision()) {
        routes_.clear();
        for (const Man& man : state.men) {
            if (man.destination && !man.is_dead()) {
                std::vector<Point>& route = routes_.emplace_back(1, man.at);
                for (const Route& move : moves_between(state.table.map.index(), man.at, *man.destination,
                                                       pace_of(Pose::standing, state.options))) {
                    route.insert(route.end(), move.points.begin() + 1, move.points.end());
                }
            }
        }
    }
    for (const std::vector<Point>& route : routes_) {
        stage.scene.zones.emplace_back(Stroke{route, dashes(colours::white.faded(0.45), 1.2)});
        stage.scene.zones.emplace_back(
            Plate{disc(route.back(), inches(0.4)), colours::none, marking(colours::white.faded(0.7), 1.2)});
    }
}

void add_group_places(const Staging& stage, std::span<const Man* const> group, Point to) {
    const auto planned = check(stage.view.as<State>(), sending(group, to));
    for (std::size_t index = 0; planned && index < group.size(); ++index) {
        const Man& man = *group[index];
        const Point place = planned->places[index];
        stage.scene.zones.emplace_back(Stroke{{man.at, place}, {colours::white.faded(0.3), 1}});
        stage.scene.marks.emplace_back(Plate{footprint_of(man.base, place, man.facing),
                                             colours::of(man.side).faded(0.55),
                                             marking(colours::white, 1.5)});
    }
}

} // namespace sandtable::skirmish
