#include "app/games/skirmish/lobbing.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/secrecy.hpp"

namespace sandtable::skirmish {
namespace {

class GrenadeTool final : public Tool {
public:
    Face face() const override { return {"Grenade", icons::bomb, SDLK_g}; }

    std::string hint(const ToolContext& context) const override {
        return needs_thrower(context.view()) ? "Click the man who throws." : lobbing_.hint(context.view());
    }

    void enter(ToolContext& context) override {
        thrower_ = selected_man(context);
        lobbing_.forget();
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Man* man = thrown_ ? man_at(context.view(), Pointer{pointer.at}) : nullptr;
        const Man* thrower = man_in(context.view(), thrower_);
        // Nobody aims at a friend's base, so a click there changes the thrower.
        if (man && (!thrower || thrower->side == man->side)) {
            choose_thrower(context, *man);
        } else if (!needs_thrower(context.view())) {
            lobbing_.press(pointer);
        } else if (const Man* nearest = man_at(context.view(), pointer)) {
            choose_thrower(context, *nearest);
        }
    }

    void drag(ToolContext& /*context*/, const Pointer& pointer) override { lobbing_.drag(pointer); }
    void release(ToolContext& /*context*/, const Pointer& /*pointer*/) override { lobbing_.release(); }

    bool cancel(ToolContext& context) override { return lobbing_.cancel() || forget_thrower(context); }

    void panel(ToolContext& context) override {
        if (const auto clicked = ui::segments(names("a man throws", "it bursts here"), thrown_ ? 0 : 1)) {
            thrown_ = *clicked == 0;
        }
        const Man* thrower = thrown_ ? man_in(context.view(), thrower_) : nullptr;
        ui::title(thrower ? thrower->label() + " throws" : "Grenade",
                  thrower ? colours::pale(thrower->side) : colours::text);
        if (thrower) {
            if (ui::button("Another man")) {
                forget_thrower(context);
            }
            if (knows_secrets_of(thrower->side, context.view().viewer())) {
                ImGui::SameLine();
                ImGui::AlignTextToFramePadding();
                ui::text(counted(thrower->grenades, "grenade") + " left");
            }
        }
        if (needs_thrower(context.view())) {
            ui::text(hint(context));
        } else {
            lobbing_.show(context, thrower, hover, [this, &context] { forget_thrower(context); });
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const Man* thrower = thrown_ ? man_in(stage.view, thrower_) : nullptr;
        if (thrower) {
            add_halo(stage.scene.marks, *thrower, marking(colours::white));
        }
        if (!needs_thrower(stage.view)) {
            lobbing_.draw(context, stage, thrower, hover);
        }
    }

private:
    bool needs_thrower(const View& view) const { return thrown_ && !man_in(view, thrower_); }

    void choose_thrower(ToolContext& context, const Man& man) {
        thrower_ = man.id;
        context.selection.ids = {man.id};
        lobbing_.forget();
    }

    /// False if there was none.
    bool forget_thrower(ToolContext& context) {
        lobbing_.forget();
        context.selection.ids.clear();
        return std::exchange(thrower_, std::nullopt).has_value();
    }

    bool thrown_ = true;
    std::optional<PieceId> thrower_;
    Lobbing lobbing_;
};

} // namespace

std::unique_ptr<Tool> make_grenade_tool() {
    return std::make_unique<GrenadeTool>();
}

} // namespace sandtable::skirmish
