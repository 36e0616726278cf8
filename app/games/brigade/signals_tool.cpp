#include "app/games/brigade/channel.hpp"
#include "app/games/brigade/message_form.hpp"
#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/slip.hpp"
#include "app/games/brigade/tray.hpp"
#include "app/ui/projector/placard.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/text_box.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/debrief.hpp"
#include "rules/brigade/grid_reference.hpp"

namespace sandtable::brigade {
namespace {

/// The last is for the umpire.
enum class Pile { in, out, astray };

class SignalsTool final : public Tool {
public:
    Face face() const override { return {signals_tool, icons::envelope, SDLK_s}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return is_large_
                   ? "↑ and ↓ go through the tray. Escape goes back to the map."
                   : "Click a message to read it, show it large or save it. ↑ and ↓ go through the tray.";
    }

    void enter(ToolContext& context) override {
        follow_latest(context.view());
        is_writing_ = is_large_ = false;
    }

    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(is_large_, false) || std::exchange(is_writing_, false);
    }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        keep_among(desks_of(view), hq_);
        const Hq* hq = hq_ ? find_piece(view.as<State>().hqs, *hq_) : nullptr;
        ui::title(hq ? hq->label() : "Signals", hq ? colours::pale(hq->side) : colours::text);
        if (is_for_the_room(view)) {
            return;
        }
        if (!hq) {
            ui::text("There is no HQ with players in it. Press K to place a brigade.");
            return;
        }
        show_other_news(view);
        is_writing_ =
            ui::segments(names("read", "write"), is_writing_ ? 1 : 0).value_or(is_writing_ ? 1 : 0) == 1;
        if (is_writing_) {
            is_writing_ = !form_.show(context, *hq);
        } else if (const Message* message = chosen(view)) {
            show_message(context, *message);
            take_arrows(pile(view).size());
        } else {
            ui::note("There is nothing here yet.");
        }
    }

    double strip_height(const ToolContext& /*context*/) const override { return hq_ ? 180 : 0; }

    void strip(ToolContext& context) override {
        const View& view = context.view();
        show_choices(context);
        const std::vector<const Message*> messages = pile(view);
        if (messages.empty()) {
            return;
        }
        if (const auto clicked = show_tray(messages, index_among(messages.size()), view.as<State>().now)) {
            turn_to(*clicked, messages.size());
        }
    }

    bool covers_map(const ToolContext& context) const override { return is_large_ && chosen(context.view()); }

    void page(ToolContext& context) override {
        const Point corner = from_imgui(ImGui::GetCursorScreenPos());
        draw_placard({corner, corner + from_imgui(ImGui::GetContentRegionAvail())},
                     placard_of(chosen(context.view())->slip));
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        const Message* message = stage.for_host ? chosen(stage.view) : nullptr;
        if (!message) {
            return;
        }
        if (message->slip.about) {
            const Length quarter = grid_of(stage.view.map()).square / 2;
            stage.scene.marks.emplace_back(
                Plate{footprint_of(Shape::rect(quarter, quarter), *message->slip.about, {}), paper.faded(0.2),
                      marking(paper)});
        }
        if (const Piece* reader = stage.view.find(message->to);
            reader && is_umpire(stage.view) && message->fate != Fate::delivered) {
            stage.scene.marks.emplace_back(Stroke{
                {message->at, reader->at}, dashes(message->fate == Fate::lost ? colours::bad : paper), true});
            stage.scene.marks.emplace_back(Dot{message->at, paper, 5});
        }
    }

private:
    /// Opens the tray of the players who were last handed something.
    void follow_latest(const View& view) {
        const auto& state = view.as<State>();
        std::optional<Time> latest;
        for (const Message& message : state.messages) {
            if (const Hq* hq = find_piece(state.hqs, message.to);
                hq && hq->played && message.fate == Fate::delivered && message.ended >= latest) {
                latest = message.ended;
                hq_ = hq->id;
            }
        }
        pile_ = Pile::in;
        index_.reset();
    }

    /// A button for each other HQ whose players have just been handed something.
    void show_other_news(const View& view) {
        const auto& state = view.as<State>();
        for (const Hq& hq : state.hqs) {
            const auto fresh = hq.played && hq.id != hq_
                                   ? std::ranges::count(in_tray(state, hq.id), state.now, &Message::ended)
                                   : 0;
            const ui::Scope scope(hq.id.text);
            if (fresh > 0 && ui::button(fmt::format("{} new for {}", fresh, hq.label()),
                                        {.width = ui::full_width, .icon = icons::bell})) {
                hq_ = hq.id;
                pile_ = Pile::in;
                index_.reset();
            }
        }
    }

    std::vector<const Message*> pile(const View& view) const {
        const auto& state = view.as<State>();
        if (!hq_ || pile_ != Pile::out) {
            return !hq_ ? std::vector<const Message*>()
                        : (pile_ == Pile::in ? in_tray : never_told)(state, *hq_);
        }
        std::vector<const Message*> sent;
        for (const Message& message : state.messages) {
            if (message.from == hq_ && !message.drafted) {
                sent.push_back(&message);
            }
        }
        return sent;
    }

    const Message* chosen(const View& view) const {
        const std::vector<const Message*> messages = pile(view);
        return messages.empty() ? nullptr : messages[index_among(messages.size())];
    }

    std::size_t index_among(std::size_t count) const { return std::min(index_.value_or(count), count - 1); }

    void turn_to(std::size_t index, std::size_t count) {
        index_ = index + 1 == count ? std::nullopt : std::optional(index);
        is_writing_ = false;
    }

    void take_arrows(std::size_t count) {
        const std::size_t index = index_among(count);
        if (ui::pressed({SDLK_UP})) {
            turn_to(std::min(index + 1, count - 1), count);
        } else if (ui::pressed({SDLK_DOWN})) {
            turn_to(std::max<std::size_t>(index, 1) - 1, count);
        }
    }

    void show_choices(ToolContext& context) {
        const std::vector<const Piece*> desks = desks_of(context.view());
        std::vector<std::string_view> labels;
        std::ranges::transform(desks, std::back_inserter(labels),
                               [](const Piece* hq) { return std::string_view(hq->label()); });
        if (const auto clicked = ui::dropdown(
                "HQ", labels,
                std::ranges::find(desks, hq_, [](const Piece* hq) { return hq->id; }) - desks.begin(),
                ui::px(210))) {
            hq_ = desks[*clicked]->id;
            index_.reset();
        }
        pile_ = pile_ == Pile::astray && !is_umpire(context.view()) ? Pile::in : pile_;
        for (const auto& [pile, label] : {std::pair(Pile::in, "In-tray"), std::pair(Pile::out, "Sent"),
                                          std::pair(Pile::astray, "On the way, or lost")}) {
            if (pile == Pile::astray && !is_umpire(context.view())) {
                continue;
            }
            ImGui::SameLine();
            if (ui::button(label, {.lit = pile == pile_})) {
                pile_ = pile;
                index_.reset();
            }
        }
        const std::vector<const Message*> messages = pile(context.view());
        ImGui::SameLine();
        if (ui::button("Save all as PDF",
                       {.icon = icons::file, .flat = true, .enabled = !messages.empty()})) {
            save_slips(context, messages, "Messages");
        }
    }

    void show_message(ToolContext& context, const Message& message) {
        show_slip(message.slip);
        ui::note(journey_of(message));
        const float half = ui::share_of_row(2);
        is_large_ = is_large_ != ui::button("Show large", {.width = half, .lit = is_large_});
        ImGui::SameLine();
        if (ui::button("Save as PDF", {.width = half, .icon = icons::file})) {
            const Minutes time = message.slip.written.of_day();
            save_slips(context, std::array{&message},
                       fmt::format("Message {:02}{:02}", time / an_hour, (time % an_hour).count()));
        }
        if (is_umpire(context.view())) {
            show_rulings(context.seat, message);
        }
    }

    static void show_rulings(ScreenSeat& seat, const Message& message) {
        const ui::Scope scope(static_cast<std::size_t>(message.number));
        if (message.fate == Fate::delivered) {
            const auto& state = seat.view().as<State>();
            const bool is_posted = state.posted == message.slip;
            if (ui::button("Show the room", {.width = ui::full_width,
                                             .icon = icons::screen,
                                             .lit = is_posted,
                                             .tip = "On the public screen, in place of the clock"})) {
                seat.submit(command_of(is_posted ? ShowToRoom{state.under_slip.value_or(Screen::clock)}
                                                 : ShowToRoom{Screen::slip, message.number}));
            }
            if (std::ranges::count(to_hand_over(state), message.to, &Message::to) > 0 &&
                ui::button("Handed over", {.width = ui::full_width,
                                           .tip = "This HQ has had all its slips, with no printing"})) {
                seat.submit(command_of(HandOver{message.to}));
            }
        } else {
            const float half = ui::share_of_row(2);
            if (ui::button("It arrives now", {.width = half})) {
                seat.submit(command_of(AmendMessage{.number = message.number, .fate = Fate::delivered}));
            }
            ImGui::SameLine();
            if (ui::button("It is lost", {.width = half, .enabled = message.fate != Fate::lost})) {
                seat.submit(command_of(AmendMessage{.number = message.number, .fate = Fate::lost}));
            }
        }
        ui::note("Reword it:");
        if (const auto words = ui::text_box("Reword it", message.slip.text, 3)) {
            seat.submit(command_of(AmendMessage{.number = message.number, .text = words}));
        }
    }

    std::optional<PieceId> hq_;
    Pile pile_ = Pile::in;
    /// None for the latest, whichever that comes to be.
    std::optional<std::size_t> index_;
    bool is_writing_ = false;
    bool is_large_ = false;
    MessageForm form_;
};

} // namespace

std::unique_ptr<Tool> make_signals_tool() {
    return std::make_unique<SignalsTool>();
}

} // namespace sandtable::brigade
