#include "app/games/free/card_panel.hpp"

#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/text_box.hpp"
#include "rules/free/units.hpp"

namespace sandtable::free_table {
namespace {

void send_to_all(ToolContext& context, std::span<const Company> companies, SetCounter order) {
    std::vector<Value> commands;
    for (const Company& company : companies) {
        order.id = company.leader().id;
        // One that is at its limit must not hold up the others.
        if (companies.size() == 1 || check(state_in(context.seat), order)) {
            commands.push_back(command_of(order));
        }
    }
    if (!commands.empty()) {
        context.seat.submit(as_one_step(std::move(commands)));
    }
}

std::optional<SetCounter> order_by_key(const CounterKind& kind, SDL_Keycode key) {
    const bool goes_back = key != SDLK_UNKNOWN && ui::pressed({.key = key, .shift = true});
    const bool goes_on = key != SDLK_UNKNOWN && ui::pressed({key});
    return goes_on || goes_back ? std::optional(SetCounter{.counter = kind.name, .add = goes_on ? 1 : -1})
                                : std::nullopt;
}

/// Gives the order, without its unit, that the player has asked for.
std::optional<SetCounter> show_counter(const CounterKind& kind, const std::string* value, SDL_Keycode key,
                                       float width) {
    const ui::Scope scope(kind.name);
    const std::string tip =
        key == SDLK_UNKNOWN ? "" : fmt::format("Key: {}. With Shift it goes back.", key - SDLK_0);
    std::optional<SetCounter> order = order_by_key(kind, key);
    if (kind.form == CounterKind::Form::choice) {
        const std::vector<std::string_view> choices(kind.choices.begin(), kind.choices.end());
        const std::size_t lit = std::ranges::find(choices, value ? *value : "") - choices.begin();
        ui::note(kind.name);
        ui::tooltip(tip);
        const auto clicked =
            ui::button_grid(choices, lit, choices.size() > 5 ? (choices.size() + 1) / 2 : choices.size());
        return clicked
                   ? SetCounter{.counter = kind.name, .value = *clicked == lit ? "none" : choices[*clicked]}
                   : order;
    }
    const bool has_minus = value && kind.form == CounterKind::Form::number;
    if (ui::button(value ? counter_text(kind, *value) : kind.name,
                   {.width = width - (has_minus ? ui::px(32) : 0), .lit = value != nullptr, .tip = tip})) {
        order = {.counter = kind.name};
    }
    if (has_minus) {
        ImGui::SameLine(0, ui::px(2));
        order = ui::button("−", {.width = ui::px(30)}) ? SetCounter{.counter = kind.name, .add = -1} : order;
    }
    if (order && kind.form == CounterKind::Form::flag) {
        order->value = value == nullptr;
    }
    return order;
}

/// The short ones as a stat line, each name over its value; and the rest as sentences.
void show_stats(const Stats& stats) {
    const ui::Fonts& fonts = ui::frame().fonts;
    const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const auto is_long = [](const Stat& stat) { return stat.value.size() > 14 || stat.name.size() > 14; };
    bool is_first = true;
    for (const Stat& stat : stats.all) {
        const double width =
            std::max(ui::text_width(stat.name, fonts.small), ui::text_width(stat.value, fonts.strong)) +
            ui::px(11);
        if (is_long(stat)) {
            continue;
        }
        if (!std::exchange(is_first, false) && ui::last_box().max.x + ui::px(2) + width <= right) {
            ImGui::SameLine(0, ui::px(2));
        }
        ImGui::Dummy({static_cast<float>(width), ui::px(38)});
        ui::mark(fmt::format("{} {}", stat.name, stat.value));
        ui::draw_plate(ui::last_box(), colours::backdrop);
        ui::draw_text(ui::band(ui::last_box(), 2, 18), stat.name, colours::quiet, fonts.small, 0.5);
        ui::draw_text(ui::band(ui::last_box(), 17, 37), stat.value, colours::text, fonts.strong, 0.5);
    }
    for (const Stat& stat : stats.all) {
        if (is_long(stat)) {
            ui::note(fmt::format("{}: {}", stat.name, stat.value));
        }
    }
}

void show_profiles(std::span<const Profile> profiles) {
    for (const Profile& profile : profiles) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ui::text(profile.count ? fmt::format("{} × {}", *profile.count, profile.name) : profile.name);
        ImGui::PopStyleVar();
        Stats given = profile.stats;
        std::erase_if(given.all, [](const Stat& stat) { return stat.value == "-"; });
        ui::note(to_text(given));
    }
}

void write_stats(ToolContext& context, const PieceId& id, const Stats& old) {
    ui::note("Stats, as in: Move 6, Save 4+");
    const std::optional<std::string> text = ui::text_box("Stats", to_text(old), 2);
    const Result<Stats> typed = text ? parse_stats(*text) : old;
    context.seat.report(typed.map([](const Stats&) {}));
    EditCard order{id};
    for (const auto& [name, value] : old.under(typed.value_or(old)).all) {
        const std::string* now = typed ? typed->find(name) : &value;
        if (!now || !old.find(name) || *now != *old.find(name)) {
            order.stats.set(name, now ? *now : "");
        }
    }
    if (!order.stats.all.empty()) {
        context.seat.submit(command_of(order));
    }
}

void write_weapons(ToolContext& context, const PieceId& id, const std::vector<Profile>& old) {
    std::vector<Profile> weapons = old;
    for (std::size_t index = 0; index < weapons.size(); ++index) {
        const ui::Scope scope(index);
        Profile& weapon = weapons[index];
        weapon.name =
            ui::text_field("Weapon", weapon.name, ui::share_of_row(1) - ui::px(136)).value_or(weapon.name);
        ImGui::SameLine();
        if (int count = weapon.count.value_or(0);
            ui::count_field("How many have it", count, most_figures, 1, ui::px(92))) {
            weapon.count = count > 0 ? std::optional(count) : std::nullopt;
        }
        ui::tooltip("How many figures have it. 0 is all of them.");
        ImGui::SameLine();
        if (ui::button("Take it off the card",
                       {.width = ui::full_width, .icon = icons::trash, .icon_only = true})) {
            weapon.name.clear();
        }
        if (const auto text = ui::text_field("Its stats", to_text(weapon.stats))) {
            context.seat.report(
                parse_stats(*text).map([&](Stats stats) { weapon.stats = std::move(stats); }));
        }
    }
    std::erase_if(weapons, [](const Profile& weapon) { return trimmed(weapon.name).empty(); });
    if (ui::button("Add a weapon", {.width = ui::full_width, .icon = icons::plus})) {
        const rule_file::Ruleset* rules = rules_in(state_in(context.seat).rules);
        weapons.push_back({fmt::format("Weapon {}", weapons.size() + 1),
                           {},
                           rules ? rules->weapon_stats : Stats{{{"Range", "24"}}}});
    }
    if (weapons != old) {
        context.seat.submit(command_of(EditCard{.id = id, .weapons = weapons}));
    }
}

void write_card(ToolContext& context, const Company& company, const Card& card) {
    const PieceId& id = company.leader().id;
    ui::row_label("Name");
    if (const auto name = ui::text_field("Unit's name", company.name())) {
        context.seat.submit(command_of(EditCard{id, name}));
    }
    if (double points = card.points.value_or(0); ui::number_row("Points", points, 0, 1e6)) {
        context.seat.submit(command_of(EditCard{.id = id, .points = points}));
    }
    write_stats(context, id, card.stats);
    write_weapons(context, id, card.weapons);
    ui::note("Notes, which only its own side can read");
    if (const auto notes = ui::text_box("Notes", card.notes, 3)) {
        context.seat.submit(command_of(EditCard{.id = id, .notes = notes}));
    }
}

} // namespace

void show_counters(ToolContext& context, std::span<const Company> companies) {
    const ui::Compact compact;
    const std::span kinds = state_in(context.seat).kit.counters;
    const Stats counters = companies.front().unit ? companies.front().unit->counters : Stats();
    constexpr std::size_t across = 2;
    const float width = ui::share_of_row(across);
    std::size_t in_row = 0;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const bool fills_a_row = kinds[index].form == CounterKind::Form::choice;
        if (!fills_a_row && in_row % across != 0) {
            ImGui::SameLine();
        }
        in_row = fills_a_row ? 0 : in_row + 1;
        const SDL_Keycode key = index < 9 ? SDLK_1 + static_cast<SDL_Keycode>(index) : SDLK_UNKNOWN;
        if (const auto order = show_counter(kinds[index], counters.find(kinds[index].name), key, width)) {
            send_to_all(context, companies, *order);
        }
    }
}

void CardPanel::show(ToolContext& context, const Company& company) {
    const State& state = state_in(context.seat);
    const ui::Scope scope(company.leader().id.text);
    Card card = company.unit ? card_of(state, *company.unit) : Card();
    if (const rule_file::Ruleset* rules = rules_in(state.rules); rules && !company.is_a_marker()) {
        card.stats = rules->stats.under(card.stats);
    }
    if (is_editing_) {
        is_editing_ = !ui::button("Done", {.width = ui::full_width, .icon = icons::check, .lit = true});
        write_card(context, company, card);
        return;
    }
    if (company.unit) {
        show_stats(card.stats);
    }
    {
        const ui::Compact compact;
        is_editing_ = ui::button("Write on its card", {.width = ui::full_width,
                                                       .icon = icons::pencil,
                                                       .flat = true,
                                                       .tip = "Its name, stats, weapons and notes"});
    }
    show_profiles(card.weapons);
    show_profiles(card.others);
    if (!card.notes.empty()) {
        ui::note(card.notes);
    }
}

} // namespace sandtable::free_table
