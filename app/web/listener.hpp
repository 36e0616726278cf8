#pragma once

#include "engine/data/result.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace sandtable::web {

/// What a stranger on the same network is held to.
struct Limits {
    std::size_t connections = 200;
    std::size_t connections_from_one_address = 40;
    std::uint32_t header_bytes = 8U << 10U;
    std::size_t message_bytes = 64U << 10U;
    /// Of messages that a phone has yet to take.
    std::size_t unsent_bytes = 32U << 20U;
    double messages_a_second = 200;
    /// To send a whole request, and then again to give a secret.
    std::chrono::milliseconds patience{5000};
    /// A phone that answers nothing for so long has gone.
    std::chrono::milliseconds silence{30'000};
};

/// Lets through so many things a second, and two seconds' worth at once.
class RateLimit {
public:
    explicit RateLimit(double a_second) : rate_(a_second), saved_(2 * a_second) {}

    bool allows_another() {
        const auto now = std::chrono::steady_clock::now();
        saved_ = std::min(2 * rate_, saved_ + rate_ * std::chrono::duration<double>(now - last_).count());
        last_ = now;
        return saved_ >= 1 && (saved_ -= 1) >= 0;
    }

private:
    double rate_;
    double saved_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// One open WebSocket.
enum class Call : std::uint64_t {};

struct Address {
    std::string ip = "127.0.0.1";
    /// 0 takes a free one.
    int port = 0;
    /// What links call this computer, if not by its `ip`.
    std::string name;
};

/// Serves the embedded page and carries its messages, on a thread of its own. It knows nothing of the game.
/// Any thread may call it.
class Listener {
public:
    /// They are called on its thread, and must not wait.
    struct Handlers {
        std::function<void(Call, std::string)> heard;
        std::function<void(Call)> lost;
    };

    static Result<std::unique_ptr<Listener>> open(const Address& address, const Limits& limits);
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    virtual int port() const = 0;
    /// "http://192.168.1.5:8420".
    virtual std::string origin() const = 0;
    virtual void start(Handlers handlers) = 0;
    /// No handler is called after this.
    virtual void stop() = 0;

    virtual void send(Call call, std::string message) = 0;
    /// One that is not admitted in time is dropped.
    virtual void admit(Call call) = 0;
    /// After all that has been sent to it.
    virtual void hang_up(Call call) = 0;
};

/// A thread that does jobs in order.
class Lane {
public:
    Lane();
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane();

    void post(std::function<void()> job);
    /// Waits for the job in hand, and does no more.
    void stop();

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

} // namespace sandtable::web
