#include "app/web/site.hpp"

#include "app/host/library.hpp"
#include "engine/data/text.hpp"

namespace sandtable::web {

Site::Site(const std::string& ip, const std::string& name, int port) {
    constexpr int unspoken_port = 80;
    for (const std::string& host : {ip, name}) {
        if (!host.empty()) {
            hosts_.push_back(port == unspoken_port ? host : fmt::format("{}:{}", host, port));
        }
    }
}

std::optional<Reply> Site::answer(const PageRequest& request) const {
    if (std::ranges::none_of(hosts_,
                             [&](const std::string& host) { return same_name(host, request.host); })) {
        return Reply{403, "Use the link that the host gave you."};
    }
    if ((request.is_upgrade || !request.origin.empty()) &&
        request.origin != fmt::format("http://{}", request.host)) {
        return Reply{403, "Only Sandtable's own page may ask."};
    }
    if (!request.is_get) {
        return Reply{405, "There is nothing to send here."};
    }
    if (request.is_upgrade && request.target == "/seat") {
        return std::nullopt;
    }
    if (request.target == "/" || request.target.starts_with("/?")) {
        return Reply{200, asset("phone/index.html"), "text/html; charset=utf-8"};
    }
    for (const auto& [ending, type] :
         {std::pair(".js", "text/javascript; charset=utf-8"), {".css", "text/css; charset=utf-8"}}) {
        if (const std::string_view file = asset(fmt::format("phone{}", request.target));
            request.target.starts_with('/') && request.target.ends_with(ending) && !file.empty()) {
            return Reply{200, file, type};
        }
    }
    return Reply{404, "There is no such page."};
}

std::vector<std::pair<std::string, std::string>> Site::headers() const {
    // Safari does not count a WebSocket as 'self'.
    const std::string policy = fmt::format(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src ws://{}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        joined(hosts_, " ws://"));
    return {{"Content-Security-Policy", policy},
            {"Referrer-Policy", "no-referrer"},
            {"X-Content-Type-Options", "nosniff"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"Cache-Control", "no-store"}};
}

} // namespace sandtable::web
