#include "app/ui/panels/piece_row.hpp"

#include "app/ui/widgets/form_editor.hpp"

namespace sandtable {

bool piece_row(std::string_view label, std::span<const Piece* const> pieces, std::optional<PieceId>& id,
               std::string_view nobody) {
    std::vector<std::string_view> choices;
    std::optional<std::size_t> chosen;
    for (const Piece* piece : pieces) {
        chosen = piece->id == id ? choices.size() : chosen;
        choices.emplace_back(piece->label());
    }
    if (!nobody.empty()) {
        chosen = chosen.value_or(choices.size());
        choices.push_back(nobody);
    }
    ui::row_label(label);
    const auto clicked = ui::dropdown(label, choices, chosen);
    if (!clicked || clicked == chosen) {
        return false;
    }
    id = *clicked < pieces.size() ? std::optional(pieces[*clicked]->id) : std::nullopt;
    return true;
}

} // namespace sandtable
