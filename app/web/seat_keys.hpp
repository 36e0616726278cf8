#pragma once

#include "engine/data/codec.hpp"
#include "engine/data/files.hpp"

namespace sandtable::web {

struct SeatKey {
    /// "red", or for an HQ "red/H1".
    std::string seat;
    std::string secret;
    bool types_dice = false;

    static void fields(auto field) {
        field("seat", &SeatKey::seat, {.required = true, .longest = 220});
        field("secret", &SeatKey::secret, {.required = true, .longest = 32});
        field("types_dice", &SeatKey::types_dice);
    }
    bool operator==(const SeatKey&) const = default;
};

/// All that the links to one game are made of. It is kept among the user's own files, as a save is sent to
/// friends.
struct SeatKeys {
    std::string ip;
    /// 0 until the game has been served.
    int port = 0;
    std::vector<SeatKey> seats;

    /// Null if it is nobody's. It takes as long however much of the secret is right.
    const SeatKey* opened_by(std::string_view secret) const;

    static void fields(auto field) {
        field("address", &SeatKeys::ip, {.longest = 100});
        field("port", &SeatKeys::port, {.min = 0, .max = 65535});
        field("seats", &SeatKeys::seats, {.longest = 10'000});
    }
    bool operator==(const SeatKeys&) const = default;
};

/// The same for every copy of a save, however far it has been played.
Path keys_file_for(const Path& data_folder, std::string_view save);
/// No keys, if there is no file.
Result<SeatKeys> read_keys(const Path& path);
Result<SeatKeys> parse_keys(std::string_view text);
/// Into a folder that only the user can open.
Result<> write_keys(const Path& path, const SeatKeys& keys);

} // namespace sandtable::web
