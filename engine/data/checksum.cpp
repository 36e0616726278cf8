#include "engine/data/checksum.hpp"

#include <zlib.h>

namespace sandtable {

std::uint32_t checksum_of(std::string_view bytes, std::uint32_t before) {
    // zlib takes a null pointer as a request to start again.
    return bytes.empty() ? before
                         : static_cast<std::uint32_t>(
                               crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace sandtable
