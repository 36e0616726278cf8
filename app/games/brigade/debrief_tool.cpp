#include "app/games/brigade/channel.hpp"
#include "app/games/brigade/map_art.hpp"
#include "app/games/brigade/overview.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/time_axis.hpp"
#include "app/games/brigade/tray.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/tools/comparison.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/debrief.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/secrecy.hpp"

namespace sandtable::brigade {
namespace {

/// The room knows the truth only once the umpire has shown it.
bool knows_truth(const View& view) {
    return !view.as<State>().traces.empty();
}

std::vector<Message> copies_of(std::span<const Message* const> messages) {
    std::vector<Message> copies;
    for (const Message* message : messages) {
        copies.push_back(*message);
    }
    return copies;
}

class DebriefTool final : public Tool, public SecondMap {
public:
    Face face() const override { return {debrief_tool, icons::search, SDLK_w}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Drag along the timeline, or press ← and →. A pin is where a report placed someone, and an "
               "envelope is where a message was lost.";
    }

    void enter(ToolContext& context) override { time_ = context.view().as<State>().now; }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        const auto& state = view.as<State>();
        ui::title(knows_truth(view) ? "Debrief: " + to_text(time_) : "Debrief");
        if (!state.begun) {
            ui::text("Once the battle has begun, this replays it beside what each HQ was told.");
            return;
        }
        if (!knows_truth(view)) {
            ui::text(state.result ? "The debrief shows what really happened, beside what you were told."
                                  : "The debrief shows what really happened, and so spoils a battle that is "
                                    "still being fought.");
            if (!context.seat.is_public &&
                ui::button("Show me the truth", {.width = ui::full_width, .lit = true})) {
                context.seat.look_as(Viewer::umpire);
            }
            return;
        }
        const State& then = as_it_was(view);
        show_standing(then);
        const bool is_shown = state.screen == Screen::truth;
        if (ui::checkbox("Show the truth to the room", is_shown)) {
            context.seat.submit(command_of(ShowToRoom{is_shown ? Screen::clock : Screen::truth}));
        }
        const std::vector<const Piece*> hqs = desks_of(view);
        keep_among(hqs, hq_);
        if (hq_) {
            ui::gap();
            piece_row("As told to", hqs, hq_);
            show_latest(in_tray(then, *hq_));
        }
    }

    double strip_height(const ToolContext& context) const override {
        return knows_truth(context.view()) ? 190 : 0;
    }

    void strip(ToolContext& context) override {
        const auto& state = context.view().as<State>();
        const Box box = ui::row(46);
        const TimeAxis axis{*state.begun, state.now, box.min.x + ui::px(26), box.max.x - ui::px(26)};
        axis.draw_scale(box);
        axis.scrub(box, time_);
        if (hq_) {
            draw_ticks(axis, box.max.y - ui::px(19), in_tray(state, *hq_));
            draw_ticks(axis, box.max.y - ui::px(7), never_told(state, *hq_));
        }
        axis.draw_cursor(box, time_, colours::brass);
        if (!hq_) {
            return;
        }
        const State& then = as_it_was(context.view());
        const std::vector<const Message*> untold = never_told(then, *hq_);
        const std::vector<const Message*> told = in_tray(then, *hq_);
        shows_untold_ =
            !ui::button(fmt::format("Told: {}", told.size()), {.lit = !shows_untold_}) && shows_untold_;
        ImGui::SameLine();
        shows_untold_ =
            ui::button(fmt::format("On the way, or lost: {}", untold.size()), {.lit = shows_untold_}) ||
            shows_untold_;
        const std::vector<const Message*>& listed = shows_untold_ ? untold : told;
        if (const auto clicked = show_tray(listed, std::nullopt, time_)) {
            time_ = listed[*clicked]->ended.value_or(listed[*clicked]->sent);
        }
    }

    std::optional<std::string> caption(const View& view) const override {
        return knows_truth(view) ? std::optional("As it was at " + to_text(time_)) : std::nullopt;
    }

    bool shows_pieces(const View& view) const override { return !knows_truth(view); }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (!knows_truth(stage.view)) {
            return;
        }
        const State& then = as_it_was(stage.view);
        add_battle(stage.scene, stage.view, without_carriers_, time_);
        if (!hq_) {
            return;
        }
        // The public screen has only the one map.
        if (!stage.for_host) {
            add_reported(stage.scene, copies_of(in_tray(then, *hq_)), time_);
        }
        for (const Message* message : never_told(then, *hq_)) {
            if (message->fate == Fate::lost) {
                stage.scene.labels.push_back(
                    {Label::Kind::badge, message->at, std::string(icons::envelope), paper});
            }
        }
    }

    bool compares(const View& view) const override { return knows_truth(view) && hq_ && view.find(*hq_); }

    Comparison comparison(const View& view) const override {
        const State& then = as_it_was(view);
        const Piece& hq = *view.find(*hq_);
        State believed{.table = then.table, .options = then.options};
        add_known(believed, then, hq.side == Side::red ? Viewer::red : Viewer::blue);
        believed.messages = copies_of(in_tray(then, *hq_));
        Comparison told{"The truth", "As told to " + hq.label(), believed.table.map};
        add_belief(told.scene, believed, time_);
        return told;
    }

private:
    static void draw_ticks(const TimeAxis& axis, double y, std::span<const Message* const> messages) {
        for (const Message* message : messages) {
            if (message->ended) {
                // A lost one is hollow.
                const int lost = message->fate == Fate::lost ? 1 : 0;
                ui::draw_pips({axis.x_of(*message->ended), y}, 1 - lost, lost, 3.5 + lost,
                              lost > 0 ? colours::bad : paper);
            }
        }
    }

    void show_latest(std::span<const Message* const> told) const {
        if (told.empty()) {
            ui::note("It had heard nothing.");
            return;
        }
        const Minutes age = time_ - told.back()->slip.written;
        ui::note(age > Minutes() ? fmt::format("Its last news was {} old:", to_text(age))
                                 : "It had just heard:");
        show_slip(told.back()->slip);
    }

    /// Kept until the game or the time changes. Any view that knows the truth knows the same.
    const State& as_it_was(const View& view) const {
        if (!source_ || then_.now != time_ ||
            (view.viewer() == source_->viewer() && &view.as<State>() != &source_->as<State>())) {
            source_ = view;
            then_ = as_it_stood(view.as<State>(), time_);
            without_carriers_ = then_;
            without_carriers_.messages.clear();
        }
        return then_;
    }

    Time time_;
    std::optional<PieceId> hq_;
    bool shows_untold_ = false;
    mutable std::optional<View> source_;
    mutable State then_;
    /// Where each runner was at the time is not kept.
    mutable State without_carriers_;
};

} // namespace

std::unique_ptr<Tool> make_debrief_tool() {
    return std::make_unique<DebriefTool>();
}

} // namespace sandtable::brigade
