#pragma once

#include "app/web/feed.hpp"
#include "app/web/listener.hpp"

#include <mutex>

namespace sandtable::web {

/// Something that only the thread with the session can deal with.
struct Errand {
    enum class Kind { hello, command, gone };

    Kind kind = Kind::gone;
    Call call{};
    Value message;
};

/// Does all for the phones that needs no session, on threads of its own: reading their messages, making their
/// pages and painting their pictures. So none of it can keep the table waiting.
class Switchboard {
public:
    /// `wake` is called from another thread when there is an errand.
    Switchboard(const GamePhone& game, std::unique_ptr<Listener> listener, std::function<void()> wake);
    Switchboard(const Switchboard&) = delete;
    Switchboard& operator=(const Switchboard&) = delete;
    /// Each thread hands work to the others, so all must stop before any is taken down.
    ~Switchboard() {
        listener_->stop();
        pages_.stop();
        painter_.stop();
    }

    const Listener& listener() const { return *listener_; }
    std::vector<Errand> take_errands();

    // Each phone is told these in the order given.
    void welcome(Call call, const std::string& run);
    void show(Call call, std::shared_ptr<const Sitting> sitting);
    void answer(Call call, Value reply);
    void dismiss(Call call, std::string why);

private:
    struct Guest {
        Feed feed;
        bool is_seated = false;
        bool is_due = false;
        int unanswered = 0;
        int unpainted = 0;
        std::vector<Value> replies;
    };

    /// On the thread of the pages, if it is still there.
    void with(Call call, std::function<void(Guest&)> job);
    void hear(Call call, const std::string& text);
    void paint(Call call, Guest& guest, const Value& request);
    void refresh_soon(Call call, Guest& guest);
    void turn_away(Call call, std::string_view why);
    void leave_errand(Errand errand);

    const GamePhone& game_;
    std::unique_ptr<Listener> listener_;
    std::function<void()> wake_;
    std::mutex errands_lock_;
    std::vector<Errand> errands_;
    std::map<Call, Guest> guests_;
    Lane pages_;
    Lane painter_;
};

} // namespace sandtable::web
