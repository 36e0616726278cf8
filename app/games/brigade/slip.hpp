#pragma once

#include "app/paper/pdf/pdf.hpp"
#include "app/ui/game_descriptor.hpp"
#include "rules/brigade/message.hpp"

namespace sandtable::brigade {

// A slip as its reader gets it. Nothing here is given more than the slip, so nothing can show more.

inline constexpr Colour paper{0xEFE4C8};

Placard placard_of(const Slip& slip);

/// In a panel, on paper.
void show_slip(const Slip& slip);

/// A message form, which is blank if there is no slip.
void print_form(Pdf& pdf, const Box& form, const Slip* slip);
/// A message form to a page.
Result<std::string> pdf_of(std::span<const Slip> slips);

} // namespace sandtable::brigade
