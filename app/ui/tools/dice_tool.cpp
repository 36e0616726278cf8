
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"

#include "app/ui/render/texture.hpp"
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

/// The dice as they fell, highest first, with failures dark.
void show_faces(std::vector<int> faces, const Pool& pool) {
    std::ranges::sort(faces, std::greater());
    const float side = ui::px(pool.sides < 100 ? 30 : 42);
    const auto in_a_row =
        std::max<std::size_t>(1, static_cast<std::size_t>(ui::share_of_row(1) / (side + ui::px(3))));
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (index % in_a_row != 0) {
            ImGui::SameLine(0, ui::px(3));
        }
        ImGui::Dummy({side, ui::px(30)});
        const Box die = ui::last_box();
        const bool counts = !pool.needed || pool.succeeds(faces[index]);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(die.min), to_imgui(die.max),
                                                  (counts ? colours::text : colours::raised).packed(),
                                                  ui::px(6));
        ui::draw_text(die, std::to_string(faces[index]), counts ? colours::ink : colours::quiet,
                      ui::frame().fonts.strong, 0.5);
    }
}

class DiceTool final : public Tool {
public:
    Face face() const override { return {"Dice", icons::cubes, SDLK_d, false, Face::Group::aids}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return R"(Enter rolls. Type any roll in the top field: "2d6+1", "d100", "12 dice, 4+".)";
    }

    void panel(ToolContext& context) override {
        if (const auto typed = ui::text_field("Roll", to_text(pool_))) {
            context.seat.report(take(*typed));
        }
        Pool edited = pool_;
        show_controls(edited);
        if (edited != pool_) {
            context.seat.report(take(to_text(edited)));
        }
        show_chances(odds_);
        secret_ = secret_ != ui::checkbox("For the umpire only", secret_);
        if (auto command =
                dice_.show("Roll the dice", context.view(), command_of(RollPool{to_text(pool_), secret_}))) {
            context.seat.submit(std::move(*command), [this, &context] {
                last_ = {context.seat.steps_made(), pool_,
                         decode<std::vector<int>>(context.seat.reply()["dice"]).value_or(std::vector<int>())};
            });
        }
        if (const auto& log = context.seat.feed().log;
            !log.empty() && log.front().step == last_.step && log.front().rolled) {
            ui::title(log.front().events.front().text, colours::wary);
            show_faces(last_.faces, last_.pool);
        }
    }

    bool cancel(ToolContext& /*context*/) override { return dice_.clear(); }

private:
    struct Thrown {
        std::size_t step = 0;
        Pool pool;
        std::vector<int> faces;
    };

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
    Thrown last_;
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<Tool> make_dice_tool() {
    return std::make_unique<DiceTool>();
}

} // namespace sandtable
