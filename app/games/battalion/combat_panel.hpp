#pragma once

#include "app/ui/tools/tool.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/battalion/direct_fire.hpp"

namespace sandtable::battalion {

/// A company's fire or assault on one element: the dice, the odds, and the lines on the map.
class CombatPanel {
public:
    /// It offers fire, unless only an assault is possible.
    void aim(const State& state, const Engagement& engagement);
    bool is_aimed(const State& state) const;
    bool cancel() { return dice_.clear() || std::exchange(order_, std::nullopt).has_value(); }

    void show(ToolContext& context, bool& anyway);
    void draw(const Staging& stage) const;

private:
    void show_fire(ScreenSeat& seat, const Volley& volley);
    void prompt(ScreenSeat& seat, std::string_view verb, Value command);

    std::optional<Engagement> order_;
    bool is_assault_ = false;
    ui::DicePrompt dice_;
};

} // namespace sandtable::battalion
