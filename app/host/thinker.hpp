#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>

namespace sandtable {

/// Works an answer out on another thread, and keeps it until the question changes.
template <class Question, class Answer>
class Thinker {
public:
    /// It should stop short once the flag is set.
    using Thought = std::function<Answer(const std::atomic<bool>& hurry)>;

    Thinker() = default;
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker() { stop(); }

    /// Call it in each frame until it has an answer. `begin` gives the thought for a question that is new.
    const std::optional<Answer>& answer(const Question& question, const std::function<Thought()>& begin) {
        if (question_ != question) {
            stop();
            question_ = question;
            thinking_ = std::async(std::launch::async, begin(), std::cref(hurry_));
        } else if (thinking_.valid() &&
                   thinking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            answer_ = thinking_.get();
        }
        return answer_;
    }

private:
    void stop() {
        hurry_ = true;
        thinking_ = {}; // waits for the thread
        hurry_ = false;
        answer_.reset();
    }

    std::optional<Question> question_;
    std::atomic<bool> hurry_ = false;
    std::future<Answer> thinking_;
    std::optional<Answer> answer_;
};

} // namespace sandtable
