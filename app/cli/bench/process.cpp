#include "app/cli/bench/process.hpp"

#include "engine/data/json.hpp"

#include <SDL.h>
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>

namespace sandtable::bench {
namespace {

#ifdef _WIN32
std::FILE* start_process(const Path& program, const Path& order) {
    return _wpopen((L"\"\"" + program.native() + L"\" bench --probe \"" + order.native() + L"\"\"").c_str(),
                   L"r");
}

int finish_process(std::FILE* output) {
    return _pclose(output);
}
#else
std::string for_the_shell(const Path& path) {
    std::string quoted = "'";
    for (const char letter : path.native()) {
        quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return quoted + "'";
}

std::FILE* start_process(const Path& program, const Path& order) {
    return popen(
        fmt::format("exec {} bench --probe {}", for_the_shell(program), for_the_shell(order)).c_str(), "r");
}

int finish_process(std::FILE* output) {
    return pclose(output);
}
#endif

Path own_program() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return path_from(folder ? folder.get() : "") / "sandtable";
}

} // namespace

Result<Value> ask_probe(const Path& order) {
    const auto began = std::chrono::steady_clock::now();
    std::FILE* output = start_process(own_program(), order);
    if (!output) {
        return refuse("cannot run {}", to_text(own_program()));
    }
    std::array<char, 4096> line{};
    const bool answered = std::fgets(line.data(), static_cast<int>(line.size()), output) != nullptr;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    if (finish_process(output) != 0 || !answered) {
        return refuse("{} failed on {}", to_text(own_program()), read_file(order).value_or(to_text(order)));
    }
    return parse_json(line.data()).map([&](Value answer) {
        answer.set("seconds_to_answer", taken.count());
        return answer;
    });
}

std::optional<double> peak_memory() {
    // getrusage would count the parent's peak as well.
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kilobytes = 0; word == "VmHWM:" && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    return std::nullopt;
}

double median_of(std::vector<double> samples) {
    const auto middle = samples.begin() + std::ssize(samples) / 2;
    std::ranges::nth_element(samples, middle);
    return *middle;
}

} // namespace sandtable::bench
