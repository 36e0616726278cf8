#include "tests/support/handset.hpp"

#include "app/shell/games.hpp"
#include "engine/data/json.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

namespace sandtable::testing {

struct RawCall::Socket {
    boost::asio::io_context context;
    boost::beast::websocket::stream<boost::asio::ip::tcp::socket, false> stream{context};
};

RawCall::RawCall(int port) : socket_(std::make_unique<Socket>()) {
    socket_->stream.next_layer().connect(
        {boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    socket_->stream.next_layer().set_option(boost::asio::ip::tcp::no_delay(true));
}

RawCall::RawCall(RawCall&& other) noexcept = default;
RawCall::~RawCall() = default;

void RawCall::write(std::string_view bytes) {
    boost::beast::error_code hung_up;
    boost::asio::write(socket_->stream.next_layer(), boost::asio::buffer(bytes.data(), bytes.size()),
                       hung_up);
}

std::string RawCall::read_all() {
    std::string bytes;
    boost::beast::error_code hung_up;
    boost::asio::read(socket_->stream.next_layer(), boost::asio::dynamic_buffer(bytes), hung_up);
    return bytes;
}

Handset::Handset(int port) : call_(port) {
    namespace websocket = boost::beast::websocket;
    const std::string host = fmt::format("127.0.0.1:{}", port);
    call_.socket_->stream.set_option(
        websocket::stream_base::decorator([host](websocket::request_type& request) {
            request.set(boost::beast::http::field::origin, "http://" + host);
        }));
    call_.socket_->stream.handshake(host, "/seat");
}

void Handset::say(std::string_view text) {
    boost::beast::error_code hung_up;
    call_.socket_->stream.write(boost::asio::buffer(text.data(), text.size()), hung_up);
}

void Handset::send(const Value& message) {
    say(to_json(message));
}

Value Handset::hear() {
    boost::beast::flat_buffer buffer;
    boost::beast::error_code hung_up;
    call_.socket_->stream.read(buffer, hung_up);
    if (hung_up) {
        return {};
    }
    std::string text = boost::beast::buffers_to_string(buffer.data());
    Value message = parse_json(text).value();
    if (!message["welcome"].is_null()) {
        run_ = message["welcome"];
    } else if (message["pong"].is_null()) {
        heard.push_back(std::move(text));
    }
    if (message["facts"].object()) {
        facts.merge(message["facts"]);
    }
    panel = message["panel"].is_null() ? panel : message["panel"];
    return message;
}

bool Handset::catch_up() {
    // An update that is posted before one ping is sent before the answer to the next.
    for (int pings = 0; pings < 2; ++pings) {
        send(Value().set("ping", 1));
        for (Value message = hear(); message["pong"].is_null(); message = hear()) {
            if (message.is_null()) {
                return false;
            }
        }
    }
    return true;
}

std::string Handset::ask(const Value& draft) {
    send(Value().set("ask", ++sent_).set("draft", draft));
    for (Value message = hear(); message["asked"] != Value(sent_); message = hear()) {
        if (message.is_null()) {
            throw std::runtime_error("hung up on, after " + heard.back());
        }
    }
    return to_json(panel["rows"]);
}

Value Handset::order(const Value& command) {
    static int orders = 0;
    return Value()
        .set("id", std::to_string(++orders))
        .set("run", run_)
        .set("moment", facts["moment"])
        .set("command", command);
}

ServedGame::ServedGame(Session& session, const web::Limits& limits, const std::optional<Path>& data_folder)
    : phones_(web::Phones::open(session, descriptor_of(session.game_name()),
                                {.data_folder = data_folder.value_or(folder_.path()),
                                 .limits = limits,
                                 .wake = [this] { bell_.ring(); }})
                  .value()) {}

web::Phones::Place ServedGame::place(std::string_view seat) const {
    for (const web::Phones::Place& place : phones_->places()) {
        if (place.seat.sender.seat.name == seat) {
            return place;
        }
    }
    throw std::runtime_error(fmt::format("there is no seat {}", seat));
}

std::string ServedGame::secret_of(std::string_view seat) const {
    const std::string link = place(seat).link;
    return link.substr(link.find('#') + 1);
}

Handset ServedGame::greeted_with(std::string_view secret) {
    Handset phone(port());
    deliver(phone, Value().set("hello", secret));
    phone.hear();
    phone.catch_up();
    return phone;
}

void ServedGame::deliver(Handset& phone, const Value& message) {
    const std::size_t before = phones_->messages_attended();
    phone.send(message);
    while (phones_->messages_attended() == before) {
        bell_.wait(std::chrono::seconds(1));
        phones_->attend();
    }
}

std::string ServedGame::outcome_of(Handset& phone, const Value& message) {
    deliver(phone, message);
    Value reply = phone.hear();
    while (!reply.is_null() && reply["done"] != message["id"]) {
        reply = phone.hear();
    }
    return reply["error"].text() ? *reply["error"].text() : std::string(reply.is_null() ? "hung up" : "done");
}

} // namespace sandtable::testing
