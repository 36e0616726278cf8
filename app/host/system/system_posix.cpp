#include "app/host/system/system.hpp"

#include "engine/data/text.hpp"

#include <arpa/inet.h>
#include <array>
#include <cstdlib>
#include <iconv.h>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <sys/random.h>
#include <system_error>
#include <unistd.h>

namespace sandtable {
namespace {

std::optional<Path> folder_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value && *value != '\0' ? std::optional(Path(value)) : std::nullopt;
}

Path home_folder() {
    return folder_from("HOME").value_or(".");
}

/// The desktop lists them in the user's language, in lines such as XDG_DOCUMENTS_DIR="$HOME/Dokumente".
NamedFolder desktop_folder(std::string_view list, std::string_view key, const std::string& name) {
    constexpr std::string_view home = "$HOME";
    for (const std::string_view line : split(list, "\r\n")) {
        if (const auto parts = split(line, "\""); parts.size() > 1 && trimmed(parts[0]) == key) {
            return {name,
                    parts[1].starts_with(home) ? home_folder() += parts[1].substr(home.size()) : parts[1]};
        }
    }
    return {name, home_folder() / name};
}

} // namespace

Path user_data_folder() {
#ifdef __APPLE__
    return home_folder() / "Library/Application Support/Sandtable";
#else
    return folder_from("XDG_DATA_HOME").value_or(home_folder() / ".local/share") / "sandtable";
#endif
}

std::vector<NamedFolder> usual_folders() {
    const std::string list =
        read_file(folder_from("XDG_CONFIG_HOME").value_or(home_folder() / ".config") / "user-dirs.dirs")
            .value_or("");
    return {desktop_folder(list, "XDG_DOCUMENTS_DIR=", "Documents"),
            {"Home", home_folder()},
            desktop_folder(list, "XDG_PICTURES_DIR=", "Pictures"),
            desktop_folder(list, "XDG_DOWNLOAD_DIR=", "Downloads")};
}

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
    return found;
}

Result<> fill_at_random(std::span<unsigned char> bytes) {
    return getentropy(bytes.data(), bytes.size()) == 0
               ? Result<>()
               : refuse("the system gives no random numbers: {}", std::generic_category().message(errno));
}

tl::expected<std::string, Undecoded> as_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return tl::unexpected(Undecoded::unknown_encoding);
    }
    std::string text(bytes.size() * 4 + 4, '\0');
    // It only reads them.
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left > 0) {
        return tl::unexpected(Undecoded::not_in_that_encoding);
    }
    text.resize(text.size() - out_left);
    return text;
}

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace sandtable
