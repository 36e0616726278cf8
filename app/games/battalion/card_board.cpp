#include "app/games/battalion/screen.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {
namespace {

constexpr double board_height = 38;

/// Only the umpire can count the cards.
std::string cards_to_come(const View& view) {
    if (view.as<State>().result) {
        return "The battle is over";
    }
    if (view.viewer() == Viewer::umpire) {
        return counted(static_cast<int>(cards_left(view.as<State>()).size()), "card") + " to come";
    }
    switch (floor_in(view).next) {
    case Floor::Next::settling: return "";
    case Floor::Next::card: return "Cards are left";
    default: return "The last card";
    }
}

void draw_card(const View& view, const Box& box) {
    const auto& state = view.as<State>();
    const ui::Fonts& fonts = ui::frame().fonts;
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    ui::draw_text(ui::slice(box, 6, 112), state.turn.number == 0 ? "Set-up" : turn_title(state),
                  colours::text, fonts.strong);
    if (acting) {
        const Box card = ui::slice(box, 116, 420);
        ui::draw_plate(card, colours::of(acting->side).faded(0.3));
        ui::draw_side_shape({card.min.x + ui::px(14), card.centre().y}, 6.5, acting->side);
        ui::draw_text(ui::slice(card, 28, -96), acting->name, colours::pale(acting->side), fonts.strong);
        ui::draw_text(ui::slice(card, -92, -10),
                      acting->companies.empty() ? "" : counted(state.turn.points, "point"), colours::brass,
                      fonts.strong, 1);
    }
    if (state.turn.number > 0) {
        ui::draw_text(ui::slice(box, acting ? 432 : 116, 540), cards_to_come(view), colours::quiet,
                      fonts.small);
    }
}

class CardBoard final : public TurnBar {
public:
    double height(const View& view) const override {
        return view.as<State>().battalions.empty() && view.as<State>().fires.empty() ? 0 : board_height;
    }

    void show(ToolContext& context) override {
        const Box whole = ui::pane_box({6, 2}, {10, 7});
        draw_card(context.view(), whole);
        if (revision_ != context.seat.revision() || viewer_ != context.view().viewer() ||
            context.seat.replay) {
            revision_ = context.seat.revision();
            viewer_ = context.view().viewer();
            due_ = context.seat.waits_for_other_side() ? "" : due_in(state_in(context.seat)).text;
        }
        if (!due_.empty()) {
            ImGui::SetCursorScreenPos(to_imgui(ui::slice(whole, -400, 0).min));
            if (ui::button(due_,
                           {.width = ui::px(400), .icon = icons::warning, .lit = true, .tip = "Key: J"})) {
                context.requests.wanted_tool = turn_tool;
            }
            return;
        }
        double left = -560;
        for (const Counter& counter : counters_of(descriptor(), context.view())) {
            if (counter.side == Side::neutral) {
                continue;
            }
            const Box box = ui::slice(whole, left, left + 276);
            ui::draw_side_shape({box.min.x + ui::px(7), box.centre().y}, 6.5, counter.side);
            ui::draw_text(ui::slice(box, 20, 0), counter.text, colours::pale(counter.side),
                          ui::frame().fonts.small);
            left += 280;
        }
    }

private:
    std::optional<std::size_t> revision_;
    Viewer viewer_ = Viewer::umpire;
    std::string due_;
};

} // namespace

std::unique_ptr<TurnBar> make_card_board() {
    return std::make_unique<CardBoard>();
}

} // namespace sandtable::battalion
