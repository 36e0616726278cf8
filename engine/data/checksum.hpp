#pragma once

#include <cstdint>
#include <string_view>

namespace sandtable {

/// CRC-32. Given the checksum of what came before, it gives that of both together.
std::uint32_t checksum_of(std::string_view bytes, std::uint32_t before = 0);

} // namespace sandtable
