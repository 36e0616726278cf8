#include "app/games/platoon/screen.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/patrol.hpp"

namespace sandtable::platoon {
namespace {

enum class Part { bringing_on, moving, jumping_off };
constexpr auto names_of(Part /*tag*/) {
    return names("bringing-on", "moving", "jumping-off");
}

Part part_of(const State& state) {
    if (chain_of(state, Side::red).empty() || chain_of(state, Side::blue).empty()) {
        return Part::bringing_on;
    }
    return is_patrol_over(state) ? Part::jumping_off : Part::moving;
}

int jump_offs_of(const State& state, Side side) {
    return static_cast<int>(std::ranges::count(state.jump_off_points, side, &Piece::side));
}

/// Each is placed behind a marker of its own.
bool has_jump_offs_to_place(const State& state, Side side) {
    return jump_offs_of(state, side) < entry_of(state, side).jump_offs &&
           !std::ranges::all_of(chain_of(state, side), &PatrolMarker::used);
}

StartPatrol start_at(const State& state, Side side, std::optional<Point> at) {
    const Entry entry = entry_of(state, side);
    return {side, at.value_or(entry_point(*state.table.map, entry)), entry.markers,
            at ? std::nullopt : std::optional(entry.edge)};
}

void show_entry(ScreenSeat& seat, Side side) {
    const Entry before = entry_of(state_in(seat), side);
    SetEntry entry{before};
    ui::row_label("From the");
    if (const auto edge =
            ui::dropdown("From the", enum_names<TableEdge>, static_cast<std::size_t>(entry.edge))) {
        entry.edge = static_cast<TableEdge>(*edge);
    }
    ui::length_row("How far in", entry.depth, seat.units(), LengthOf::position);
    ui::count_row("Markers", entry.markers, 2, 6);
    ui::count_row("Jump-off points", entry.jump_offs, 1, 6);
    if (entry != before) {
        seat.submit(command_of(entry));
    }
    ui::note(
        before.scenario
            ? fmt::format(
                  "Our suggestion for {}. Correct it from your rulebook, and it is kept for the next time.",
                  title_of(*before.scenario))
            : "Set these from your scenario.");
}

void add_entry_ground(const Staging& stage, Side side) {
    const Entry entry = entry_of(stage.view.as<State>(), side);
    const Box table{{0, 0}, stage.view.map().size};
    const Point inward = glm::round(heading(inward_from(entry.edge)));
    const Point shift = inward * (std::max(entry.depth.units(), 3.0) - std::abs(glm::dot(inward, table.max)));
    stage.scene.zones.emplace_back(Wash{region_of(table) & region_of({table.min + shift, table.max + shift}),
                                        colours::of(side).faded(0.3), dashes(colours::pale(side))});
}

/// Behind the nearest of the side's markers whose wedge has that point in it.
std::optional<PlaceJumpOff> jump_off_at(const State& state, Side side, Point at) {
    std::vector<const PatrolMarker*> markers = chain_of(state, side);
    std::ranges::sort(markers, {}, [&](const PatrolMarker* marker) { return distance(marker->at, at); });
    for (const PatrolMarker* marker : markers) {
        if (const PlaceJumpOff order{marker->id, at}; check(state, order)) {
            return order;
        }
    }
    return std::nullopt;
}

/// Where the marker in hand may go, and where it would lock.
void add_limits(const Staging& stage, const PatrolMarker& marker) {
    const auto& state = stage.view.as<State>();
    const std::vector<const PatrolMarker*> chain = chain_of(state, marker.side);
    const auto link = std::ranges::find(chain, marker.id, &Piece::id) - chain.begin();
    const Length own = marker.base.width / 2;
    Region open = region_of({{0, 0}, stage.view.map().size}) &
                  ground_of(std::array{disc(marker.at, state.options.patrol_move)});
    for (const auto next : {link - 1, link + 1}) {
        if (next >= 0 && next < std::ssize(chain)) {
            open = open &
                   ground_of(std::array{chain[next]->footprint().grown(state.options.patrol_chain + own)});
        }
    }
    std::vector<Footprint> locking;
    for (const PatrolMarker* enemy : chain_of(state, enemy_of(marker.side))) {
        locking.push_back(enemy->footprint().grown(state.options.patrol_lock + own));
    }
    const Region locks = ground_of(locking) & region_of({{0, 0}, stage.view.map().size});
    stage.scene.zones.emplace_back(Wash{locks, colours::brass.faded(0.12), dashes(colours::brass, 1.5)});
    stage.scene.zones.emplace_back(
        Wash{open - locks, colours::white.faded(0.16), marking(colours::white, 1.5)});
}

class PatrolTool final : public Tool {
public:
    Face face() const override { return {patrol_tool, icons::link, SDLK_a}; }

    std::string hint(const ToolContext& context) const override {
        return std::string(row_for(
            names("Enter brings the markers on in the middle of the side's edge. Or click where they go.",
                  "Drag a marker. It stops at the end of its move or chain, or where it locks.",
                  "Click in a wedge behind a marker to put a jump-off point there. Troops deploy from it."),
            part_of(state_in(context.seat))));
    }

    void panel(ToolContext& context) override {
        if (!require_game(context)) {
            return;
        }
        const State& state = state_in(context.seat);
        const Part part = part_of(state);
        const bool is_done = part == Part::jumping_off && !has_jump_offs_to_place(state, Side::red) &&
                             !has_jump_offs_to_place(state, Side::blue);
        ui::title("The patrol phase");
        if (part == Part::bringing_on) {
            side_ = chain_of(state, side_).empty() ? side_ : enemy_of(side_);
            ui::choose(side_, 2);
            show_entry(context.seat, side_);
            command_button<State>(context.seat, fmt::format("Bring on {}'s markers", title_of(side_)),
                                  start_at(state, side_, {}), ui::full_width, SDLK_RETURN);
        } else if (part == Part::moving) {
            const Side mover = state.patrol_mover;
            ui::text(mover == Side::neutral ? "Either side may move first."
                                            : fmt::format("{} moves a marker.", title_of(mover)),
                     colours::pale(mover), ui::frame().fonts.strong);
            ui::note(fmt::format(
                "A marker moves {}, stays within {} of the next in its chain, and locks within {} of "
                "an enemy's. The phase ends when all of one side's are locked.",
                context.seat.units().text(state.options.patrol_move),
                context.seat.units().text(state.options.patrol_chain),
                context.seat.units().text(state.options.patrol_lock)));
        } else {
            ui::choose(side_, 2);
            ui::text(is_done ? "Both sides have their jump-off points."
                             : fmt::format("{} puts a jump-off point in a wedge.", title_of(side_)));
            for (const Side side : both_sides) {
                ui::text(fmt::format("{} has {} of {}", title_of(side), jump_offs_of(state, side),
                                     entry_of(state, side).jump_offs),
                         colours::pale(side));
            }
        }
        if (!state.patrol_markers.empty() &&
            order_button(context.seat, {"Take the markers off", {}, is_done ? SDLK_RETURN : SDLK_UNKNOWN})) {
            context.seat.submit(command_of(EndPatrol()),
                                [&context] { context.requests.wanted_tool = troops_tool; });
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const State& state = state_in(context.seat);
        if (part_of(state) == Part::moving) {
            const PatrolMarker* marker = marker_at(context.seat, pointer);
            held_ = marker ? std::optional(Advance{marker->id, marker->at}) : std::nullopt;
            grip_ = marker ? marker->at - pointer.at : Point();
        } else if (Value command = pending(context); !command.is_null()) {
            context.seat.submit(std::move(command), [this, &context] {
                const State& after = state_in(context.seat);
                const bool goes_on =
                    part_of(after) == Part::jumping_off && !has_jump_offs_to_place(after, enemy_of(side_));
                side_ = goes_on ? side_ : enemy_of(side_);
            });
        } else {
            context.seat.report(refuse("that is in none of {}'s wedges", title_of(side_)));
        }
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        if (const PatrolMarker* marker =
                held_ ? find_piece(state_in(context.seat).patrol_markers, held_->id) : nullptr) {
            held_->to = farthest_towards(state_in(context.seat), *marker, pointer.at + grip_);
        }
    }

    void release(ToolContext& context, const Pointer& pointer) override {
        const PatrolMarker* marker =
            held_ ? find_piece(state_in(context.seat).patrol_markers, held_->id) : nullptr;
        if (marker && (distance(marker->at, held_->to) > pointer.reach / 2 ||
                       is_locked(state_in(context.seat), *marker))) {
            context.seat.submit(command_of(*held_));
        } else if (marker && distance(marker->at, pointer.at + grip_) > pointer.reach * 2) {
            context.seat.report(
                refuse("it can go no farther that way: a marker stays on the table, and within {} of "
                       "the next in its chain",
                       context.seat.units().text(state_in(context.seat).options.patrol_chain)));
        }
        held_.reset();
    }

    bool cancel(ToolContext& /*context*/) override { return std::exchange(held_, std::nullopt).has_value(); }

    Value pending(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        if (held_ || !hover || part_of(state) == Part::moving) {
            return public_pending(context);
        }
        if (part_of(state) == Part::bringing_on) {
            return command_of(start_at(state, side_, hover->at));
        }
        const auto order = jump_off_at(state, side_, hover->at);
        return order ? command_of(*order) : Value();
    }
    Value public_pending(const ToolContext& /*context*/) const override {
        return held_ ? command_of(*held_) : Value();
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const State& before = state_in(context.seat);
        for (const Side side : both_sides) {
            if (chain_of(before, side).empty() && before.jump_off_points.empty() &&
                check_game_is_on(before)) {
                add_entry_ground(stage, side);
            }
        }
        if (part_of(before) == Part::jumping_off) {
            for (const PatrolMarker* marker : chain_of(stage.view.as<State>(), side_)) {
                if (const PatrolMarker* was = find_piece(before.patrol_markers, marker->id);
                    was && !was->used) {
                    stage.scene.zones.emplace_back(Wash{wedge_behind(stage.view.as<State>(), *marker),
                                                        colours::of(side_).faded(0.3),
                                                        marking(colours::pale(side_), 1.5)});
                }
            }
            return;
        }
        const PatrolMarker* marker = held_ ? find_piece(before.patrol_markers, held_->id)
                                           : (stage.for_host ? marker_at(context.seat, hover) : nullptr);
        if (marker && stage.view.find(marker->id) && part_of(before) == Part::moving &&
            !is_locked(before, *marker)) {
            add_limits(stage, *marker);
            if (held_) {
                stage.scene.zones.emplace_back(Stroke{{marker->at, held_->to}, marking(colours::white)});
                stage.scene.labels.push_back({Label::Kind::measure, held_->to,
                                              stage.units.text(distance(marker->at, held_->to)),
                                              colours::text, reach_of(*marker)});
            }
        }
    }

private:
    static const PatrolMarker* marker_at(const ScreenSeat& seat, const std::optional<Pointer>& pointer) {
        const Piece* piece = piece_at(seat.view(), pointer);
        return piece ? find_piece(state_in(seat).patrol_markers, piece->id) : nullptr;
    }

    Side side_ = Side::red;
    std::optional<Advance> held_;
    Point grip_{};
};

} // namespace

std::unique_ptr<Tool> make_patrol_tool() {
    return std::make_unique<PatrolTool>();
}

} // namespace sandtable::platoon
