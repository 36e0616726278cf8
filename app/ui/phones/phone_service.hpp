#pragma once

#include "app/host/system/system.hpp"
#include "app/ui/tools/tool.hpp"
#include "app/web/phones.hpp"

#include <SDL_events.h>

namespace sandtable {

inline constexpr ToolId phones_tool = "Phones";
/// It only wakes the program, and calls for no frame.
inline constexpr Uint32 phone_event = SDL_USEREVENT + 1;
/// From any thread.
void wake_the_window();

/// The window's server for the game in play. Nothing listens until it is switched on.
class PhoneService {
public:
    struct Options {
        Path data_folder;
        std::function<std::vector<Network>()> networks;
    };

    PhoneService(Session& session, const GamePhone& game, Options options)
        : session_(session), game_(game), options_(std::move(options)) {}

    std::vector<Network> networks() const { return options_.networks(); }
    /// Where this game was last served, so that its links work again.
    web::Address last_address() const;
    Result<> switch_on(const web::Address& address, Unit unit);
    void switch_off() { phones_.reset(); }
    /// Null while it is off.
    web::Phones* phones() const { return phones_.get(); }

private:
    Session& session_;
    const GamePhone& game_;
    Options options_;
    std::unique_ptr<web::Phones> phones_;
};

std::unique_ptr<Tool> make_phones_tool(PhoneService& service);

} // namespace sandtable
