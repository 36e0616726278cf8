#include "app/host/simulation.hpp"

#include "app/host/system/system.hpp"

#include <future>
#include <iostream>
#include <mutex>
#include <thread>

namespace sandtable {
namespace {

bool is_terminal(const std::ostream& errors) {
    return &errors == &std::cerr && errors_go_to_a_terminal();
}

/// A bar that is redrawn in place on a terminal. A log gets a line for each quarter of a long run instead.
class ProgressBar {
public:
    ProgressBar(int games, std::ostream& errors)
        : games_(games), errors_(errors), redraws_(is_terminal(errors)) {}

    void count_game() {
        constexpr int width = 40;
        constexpr int long_run = 100;
        const std::scoped_lock lock(mutex_);
        ++done_;
        if (redraws_) {
            const auto filled = static_cast<std::size_t>(width * done_ / games_);
            errors_ << fmt::format("\r[{:{}}] {} of {}{}", std::string(filled, '#'), width, done_, games_,
                                   done_ == games_ ? "\n" : "")
                    << std::flush;
        } else if (games_ >= long_run && 4 * done_ / games_ > 4 * (done_ - 1) / games_) {
            errors_ << fmt::format("{} of {} games played", done_, games_) << std::endl;
        }
    }

private:
    int games_;
    std::ostream& errors_;
    bool redraws_;
    std::mutex mutex_;
    int done_ = 0;
};

} // namespace

void play_each(const SimulateOptions& options, std::ostream& errors, const std::function<void(int)>& play) {
    ProgressBar progress(options.games, errors);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int game = next++; game < options.games; game = next++) {
            play(game);
            progress.count_game();
        }
    };
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<std::future<void>> workers(std::min(options.threads.value_or(cores), options.games));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
}

} // namespace sandtable
