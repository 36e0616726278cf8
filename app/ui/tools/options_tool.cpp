#include "app/ui/panels/mark_list.hpp"
#include "app/ui/seat/seat_panels.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/editing.hpp"

namespace sandtable {
namespace {

void show_settings(ToolContext& context) {
    Settings& settings = context.settings;
    ui::heading("Lengths are shown in");
    show_unit_choice(context);

    ui::heading("Size of the interface");
    constexpr std::array<std::optional<double>, 7> scales{std::nullopt, 0.85, 1, 1.25, 1.5, 2, 2.5};
    const std::size_t chosen = std::ranges::find(scales, settings.ui_scale) - scales.begin();
    if (const auto clicked = ui::dropdown(
            "Interface size", names("To suit the window", "85%", "100%", "125%", "150%", "200%", "250%"),
            chosen < scales.size() ? std::optional(chosen) : std::nullopt)) {
        settings.ui_scale = scales[*clicked];
    }

    ui::heading("Scrolling");
    if (const auto clicked =
            ui::segments(names("zooms (mouse)", "pans (trackpad)"), settings.scrolling_pans ? 1 : 0)) {
        settings.scrolling_pans = *clicked == 1;
    }
    ui::note("Scrolling with Ctrl held always zooms, and so does a pinch on a touch screen.");

    ui::heading("Hints and sounds");
    settings.sounds = settings.sounds != ui::checkbox("Ring when a message arrives", settings.sounds);
    if (ui::button("Show the hints again", {.enabled = !settings.hints || !settings.hints_read.empty()})) {
        settings.hints = true;
        settings.hints_read.clear();
    }
}

void show_options(ToolContext& context) {
    struct Section {
        Origin origin;
        std::string_view heading;
        std::string_view note;
    };
    constexpr std::array sections{
        Section{Origin::printed, "The table", "Options are saved with the game, and can be undone."},
        Section{Origin::house, "House rules", "Ours, not the author's: they fill gaps in the original."},
        Section{Origin::reconstructed, "Reconstructed rules",
                "Our reading of a damaged or unclear original."}};
    show_hosting_choice(context.seat);
    for (const Section& section : sections) {
        Form form = context.view().options_form();
        std::erase_if(form, [&](const FormField& field) { return field.about.origin != section.origin; });
        if (form.empty()) {
            continue;
        }
        ui::heading(section.heading);
        ui::note(section.note);
        if (const Value change = ui::edit_form(form, context.view().options()); !change.is_null()) {
            context.seat.submit(options_command(change));
        }
    }
}

class OptionsTool final : public Tool {
public:
    Face face() const override { return {"Options", icons::sliders, SDLK_i, false, Face::Group::occasional}; }
    std::string hint(const ToolContext& /*context*/) const override {
        return "Change a house rule for this game, or how Sandtable looks.";
    }

    void panel(ToolContext& context) override {
        if (const auto clicked = ui::segments(names("this game", "this computer"), page_)) {
            page_ = *clicked;
        }
        (page_ == 0 ? show_options : show_settings)(context);
    }

private:
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_options_tool() {
    return std::make_unique<OptionsTool>();
}

} // namespace sandtable
