#include "app/games/platoon/phase_strip.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/platoon/marking.hpp"

namespace sandtable::platoon {
namespace {

void show_caption(std::string_view words) {
    ImGui::Dummy({static_cast<float>(ui::text_width(words, ui::frame().fonts.body)) + ui::px(14),
                  ImGui::GetFrameHeight()});
    ui::draw_text(ui::last_box(), words, colours::quiet, ui::frame().fonts.body, 0.7);
    ImGui::SameLine();
}

} // namespace

void PhaseStrip::show(ScreenSeat& seat) {
    const State& state = state_in(seat);
    Phase next = check(state, order_).value_or(phase_after(state));
    const ui::Compact compact;
    show_caption("Next");
    if (ui::button(fmt::format("{}'s phase", title_of(next.side)),
                   {.width = ui::px(100), .tip = "Click if it is the other side's"})) {
        order_.side = enemy_of(next.side);
    }
    ImGui::SameLine();
    show_caption("Turn");
    if (ui::count_field("The battle's turn", next.turn, 9999, 1, ui::px(100))) {
        order_.turn = std::max(1, next.turn);
    }
    ImGui::SameLine();
    show_caption("Dice");
    if (int dice = command_dice_of(state, next.side);
        ui::count_field("Command dice", dice, most_command_dice, 1, ui::px(94))) {
        seat.submit(command_of(SetTally{.side = next.side, .command_dice = std::max(1, dice)}));
    }
    ImGui::SameLine(0, ui::px(18));
    if (auto command = dice_.show("Next phase", seat.view(), command_of(order_))) {
        seat.submit(std::move(*command), [this] { order_ = {}; });
    }
}

} // namespace sandtable::platoon
