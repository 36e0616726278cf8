#pragma once

#include "rules/table/view.hpp"

namespace sandtable::platoon {

/// One A4 page, as a PDF, with all that a side takes to the next game of a campaign.
Result<std::string> sheet_pdf(const View& view, Side side);

} // namespace sandtable::platoon
