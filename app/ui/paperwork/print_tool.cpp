#include "app/paper/printouts/job.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include <SDL.h>
#include <future>

namespace sandtable {
namespace {

using printouts::Paper;
using printouts::Part;

/// Letter where that is what the shops sell.
Paper local_paper() {
    SDL_Locale* locales = SDL_GetPreferredLocales();
    const std::string_view country = locales && locales->country ? locales->country : "";
    const bool is_letter = std::ranges::count(names("US", "CA", "MX", "PH"), country) > 0;
    SDL_free(locales);
    return is_letter ? Paper::letter : Paper::a4;
}

class PrintTool final : public Tool {
public:
    PrintTool() { order_.paper = local_paper(); }
    PrintTool(const PrintTool&) = delete;
    PrintTool& operator=(const PrintTool&) = delete;
    ~PrintTool() override { stop(); }

    Face face() const override { return {printing_tool, icons::print}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Tick what you want in the PDF. It holds only what this view shows.";
    }

    void leave(ToolContext& /*context*/) override { stop(); }
    bool cancel(ToolContext& /*context*/) override { return stop(); }

    void panel(ToolContext& context) override {
        if (settling_ > 0) {
            --settling_;
            context.requests.is_waiting = true;
        }
        if (std::exchange(context.requests.wants_reference, false) && !making_.valid()) {
            order_.parts = {Part::reference};
            start(context);
        }
        ui::title("Print");
        ImGui::BeginDisabled(making_.valid());
        show_choices(context.view(), context.game);
        ImGui::EndDisabled();
        if (making_.valid()) {
            show_progress(context);
        } else if (ui::button("Save as PDF", {.width = ui::full_width,
                                              .icon = icons::print,
                                              .lit = true,
                                              .enabled = !order_.parts.empty()})) {
            start(context);
        }
    }

private:
    void show_choices(const View& view, const GamePapers& game) {
        const auto tiles = printouts::tiles_for(view, order_.paper);
        const std::string tiled = "The map at true scale: " + counted(tiles.x * tiles.y, "sheet");
        const auto labels =
            names("The map on one page", std::string_view(tiled), "Set-up sheet, with coordinates", "Rosters",
                  "Rulers and templates, true size", "Quick reference", "A players' pack for each HQ");
        for (std::size_t index = 0; index < labels.size() - (game.add_packs ? 0 : 1); ++index) {
            const auto part = static_cast<Part>(index);
            if (ui::checkbox(labels[index], std::ranges::count(order_.parts, part) > 0) &&
                std::erase(order_.parts, part) == 0) {
                order_.parts.insert(std::ranges::upper_bound(order_.parts, part), part);
            }
        }
        ui::gap();
        if (const auto clicked = ui::segments(names("With the pieces", "Clean map"), order_.clean ? 1 : 0)) {
            order_.clean = *clicked == 1;
        }
        if (const auto clicked =
                ui::segments(names("A4", "Letter"), static_cast<std::size_t>(order_.paper))) {
            order_.paper = static_cast<Paper>(*clicked);
        }
        ui::note(
            view.viewer() == Viewer::umpire
                ? "This is the umpire's view, secrets and all. For a player's copy, choose his view in the "
                  "top bar."
                : "It will hold only what this view shows.");
    }

    void start(ToolContext& context) {
        order_.templates = context.settings.templates;
        progress_.pages = 0;
        progress_.cancelled = false;
        // A view of its own, as a view works some things out only when they are first asked for.
        const View view = context.seat.replay
                              ? context.view()
                              : context.seat.view_of(context.view().viewer(), context.view().hq());
        making_ = std::async(std::launch::async, [this, &game = context.game, view] {
            return printed(game, view, order_, progress_);
        });
        context.requests.is_waiting = true;
    }

    void show_progress(ToolContext& context) {
        context.requests.is_waiting = true;
        if (ui::button(fmt::format("Making page {}: cancel", std::max(1, progress_.pages.load())),
                       {.width = ui::full_width})) {
            stop();
        } else if (making_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            settling_ = 4;
            context.seat.report(making_.get().map([&](std::string pdf) {
                const std::string_view what =
                    order_.parts.size() == 1 ? name_of(order_.parts.front()) : "papers";
                context.requests.exporting = {"the PDF",
                                              fmt::format("{}, {}", context.view().table().title, what),
                                              ".pdf", [file = std::move(pdf)] { return file; }};
            }));
        }
    }

    bool stop() {
        progress_.cancelled = true;
        return std::exchange(making_, {}).valid();
    }

    printouts::PrintJob order_;
    printouts::Progress progress_;
    /// The file dialog takes some frames to appear, and no click comes to bring them on.
    int settling_ = 0;
    std::future<Result<std::string>> making_;
};

} // namespace

std::unique_ptr<Tool> make_print_tool() {
    return std::make_unique<PrintTool>();
}

} // namespace sandtable
