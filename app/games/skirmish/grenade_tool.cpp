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

    std::string hint(const Desk& desk) const override {
        return needs_thrower(desk.view()) ? "Click the man who throws." : lobbing_.hint(desk.view());
    }

    void enter(Desk& desk) override {
        thrower_ = selected_man(desk);
        lobbing_.forget();
    }

    void press(Desk& desk, const Pointer& pointer) override {
        const Man* man = thrown_ ? man_at(desk.view(), Pointer{pointer.at}) : nullptr;
        const Man* thrower = man_in(desk.view(), thrower_);
        // Nobody aims at a friend's base, so a click there changes the thrower.
        if (man && (!thrower || thrower->side == man->side)) {
            choose_thrower(desk, *man);
        } else if (!needs_thrower(desk.view())) {
            lobbing_.press(pointer);
        } else if (const Man* nearest = man_at(desk.view(), pointer)) {
            choose_thrower(desk, *nearest);
        }
    }

    void drag(Desk& /*desk*/, const Pointer& pointer) override { lobbing_.drag(pointer); }
    void release(Desk& /*desk*/, const Pointer& /*pointer*/) override { lobbing_.release(); }

    bool cancel(Desk& desk) override { return lobbing_.cancel() || forget_thrower(desk); }

    void panel(Desk& desk) override {
        if (const auto clicked = ui::segments(names("a man throws", "it bursts here"), thrown_ ? 0 : 1)) {
            thrown_ = *clicked == 0;
        }
        const Man* thrower = thrown_ ? man_in(desk.view(), thrower_) : nullptr;
        ui::title(thrower ? thrower->label() + " throws" : "Grenade",
                  thrower ? colours::pale(thrower->side) : colours::text);
        if (thrower) {
            if (ui::button("Another man")) {
                forget_thrower(desk);
            }
            if (knows_secrets_of(thrower->side, desk.view().viewer())) {
                ImGui::SameLine();
                ImGui::AlignTextToFramePadding();
                ui::text(counted(thrower->grenades, "grenade") + " left");
            }
        }
        if (needs_thrower(desk.view())) {
            ui::text(hint(desk));
        } else {
            lobbing_.show(desk, thrower, hover, [this, &desk] { forget_thrower(desk); });
        }
    }

    void draw(const Desk& desk, const Staging& stage) const override {
        const Man* thrower = thrown_ ? man_in(stage.view, thrower_) : nullptr;
        if (thrower) {
            add_halo(stage.scene.marks, *thrower, marking(colours::white));
        }
        if (!needs_thrower(stage.view)) {
            lobbing_.draw(desk, stage, thrower, hover);
        }
    }

private:
    bool needs_thrower(const View& view) const { return thrown_ && !man_in(view, thrower_); }

    void choose_thrower(Desk& desk, const Man& man) {
        thrower_ = man.id;
        desk.selection = {man.id};
        lobbing_.forget();
    }

    /// False if there was none.
    bool forget_thrower(Desk& desk) {
        lobbing_.forget();
        desk.selection.clear();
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
