#pragma once

#include "rules/table/view.hpp"

namespace sandtable::skirmish {

/// Whether it is a skirmish with a campaign, in progress or over.
bool has_story(const View& view);

/// The campaign as one HTML file that needs no other. The view must be of a skirmish.
std::string story_html(const View& view);

} // namespace sandtable::skirmish
