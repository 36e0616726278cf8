#pragma once

#include "rules/table/rule_file/formula.hpp"

namespace sandtable::rule_file {

// A rule file is sections of lines, each `Name: text`. All here throws `Mistake`.

struct Line {
    int number = 0;
    std::string name;
    std::string text;
};

struct Section {
    /// Its heading: the word in brackets, and any name after that word. What comes before the first has
    /// neither.
    Line heading;
    std::vector<Line> lines;
};

/// The text's sections, if the word that starts each is one of `kinds`.
std::vector<Section> sections_of(std::string_view text, std::span<const std::string_view> kinds);

/// Runs `read`, and names the line in anything that it throws.
template <class Read>
auto on_line(int number, Read read) {
    try {
        return read();
    } catch (const Mistake& fault) {
        throw Mistake(fmt::format("line {}: {}", number, fault.what()));
    }
}

template <class T>
T taken_from(Result<T> result) {
    if (!result) {
        throw Mistake(result.error().reason);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Takes a line's text apart from its start. Case does not matter, and a name may be several words.
class Cursor {
public:
    explicit Cursor(std::string_view text) : rest_(trimmed(text)) {}

    std::string_view rest() const { return rest_; }
    bool is_at(std::string_view words) const;
    bool take(std::string_view words);
    /// The longest of them that comes next.
    std::optional<std::size_t> take_any(std::span<const std::string_view> choices);
    /// The same, or else it says what there is: "there is no stat 'Sve': the stats are …".
    std::size_t expect_any(std::span<const std::string_view> choices, std::string_view what);
    void expect(std::string_view words);
    void expect_end() const;
    /// With any unit of length after it.
    std::optional<double> take_number();
    /// All up to a sign, or a word that joins two things.
    std::string_view take_words();

private:
    std::string_view skip(std::size_t bytes);

    std::string_view rest_;
};

/// The text before and after the first place where those words stand alone, outside any brackets.
std::optional<std::pair<std::string_view, std::string_view>> parted_at(std::string_view text,
                                                                       std::string_view words);

} // namespace sandtable::rule_file
