#include "app/web/system.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <arpa/inet.h>
#include <array>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <system_error>
#include <unistd.h>

namespace sandtable::web {

std::vector<Network> networks() {
    ifaddrs* first = nullptr;
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(getifaddrs(&first) == 0 ? first : nullptr,
                                                                freeifaddrs);
    std::vector<Network> found;
    for (const ifaddrs* each = list.get(); each; each = each->ifa_next) {
        std::array<char, INET_ADDRSTRLEN> ip{};
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && (each->ifa_flags & IFF_RUNNING) != 0 &&
            inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, ip.data(),
                      ip.size())) {
            found.push_back({each->ifa_name, ip.data(), (each->ifa_flags & IFF_LOOPBACK) != 0});
        }
    }
    std::ranges::stable_sort(found, {}, &Network::is_loopback);
    return found;
}

Result<std::string> new_secret() {
    std::array<unsigned char, 16> bits{};
    if (getentropy(bits.data(), bits.size()) != 0) {
        return refuse("the system gives no random numbers: {}", std::generic_category().message(errno));
    }
    return fmt::format("{:02x}", fmt::join(bits, ""));
}

} // namespace sandtable::web
