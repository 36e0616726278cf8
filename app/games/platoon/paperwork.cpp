#include "app/games/platoon/paperwork.hpp"

#include "app/games/platoon/diary.hpp"
#include "app/games/platoon/player_sheet.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable::platoon {

void show_sheet_button(ToolContext& context, Side side, float width) {
    if (ui::button(
            fmt::format("{}'s sheet", title_of(side)),
            {.width = width, .icon = icons::print, .tip = "One page to take to the next game, as a PDF"})) {
        const State& state = state_in(context.seat);
        context.seat.report(sheet_pdf(context.view(), side).map([&](const std::string& pdf) {
            context.requests.exporting = {
                "the sheet", fmt::format("{}, turn {}", state.platoons[side].name, state.campaign->turn()),
                ".pdf", [pdf] { return pdf; }};
        }));
    }
}

void show_diary_button(ToolContext& context, SlowExport& diary) {
    diary.show(context, "The diary",
               {.width = ui::full_width, .icon = icons::book, .tip = "The whole campaign, as one HTML file"},
               {"the diary", state_in(context.seat).campaign->plan.title, ".html",
                [view = context.view()] { return diary_html(view); }});
}

} // namespace sandtable::platoon
