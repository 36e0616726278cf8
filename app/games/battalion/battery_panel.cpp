#include "app/games/battalion/battery_panel.hpp"

#include "app/games/battalion/guns_form.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/raising.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {
namespace {

/// Every HQ and company of the side.
std::vector<CompanyId> posts_of(const State& state, Side side) {
    std::vector<CompanyId> posts;
    for (const Battalion& battalion : state.battalions) {
        for (int company = 0; battalion.side == side && company <= std::ssize(battalion.companies);
             ++company) {
            posts.push_back({battalion.id, company});
        }
    }
    return posts;
}

/// Their observers go to the first companies that have none.
Value new_batteries(const State& state, Side side, std::size_t count) {
    std::vector<CompanyId> posts = posts_of(state, side);
    std::erase_if(posts, [&](const CompanyId& post) {
        return post.company == 0 ||
               std::ranges::count(state.batteries, std::optional(post), &Battery::observer) > 0;
    });
    std::vector<Value> commands;
    for (int number = 1; commands.size() < count; ++number) {
        if (const std::string name = fmt::format("Battery {}", number);
            !find_named(state.batteries, side, name)) {
            commands.push_back(command_of(SetBattery{
                side, name,
                commands.size() < posts.size() ? Value().set("observer", encode(posts[commands.size()]))
                                               : Value()}));
        }
    }
    return as_one_step(std::move(commands));
}

} // namespace

void BatteryPanel::show(ToolContext& context, Side side) {
    const State& state = state_in(context.seat);
    if (ui::button("A battery", {.width = ui::share_of_row(2), .icon = icons::plus})) {
        context.seat.submit(new_batteries(state, side, 1));
    }
    ImGui::SameLine();
    if (ui::button("Three",
                   {.width = ui::full_width, .icon = icons::plus, .tip = "A battalion of artillery"})) {
        context.seat.submit(new_batteries(state, side, 3));
    }
    for (const Battery& battery : state.batteries) {
        if (battery.side != side) {
            continue;
        }
        if (ui::list_row(battery.name, fmt::format("{}, {} left", called(battery), battery.ammunition),
                         picked_ == battery.name)) {
            picked_ = picked_ == battery.name ? "" : battery.name;
        }
        if (picked_ == battery.name) {
            show_battery(context.seat, battery);
        }
    }
}

void BatteryPanel::show_battery(ScreenSeat& seat, const Battery& battery) {
    const State& state = state_in(seat);
    const ui::Scope scope(battery.name);
    Battery changed = battery;
    ui::row_label("Name");
    changed.name = ui::text_field("Name", battery.name).value_or(battery.name);
    edit_guns(changed, state.options);
    ui::count_row("Missions left", changed.ammunition, 0, 999);

    const std::vector<CompanyId> posts = posts_of(state, battery.side);
    std::vector<std::string> labels;
    std::ranges::transform(posts, std::back_inserter(labels),
                           [&](const CompanyId& post) { return called(state, post); });
    labels.emplace_back("Not needed");
    ui::row_label("Observer");
    if (const auto clicked =
            ui::dropdown("Observer", std::vector<std::string_view>(labels.begin(), labels.end()),
                         std::ranges::find(posts, battery.observer.value_or(CompanyId())) - posts.begin())) {
        changed.observer = *clicked < posts.size() ? std::optional(posts[*clicked]) : std::nullopt;
    }
    if (changed != battery) {
        // A field that has been emptied must be sent as null, or it would keep its old value.
        Value::Object fields;
        const Value now = encode(changed);
        for (const std::string_view key : keys_of<Battery>()) {
            fields.push_back({std::string(key), now[key]});
        }
        seat.submit(command_of(SetBattery{battery.side, battery.name, fields}),
                    [this, name = changed.name] { picked_ = name; });
    }
    command_button<State>(seat, "Withdraw it",
                          SetBattery{.side = battery.side, .battery = battery.name, .remove = true});
}

} // namespace sandtable::battalion
