#include "app/scene/mark_art.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/marking.hpp"

#include <cmath>

namespace sandtable {
namespace {

class RingTool final : public Tool {
public:
    Face face() const override { return {"Range", icons::ring, SDLK_n, Face::measuring, Face::Group::aids}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Point at a piece to see its range. Click to leave the ring on it or take it off; drag "
               "outward to set the range.";
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Piece* piece = piece_at(context.view(), pointer);
        held_ = piece ? std::optional(piece->id) : std::nullopt;
    }

    void drag(ToolContext& context, const Pointer& pointer) override {
        if (const Piece* piece = held_ ? context.view().find(*held_) : nullptr) {
            const Units units = context.seat.units();
            const Length out = gap_between(piece->footprint(), footprint_of(pointer.at)).length;
            if (out > pointer.reach * 2) {
                range_ = units.length(std::max(1.0, std::round(units.amount(out))));
            }
        }
    }

    void release(ToolContext& context, const Pointer& /*pointer*/) override {
        if (!held_) {
            return;
        }
        const Ring ring{*std::exchange(held_, std::nullopt), range_, arc_};
        const auto& marks = context.view().table().marks;
        const auto same = std::ranges::find(marks, std::optional(ring), &Mark::ring);
        context.seat.submit(same == marks.end() ? command_of(ring) : command_of(Unpin{same->number}));
    }

    bool cancel(ToolContext& /*context*/) override { return std::exchange(held_, std::nullopt).has_value(); }

    void panel(ToolContext& context) override {
        ui::title("Range");
        ui::length_row("Range", range_, context.seat.units());
        ui::number_row("Arc (°)", arc_, 0, 360);
        constexpr std::array arcs{360.0, 180.0, 90.0, 0.0};
        if (const auto clicked = ui::segments(names("all round", "180°", "90°", "ahead"),
                                              std::ranges::find(arcs, arc_) - arcs.begin())) {
            arc_ = arcs[*clicked];
        }
        ui::note("It is measured from the edge of the base, and moves with the piece.");
        show_marks(context.seat);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (const Piece* piece = held_ ? stage.view.find(*held_) : piece_at(stage.view, hover)) {
            add_ring(stage.scene, {piece->id, range_, arc_}, stage.view.unit_of(*piece), stage.units);
        }
    }

private:
    Length range_ = inches(12);
    double arc_ = 360;
    std::optional<PieceId> held_;
};

} // namespace

std::unique_ptr<Tool> make_ring_tool() {
    return std::make_unique<RingTool>();
}

} // namespace sandtable
