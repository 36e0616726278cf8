#pragma once

#include "app/games/skirmish/screen.hpp"

namespace sandtable::skirmish {

inline constexpr double result_sheet_height = 178;

/// For a battle that is over: who won and why, and what each man did and suffered.
void show_result_sheet(const View& view);

} // namespace sandtable::skirmish
