#include "app/web/listener.hpp"

#include "app/web/site.hpp"
#include "engine/data/text.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <map>
#include <thread>

namespace sandtable::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;

/// It lets a restarted game have its port back at once. On Windows it would let two programs share one.
#ifdef _WIN32
constexpr bool reuses_address = false;
#else
constexpr bool reuses_address = true;
#endif

class Connection;

/// What the connections share. Only the listener's thread touches it.
struct Exchange {
    Limits limits;
    Site site;
    Listener::Handlers handlers;
    std::map<Call, std::shared_ptr<Connection>> connections;
};

/// One request, which may become a WebSocket.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Exchange& exchange, Call call, Tcp::socket socket, asio::ip::address from)
        : exchange_(exchange), call_(call), from_(std::move(from)), socket_(std::move(socket)),
          deadline_(socket_.get_executor()), rate_(exchange.limits.messages_a_second) {}

    const asio::ip::address& from() const { return from_; }

    void start() {
        drop_unless_done_in_time();
        request_.header_limit(exchange_.limits.header_bytes);
        http::async_read(socket_.next_layer(), buffer_, request_, then(&Connection::take_request));
    }

    void send(std::string message) {
        if (is_closing_) {
            return;
        }
        unsent_bytes_ += message.size();
        if (unsent_bytes_ > exchange_.limits.unsent_bytes) {
            drop();
        } else if (unsent_.push_back(std::move(message)); unsent_.size() == 1) {
            write_next();
        }
    }

    void admit() {
        if (!is_closing_) {
            deadline_.cancel();
        }
    }

    void hang_up() {
        if (!std::exchange(is_closing_, true)) {
            drop_unless_done_in_time();
            if (unsent_.empty()) {
                write_next();
            }
        }
    }

private:
    using Step = void (Connection::*)(beast::error_code);

    /// One type of handler serves every step.
    struct Next {
        std::shared_ptr<Connection> self;
        Step step;
        void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const { ((*self).*step)(error); }
    };

    Next then(Step step) { return {shared_from_this(), step}; }

    void drop_unless_done_in_time() {
        deadline_.expires_after(exchange_.limits.patience);
        deadline_.async_wait(then(&Connection::time_out));
    }

    void time_out(beast::error_code cancelled) {
        if (!cancelled) {
            drop();
        }
    }

    void drop(beast::error_code /*why*/ = {}) {
        beast::error_code ignored;
        is_closing_ = true;
        deadline_.cancel();
        socket_.next_layer().close(ignored);
        if (std::exchange(is_a_call_, false)) {
            exchange_.handlers.lost(call_);
        }
        exchange_.connections.erase(call_);
    }

    void take_request(beast::error_code error) {
        if (error) {
            const bool is_too_large = error == http::error::header_limit ||
                                      error == http::error::body_limit ||
                                      error == http::error::unexpected_body;
            respond(is_too_large ? Reply{413, "That request is too large."}
                                 : Reply{400, "That is no request."});
            return;
        }
        const auto& request = request_.get();
        const auto text = [](beast::string_view words) {
            return std::string_view(words.data(), words.size());
        };
        const std::optional<Reply> reply =
            exchange_.site.answer({.is_get = request.method() == http::verb::get,
                                   .is_upgrade = websocket::is_upgrade(request),
                                   .target = text(request.target()),
                                   .host = text(request[http::field::host]),
                                   .origin = text(request[http::field::origin])});
        if (reply) {
            respond(*reply);
            return;
        }
        drop_unless_done_in_time();
        buffer_.clear();
        socket_.read_message_max(exchange_.limits.message_bytes);
        socket_.auto_fragment(false);
        socket_.set_option(
            websocket::stream_base::timeout{exchange_.limits.patience, exchange_.limits.silence, true});
        socket_.async_accept(request, then(&Connection::begin_call));
    }

    void respond(const Reply& reply) {
        response_.result(reply.status);
        for (const auto& [name, value] : exchange_.site.headers()) {
            response_.set(name, value);
        }
        response_.set(http::field::content_type, std::string(reply.type));
        response_.keep_alive(false);
        response_.body() = reply.body;
        response_.prepare_payload();
        http::async_write(socket_.next_layer(), response_, then(&Connection::drop));
    }

    void begin_call(beast::error_code error) {
        is_a_call_ = !error && !is_closing_;
        is_a_call_ ? read_next() : drop();
    }

    void read_next() { socket_.async_read(buffer_, then(&Connection::take_message)); }

    void take_message(beast::error_code error) {
        if (error || !socket_.got_text() || !rate_.allows_another()) {
            drop();
            return;
        }
        if (!is_closing_) {
            exchange_.handlers.heard(call_, beast::buffers_to_string(buffer_.data()));
        }
        buffer_.clear();
        read_next();
    }

    void write_next() {
        if (!unsent_.empty()) {
            socket_.async_write(asio::buffer(unsent_.front()), then(&Connection::note_written));
        } else if (is_closing_) {
            socket_.async_close(websocket::close_code::policy_error, then(&Connection::drop));
        }
    }

    void note_written(beast::error_code error) {
        unsent_bytes_ -= unsent_.front().size();
        unsent_.pop_front();
        error ? drop() : write_next();
    }

    Exchange& exchange_;
    Call call_;
    asio::ip::address from_;
    websocket::stream<Tcp::socket, false> socket_;
    asio::steady_timer deadline_;
    beast::flat_buffer buffer_;
    http::request_parser<http::empty_body> request_;
    http::response<http::string_body> response_;
    RateLimit rate_;
    std::deque<std::string> unsent_;
    std::size_t unsent_bytes_ = 0;
    bool is_a_call_ = false;
    bool is_closing_ = false;
};

class BeastListener final : public Listener {
public:
    BeastListener(const Tcp::endpoint& endpoint, const Address& address, const Limits& limits)
        : acceptor_(context_, endpoint, reuses_address), port_(acceptor_.local_endpoint().port()),
          exchange_{limits, Site(address.ip, address.name, port_)} {}
    BeastListener(const BeastListener&) = delete;
    BeastListener& operator=(const BeastListener&) = delete;
    ~BeastListener() override { halt(); }

    int port() const override { return port_; }
    std::string origin() const override { return exchange_.site.origin(); }

    void start(Handlers handlers) override {
        exchange_.handlers = std::move(handlers);
        accept_next();
        thread_ = std::thread([this] { context_.run(); });
    }

    void stop() override { halt(); }

    void send(Call call, std::string message) override {
        with(call, [text = std::move(message)](Connection& each) mutable { each.send(std::move(text)); });
    }
    void admit(Call call) override { with(call, &Connection::admit); }
    void hang_up(Call call) override { with(call, &Connection::hang_up); }

private:
    void halt() {
        context_.stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    void with(Call call, std::function<void(Connection&)> job) {
        asio::post(context_, [this, call, job = std::move(job)] {
            if (const auto found = exchange_.connections.find(call); found != exchange_.connections.end()) {
                const std::shared_ptr<Connection> kept = found->second;
                job(*kept);
            }
        });
    }

    void accept_next() {
        acceptor_.async_accept(caller_, [this](beast::error_code error, Tcp::socket socket) {
            if (!error && has_room_for(caller_.address())) {
                socket.set_option(Tcp::no_delay(true), error);
                const Call call{++calls_};
                auto connection =
                    std::make_shared<Connection>(exchange_, call, std::move(socket), caller_.address());
                exchange_.connections.emplace(call, connection);
                connection->start();
            }
            accept_next();
        });
    }

    bool has_room_for(const asio::ip::address& from) const {
        const auto from_there = std::ranges::count_if(
            exchange_.connections, [&](const auto& each) { return each.second->from() == from; });
        return exchange_.connections.size() < exchange_.limits.connections &&
               std::cmp_less(from_there, exchange_.limits.connections_from_one_address);
    }

    asio::io_context context_{1};
    Tcp::acceptor acceptor_;
    int port_;
    Exchange exchange_;
    Tcp::endpoint caller_;
    std::uint64_t calls_ = 0;
    std::thread thread_;
};

} // namespace

Result<std::unique_ptr<Listener>> Listener::open(const Address& address, const Limits& limits) try {
    beast::error_code unreadable;
    const asio::ip::address_v4 ip = asio::ip::make_address_v4(address.ip, unreadable);
    if (unreadable || ip.is_unspecified()) {
        return refuse("give one of this computer's own addresses, such as 192.168.1.5; not {}",
                      in_quotes(address.ip));
    }
    return std::make_unique<BeastListener>(Tcp::endpoint(ip, static_cast<std::uint16_t>(address.port)),
                                           address, limits);
} catch (const boost::system::system_error& failure) {
    return refuse("cannot listen on {}, port {}: {}", address.ip, address.port, failure.code().message());
}

struct Lane::Pool {
    asio::thread_pool threads{1};
};

Lane::Lane() : pool_(std::make_unique<Pool>()) {}

Lane::~Lane() = default;

void Lane::stop() {
    pool_->threads.stop();
    pool_->threads.join();
}

void Lane::post(std::function<void()> job) {
    asio::post(pool_->threads, std::move(job));
}

} // namespace sandtable::web
