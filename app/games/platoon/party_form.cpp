#include "app/games/platoon/party_form.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

constexpr int parties_across = 4;
constexpr std::array all_rows{Row::near_row, Row::middle_row, Row::far_row, Row::pinned_row};

std::optional<Row> pick_row(const std::string& label, Row chosen, Colour colour) {
    const float width = ui::px(25);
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
    ImGui::TableNextRow();
    std::size_t line = 0;
    for (const std::vector<Party>& group : groups(state, side, by_teams)) {
        ImGui::TableNextColumn();
        for (const Party& party : group) {
            const ui::Scope scope(++line);
            const std::string label =
                party.team ? *party.team : short_title_of(platoon, *find_man(platoon, *party.leader));
            if (const auto row = pick_row(label, party.row, party.team ? colours::text : colours::brass)) {
                rows_[{party.leader, party.team}] = *row;
            }
        }
    }
    ImGui::EndTable();
}

double PartyForm::height(const State& state, Side side, bool by_teams) const {
    const std::vector<std::vector<Party>> cells = groups(state, side, by_teams);
    std::size_t lines = by_teams ? 0 : 1;
    for (std::size_t first = 0; first < cells.size(); first += parties_across) {
        const auto row =
            std::span(cells).subspan(first, std::min<std::size_t>(parties_across, cells.size() - first));
        lines += std::ranges::max_element(row, {}, &std::vector<Party>::size)->size();
    }
    return lines == 0 ? 0 : 14 + 28 * static_cast<double>(lines);
}

std::vector<std::vector<Party>> PartyForm::groups(const State& state, Side side, bool by_teams) const {
    const Platoon& platoon = state.platoons[side];
    std::vector<std::vector<Party>> found;
    std::string last_section;
    for (const Party& party : parties(state, side, by_teams)) {
        if (party.men) {
            continue;
        }
        const std::string section = party.team ? find_team(platoon, *party.team)->section
                                               : section_of(platoon, *find_man(platoon, *party.leader));
        if (std::exchange(last_section, section) != section || found.empty() || !by_teams) {
            found.emplace_back();
        }
        found.back().push_back(party);
    }
    return found;
}

} // namespace sandtable::platoon
