#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace sandtable {

/// Why something was not done, in words for the player.
struct Refusal {
    std::string reason;
};

template <class T = void>
using Result = tl::expected<T, Refusal>;

template <class... Args>
tl::unexpected<Refusal> refuse(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected<Refusal>{Refusal{fmt::format(format, std::forward<Args>(args)...)}};
}

/// Passes on the refusal of a failed result.
template <class T>
tl::unexpected<Refusal> refused(const Result<T>& failed) {
    return tl::unexpected<Refusal>{failed.error()};
}

} // namespace sandtable
