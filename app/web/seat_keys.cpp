#include "app/web/seat_keys.hpp"

#include "engine/data/checksum.hpp"
#include "engine/data/format.hpp"

#include <numeric>

namespace sandtable::web {
namespace {

constexpr Format keys_format{"phones", 1};
constexpr std::size_t secret_length = 32;

} // namespace

const SeatKey* SeatKeys::opened_by(std::string_view secret) const {
    const SeatKey* found = nullptr;
    for (const SeatKey& key : seats) {
        const bool matches = secret.size() == key.secret.size() &&
                             std::transform_reduce(secret.begin(), secret.end(), key.secret.begin(), 0,
                                                   std::bit_or(), std::bit_xor()) == 0;
        found = matches ? &key : found;
    }
    return found;
}

Path keys_file_for(const Path& data_folder, std::string_view save) {
    // The first line has the game's seed, and the start what was on the table.
    const std::string_view first = save.substr(0, save.find('\n'));
    const std::size_t start = std::min(save.find("\n{\"start\":"), save.size());
    const std::string_view opening = save.substr(0, save.find('\n', start + 1));
    return data_folder / "phones" /
           fmt::format("{:08x}{:08x}.json", checksum_of(first), checksum_of(opening));
}

Result<SeatKeys> parse_keys(std::string_view text) {
    return parse_document<SeatKeys>(text, keys_format).and_then([](SeatKeys keys) -> Result<SeatKeys> {
        for (const SeatKey& key : keys.seats) {
            if (key.secret.size() != secret_length ||
                key.secret.find_first_not_of("0123456789abcdef") != std::string::npos) {
                return refuse("the secret for {} is damaged", key.seat);
            }
        }
        return keys;
    });
}

Result<SeatKeys> read_keys(const Path& path) {
    if (!is_present(path)) {
        return SeatKeys();
    }
    return read_file(path).and_then(parse_keys).map_error([&](const Refusal& fault) {
        return Refusal{
            fmt::format("cannot read this game's links in {}: {}. Delete that file to make new ones",
                        to_text(path), fault.reason)};
    });
}

Result<> write_keys(const Path& path, const SeatKeys& keys) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (!error) {
        std::filesystem::permissions(path.parent_path(), std::filesystem::perms::owner_all, error);
    }
    return error ? refuse("cannot keep the links in {}: {}", to_text(path.parent_path()), error.message())
                 : replace_file(path, stamped(encode(keys), keys_format));
}

} // namespace sandtable::web
