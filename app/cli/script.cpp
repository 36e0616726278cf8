#include "app/cli/subcommands.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

#include <fstream>
#include <sstream>

namespace sandtable {
namespace {

constexpr std::size_t longest_line = 16U << 20U;

/// Keeps one byte past the limit and no more, so that an endless line cannot fill the memory.
bool read_line(std::istream& in, std::string& line) {
    line.clear();
    for (int byte = in.rdbuf()->sbumpc(); byte != '\n'; byte = in.rdbuf()->sbumpc()) {
        if (byte == std::istream::traits_type::eof()) {
            return !line.empty();
        }
        if (line.size() <= longest_line) {
            line += static_cast<char>(byte);
        }
    }
    return true;
}

Result<Value> run_line(Session& session, std::string_view line) {
    if (line.size() > longest_line) {
        return refuse("the line is over the limit of {} MB", longest_line >> 20U);
    }
    if (line.find('\0') != std::string_view::npos) {
        return refuse("the line holds zero bytes: a script must be UTF-8 text, not UTF-16");
    }
    return parse_json(line).and_then([&](Value command) { return session.run(std::move(command)); });
}

Result<> prepare(Session& session, const ScriptOptions& options, std::ostream& errors) {
    auto ready = options.open ? open_save(session, *options.open, errors) : Result<>();
    if (!ready || !options.save) {
        return ready;
    }
    const Path path = path_from(*options.save);
    session.keep_new_games_in(path);
    return options.open ? session.keep_in(path) : FileWriter::check(path, FileKind::save);
}

Result<> answer_all(Session& session, std::istream& in, const Streams& streams) {
    int refusals = 0;
    std::string line;
    for (int number = 1; read_line(in, line); ++number) {
        const std::string_view content = without_byte_order_mark(line);
        if (trimmed(content).empty()) {
            continue;
        }
        const auto reply = run_line(session, content);
        Value answer = Value().set("ok", reply.has_value());
        if (reply) {
            answer.merge(*reply);
        } else {
            ++refusals;
            answer.set("error", reply.error().reason);
            streams.errors << "line " << number << ": " << reply.error().reason << '\n';
        }
        streams.out << to_json(answer) << std::endl;
    }
    return session.watch_file().and_then(
        [&] { return refusals == 0 ? Result<>() : refuse("{} refused", counted(refusals, "command")); });
}

} // namespace

Result<> run_script(const ScriptOptions& options, const Streams& streams) {
    std::ifstream file;
    if (options.file != "-") {
        // A stream, not `read_file`: the script may be a pipe that is still being written.
        std::error_code error;
        const auto status = std::filesystem::status(path_from(options.file), error);
        if (!error && !std::filesystem::is_directory(status)) {
            file.open(path_from(options.file), std::ios::binary);
        }
        if (!file.is_open()) {
            return refuse("cannot read {}: {}", options.file,
                          error ? error.message() : "it is not a readable file");
        }
    }
    Session session(options.seed);
    return prepare(session, options, streams.errors).and_then([&] {
        return answer_all(session, file.is_open() ? file : streams.in, streams);
    });
}

} // namespace sandtable
