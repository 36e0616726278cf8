#pragma once

#include "app/web/game_phone.hpp"

namespace sandtable::battalion {

web::PhonePages phone_pages();

} // namespace sandtable::battalion
