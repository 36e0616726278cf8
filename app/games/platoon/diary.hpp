#pragma once

#include "rules/table/view.hpp"

namespace sandtable::platoon {

bool has_diary(const View& view);
/// The campaign, and any before it in the same game, as one HTML page. No supports are in it.
std::string diary_html(const View& view);

} // namespace sandtable::platoon
