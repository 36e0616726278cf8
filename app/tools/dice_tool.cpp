
#include "app/tools/common_tools.hpp"
#include "app/widgets/dice_prompt.hpp"
#include "app/widgets/form_editor.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/odds_bar.hpp"
#include "rules/table/dice_tray.hpp"

namespace sandtable {
namespace {

constexpr std::size_t most_rows = 13;

/// The chance of at least each result, for the results that are neither nearly sure nor nearly impossible.
std::vector<ui::Share> chances_of_at_least(const Odds<int>& odds) {
    std::vector<ui::Share> all;
    double left = 1;
    for (const auto& [result, chance] : odds) {
        if (result != odds.begin()->first && (odds.size() <= most_rows || (left >= 0.005 && left < 0.995))) {
            all.push_back({fmt::format("{} or more", result), left, colours::brass});
        }
        left -= chance;
    }
    std::vector<ui::Share> shown;
    for (std::size_t index = 0; index < all.size(); index += (all.size() + most_rows - 1) / most_rows) {
        shown.push_back(all[index]);
    }
    return shown;
}

class DiceTool final : public Tool {
public:
    Face face() const override { return {"Dice", icons::cubes, SDLK_d}; }

    std::string hint(const Desk& /*desk*/) const override {
        return R"(Enter rolls. Type any roll in the top field: "2d6+1", "d100", "12 dice, 4+".)";
    }

    void panel(Desk& desk) override {
        const std::vector<LogEntry>& log = desk.sheet().log;
        const bool has_result = !log.empty() && log.front().step == rolled_at_step_ && log.front().rolled;
        ui::title(has_result ? log.front().events.front().text : "Dice",
                  has_result ? colours::wary : colours::text);
        if (const auto typed = ui::text_field("Roll", to_text(pool_))) {
            desk.report(take(*typed));
        }
        Pool edited = pool_;
        show_controls(edited);
        if (edited != pool_) {
            desk.report(take(to_text(edited)));
        }
        secret_ = secret_ != ui::checkbox("For the umpire only", secret_);
        if (auto command =
                dice_.show("Roll the dice", desk.view(), command_of(RollPool{to_text(pool_), secret_}))) {
            desk.submit(std::move(*command), [this, &desk] { rolled_at_step_ = desk.steps_made(); });
        }
        ui::heading(fmt::format("Odds: {:.3g} on average", mean_of(odds_)));
        ui::odds_list(chances_of_at_least(odds_));
    }

    void draw(const Desk& /*desk*/, const Stage& /*stage*/) const override {}
    bool cancel(Desk& /*desk*/) override { return dice_.clear(); }

private:
    Result<> take(std::string_view text) {
        return parse_pool(text).map([&](const Pool& pool) {
            pool_ = pool;
            odds_ = pool_odds(pool);
        });
    }

    static void show_controls(Pool& pool) {
        constexpr std::array usual{3, 4, 6, 8, 10, 12, 16, 20, 100};
        const float width = ui::share_of_row(5);
        for (std::size_t index = 0; index < usual.size(); ++index) {
            if (index % 5 != 0) {
                ImGui::SameLine();
            }
            if (ui::button(fmt::format("d{}", usual[index]),
                           {.width = width, .lit = pool.sides == usual[index]})) {
                pool.sides = usual[index];
            }
        }
        ui::count_row("How many", pool.count, 1, most_dice_in_pool);
        if (const auto clicked = ui::segments(names("add them up", "count successes"), pool.needed ? 1 : 0)) {
            pool.needed =
                *clicked == 1 ? std::optional(pool.needed.value_or(pool.sides / 2 + 1)) : std::nullopt;
        }
        if (pool.needed) {
            ui::count_row("Needing", *pool.needed, 1, most_sides);
        }
    }

    Pool pool_{.count = 2};
    Odds<int> odds_ = pool_odds(pool_);
    bool secret_ = false;
    std::size_t rolled_at_step_ = 0;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_dice_tool() {
    return std::make_unique<DiceTool>();
}

} // namespace sandtable
