#include "app/games/brigade/message_form.hpp"

#include "app/games/brigade/channel.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/text_box.hpp"

namespace sandtable::brigade {

bool MessageForm::show(ToolContext& context, const Hq& hq) {
    const View& view = context.view();
    const auto& state = view.as<State>();
    if (std::exchange(is_sent_, false)) {
        text_.clear();
        return true;
    }
    const auto is_friend = [&](const Piece& piece) { return piece.side == hq.side; };
    std::vector<const Piece*> friends = pieces_where(state.hqs, is_friend);
    std::ranges::copy(pieces_where(state.units, is_friend), std::back_inserter(friends));
    const Piece* writer = from_ && is_umpire(view) ? view.find(*from_) : nullptr;
    from_ = writer && is_friend(*writer) ? from_ : hq.id;
    if (is_umpire(view)) {
        piece_row("From", friends, from_);
    }
    std::erase(friends, view.find(*from_));
    keep_among(friends, to_);
    if (!to_) {
        ui::note("There is nobody to write to.");
        return false;
    }
    piece_row("To", friends, to_);
    choose_means(view, means_);
    const bool entered = ui::live_text_box("Words", text_, 4);
    const Send order{*from_, *to_, means_, text_};
    const auto sound = check(state, order);
    if (!sound && !text_.empty()) {
        ui::problem(sound.error().reason);
    }
    if (ui::button(
            "Send",
            {.width = ui::full_width, .lit = true, .enabled = sound.has_value(), .tip = "Key: Enter"}) ||
        (entered && sound)) {
        context.seat.submit(command_of(order), [this] { is_sent_ = true; });
    }
    if (ui::button("Ask for a report", {.width = ui::full_width})) {
        context.seat.submit(command_of(Send{*from_, *to_, means_, text_, Order{Order::Kind::report}}),
                            [this] { is_sent_ = true; });
    }
    ui::note("Words alone move nobody. For an order that its readers obey, press J.");
    return false;
}

} // namespace sandtable::brigade
