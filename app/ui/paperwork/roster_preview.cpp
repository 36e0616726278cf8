#include "app/ui/paperwork/roster_preview.hpp"

#include "app/ui/game_descriptor.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr auto encoding_titles = names("Western European", "Central European", "Cyrillic", "Greek", "Turkish",
                                       "Baltic", "Western, from a Mac", "Western, from DOS");
constexpr auto encodings = names(rosters::usual_encoding, "windows-1250", "windows-1251", "windows-1253",
                                 "windows-1254", "windows-1257", "macintosh", "CP850");
/// Dear ImGui's tables have a limit.
constexpr std::size_t most_columns_shown = 60;

void show_cell(std::string_view words, Colour colour) {
    ImGui::TableNextColumn();
    ui::draw_text(ui::row(20), words, colour, ui::frame().fonts.body);
    ui::mark(words);
}

} // namespace

std::optional<rosters::Intake> RosterPreview::panel(ToolContext& context, Side side) {
    show_choices();
    keep_up(context, side);
    if (!intake_) {
        const bool needs_columns = *file_ && std::ranges::all_of(layout_.keys, &std::string::empty);
        ui::problem(needs_columns ? "say what each column is, in the lists above the rows"
                                  : intake_.error().reason);
        return std::nullopt;
    }
    ui::text(fmt::format("The roster {}.", intake_->summary), colours::good, ui::frame().fonts.strong);
    if (!intake_->ignored.empty()) {
        ui::note(fmt::format("These columns are left out: {}.", joined(intake_->ignored)));
    }
    return next_button(context.seat, "Bring it in") ? std::optional(*intake_) : std::nullopt;
}

void RosterPreview::keep_up(const ToolContext& context, Side side) {
    const auto now = [&] { return std::tuple(layout_, side, context.seat.steps_made()); };
    if (file_ && worked_for_ == now()) {
        return;
    }
    const View view = context.seat.view_of(Viewer::umpire);
    if (!file_) {
        keeps_cards_ = rosters::keeps_cards(context.game, view);
        columns_ = rosters::columns_for(context.game, view);
        file_ = rosters::open_roster(
            bytes_, encoding_ ? std::optional<std::string>(encodings[*encoding_]) : std::nullopt, columns_);
        layout_ = *file_ ? rosters::layout_of(**file_, columns_) : rosters::Layout();
    }
    worked_for_ = now();
    intake_ = file_->and_then([&](const rosters::RosterFile& file) {
        return rosters::intake_of(context.game, view, file, layout_, side);
    });
}

void RosterPreview::show_choices() {
    if (!file_) {
        return;
    }
    if (*file_ && (*file_)->sheets.size() > 1) {
        std::vector<std::string_view> sheets;
        std::ranges::transform((*file_)->sheets, std::back_inserter(sheets), &rosters::Sheet::name);
        ui::row_label("Sheet");
        if (const auto sheet = ui::dropdown("Sheet", sheets, layout_.sheet)) {
            layout_ = rosters::layout_of(**file_, columns_, sheet);
        }
    }
    if (int row = layout_.heading_row ? static_cast<int>(*layout_.heading_row) + 1 : 0;
        *file_ && ui::count_row("Headings in row", row, 0,
                                static_cast<int>((*file_)->sheets[layout_.sheet].rows.size()))) {
        layout_.heading_row = row > 0 ? std::optional<std::size_t>(row - 1) : std::nullopt;
    }
    if (encoding_ || (*file_ ? (*file_)->is_encoding_assumed
                             : !rosters::is_workbook(bytes_) && as_valid_text(bytes_) != bytes_)) {
        ui::text("This file does not say which alphabet it is in. If the names look wrong, choose another.",
                 colours::wary);
        if (const auto chosen = ui::dropdown("Alphabet", encoding_titles, encoding_.value_or(0))) {
            encoding_ = chosen;
            file_.reset();
        }
    }
}

void RosterPreview::page() {
    if (!file_ || !*file_) {
        return;
    }
    const rosters::Sheet& sheet = (*file_)->sheets[layout_.sheet];
    const std::size_t shown = std::min(layout_.keys.size(), most_columns_shown);
    const ui::Compact compact;
    if (!ImGui::BeginTable("roster", static_cast<int>(shown) + 2,
                           ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(2, 1);
    for (std::size_t column = 0; column < shown + 2; ++column) {
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, ui::px(column == 0 ? 36 : 136));
    }
    show_headings();
    const std::size_t first = layout_.heading_row.value_or(0);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(sheet.rows.size() - first));
    while (rows.Step()) {
        for (std::size_t index = first + rows.DisplayStart; index < first + rows.DisplayEnd; ++index) {
            show_row(index, std::span(sheet.rows[index]).first(std::min(shown, sheet.rows[index].size())));
        }
    }
    ImGui::EndTable();
}

void RosterPreview::show_row(std::size_t index, std::span<const std::string> cells) const {
    const bool is_left_out = intake_ && intake_->left_out.contains(index + 1);
    std::string outcome = intake_ && intake_->rows.contains(index + 1) ? intake_->rows.at(index + 1) : "";
    outcome = is_left_out ? fmt::format("left out: {}", intake_->left_out.at(index + 1)) : outcome;
    const bool is_read = index != layout_.heading_row && !is_left_out;
    ImGui::TableNextRow();
    show_cell(std::to_string(index + 1), colours::quiet);
    show_cell(index == layout_.heading_row ? "headings" : outcome, is_read ? colours::good : colours::wary);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        show_cell(cells[column], is_read && (keeps_cards_ || !layout_.keys[column].empty())
                                     ? colours::text
                                     : colours::quiet.faded(0.7));
    }
}

void RosterPreview::show_headings() {
    std::vector<std::string> titles{keeps_cards_ ? "On the card" : "(left out)"};
    std::ranges::transform(columns_, std::back_inserter(titles), &rosters::Column::title);
    const std::vector<std::string_view> choices(titles.begin(), titles.end());
    ImGui::TableNextRow();
    show_cell("Row", colours::quiet);
    show_cell("What it does", colours::quiet);
    for (std::size_t column = 0; column < std::min(layout_.keys.size(), most_columns_shown); ++column) {
        ImGui::TableNextColumn();
        const auto found = std::ranges::find(columns_, layout_.keys[column], &rosters::Column::key);
        if (const auto chosen = ui::dropdown(fmt::format("Column {}", column + 1), choices,
                                             found == columns_.end() ? 0 : found - columns_.begin() + 1)) {
            const std::string key(*chosen == 0 ? "" : columns_[*chosen - 1].key);
            std::ranges::replace(layout_.keys, key, std::string());
            layout_.keys[column] = key;
        }
    }
}

} // namespace sandtable
