#pragma once

#include <span>
#include <string_view>

namespace sandtable {

struct Asset {
    /// Its folder and its file's stem: "maps/desert".
    std::string_view name;
    std::string_view content;
};

std::span<const Asset> embedded_assets();

} // namespace sandtable
