#include "app/paper/rosters/roster.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/paperwork/roster_preview.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/side_choice.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

class RosterTool final : public Tool {
public:
    Face face() const override { return {roster_tool, icons::users}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return preview_ ? "Check the rows, and change what any column means. Enter brings them in, and "
                          "Escape does not."
                        : "Copy the rows in your spreadsheet, headings too, and press Ctrl+V here; or open "
                          "its file.";
    }

    void enter(ToolContext& /*context*/) override { outcome_.clear(); }
    void leave(ToolContext& /*context*/) override { preview_.reset(); }
    bool cancel(ToolContext& /*context*/) override {
        return std::exchange(preview_, std::nullopt).has_value();
    }

    bool covers_map(const ToolContext& /*context*/) const override { return preview_.has_value(); }
    void page(ToolContext& /*context*/) override {
        if (preview_) {
            preview_->page();
        }
    }

    void panel(ToolContext& context) override {
        if (const std::optional<Path> dropped =
                std::exchange(context.requests.dropped_roster, std::nullopt)) {
            context.seat.report(open(*dropped));
        }
        ui::title("Rosters");
        ui::heading("Bring in");
        ui::note("A BattleScribe list, or a spreadsheet with headings such as name, side and kind. Unless it "
                 "says otherwise, it belongs to:");
        ui::choose_side(context.view(), side_, ui::Neutrals::no);
        if (ui::button(
                "Paste",
                {.width = ui::share_of_row(2), .lit = !preview_, .tip = "From a spreadsheet: Ctrl+V"}) ||
            ui::pressed({.key = SDLK_v, .ctrl = true})) {
            const char* pasted = ImGui::GetClipboardText();
            preview_.emplace(pasted ? pasted : "");
        }
        ImGui::SameLine();
        if (ui::button("From a file", {.width = ui::full_width,
                                       .tip = "An .xlsx, .ods or CSV file, or a BattleScribe list"})) {
            context.requests.importing = {"a roster", std::string(rosters::roster_extensions),
                                          [this](const Path& path) { return open(path); }};
        }
        if (preview_) {
            show_preview(context);
            return;
        }
        if (!outcome_.empty()) {
            ui::text(outcome_, colours::good);
        }
        show_ways_out(context);
    }

private:
    Result<> open(const Path& path) {
        return read_file(path).map([&](std::string bytes) { preview_.emplace(std::move(bytes)); });
    }

    void show_preview(ToolContext& context) {
        if (const std::optional<rosters::Intake> intake = preview_->panel(context, side_)) {
            context.seat.submit(intake->command, [this, summary = intake->summary] {
                outcome_ = fmt::format("Done: the roster {}. Undo takes it all back.", summary);
                preview_.reset();
            });
        }
        if (ui::button("Cancel", {.width = ui::full_width})) {
            preview_.reset();
        }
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
    std::optional<RosterPreview> preview_;
    std::string outcome_;
};

} // namespace

std::unique_ptr<Tool> make_roster_tool() {
    return std::make_unique<RosterTool>();
}

} // namespace sandtable
