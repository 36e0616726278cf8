#include "tests/support/host.hpp"

#include "app/cli/command_line.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

#include <cmath>
#include <fstream>
#include <sstream>

namespace sandtable {

std::ostream& operator<<(std::ostream& out, const Value& value) {
    return out << to_json(value);
}

} // namespace sandtable

namespace sandtable::testing {
namespace {

template <class T>
T or_throw(Result<T> result, std::string_view what) {
    if (!result) {
        throw std::runtime_error(fmt::format("{}: {}", what, result.error().reason));
    }
    return std::move(*result);
}

bool fits(const Value& value, const Value& pattern) {
    if (pattern.object() && value.object()) {
        return std::ranges::all_of(*pattern.object(), [&](const Value::Member& member) {
            return fits(value[member.key], member.value);
        });
    }
    if (pattern.list() && value.list()) {
        return std::ranges::equal(*value.list(), *pattern.list(), fits);
    }
    if (pattern.number() && value.number()) {
        return std::abs(*value.number() - *pattern.number()) < 1e-9;
    }
    return value == pattern;
}

Value command(std::string_view verb, std::string_view fields) {
    return json(fmt::format("{{'do':'{}'{}{}}}", verb, fields.empty() ? "" : ",", fields));
}

} // namespace

Value json(std::string_view text) {
    std::string quoted(text);
    if (!mentions(text, "\"")) {
        std::ranges::replace(quoted, '\'', '"');
    }
    return or_throw(parse_json(quoted), text);
}

bool operator==(const Value& value, const Like& like) {
    return fits(value, like.pattern);
}

std::ostream& operator<<(std::ostream& out, const Like& like) {
    return out << "like " << like.pattern;
}

std::string keys(const Value& object) {
    std::string text;
    for (const auto& member : read_object(object)) {
        text += text.empty() ? member.key : " " + member.key;
    }
    return text;
}

Host::Host(std::string_view game, std::uint64_t seed) : session(Seed(seed), FileWriter(own_data_folder())) {
    run("new", fmt::format("'game':'{}','size':[72,48]", game));
}

Value Host::run(std::string_view verb, std::string_view fields) {
    return or_throw(session.run(command(verb, fields)), fmt::format("{} {}", verb, fields));
}

std::string Host::refusal(std::string_view verb, std::string_view fields) {
    const Value before = state();
    const std::size_t length = session.length();
    const auto reply = session.run(command(verb, fields));
    if (reply || state() != before || session.length() != length) {
        throw std::runtime_error(fmt::format("{} {} {}", verb, fields,
                                             reply ? "was accepted" : "was refused but changed the game"));
    }
    return reply.error().reason;
}

void Host::place(std::string_view id, std::string_view side, std::string_view kind, Point at,
                 std::string_view more) {
    run("place", fmt::format("'id':'{}','side':'{}','kind':'{}','at':[{},{}]{}{}", id, side, kind, at.x, at.y,
                             more.empty() ? "" : ",", more));
}

Value Host::show(std::string_view viewer) {
    return run("show", fmt::format("'as':'{}'", viewer));
}

std::string Host::log(std::string_view viewer) {
    return to_json(run("log", fmt::format("'as':'{}'", viewer))["log"]);
}

Value Host::state() {
    return show().merge(run("log")).set("map", encode(session.view(Viewer::umpire).map()));
}

Host opened(const Path& path) {
    Host host;
    if (or_throw(host.session.open(path), "opening") != Session::Condition::whole) {
        throw std::runtime_error(to_text(path) + " was cut short");
    }
    return host;
}

std::string content_of(const Path& path) {
    return or_throw(read_file(path), "reading");
}

void write_file(const Path& path, std::string_view content) {
    if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
        throw std::runtime_error("cannot write " + to_text(path));
    }
}

std::string resealed(std::string_view save) {
    std::string text;
    std::uint32_t sum = 0;
    for (const std::string_view line : split(save, "\n")) {
        text += sealed(std::string(line.substr(0, std::min(line.rfind(R"(,"sum":)"), line.size() - 1))) + '}',
                       sum);
    }
    return text;
}

Path in_source(std::string_view relative) {
    return path_from(SANDTABLE_ROOT) / path_from(relative);
}

Outcome run_program(std::vector<std::string> arguments, const std::string& input) {
    own_data_folder();
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream errors;
    const int status = run_command_line(std::move(arguments), {in, out, errors});
    return {status, out.str(), errors.str()};
}

} // namespace sandtable::testing
