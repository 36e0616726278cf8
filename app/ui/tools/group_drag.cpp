#include "app/ui/tools/group_drag.hpp"

#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/game_descriptor.hpp"

#include <cmath>

namespace sandtable {
namespace {

Length slack_of(const Pointer& pointer) {
    return pointer.reach * 8;
}

Value turn_command(Group group, Angle by) {
    if (group.size() == 1) {
        return command_of(Turn{group.front()->id, group.front()->facing + by});
    }
    return as_one_step(turned(group, centre_of(group), by));
}

} // namespace

void GroupDrag::press(ToolContext& context, const Pointer& pointer) {
    gesture_ = {.start = pointer, .now = pointer.at};
    const Piece* piece = piece_at(context.view(), pointer);
    for (const auto& [grip, at] : handles(context.selected(), context.selection.reach)) {
        const Length away = distance(at, pointer.at);
        if (away <= pointer.reach * 1.3 && (!piece || away < distance(piece->at, pointer.at))) {
            gesture_->grip = grip;
            return;
        }
    }
    if (!pointer.shift && !(piece && context.selection.has(piece->id))) {
        context.selection.ids.clear();
    }
    if (piece) {
        gesture_->grip = Grip::body;
        gesture_->held = piece->id;
        if (!context.selection.has(piece->id)) {
            context.selection.ids.push_back(piece->id);
        } else if (pointer.shift) {
            std::erase(context.selection.ids, piece->id);
        }
    }
}

void GroupDrag::press_among(ToolContext& context, const Pointer& pointer, const PieceId& id,
                            std::vector<PieceId> fellows) {
    if (pointer.shift) {
        context.selection.ids = {id};
    } else if (context.selection.ids.size() == 1 || !context.selection.has(id)) {
        context.selection.ids = std::move(fellows);
    }
    press(context, {pointer.at, pointer.reach});
}

void GroupDrag::drag(const Pointer& pointer) {
    if (gesture_) {
        gesture_->now = pointer.at;
        gesture_->moving = gesture_->moving || distance(gesture_->start.at, pointer.at) > pointer.reach / 2;
    }
}

void GroupDrag::release(ToolContext& context, const Value& order) {
    if (!gesture_) {
        return;
    }
    if (const Value moves = pending(context); !moves.is_null()) {
        submit_moves(context, order.is_null() ? moves : order);
    } else if (gesture_->grip == Grip::box) {
        const Box box = box_between(gesture_->start.at, gesture_->now);
        for (const Piece* piece : context.view().pieces()) {
            if (box.contains(piece->at) && !context.selection.has(piece->id)) {
                context.selection.ids.push_back(piece->id);
            }
        }
    } else if (gesture_->grip == Grip::body && !gesture_->start.shift) {
        context.selection.ids = {gesture_->held};
    }
    gesture_.reset();
}

bool GroupDrag::cancel() {
    return std::exchange(gesture_, std::nullopt).has_value();
}

Value GroupDrag::pending(const ToolContext& context) const {
    if (!gesture_ || !gesture_->moving || gesture_->grip == Grip::box) {
        return {};
    }
    const std::vector<const Piece*> group = context.selected();
    if (group.empty()) {
        return {};
    }
    if (gesture_->grip == Grip::body) {
        return as_one_step(shifted(group, offset(context)));
    }
    if (gesture_->grip == Grip::turn) {
        const Point centre = centre_of(group);
        const Angle swept = bearing(centre, gesture_->now) - bearing(centre, gesture_->start.at);
        const Angle facing = group.front()->facing;
        return turn_command(group, Angle(std::round((facing + swept).degrees())) - facing);
    }
    const Wheel swing = wheel(context, group);
    return as_one_step(turned(group, swing.pivot, Angle(swing.degrees)));
}

void GroupDrag::draw(const ToolContext& context, const Staging& stage,
                     const std::optional<Pointer>& hover) const {
    draw_measure(context, stage);
    if (!stage.for_host) {
        return;
    }
    std::vector<const Piece*> group;
    for (const PieceId& id : context.selection.ids) {
        if (const Piece* piece = stage.view.find(id)) {
            add_halo(stage.scene.marks, *group.emplace_back(piece), marking(colours::white));
        }
    }
    for (const auto& [grip, at] : handles(group, context.selection.reach)) {
        if (grip == Grip::turn) {
            stage.scene.marks.emplace_back(Stroke{{front_of(group).at(0.5), at}, marking(colours::white, 1)});
        }
        stage.scene.marks.emplace_back(Dot{at, grip == Grip::turn ? colours::white : colours::brass, 4.5});
    }
    if (const Piece* piece = gesture_ ? nullptr : piece_at(stage.view, hover);
        piece && !context.selection.has(piece->id)) {
        add_halo(stage.scene.marks, *piece, {colours::white.faded(0.6)});
        stage.scene.labels.push_back({Label::Kind::measure, piece->at, piece->label(),
                                      colours::pale(piece->side), reach_of(*piece) + inches(0.3)});
        std::erase_if(stage.scene.labels, [&](const Label& label) {
            return label.kind == Label::Kind::name && label.at == piece->at;
        });
    }
    if (gesture_ && gesture_->grip == Grip::box && gesture_->moving) {
        stage.scene.marks.emplace_back(Wash{region_of(box_between(gesture_->start.at, gesture_->now)),
                                            colours::white.faded(0.12), marking(colours::white, 1)});
    }
}

std::vector<std::pair<GroupDrag::Grip, Point>> GroupDrag::handles(Group group, Length reach) {
    if (group.empty()) {
        return {};
    }
    const Segment front = front_of(group);
    std::vector found{std::pair(Grip::turn, front.at(0.5) + heading(group.front()->facing) *
                                                                (inches(0.4) + reach * 2.5).units())};
    // On a narrow front the corners would leave nothing to take hold of the piece by.
    const bool has_corners = group.size() > 1 || group.front()->base.form == Shape::Form::rect;
    if (has_corners && distance(front.from, front.to) > reach * 3.5) {
        found.insert(found.end(), {{Grip::left_corner, front.from}, {Grip::right_corner, front.to}});
    }
    return found;
}

Point GroupDrag::offset(const ToolContext& context) const {
    const Length dragged = distance(gesture_->start.at, gesture_->now);
    const Length length = caught(dragged, context.selection.allowance, slack_of(gesture_->start));
    std::vector<Point> centres;
    for (const Piece* piece : context.selected()) {
        centres.push_back(piece->at);
    }
    const double share = length == dragged ? 1 : length.units() / dragged.units();
    return kept_on_table((gesture_->now - gesture_->start.at) * share, centres, context.view().map());
}

Wheel GroupDrag::wheel(const ToolContext& context, Group group) const {
    const Segment front = front_of(group);
    const bool left = gesture_->grip == Grip::left_corner;
    return wheel_towards(left ? front.to : front.from, left ? front.from : front.to, gesture_->now,
                         context.selection.allowance, slack_of(gesture_->start));
}

void GroupDrag::draw_measure(const ToolContext& context, const Staging& stage) const {
    if (!gesture_ || !gesture_->moving || (!stage.for_host && stage.view.table_options().fog)) {
        return;
    }
    const std::vector<const Piece*> group = context.selected();
    if (group.empty() ||
        !std::ranges::all_of(group, [&](const Piece* piece) { return stage.view.find(piece->id); })) {
        return;
    }
    if (const Piece* held = context.view().find(gesture_->held)) {
        const Point to = held->at + offset(context);
        stage.scene.zones.emplace_back(Plate{held->footprint(), colours::none, dashes(colours::white, 1)});
        stage.scene.zones.emplace_back(Stroke{{held->at, to}, marking(colours::white)});
        if (context.selection.allowance) {
            stage.scene.zones.emplace_back(Plate{held->footprint().grown(*context.selection.allowance),
                                                 colours::white.faded(0.08),
                                                 dashes(colours::white.faded(0.8), 1)});
        }
        stage.scene.labels.push_back(
            length_label(to, distance(held->at, to), context.selection.allowance, stage.units));
    } else if (gesture_->grip == Grip::left_corner || gesture_->grip == Grip::right_corner) {
        const Wheel swing = wheel(context, group);
        const Segment front = front_of(group);
        const Angle start = bearing(swing.pivot, gesture_->grip == Grip::left_corner ? front.from : front.to);
        const std::vector<Point> path =
            arc(swing.pivot, distance(front.from, front.to), start + Angle(std::min(swing.degrees, 0.0)),
                std::abs(swing.degrees));
        stage.scene.zones.emplace_back(Stroke{path, marking(colours::white)});
        Label label =
            length_label(path[path.size() / 2], swing.march, context.selection.allowance, stage.units);
        label.text = fmt::format("{:.0f}°, {}", std::abs(swing.degrees), label.text);
        stage.scene.labels.push_back(std::move(label));
    }
}

void submit_moves(ToolContext& context, const Value& moves) {
    context.seat.submit(context.game.as_order ? context.game.as_order(context.view(), moves) : moves);
}

void turn_selection(ToolContext& context, Angle by) {
    if (const std::vector<const Piece*> group = context.selected(); !group.empty()) {
        submit_moves(context, turn_command(group, by));
    }
}

} // namespace sandtable
