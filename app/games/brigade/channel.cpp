#include "app/games/brigade/channel.hpp"

#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/orders.hpp"

namespace sandtable::brigade {

void Channel::show(const View& view, Side side) {
    if (!view.as<State>().begun) {
        return;
    }
    if (is_umpire(view)) {
        at_once_ = ui::segments(names("by message", "at once, by the umpire"), at_once_ ? 1 : 0)
                       .value_or(at_once_ ? 1 : 0) == 1;
    }
    const std::vector<const Piece*> senders = desks_of(view, side);
    keep_among(senders, sender_);
    if (!is_direct(view) && senders.size() > 1) {
        piece_row("Sent from", senders, sender_);
    }
    if (!is_direct(view)) {
        choose_means(view, means_);
    }
}

void choose_means(const View& view, std::optional<Means>& means) {
    const auto ways = names("the quickest", "telephone", "runner", "pigeon", "flare", "hand, at once");
    means = means == Means::hand && !is_umpire(view) ? std::nullopt : means;
    ui::row_label("By");
    if (const auto clicked =
            ui::dropdown("By", std::span(ways).first(ways.size() - (is_umpire(view) ? 0 : 1)),
                         means ? static_cast<std::size_t>(*means) + 1 : 0)) {
        means = *clicked == 0 ? std::nullopt : std::optional(static_cast<Means>(*clicked - 1));
    }
}

bool Channel::is_direct(const View& view) const {
    return !view.as<State>().begun || (is_umpire(view) && at_once_);
}

Result<Value> Channel::command(const View& view, const Piece& to, const Order& order) const {
    const auto& state = view.as<State>();
    const auto as_command = [](const auto& sound) { return command_of(sound); };
    if (is_direct(view)) {
        return check(state, GiveOrder{order, to.id}).map(as_command);
    }
    return sender_ ? check(state, Send{.from = *sender_, .to = to.id, .means = means_, .order = order})
                         .map(as_command)
                   : refuse("{} has no HQ to send it from", title_of(to.side));
}

std::vector<const Piece*> desks_of(const View& view, std::optional<Side> side) {
    std::vector<const Piece*> desks;
    for (const bool played : {true, false}) {
        for (const Hq& hq : view.as<State>().hqs) {
            if (hq.played == played && hq.side == side.value_or(hq.side) && (played || is_umpire(view)) &&
                view.hq().value_or(hq.id) == hq.id) {
                desks.push_back(&hq);
            }
        }
    }
    return desks;
}

void keep_among(std::span<const Piece* const> pieces, std::optional<PieceId>& chosen) {
    if (std::ranges::none_of(pieces, [&](const Piece* piece) { return piece->id == chosen; })) {
        chosen = pieces.empty() ? std::nullopt : std::optional(pieces.front()->id);
    }
}

} // namespace sandtable::brigade
