#pragma once

#include "app/host/session.hpp"
#include "tests/support/own_data_folder.hpp"

#include <iosfwd>

namespace sandtable {

std::ostream& operator<<(std::ostream& out, const Value& value);

} // namespace sandtable

namespace sandtable::testing {

/// True JSON, or JSON with only single quotes, which need no escaping. Throws if it does not parse.
Value json(std::string_view text);

/// Equal to any value that has at least these members. Null stands for a member that must be absent, and
/// numbers may differ by rounding error.
struct Like {
    explicit Like(std::string_view text) : pattern(json(text)) {}

    Value pattern;
};

bool operator==(const Value& value, const Like& like);
std::ostream& operator<<(std::ostream& out, const Like& like);

/// An object's keys in order, with a space between each.
std::string keys(const Value& object);

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

/// Why it was refused, or "accepted".
template <class T>
std::string reason_of(const Result<T>& result) {
    return result ? "accepted" : result.error().reason;
}

/// Plays a game through a `Session`. A command's fields are given as in `json`, without the outer braces.
class Host {
public:
    /// With no game yet.
    Host() = default;
    /// A new game on a bare table of 72 × 48.
    explicit Host(std::string_view game, std::uint64_t seed = 1);

    /// The reply. Throws if the command is refused.
    Value run(std::string_view verb, std::string_view fields = {});
    /// The reason. Throws if the command is accepted, or if refusing it changed anything.
    std::string refusal(std::string_view verb, std::string_view fields = {});

    void place(std::string_view id, std::string_view side, std::string_view kind, Point at,
               std::string_view more = {});

    Value show(std::string_view viewer = "umpire");
    Value piece(std::string_view id) { return show()["pieces"][id]; }
    /// All of the viewer's log, as JSON.
    std::string log(std::string_view viewer = "umpire");
    /// The umpire's table and log.
    Value state();

    Session session{std::nullopt, FileWriter(own_data_folder())};
};

/// A host with the game in that file. Throws unless it is whole.
Host opened(const Path& path);

/// The content of a file. Throws if it cannot be read.
std::string content_of(const Path& path);
void write_file(const Path& path, std::string_view content);
/// The lines of a save with their checksums worked out again, as if the program had written them.
std::string resealed(std::string_view save);
/// A path in the source tree.
Path in_source(std::string_view relative);

/// What the program did with a command line.
struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

Outcome run_program(std::vector<std::string> arguments, const std::string& input = {});

} // namespace sandtable::testing
