#pragma once

#include "app/web/game_phone.hpp"

namespace sandtable::skirmish {

web::PhonePages phone_pages();

} // namespace sandtable::skirmish
