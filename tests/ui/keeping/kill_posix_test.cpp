#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace sandtable::testing {
namespace {

constexpr std::string_view a_table = R"({"do":"new","game":"free","size":[36,24]}
{"do":"place","id":"a","side":"red","kind":"token","at":[5,10]})";

int kills_wanted() {
    const char* wanted = SDL_getenv("SANDTABLE_KILLS");
    return wanted ? static_cast<int>(parse_number(wanted).value()) : 8;
}

/// Runs `program` in a process of its own, where it writes a line to its standard output for each action
/// answered. Kills it some time after the first, and counts the lines.
std::size_t answers_before_a_kill(const std::function<void()>& program, std::chrono::microseconds delay) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        program();
        _exit(1);
    }
    close(ends[1]);
    std::size_t answers = 0;
    for (char letter = 0; read(ends[0], &letter, 1) == 1;) {
        if (letter == '\n' && answers++ == 0) {
            std::this_thread::sleep_for(delay);
            kill(child, SIGKILL);
        }
    }
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE(WIFSIGNALED(status));
    REQUIRE(WTERMSIG(status) == SIGKILL);
    return answers;
}

/// Where the token is after so many moves.
Point stop_after(std::size_t moves) {
    return {5 + 2 * (moves % 13), 10};
}

/// The step that was being taken may have been saved and not yet answered.
void check_survivor(const Path& save, std::size_t answered) {
    Session survivor;
    REQUIRE(survivor.open(save));
    const std::size_t moves = survivor.cursor() - 1;
    CHECK(moves >= answered);
    CHECK(moves <= answered + 1);
    CHECK(is_about(survivor.view(Viewer::umpire).find({"a"})->at, stop_after(moves), 0.5));
}

void lay_the_table(const Path& save) {
    REQUIRE(run_program({"script", "--save", to_text(save)}, std::string(a_table)).status == 0);
}

[[noreturn]] void drag_for_ever(const Path& save) {
    // The killed cannot clear up, so its own scratch folder goes inside the test's.
    SDL_setenv("TMPDIR", to_text(save.parent_path()).c_str(), 1);
    // Anything else that it prints, such as a failed check, must not be counted as an answer.
    const int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Player player;
    player.restart(save);
    while (true) {
        const Point to = stop_after(player.steps());
        player.drag(player.piece("a").at, to);
        if (is_about(player.context().view().find({"a"})->at, to, 0.5)) {
            std::ignore = write(answers, "\n", 1);
        }
    }
}

/// While it lives, no file may grow past a size.
class FullDisk {
public:
    explicit FullDisk(std::uintmax_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

} // namespace

TEST_CASE("Every command that a script has answered survives a kill", "[kill]") {
    SeededDice dice{Seed(Catch::rngSeed())};
    const ScratchFolder scripts;
    const std::string script = to_text(scripts / "moves.jsonl");
    // More answers than a pipe holds, so that it cannot finish before it is killed.
    std::string moves;
    for (std::size_t move = 1; move <= 20'000; ++move) {
        moves += fmt::format("{{\"do\":\"move\",\"id\":\"a\",\"to\":[{},10]}}\n", stop_after(move).x);
    }
    write_file(script, moves);
    for (int kill = 0; kill < kills_wanted(); ++kill) {
        const ScratchFolder folder;
        const std::string save = to_text(folder / "game.sandtable");
        lay_the_table(save);
        const auto program = [&] {
            execl(SANDTABLE_PROGRAM, "sandtable", "script", script.c_str(), "--open", save.c_str(), "--save",
                  save.c_str(), nullptr);
        };
        check_survivor(save,
                       answers_before_a_kill(program, std::chrono::microseconds(30 * dice.roll({"", 1000}))));
    }
}

TEST_CASE("Every move that the window has shown survives a kill", "[kill]") {
    SeededDice dice{Seed(Catch::rngSeed())};
    for (int kill = 0; kill < kills_wanted(); ++kill) {
        const ScratchFolder folder;
        const Path save = folder / "game.sandtable";
        lay_the_table(save);
        check_survivor(save, answers_before_a_kill([&] { drag_for_ever(save); },
                                                   std::chrono::microseconds(150 * dice.roll({"", 1000}))));
    }
}

TEST_CASE("On a full disk the window refuses a move and takes it once there is room") {
    Player player(a_table);
    const Path save = *player.app().session().path();
    const std::string before = content_of(save);
    {
        const FullDisk full(before.size() + 10);
        player.drag({5, 10}, {20, 12});
    }
    CHECK(player.sees("annot write"));
    CHECK(player.piece("a").at == Point(5, 10));
    CHECK(content_of(save) == before);

    player.drag({5, 10}, {20, 12});
    player.restart(save);
    CHECK(is_about(player.piece("a").at, {20, 12}));
}

} // namespace sandtable::testing
