#pragma once

#include "app/web/game_phone.hpp"

namespace sandtable::platoon {

web::PhonePages phone_pages();

} // namespace sandtable::platoon
