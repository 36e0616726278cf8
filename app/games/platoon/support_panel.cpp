#include "app/games/platoon/support_panel.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {

void SupportPanel::show(ScreenSeat& seat, Side side) {
    const State& state = state_in(seat);
    const ui::Compact compact;
    const ui::Scope scope("supports");
    if (ui::button(is_open_ ? "Back to the platoon" : "Deploy a support",
                   {.width = ui::full_width,
                    .enabled = own_audience(side).includes(seat.view().viewer()),
                    .tip = is_open_ ? "" : "The list is secret: the other player should look away"})) {
        is_open_ = !shut();
    }
    if (!is_open_) {
        return;
    }
    std::map<std::string, int> waiting;
    for (const std::string& name : supports_to_deploy(state, side)) {
        ++waiting[name];
    }
    for (const auto& [name, count] : waiting) {
        if (ui::list_row(name, count > 1 ? fmt::format("× {}", count) : "",
                         in_hand_ && in_hand_->support == name)) {
            take(state, side, name);
        }
    }
    if (waiting.empty() && state.campaign) {
        ui::note(
            fmt::format("{} has none waiting. They are bought in Campaign, on the left.", title_of(side)));
    }
    const std::string typed = other_;
    ui::live_text_field("Another support", other_,
                        state.campaign ? "Or name one that was not bought" : "Its name: Vickers team, wire…");
    if (other_ != typed) {
        take(state, side, std::string(trimmed(other_)));
    }
    if (!in_hand_) {
        return;
    }
    ui::row_label("It is");
    if (const auto kind =
            ui::dropdown("It is", names("A team", "A gun", "A vehicle", "Mines", "Wire", "An entrenchment"),
                         static_cast<std::size_t>(*in_hand_->kind))) {
        in_hand_->kind = static_cast<SupportKind>(*kind);
        in_hand_->crew.reset();
    }
    if (int crew = in_hand_->crew.value_or(usual_crew(*in_hand_->kind));
        has_crew(*in_hand_->kind) && ui::count_row("Men", crew, 1, most_crew)) {
        in_hand_->crew = crew;
    }
    ui::text("Click where it goes.", colours::brass);
}

bool SupportPanel::shut() {
    in_hand_.reset();
    other_.clear();
    return std::exchange(is_open_, false);
}

void SupportPanel::take(const State& state, Side side, const std::string& name) {
    const bool is_unbought = state.campaign && std::ranges::count(supports_to_deploy(state, side), name) == 0;
    in_hand_ = name.empty()
                   ? std::nullopt
                   : std::optional(DeploySupport{
                         .side = side, .support = name, .kind = usual_kind(name), .anyway = is_unbought});
}

} // namespace sandtable::platoon
