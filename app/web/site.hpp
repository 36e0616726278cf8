#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::web {

struct PageRequest {
    bool is_get = true;
    bool is_upgrade = false;
    std::string_view target;
    std::string_view host;
    std::string_view origin;
};

struct Reply {
    unsigned status = 200;
    std::string_view body;
    std::string_view type = "text/plain; charset=utf-8";
};

/// What is served, and to whom. It is the same for everyone, and all of it is embedded in the program.
class Site {
public:
    /// `name` may be empty.
    Site(const std::string& ip, const std::string& name, int port);

    std::string origin() const { return "http://" + hosts_.back(); }
    /// None for a request that may become a WebSocket.
    std::optional<Reply> answer(const PageRequest& request) const;
    /// For every reply.
    std::vector<std::pair<std::string, std::string>> headers() const;

private:
    /// What the header `Host` may be. A page elsewhere that has pointed its own name at us gives another.
    std::vector<std::string> hosts_;
};

} // namespace sandtable::web
