#pragma once

#include "app/web/doorbell.hpp"
#include "app/web/phones.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {

/// A bare connection to a port on loopback.
class RawCall {
public:
    explicit RawCall(int port);
    RawCall(RawCall&& other) noexcept;
    ~RawCall();

    void write(std::string_view bytes);
    /// Until the other end closes.
    std::string read_all();

private:
    friend class Handset;
    struct Socket;
    std::unique_ptr<Socket> socket_;
};

/// Speaks to the server as the page does, and keeps all that it hears.
class Handset {
public:
    explicit Handset(int port);

    void say(std::string_view text);
    void send(const Value& message);
    /// The next message; null once it has been hung up on.
    Value hear();
    /// Until all that has been posted to it has come. False if it has been hung up on.
    bool catch_up();
    /// Asks for that draft's panel, and gives its rows as JSON.
    std::string ask(const Value& draft);
    /// The message that carries a command, as of what it last heard.
    Value order(const Value& command);

    /// But for the welcome, which differs from run to run, and for pongs.
    std::vector<std::string> heard;
    Value facts;
    Value panel;

private:
    RawCall call_;
    Value run_;
    int sent_ = 0;
};

/// A session served on loopback, which is attended to only when the test says.
class ServedGame {
public:
    explicit ServedGame(Session& session, const web::Limits& limits = {},
                        const std::optional<Path>& data_folder = {});

    web::Phones& phones() { return *phones_; }
    int port() const { return phones_->address().port; }
    web::Phones::Place place(std::string_view seat) const;
    std::string secret_of(std::string_view seat) const;

    Handset greeted_with(std::string_view secret);
    Handset sit(std::string_view seat) { return greeted_with(secret_of(seat)); }
    /// Sends a message that needs the session, and attends to it.
    void deliver(Handset& phone, const Value& message);
    /// "done", or why not.
    std::string outcome_of(Handset& phone, const Value& message);
    std::string command(Handset& phone, const Value& command) {
        return outcome_of(phone, phone.order(command));
    }

private:
    ScratchFolder folder_;
    web::Doorbell bell_;
    std::unique_ptr<web::Phones> phones_;
};

} // namespace sandtable::testing
