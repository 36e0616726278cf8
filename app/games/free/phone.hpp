#pragma once

#include "app/web/game_phone.hpp"

namespace sandtable::free_table {

web::PhonePages phone_pages();

} // namespace sandtable::free_table
