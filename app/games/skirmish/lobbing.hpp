#pragma once

#include "app/games/skirmish/screen.hpp"
#include "app/ui/tools/template_handle.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/skirmish/grenade.hpp"

namespace sandtable::skirmish {

/// A grenade in the making: where it is aimed, and its dice or its guessed range. The tool that holds it
/// knows the thrower, who is null for one that simply bursts there.
class Lobbing {
public:
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    /// A second click on the aim throws, as one on a target fires.
    void release();
    bool is_aimed() const { return aim_.is_down(); }
    void forget();
    /// Takes back what was typed, or else the aim. False if there was neither.
    bool cancel();

    std::string hint(const View& view) const;
    /// `done` is called once it has burst.
    void show(ToolContext& context, const Man* thrower, const std::optional<Pointer>& hover,
              const std::function<void()>& done);
    void draw(const ToolContext& context, const Staging& stage, const Man* thrower,
              const std::optional<Pointer>& hover) const;

private:
    void show_guess(ScreenSeat& seat, Throw order, const std::function<void()>& done);
    void prompt(ScreenSeat& seat, std::string_view verb, const Value& order,
                const std::function<void()>& done);

    TemplateHandle aim_;
    ui::DicePrompt dice_;
    std::string guess_;
    std::optional<Point> pressed_on_aim_;
    bool is_confirmed_ = false;
};

} // namespace sandtable::skirmish
