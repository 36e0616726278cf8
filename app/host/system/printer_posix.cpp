#include "app/host/system/system.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// `lp` only queues the job, so one that takes longer than this is not going to.
constexpr auto patience = 5s;

bool ends_well(pid_t child) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(child, &status, WNOHANG)) == 0) {
        if (std::chrono::steady_clock::now() > deadline) {
            kill(child, SIGKILL);
        }
        std::this_thread::sleep_for(10ms);
    }
    return ended == child && status == 0;
}

} // namespace

Result<> send_to_printer(std::string_view pdf) {
    // The file has no name, so no secret is left on the disk.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file || std::fwrite(pdf.data(), 1, pdf.size(), file.get()) != pdf.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0) {
        return refuse("there is no room to queue it for the printer");
    }
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(file.get()), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::string program = "lp";
    std::string silent = "-s";
    const std::array<char*, 3> arguments{program.data(), silent.data(), nullptr};
    pid_t child = 0;
    const bool has_started =
        posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    return has_started && ends_well(child) ? Result<>() : refuse("no printer took it");
}

} // namespace sandtable
