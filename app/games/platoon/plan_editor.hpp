#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

/// Writes a campaign: its ladder, its two forces, and their supports and wild cards.
class PlanEditor {
public:
    explicit PlanEditor(Plan plan) : plan_(std::move(plan)) {}

    const Plan& plan() const { return plan_; }
    /// The parts, as lists to pick from.
    void page();
    /// The form of the part that is picked.
    void panel(ToolContext& context);

private:
    enum class Kind { whole, rung, force, support, card };
    struct Part {
        Kind kind = Kind::whole;
        Side side = Side::red;
        std::size_t index = 0;
        bool operator==(const Part&) const = default;
    };

    void show_part(Part part, std::string_view label, std::string_view aside, Colour colour = colours::text);
    void list_ladder();
    void list_force(Side side);
    void edit_whole(ToolContext& context);
    void edit_rung(ScreenSeat& seat, Rung& rung);
    /// Buttons to move or remove the picked item of a list.
    template <class Item>
    void rearrange(std::vector<Item>& items);

    Plan plan_;
    Part part_;
};

} // namespace sandtable::platoon
