#include "app/host/system/system.hpp"

#include "engine/data/text.hpp"

#include <array>
#include <io.h>
#include <memory>

// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <bcrypt.h>
#include <shlobj.h>
#include <mlang.h>
// clang-format on

namespace sandtable {
namespace {

/// MinGW's libraries lack it.
constexpr IID multi_language{0x275C23E1, 0x3747, 0x11D0, {0x9F, 0xEA, 0x00, 0xAA, 0x00, 0x3F, 0x86, 0x46}};
constexpr UINT utf16 = 1200;
constexpr UINT utf16_big_endian = 1201;

Path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    Path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &text)) ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

std::optional<UINT> code_page_of(const std::string& encoding) {
    const bool has_started = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
    IMultiLanguage* languages = nullptr;
    MIMECSETINFO found{};
    bool is_known = false;
    if (SUCCEEDED(CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, multi_language,
                                   reinterpret_cast<void**>(&languages)))) {
        std::wstring name(encoding.begin(), encoding.end());
        is_known = languages->GetCharsetInfo(name.data(), &found) == S_OK;
        languages->Release();
    }
    if (has_started) {
        CoUninitialize();
    }
    return is_known ? std::optional(found.uiInternetEncoding) : std::nullopt;
}

/// Empty if the bytes are not in that code page.
std::wstring widened(std::string_view bytes, UINT page) {
    std::wstring wide(bytes.size(), L'\0');
    if (page != utf16 && page != utf16_big_endian) {
        const auto size = static_cast<int>(bytes.size());
        wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
        return wide;
    }
    const std::size_t high = page == utf16_big_endian || bytes.starts_with("\xFE\xFF") ? 0 : 1;
    wide.resize(bytes.size() % 2 == 0 ? bytes.size() / 2 : 0);
    for (std::size_t index = 0; index < wide.size(); ++index) {
        wide[index] = MAKEWORD(bytes[2 * index + 1 - high], bytes[2 * index + high]);
    }
    return wide;
}

} // namespace

Path user_data_folder() {
    std::wstring folder(GetEnvironmentVariableW(L"APPDATA", nullptr, 0), L'\0');
    folder.resize(GetEnvironmentVariableW(L"APPDATA", folder.data(), static_cast<DWORD>(folder.size())));
    return (folder.empty() ? known_folder(FOLDERID_RoamingAppData) : Path(folder)) / "Sandtable";
}

std::vector<NamedFolder> usual_folders() {
    std::vector<NamedFolder> folders{{"Documents", known_folder(FOLDERID_Documents)},
                                     {"Desktop", known_folder(FOLDERID_Desktop)},
                                     {"Pictures", known_folder(FOLDERID_Pictures)},
                                     {"Downloads", known_folder(FOLDERID_Downloads)}};
    const DWORD drives = GetLogicalDrives();
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        if ((drives >> (letter - 'A') & 1U) != 0) {
            folders.push_back({{letter, ':'}, std::string{letter, ':', '\\'}});
        }
    }
    return folders;
}

std::vector<Network> networks() {
    std::vector<IP_ADAPTER_ADDRESSES> room(512);
    auto size = static_cast<ULONG>(std::span(room).size_bytes());
    const bool is_listed = GetAdaptersAddresses(AF_INET, 0, nullptr, room.data(), &size) == NO_ERROR;
    std::vector<Network> found;
    for (const auto* adapter = is_listed ? room.data() : nullptr; adapter; adapter = adapter->Next) {
        for (const auto* each = adapter->FirstUnicastAddress; each; each = each->Next) {
            std::array<char, INET_ADDRSTRLEN> ip{};
            if (adapter->OperStatus == IfOperStatusUp &&
                inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(each->Address.lpSockaddr)->sin_addr,
                          ip.data(), ip.size())) {
                found.push_back({to_text(Path(adapter->FriendlyName)), ip.data(),
                                 adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK});
            }
        }
    }
    return found;
}

Result<> fill_at_random(std::span<unsigned char> bytes) {
    const NTSTATUS status = BCryptGenRandom(nullptr, bytes.data(), static_cast<ULONG>(bytes.size()),
                                            BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return status == 0 ? Result<>() : refuse("the system gives no random numbers");
}

tl::expected<std::string, Undecoded> as_utf8(std::string_view bytes, const std::string& encoding) {
    const std::optional<UINT> page = same_name(encoding, "UTF-16") ? utf16 : code_page_of(encoding);
    if (!page) {
        return tl::unexpected(Undecoded::unknown_encoding);
    }
    const std::wstring wide = widened(bytes, *page);
    std::string text(wide.size() * 3, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), static_cast<int>(wide.size()),
                                    text.data(), static_cast<int>(text.size()), nullptr, nullptr));
    if (text.empty() != bytes.empty()) {
        return tl::unexpected(Undecoded::not_in_that_encoding);
    }
    return text;
}

Result<> send_to_printer(std::string_view /*pdf*/) {
    return refuse("Windows prints a PDF only through a program that reads one");
}

bool errors_go_to_a_terminal() {
    return _isatty(_fileno(stderr)) != 0;
}

} // namespace sandtable
