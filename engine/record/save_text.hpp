#pragma once

#include "engine/data/format.hpp"
#include "engine/record/record.hpp"

// A save is lines of JSON, and is only ever added to. Each line ends with the checksum of all the lines so
// far.

namespace sandtable {

inline constexpr std::string_view save_extension = ".sandtable";
inline constexpr Format save_format{"save", 2};

/// All of a save, as it is on the disk or would be.
class SaveText {
public:
    /// What one more entry adds: its line, after a line for each picture that is new.
    struct Addition {
        std::string lines;
        std::uint32_t sum = 0;
        std::vector<Bytes> pictures;
    };

    SaveText() = default;
    /// As it was read.
    SaveText(std::string text, std::uint32_t sum, std::vector<Bytes> pictures)
        : text_(std::move(text)), sum_(sum), pictures_(std::move(pictures)) {}
    /// Of a game that has yet to take a step.
    static SaveText starting(const Position& start, Seed seed);

    const std::string& text() const { return text_; }

    Addition addition_for(const Value& entry) const;
    void add(Addition addition);

private:
    std::string text_;
    std::uint32_t sum_ = 0;
    std::vector<Bytes> pictures_;
};

/// The checksum of the lines so far, if this one ends with it.
std::optional<std::uint32_t> sum_after(std::string_view line, std::uint32_t sum_before);
/// A line of JSON with its checksum added as its last member. `sum` goes from that of the lines before to
/// its.
std::string sealed(std::string json, std::uint32_t& sum);

} // namespace sandtable
