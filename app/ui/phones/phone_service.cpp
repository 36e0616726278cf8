#include "app/ui/phones/phone_service.hpp"

namespace sandtable {

void wake_the_window() {
    SDL_Event event{.type = phone_event};
    SDL_PushEvent(&event);
}

web::Address PhoneService::last_address() const {
    const web::SeatKeys keys =
        web::read_keys(web::keys_file_for(options_.data_folder, session_.text())).value_or(web::SeatKeys());
    return {keys.ip, keys.port};
}

Result<> PhoneService::switch_on(const web::Address& address, Unit unit) {
    return web::Phones::open(session_, game_,
                             {.address = address,
                              .data_folder = options_.data_folder,
                              .unit = unit,
                              .wake = wake_the_window})
        .map([&](std::unique_ptr<web::Phones> phones) { phones_ = std::move(phones); });
}

} // namespace sandtable
