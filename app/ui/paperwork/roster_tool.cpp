#include "app/paper/rosters/roster.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

class RosterTool final : public Tool {
public:
    Face face() const override { return {"Rosters", icons::users}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Copy the rows in your spreadsheet, headings too, and press Ctrl+V here. Undo takes it all "
               "back.";
    }

    void enter(ToolContext& /*context*/) override { outcome_.reset(); }

    void panel(ToolContext& context) override {
        ui::title("Rosters");
        ui::heading("Bring in");
        ui::note(
            "One row a piece or a man, under headings such as name, side and kind. Rows with no side are:");
        ui::choose(side_, 2);
        if (ui::button("Paste",
                       {.width = ui::share_of_row(2), .lit = true, .tip = "From a spreadsheet: Ctrl+V"}) ||
            ui::pressed({.key = SDLK_v, .ctrl = true})) {
            const char* pasted = ImGui::GetClipboardText();
            if (const auto taken = take(context, pasted ? pasted : ""); !taken) {
                outcome_ = {taken.error().reason, true};
            }
        }
        ImGui::SameLine();
        if (ui::button("From a CSV file", {.width = ui::full_width})) {
            context.requests.importing = {"a roster", ".csv", [this, &context](const Path& path) {
                                              return read_file(path).and_then([&](const std::string& bytes) {
                                                  return take(context, bytes);
                                              });
                                          }};
        }
        if (outcome_ && outcome_->is_problem) {
            ui::problem(outcome_->text);
        } else if (outcome_) {
            ui::text(outcome_->text, colours::good);
        }
        show_ways_out(context);
    }

private:
    Result<> take(ToolContext& context, std::string_view bytes) {
        return rosters::intake_of(context.game, context.seat.view_of(Viewer::umpire), bytes, side_)
            .map([&](const rosters::Intake& intake) {
                std::string words = fmt::format("The roster {}.", intake.summary);
                if (!intake.ignored.empty()) {
                    words += fmt::format(" These columns mean nothing here: {}.", joined(intake.ignored));
                }
                context.seat.submit(intake.command, [this, words] { outcome_ = {words}; });
            });
    }

    static void show_ways_out(ToolContext& context) {
        ui::heading("Take out");
        ui::note("All that this view shows. Change it and bring it back, or use it as a pattern.");
        if (ui::button("Copy",
                       {.width = ui::share_of_row(2), .tip = "To paste into a spreadsheet: Ctrl+C"}) ||
            ui::pressed({.key = SDLK_c, .ctrl = true})) {
            ImGui::SetClipboardText(rosters::roster_text(context.game, context.view(), '\t').c_str());
            context.seat.notice = {"the roster is copied: paste it into a spreadsheet"};
        }
        ImGui::SameLine();
        if (ui::button("Save as CSV", {.width = ui::full_width})) {
            context.requests.exporting = {"the roster", context.view().table().title + ", roster", ".csv",
                                          [&game = context.game, view = context.view()] {
                                              return rosters::roster_text(game, view, ',');
                                          }};
        }
    }

    Side side_ = Side::red;
    std::optional<Notice> outcome_;
};

} // namespace

std::unique_ptr<Tool> make_roster_tool() {
    return std::make_unique<RosterTool>();
}

} // namespace sandtable
