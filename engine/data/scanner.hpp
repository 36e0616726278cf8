#pragma once

#include <optional>
#include <regex>
#include <string>
#include <vector>

namespace sandtable {

/// Curly quotes, dashes, × and ½ become what a keyboard has, and any run of spaces one.
std::string with_plain_signs(std::string_view text);
/// The same in small letters, with x for times.
std::string plainly_typed(std::string_view text);

/// Takes a short text apart from its start, one pattern at a time.
class Scanner {
public:
    /// A pattern's groups, from 1; 0 is the whole.
    class Found {
    public:
        explicit Found(const std::smatch& match) : groups_(match.begin(), match.end()) {}

        bool has(std::size_t group) const { return !groups_[group].empty(); }
        const std::string& text(std::size_t group) const { return groups_[group]; }
        /// For a group of at most nine digits.
        int whole(std::size_t group, int otherwise = 0) const {
            return has(group) ? std::stoi(groups_[group]) : otherwise;
        }

    private:
        std::vector<std::string> groups_;
    };

    explicit Scanner(std::string text) : rest_(std::move(text)) {}

    /// If the rest starts with the pattern, it goes on past that and any space.
    std::optional<Found> take(const std::regex& pattern);
    const std::string& rest() const { return rest_; }

private:
    std::string rest_;
};

} // namespace sandtable
