#include "app/paper/printouts/rule_sheet.hpp"
#include "app/scene/mark_art.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/template_handle.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/table/marking.hpp"
#include "rules/table/scenery.hpp"

namespace sandtable {
namespace {
class TemplateTool final : public Tool {
public:
    Face face() const override {
        return {"Template", icons::shapes, SDLK_t, Face::measuring, Face::Group::aids};
    }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click or drag to lay it; the handle or Q and E turn it. Shift-click adds or drops a piece. "
               "Enter leaves it there.";
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const auto laid = template_in(context.view());
        if (!pointer.shift || !handle_.is_down()) {
            handle_.press(pointer, stencil_.ahead(),
                          laid && coverage_of(footprint_of(pointer.at), laid->laid()) != Coverage::none);
        } else if (const Piece* piece = piece_at(context.view(), pointer)) {
            handle_.rulings.flip(piece->id, coverage_of(piece->footprint(), laid->laid()) != Coverage::none);
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { handle_.drag(pointer); }

    void release(ToolContext& /*context*/, const Pointer& /*pointer*/) override { handle_.release(); }
    void turn(ToolContext& /*context*/, Angle by) override { handle_.turn(by); }

    bool cancel(ToolContext& /*context*/) override { return dice_.clear() || handle_.pick_up(); }

    void panel(ToolContext& context) override {
        show_presets(printouts::templates_of(rule_file_in(context.game, context.view())),
                     context.settings.templates);
        show_shape(context.seat.units());
        show_scatter();
        if (!is_the_files_) {
            show_keeping(context.settings.templates);
        }
        if (const auto laid = template_in(context.view())) {
            show_actions(context, *laid);
            show_touches(context.view(), *laid);
        }
        show_marks(context.seat);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        // Just after one is left there, the next is still under the pointer.
        const auto is_there_already = [&](const Template& laid) {
            return std::ranges::any_of(stage.view.table().marks, [&](const Mark& mark) {
                return mark.laid && mark.laid->at == laid.at && mark.laid->stencil == laid.stencil;
            });
        };
        if (const auto laid = template_in(stage.view); laid && !is_there_already(*laid)) {
            add_template(stage.scene, stage.view, *laid);
        }
        if (stage.for_host) {
            handle_.draw(stage.scene, stencil_.ahead());
        }
    }

private:
    std::optional<Template> template_in(const View& view) const {
        const auto at = handle_.position(hover);
        const Rulings known = handle_.rulings.known_in(view);
        return at ? std::optional(Template{stencil_, *at, handle_.facing(), known.add, known.drop})
                  : std::nullopt;
    }

    void show_actions(ToolContext& context, const Template& laid) {
        const bool down = handle_.is_down();
        const auto pick_up = [this] { handle_.pick_up(); };
        if (scatters_ && down) {
            const Scatter aimed{laid.stencil, laid.at, laid.facing, distance_, can_hit_};
            if (auto command = dice_.show("Scatter", context.view(), command_of(aimed))) {
                context.seat.submit(std::move(*command), pick_up);
            }
            return;
        }
        if (ui::button("Leave it there",
                       {.width = ui::share_of_row(2), .lit = true, .enabled = down, .tip = "Enter"}) ||
            (down && ui::pressed({SDLK_RETURN}))) {
            context.seat.submit(command_of(laid), pick_up);
        }
        ImGui::SameLine();
        const auto smoke = smoke_under(laid.laid());
        if (ui::button("Make it smoke", {.width = ui::full_width,
                                         .enabled = down && smoke,
                                         .tip = "Smoke blocks sight. It cannot be a cone."})) {
            context.seat.submit(command_of(*smoke), pick_up);
        }
    }

    void show_scatter() {
        scatters_ = scatters_ != ui::checkbox("It scatters", scatters_);
        if (scatters_) {
            ImGui::SameLine(0, ui::px(12));
            distance_ = ui::text_field("How far it scatters", distance_, ui::px(74)).value_or(distance_);
            ui::tooltip("The dice for how far it goes");
            ImGui::SameLine(0, ui::px(12));
            can_hit_ = can_hit_ != ui::checkbox("Can hit", can_hit_);
            ui::tooltip("A third of the time it stays on its mark. Otherwise it always scatters.");
        }
    }

    void show_keeping(std::vector<TemplatePreset>& presets) {
        if (std::ranges::count(presets, stencil_, &TemplatePreset::stencil) > 0) {
            return;
        }
        const bool entered =
            ui::live_text_field("Preset name", name_, "Name it to keep it", ui::share_of_row(1) - ui::px(76));
        const bool named = !trimmed(name_).empty();
        ImGui::SameLine();
        if (ui::button("Keep", {.width = ui::full_width, .enabled = named}) || (entered && named)) {
            std::erase_if(presets, [&](const TemplatePreset& preset) { return preset.name == name_; });
            presets.push_back(
                {std::exchange(name_, {}), stencil_, scatters_ ? std::optional(distance_) : std::nullopt});
        }
    }

    /// The rule file's come first, and cannot be forgotten.
    void show_presets(std::vector<TemplatePreset> presets, std::vector<TemplatePreset>& own) {
        const std::size_t first_own = presets.size();
        presets.insert(presets.end(), own.begin(), own.end());
        const auto chosen = std::ranges::find(presets, stencil_, &TemplatePreset::stencil);
        std::vector<std::string_view> choices(presets.size());
        std::ranges::transform(presets, choices.begin(),
                               [](const TemplatePreset& preset) { return std::string_view(preset.name); });
        const auto index =
            chosen == presets.end() ? std::nullopt : std::optional<std::size_t>(chosen - presets.begin());
        if (const auto clicked = ui::dropdown("Preset", choices, index, ui::share_of_row(1) - ui::px(40))) {
            stencil_ = presets[*clicked].stencil;
            scatters_ = presets[*clicked].scatter.has_value();
            distance_ = presets[*clicked].scatter.value_or(distance_);
        }
        is_the_files_ = index && *index < first_own;
        ImGui::SameLine();
        if (ui::button("Forget this preset", {.width = ui::full_width,
                                              .icon = icons::trash,
                                              .icon_only = true,
                                              .enabled = index && !is_the_files_})) {
            own.erase(own.begin() + static_cast<std::ptrdiff_t>(*index - first_own));
        }
    }

    void show_shape(Units units) {
        if (ui::choose(stencil_.form)) {
            const Point size =
                row_for(std::array<Point, 4>{{{3, 1}, {4, 4}, {8, 1}, {12, 1}}}, stencil_.form);
            stencil_ = {stencil_.form, inches(size.x), inches(size.y)};
        }
        ui::length_row(stencil_.form == Stencil::Form::round ? "Across" : "Length", stencil_.length, units);
        if (stencil_.form == Stencil::Form::cone) {
            ui::number_row("Angle (°)", stencil_.degrees, 1, 180);
        } else if (stencil_.form != Stencil::Form::round) {
            ui::length_row("Width", stencil_.width, units);
        }
    }

    void show_touches(const View& view, const Template& laid) {
        const std::vector<Touch> touches = touched_by(view, laid).value_or(std::vector<Touch>());
        ui::heading(
            counted(static_cast<int>(std::ranges::count(touches, true, &Touch::is_target)), "target"));
        int number = 0;
        for (const auto& [id, coverage, is_target] : touches) {
            const ui::Scope scope(id.text);
            const std::string_view how = row_for(names("added", "partly under", "wholly under"), coverage);
            if (ui::checkbox(fmt::format("{}  {}, {}", is_target ? std::to_string(++number) : "–",
                                         view.find(id)->label(), how),
                             is_target)) {
                handle_.rulings.flip(id, coverage != Coverage::none);
            }
        }
    }

    Stencil stencil_;
    std::string name_;
    bool is_the_files_ = false;
    bool scatters_ = false;
    std::string distance_ = Scatter().roll;
    bool can_hit_ = true;
    TemplateHandle handle_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_template_tool() {
    return std::make_unique<TemplateTool>();
}

} // namespace sandtable
