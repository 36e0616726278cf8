#include "app/games/platoon/party_form.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

constexpr int parties_across = 3;
constexpr std::array all_rows{Row::near_row, Row::middle_row, Row::far_row, Row::pinned_row};

std::optional<Row> pick_row(const std::string& label, Row chosen, Colour colour) {
    const float width = ui::px(32);
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - 4 * (width + ui::px(3))),
                  ImGui::GetFrameHeight()});
    ui::draw_text(ui::last_box(), label, colour, ui::frame().fonts.body);
    std::optional<Row> clicked;
    for (const Row row : all_rows) {
        ImGui::SameLine();
        const std::string_view tip = row_for(
            names("Near: 12\" or less from a jump-off point, by a clear line",
                  "Middle: up to 24\", by a clear line", "Far: over 24\", or no clear line", "Pinned"),
            row);
        clicked =
            ui::button(initial_of(row), {.width = width, .lit = row == chosen, .tip = tip}) ? row : clicked;
        ui::mark(fmt::format("{}: {}", label, name_of(row)));
    }
    return clicked;
}

} // namespace

Colour colour_of(Row row) {
    return row_for(std::array{colours::good, colours::wary, colours::grave, colours::bad}, row);
}

std::string_view initial_of(Row row) {
    return row_for(names("N", "M", "F", "P"), row);
}

std::vector<Party> PartyForm::parties(const State& state, Side side, bool by_teams) const {
    std::vector<Party> found = parties_of(state, side);
    std::erase_if(found, [&](const Party& party) { return party.team && !by_teams; });
    for (Party& party : found) {
        const auto told = rows_.find({party.leader, party.team});
        party.row = told == rows_.end() ? party.row : told->second;
    }
    for (const Row row : all_rows) {
        if (const int men = row_for(counts_, row); men > 0 && !by_teams) {
            found.push_back({.row = row, .men = men});
        }
    }
    return found;
}

void PartyForm::show(const State& state, Side side, bool by_teams) {
    const Platoon& platoon = state.platoons[side];
    const ui::Compact compact;
    if (!ImGui::BeginTable("parties", parties_across,
                           ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
        return;
    }
    for (const Row row : std::span(all_rows).subspan(by_teams ? all_rows.size() : 1)) {
        ImGui::TableNextColumn();
        if (std::exchange(wants_keys_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ui::count_row(fmt::format("{} row", capitalised(std::string(name_of(row)))),
                      counts_[static_cast<std::size_t>(row)], 0, 200);
    }
    std::size_t line = 0;
    for (const Party& party : parties(state, side, by_teams)) {
        if (party.men) {
            continue;
        }
        ImGui::TableNextColumn();
        const ui::Scope scope(++line);
        const std::string label =
            party.team ? *party.team : title_of(platoon, *find_man(platoon, *party.leader));
        if (const auto row = pick_row(label, party.row, party.team ? colours::text : colours::brass)) {
            rows_[{party.leader, party.team}] = *row;
        }
    }
    ImGui::EndTable();
}

double PartyForm::height(const State& state, Side side, bool by_teams) const {
    const auto named =
        std::ranges::count_if(parties(state, side, by_teams), [](const Party& party) { return !party.men; });
    const auto lines = (named + parties_across - 1) / parties_across + (by_teams ? 0 : 1);
    return lines == 0 ? 0 : 14 + 28 * static_cast<double>(lines);
}

} // namespace sandtable::platoon
