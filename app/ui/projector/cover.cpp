#include "app/ui/projector/cover.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

void explain_cover(const Guard& guard, Viewer hidden) {
    const bool is_exposed = guard.situation().is_exposed;
    ui::title(fmt::format("{}  {}", icons::screen,
                          is_exposed ? "This window is on the public screen" : "The screens have changed"),
              colours::brass);
    ui::gap(8);
    for (const std::string& change : guard.changes()) {
        ui::text(change);
    }
    if (is_exposed) {
        ui::text("The game is covered, because everyone can see this window.");
    } else if (hidden == Viewer::everyone) {
        ui::text("The game is covered, so that you can check who sees which screen.");
    } else {
        ui::text("The game is covered, in case the players can now see this window.");
    }
}

CoverAnswer offer_ways_on(const Guard& guard, Viewer hidden) {
    const std::string_view for_all = guard.situation().is_presenting ? "Go on presenting"
                                     : hidden == Viewer::everyone    ? "Go on with the public view"
                                                                     : "Show the public view";
    // Enter also rolls dice, and may be pressed without looking, so it is never the way to a secret.
    if (ui::button(for_all, {.width = ui::full_width, .lit = true}) || ui::pressed({SDLK_RETURN})) {
        return CoverAnswer::public_view;
    }
    ui::note("Safe for anyone to see. Key: Enter");
    if (hidden == Viewer::everyone) {
        return CoverAnswer::none;
    }
    ui::gap(10);
    const std::string whose =
        hidden == Viewer::umpire ? "the umpire's" : capitalised(std::string(name_of(hidden))) + "'s";
    const bool goes_on = ui::button(fmt::format("Go on with {} view", whose), {.width = ui::full_width});
    ui::note("It shows secrets, so first look at what the other screens are showing.");
    return goes_on ? CoverAnswer::same_view : CoverAnswer::none;
}

} // namespace

CoverAnswer show_cover(const Guard& guard, Viewer hidden) {
    const Point window = from_imgui(ImGui::GetIO().DisplaySize);
    const double width = std::min<double>(ui::px(480), window.x * 0.9);
    const Point corner = glm::round(Point((window.x - width) / 2, std::max(0.0, window.y / 2 - ui::px(170))));
    CoverAnswer answer = CoverAnswer::none;
    ui::pane("cover", {corner, {corner.x + width, window.y}}, {}, [&] {
        explain_cover(guard, hidden);
        ui::gap(18);
        ImGui::BeginDisabled(!guard.takes_answer() && !ui::frame().drawing);
        answer = offer_ways_on(guard, hidden);
        ImGui::EndDisabled();
    });
    return guard.takes_answer() ? answer : CoverAnswer::none;
}

} // namespace sandtable
