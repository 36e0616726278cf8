#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

#include "app/ui/panels/piece_row.hpp"
#include <fmt/ranges.h>

namespace sandtable {
namespace {

/// A command has no form of its own, so each field is shown as the kind of value that it now holds.
std::optional<Input> input_for(const Value& value) {
    if (value.flag() || value.number()) {
        return value.flag() ? Input::flag : Input::number;
    }
    if (value.text() || decode<Point>(value)) {
        return value.text() ? Input::text : Input::point;
    }
    return decode<Shape>(value) ? std::optional(Input::shape) : std::nullopt;
}

Value pick_piece(std::string_view label, std::optional<PieceId> id, const View& view) {
    return piece_row(label, view.pieces(), id) ? encode(*id) : Value();
}

void edit_fields(Value& command, const View& view) {
    if (const Value::List* parts = command["commands"].list()) {
        Value::List edited = *parts;
        for (std::size_t index = 0; index < edited.size(); ++index) {
            const ui::Scope scope(index);
            edit_fields(edited[index], view);
        }
        command.set("commands", std::move(edited));
        return;
    }
    Value changes;
    for (const auto& [key, value] : command.object() ? *command.object() : Value::Object()) {
        const std::string label = key == "id" ? "Piece" : capitalised(spoken(key));
        const bool names_a_piece =
            (key == "id" || key == "by" || key == "at") && value.text() && view.find({*value.text()});
        if (names_a_piece) {
            const Value picked = pick_piece(label, PieceId{*value.text()}, view);
            changes = picked.is_null() ? changes : Value().set(key, picked);
        } else if (const auto input = input_for(value); input && key != "do") {
            changes.merge(ui::edit_form({{key, {.label = label}, *input}}, command));
        }
    }
    command.merge(changes);
}

class ReplayTool final : public Tool {
public:
    Face face() const override { return {"Replay", icons::history, SDLK_y, false, Face::Group::occasional}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Drag the slider, press ← and →, or click the log. The game is not changed unless you correct "
               "a step.";
    }

    void enter(ToolContext& context) override {
        context.seat.replay = context.seat.replay.value_or(Replay{context.seat.steps_made()});
        draft_.reset();
        listed_at_.reset();
    }

    void leave(ToolContext& context) override { context.seat.replay.reset(); }

    void panel(ToolContext& context) override {
        Replay& replay = *context.seat.replay;
        if (const std::pair moment(context.seat.revision(), context.view().viewer());
            std::exchange(listed_at_, moment) != moment) {
            steps_ = context.seat.history().steps();
            lines_ = context.seat.history().lines_left();
        }
        // Only the steps that this view knows of are counted, or the count would tell of the others.
        const int last = static_cast<int>(steps_.size());
        const auto shown = static_cast<int>(std::ranges::upper_bound(steps_, replay.step) - steps_.begin());
        int step = shown;
        ui::title(step == 0 ? "The start" : fmt::format("Step {} of {}", step, last));
        const float side = ui::px(34);
        step -= ui::button("←", {.width = side, .enabled = step > 0}) || ui::pressed({SDLK_LEFT}) ? 1 : 0;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ui::share_of_row(1) - side - ImGui::GetStyle().ItemSpacing.x);
        ImGui::SliderInt("##step", &step, 0, last, "", ImGuiSliderFlags_NoInput);
        ui::mark("Step");
        ImGui::SameLine();
        step += ui::button("→", {.width = side, .enabled = step < last}) || ui::pressed({SDLK_RIGHT}) ? 1 : 0;
        if (step = std::clamp(step, 0, last); step != shown) {
            replay.step = step == 0 ? 0 : steps_[step - 1];
        }
        replay.on_public_screen = replay.on_public_screen !=
                                  ui::checkbox("Replay on the public screen too", replay.on_public_screen);
        show_lines_left(context.seat);
        show_correction(context.seat, replay.step);
    }

private:
    struct Draft {
        std::size_t step = 0;
        std::size_t steps_made = 0;
        std::optional<Entry> entry;
        Value command;
        std::string dice;
    };

    static std::string dice_text(const Entry& entry) {
        return fmt::format("{}", fmt::join(faces_of(entry.dice), " "));
    }

    void show_lines_left(ScreenSeat& seat) {
        if (lines_.empty()) {
            return;
        }
        ui::heading("Play that was undone");
        constexpr std::size_t few = 2;
        for (const LineLeft& line :
             std::span(lines_).first(shows_all_lines_ ? lines_.size() : std::min(lines_.size(), few))) {
            const ui::Scope scope(static_cast<std::size_t>(line.line));
            if (ui::button("Return to a line of " + counted(line.steps, "step"),
                           {.width = ui::full_width,
                            .icon = icons::history,
                            .tip = "The steps now in play are kept too, and will be listed here"})) {
                submit(seat, command_of(Resume{line.line}));
            }
            ui::note((line.from > 0 ? fmt::format("It went on from step {}, and ended: ", line.from)
                                    : "It ended: ") +
                     line.ending);
        }
        if (lines_.size() > few) {
            shows_all_lines_ =
                shows_all_lines_ != ui::checkbox(fmt::format("Show all {}", lines_.size()), shows_all_lines_);
        }
    }

    void show_correction(ScreenSeat& seat, std::size_t step) {
        if (!draft_ || draft_->step != step || draft_->steps_made != seat.steps_made()) {
            const auto entry = seat.history().entry(step);
            draft_ = {step, seat.steps_made(), entry, entry ? entry->command : Value(),
                      entry ? dice_text(*entry) : ""};
        }
        if (!draft_->entry || seat.view().viewer() != Viewer::umpire) {
            return;
        }
        ui::heading("Correct this step");
        const bool changed =
            draft_->command != draft_->entry->command || draft_->dice != dice_text(*draft_->entry);
        const bool struck = draft_->entry->revised == Revision::Kind::struck_out;
        const float half = ui::share_of_row(2);
        const bool correct = ui::button(struck ? "Put it back" : "Correct it",
                                        {.width = half, .lit = true, .enabled = changed || struck});
        ImGui::SameLine();
        if (ui::button("Strike it out", {.width = half, .enabled = !struck})) {
            submit(seat, command_of(Correction{.step = static_cast<int>(step), .strike = true}));
        }
        ui::note("Later steps are played again with the dice that they had.");
        edit_fields(draft_->command, seat.view());
        if (!draft_->entry->dice.empty()) {
            ui::row_label("Dice");
            ui::live_text_field("Dice thrown", draft_->dice, "");
        }
        for (const Roll& roll : draft_->entry->dice) {
            ui::note(fmt::format("d{} for {}: {}", roll.sides, roll.label, roll.face));
        }
        if (correct) {
            seat.report(parse_faces(draft_->dice).map([&](const std::vector<int>& faces) {
                Value command = command_of(Correction{static_cast<int>(step), draft_->command});
                submit(seat,
                       faces == faces_of(draft_->entry->dice) ? command : command.set("dice", encode(faces)));
            }));
        }
    }

    /// Afterwards it shows the present, where the log has the flags.
    static void submit(ScreenSeat& seat, Value command) {
        seat.submit(std::move(command), [&seat] {
            if (seat.replay) {
                seat.replay->step = seat.steps_made();
            }
        });
    }

    std::optional<Draft> draft_;
    /// The revision and the view that the two lists were made for.
    std::optional<std::pair<std::size_t, Viewer>> listed_at_;
    std::vector<std::size_t> steps_;
    std::vector<LineLeft> lines_;
    bool shows_all_lines_ = false;
};

} // namespace

std::unique_ptr<Tool> make_replay_tool() {
    return std::make_unique<ReplayTool>();
}

} // namespace sandtable
