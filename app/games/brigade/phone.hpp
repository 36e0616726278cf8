#pragma once

#include "app/web/game_phone.hpp"

namespace sandtable::brigade {

web::PhonePages phone_pages();

} // namespace sandtable::brigade
