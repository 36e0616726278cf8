#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/web/pages.hpp"

namespace sandtable::web {

Point dragged_to(Panel& panel, const Piece& piece) {
    const Point to = panel.picked_point("to").value_or(piece.at);
    panel.add_grip("to", to, reach_of(piece));
    return to;
}

void add_ghost(Panel& panel, const Piece& piece, const Move& move) {
    const Angle facing = move.facing.value_or(piece.facing);
    panel.overlay.marks.emplace_back(Plate{footprint_of(piece.base, move.to, facing),
                                           colours::of(piece.side).faded(0.7), marking(colours::white, 1.5)});
    panel.overlay.marks.emplace_back(Stroke{
        {move.to, move.to + heading(facing) * (piece.base.depth / 2).units()}, marking(colours::white, 1.5)});
}

void show_move(Panel& panel, const Piece& piece, Handling handling) {
    const bool is_alone = panel.picked<bool>("alone").value_or(false);
    const std::vector<const Piece*> group = is_alone ? std::vector{&piece} : std::move(handling.group);
    Point offset = panel.picked_point("to").value_or(piece.at) - piece.at;
    if (const Length far(glm::length(offset)); handling.allowance && far > *handling.allowance) {
        offset *= handling.allowance->units() / far.units();
    }
    std::vector<Point> centres;
    std::ranges::transform(group, std::back_inserter(centres), &Piece::at);
    offset = kept_on_table(offset, centres, panel.view().map());
    const Length length(glm::length(offset));
    panel.add_grip("to", piece.at + offset, reach_of(piece));

    const Angle turn(panel.picked<int>("turn", {.min = -360, .max = 360}).value_or(0));
    std::vector<Move> moves = turned(group, centre_of(group), turn);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        moves[index].to += offset;
        add_ghost(panel, *group[index], moves[index]);
    }
    const bool measures = !panel.view().is_by_eye() && !within(length, Length());
    if (measures) {
        add_ruler(panel.overlay, {{Gap{length, {piece.at, piece.at + offset}}}, length}, handling.allowance,
                  panel.units(), colours::white);
    }
    const std::string verb = within(length, Length()) ? "Turn" : "Move";
    panel.conclude(measures ? fmt::format("{} {}", verb, panel.units().text(length)) : verb,
                   handling.order(moves));
    turning(panel);
    if (is_alone || group.size() > 1) {
        panel.link(is_alone ? "All of them" : "Only this one", panel.draft_with("alone", !is_alone),
                   {ButtonStyle::Weight::small});
    }
    panel.link("Cancel", draft_of(piece), {ButtonStyle::Weight::small});
}

} // namespace sandtable::web
