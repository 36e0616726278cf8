
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/table/dice_tray.hpp"

namespace sandtable {
namespace {

/// The chance of at least each of a few results round the middle, as a row of columns.
void show_chances(const Odds<int>& odds) {
    constexpr std::size_t most_columns = 7;
    std::vector<std::pair<int, double>> at_least;
    double left = 1;
    for (const auto& [result, chance] : odds) {
        if (result != odds.begin()->first &&
            (odds.size() <= most_columns + 1 || (left > 0.03 && left < 0.97))) {
            at_least.emplace_back(result, left);
        }
        left -= chance;
    }
    const std::size_t columns = std::min(at_least.size(), most_columns);
    const float width = ui::share_of_row(std::max<std::size_t>(columns, 4));
    for (std::size_t column = 0; column < columns; ++column) {
        const auto [result, chance] =
            at_least[column * (at_least.size() - 1) / std::max<std::size_t>(columns - 1, 1)];
        if (column > 0) {
            ImGui::SameLine();
        }
        ImGui::Dummy({width, ui::px(44)});
        ui::mark(fmt::format("{} or more: {}", result, percent(chance)));
        const Box box = ui::last_box();
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui({box.min.x, box.max.y - box.size().y * chance}),
                                                  to_imgui(box.max), colours::brass.faded(0.3).packed(),
                                                  ui::px(3));
        ui::draw_text({box.min, {box.max.x, box.centre().y}}, fmt::format("≥{}", result), colours::text,
                      ui::frame().fonts.strong, 0.5);
        ui::draw_text({{box.min.x, box.centre().y}, box.max}, percent(chance), colours::text,
                      ui::frame().fonts.small, 0.5);
    }
}

void show_odds(const Pool& pool, const Odds<int>& odds) {
    if (pool.needed && pool.needed->of_total) {
        ui::text(fmt::format("The chance of passing is {}.", percent(chance_between(odds, 1, 1))),
                 colours::text, ui::frame().fonts.strong);
    } else if (!pool.handfuls.empty()) {
        show_chances(odds);
        ui::note(fmt::format("The average is {:.2f}.", mean_of(odds)));
    }
}

/// Highest first, so that they are easy to count.
void show_faces(std::vector<ShownDie> faces) {
    std::ranges::stable_sort(faces, std::greater(),
                             [](const ShownDie& die) { return std::pair(die.counts, die.value); });
    const float side = ui::px(30);
    const auto in_a_row =
        std::max<std::size_t>(1, static_cast<std::size_t>(ui::share_of_row(1) / (side + ui::px(3))));
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (index % in_a_row != 0) {
            ImGui::SameLine(0, ui::px(3));
        }
        ImGui::Dummy({side, side});
        ui::draw_die(ui::last_box(), faces[index]);
    }
}

class DiceTool final : public Tool {
public:
    Face face() const override { return {"Dice", icons::cubes, SDLK_d, false, Face::Group::aids}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return R"(Press Enter to roll. Type any roll in the top field: "2d6+1", "10 dice 4+ reroll 1s", "3d6 keep highest 2", "2d6 7+".)";
    }

    void panel(ToolContext& context) override {
        const std::string text = to_text(pool_);
        const float star = ImGui::GetFrameHeight() + ui::px(6);
        if (const auto typed =
                ui::text_field("Roll", text, ui::share_of_row(1) - star - ImGui::GetStyle().ItemSpacing.x)) {
            context.seat.report(take(*typed));
        }
        ImGui::SameLine();
        show_favourites(context, text, star);
        Pool edited = pool_;
        show_controls(edited);
        if (edited != pool_) {
            context.seat.report(take(to_text(edited)));
        }
        ui::text(explanation_of(pool_), colours::brass);
        show_odds(pool_, odds_);
        if (auto command =
                dice_.show("Roll the dice", context.view(), command_of(RollPool{to_text(pool_), secret_}))) {
            context.seat.submit(std::move(*command),
                                [this, &context] { last_step_ = context.seat.steps_made(); });
        }
        if (const auto& log = context.seat.feed().log;
            !log.empty() && log.front().step == last_step_ && log.front().rolled) {
            ui::title(log.front().events.front().text, colours::wary);
            show_faces(log.front().events.front().faces);
        }
        secret_ = secret_ != ui::checkbox("For the umpire only", secret_);
    }

    bool cancel(ToolContext& /*context*/) override { return dice_.clear(); }

private:
    Result<> take(std::string_view text) {
        return parse_pool(text).map([&](const Pool& pool) {
            pool_ = pool;
            odds_ = pool_odds(pool);
            dice_.clear();
        });
    }

    void show_favourites(ToolContext& context, const std::string& text, float star) {
        std::vector<std::string>& kept = context.settings.rolls;
        const bool is_kept = std::ranges::count(kept, text) > 0;
        if (ui::button(is_kept ? "Forget this roll" : "Keep this roll",
                       {.width = star, .icon = icons::star, .icon_only = true, .lit = is_kept})) {
            if (std::erase(kept, text) == 0) {
                kept.push_back(text);
            }
        }
        const ui::Compact compact;
        const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
        for (const std::string& roll : kept) {
            if (&roll != kept.data() &&
                ui::last_box().max.x + ui::text_width(roll, ui::frame().fonts.body) + ui::px(30) < right) {
                ImGui::SameLine();
            }
            const ui::Scope scope("kept");
            if (ui::button(roll, {.lit = roll == text})) {
                context.seat.report(take(roll));
            }
        }
    }

    /// They change the first kind of dice.
    static void show_controls(Pool& pool) {
        constexpr std::array usual{3, 4, 6, 8, 10, 12, 16, 20, 100};
        const Handful first = pool.handfuls.empty() ? Handful{.sides = 0} : pool.handfuls.front();
        const ui::Compact compact;
        const float width = ui::share_of_row(5);
        for (std::size_t index = 0; index < usual.size(); ++index) {
            if (index % 5 != 0) {
                ImGui::SameLine();
            }
            if (ui::button(fmt::format("d{}", usual[index]),
                           {.width = width,
                            .lit = first.kind == Handful::Kind::plain && first.sides == usual[index]})) {
                pool.handfuls = {{.count = first.count, .sides = usual[index]}};
            }
        }
        if (pool.handfuls.empty()) {
            return;
        }
        ui::count_row("How many", pool.handfuls.front().count, 1, most_dice_in_pool);
        const std::size_t way = pool.counts_dice() ? 1 : 2;
        if (const auto clicked =
                ui::segments(names("add up", "count hits", "pass or fail"), pool.needed ? way : 0)) {
            const int middling =
                (*clicked == 2 ? pool.dice() : 1) * (first.top_value() + 1) / 2 + (*clicked == 2 ? 0 : 1);
            pool.needed = *clicked == 0
                              ? std::nullopt
                              : std::optional(Needed{.number = middling, .of_total = *clicked == 2});
            pool.rerolls_misses = pool.rerolls_misses && pool.needed;
        }
        if (pool.needed) {
            ui::count_row("Needing", pool.needed->number, 0, most_sides * most_dice_in_pool);
        }
    }

    Pool pool_{.handfuls = {{.count = 2}}};
    Odds<int> odds_ = pool_odds(pool_);
    bool secret_ = false;
    std::size_t last_step_ = 0;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_dice_tool() {
    return std::make_unique<DiceTool>();
}

} // namespace sandtable
