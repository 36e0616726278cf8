#include "app/ui/phones/phone_service.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/frame.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "rules/table/editing.hpp"

#include <SDL_clipboard.h>
#include <qrcodegen.hpp>

namespace sandtable {
namespace {

using Place = web::Phones::Place;

void show_qr_code(const std::string& link) {
    constexpr int margin = 4;
    const qrcodegen::QrCode code =
        qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int across = code.getSize() + 2 * margin;
    const double cell =
        std::max(1.0, std::floor(std::min<double>(ImGui::GetContentRegionAvail().x, ui::px(340)) / across));
    ImGui::Dummy(to_imgui(Point(cell * across)));
    ui::mark("QR code");
    const Point corner = glm::round(ui::last_box().min);
    const auto fill = [&](Point from, Point to, Colour colour) {
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner + from * cell),
                                                  to_imgui(corner + to * cell), colour.packed());
    };
    fill({0, 0}, Point(across), colours::white);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y)) {
                fill(Point(x + margin, y + margin), Point(x + margin + 1, y + margin + 1), colours::black);
            }
        }
    }
}

/// Switches the server on and off, and hands out the seats.
class PhonesTool final : public Tool {
public:
    explicit PhonesTool(PhoneService& service) : service_(service) {}

    Face face() const override {
        return {phones_tool, icons::phone, SDLK_F3, false, Face::Group::occasional};
    }
    std::string hint(const ToolContext& /*context*/) const override {
        return service_.phones()
                   ? "Click a seat, and let only its player scan the code. Escape goes back to the table."
                   : "Pick the network that the phones are on, and switch on.";
    }
    bool covers_map(const ToolContext& /*context*/) const override { return service_.phones() != nullptr; }

    void enter(ToolContext& /*context*/) override {
        const web::Address last = service_.last_address();
        networks_ = service_.networks();
        std::ranges::stable_sort(networks_, {}, &Network::is_loopback);
        network_ = (std::ranges::find(networks_, last.ip, &Network::ip) - networks_.begin()) %
                   std::max<std::size_t>(1, networks_.size());
        port_ = last.port;
        shown_.reset();
    }

    void panel(ToolContext& context) override {
        ui::title("Phones");
        if (const web::Phones* phones = service_.phones()) {
            ui::text(fmt::format("On, at {}, port {}.", phones->address().ip, phones->address().port),
                     colours::good);
            if (ui::button("Switch off", {.width = ui::full_width})) {
                service_.switch_off();
                enter(context);
            }
            ui::note("If a phone cannot connect, check that it is on the same Wi-Fi, and turn off its mobile "
                     "data.");
        } else {
            ui::text("Each player takes his seat in the browser of his own phone. It needs no internet, "
                     "account or app.");
            show_switch(context);
        }
        ui::note("The link is not encrypted. Someone who can listen in on this network could read a seat, or "
                 "take it.");
    }

    void page(ToolContext& context) override {
        if (!service_.phones()) {
            return;
        }
        const std::vector<Place> places = service_.phones()->places();
        const auto chosen = std::ranges::find(
            places, shown_, [](const Place& place) { return std::optional(key_name(place)); });
        // Once it has been scanned, it is put away before the next player steps up.
        is_code_up_ = is_code_up_ && chosen != places.end() && chosen->phones <= phones_before_;
        ui::columns(2, 380, [&](std::size_t column) {
            if (column == 0) {
                list_seats(places);
            } else if (chosen != places.end()) {
                show_seat(context, *chosen);
            }
        });
    }

private:
    static std::string key_name(const Place& place) { return web::key_name(place.seat.sender); }

    void show_switch(ToolContext& context) {
        std::vector<std::string> labels;
        std::ranges::transform(networks_, std::back_inserter(labels), [](const Network& network) {
            return network.is_loopback ? "This computer only"
                                       : fmt::format("{} ({})", network.name, network.ip);
        });
        ui::row_label("Network");
        network_ =
            ui::dropdown("Network", std::vector<std::string_view>(labels.begin(), labels.end()), network_)
                .value_or(network_);
        if (ui::button("Switch on", {.width = ui::full_width, .lit = true, .enabled = !networks_.empty()})) {
            const Result<> on = service_.switch_on({networks_[network_].ip, port_}, context.settings.unit);
            context.seat.report(on.map_error([&](const Refusal& fault) {
                return std::exchange(port_, 0) == 0
                           ? fault
                           : Refusal{fault.reason + ". Switch on again for another port, and new codes"};
            }));
            if (on && !context.seat.is_hosted()) {
                context.seat.look_as(Viewer::everyone);
            }
        }
    }

    void list_seats(std::span<const Place> places) {
        ui::heading("Seats");
        for (const Place& place : places) {
            const ui::Scope scope(key_name(place));
            if (ui::list_row(place.seat.title, place.phones == 0 ? "free" : counted(place.phones, "phone"),
                             shown_ == key_name(place), colours::pale(place.seat.sender.side))) {
                shown_ = key_name(place);
                phones_before_ = place.phones;
                is_code_up_ = place.phones == 0;
            }
        }
    }

    void show_seat(ToolContext& context, const Place& place) {
        const Sender& seat = place.seat.sender;
        ui::title(place.seat.title, colours::pale(seat.side));
        if (context.seat.is_public) {
            ui::text("The room can see this screen, so no code is shown.", colours::wary);
        } else if (is_code_up_) {
            show_qr_code(place.link);
            ui::note(seat.side == Side::neutral
                         ? "Any browser with this link is another public screen."
                         : "Everyone else looks away: whoever scans this has the seat.");
            if (ui::button("Copy the link", {.width = ui::full_width})) {
                SDL_SetClipboardText(place.link.c_str());
            }
        } else if (ui::button("Show the code", {.width = ui::full_width})) {
            phones_before_ = place.phones;
            is_code_up_ = true;
        }
        if (seat.side != Side::neutral && ui::checkbox("May type real dice", place.types_dice)) {
            context.seat.report(service_.phones()->let_type_dice(seat, !place.types_dice));
        }
        const Form form = context.view().options_form();
        if (const auto option = std::ranges::find(form, place.seat.option, &FormField::key);
            option != form.end()) {
            if (const bool is_on = context.view().options()[option->key] == Value(true);
                ui::checkbox(option->about.label, is_on)) {
                context.seat.submit(options_command(Value().set(option->key, !is_on)));
            }
        }
        if (ui::button("Take the seat back",
                       {.width = ui::full_width, .tip = "Its link stops working, and it gets a new code"})) {
            context.seat.report(service_.phones()->revoke(seat));
            is_code_up_ = false;
        }
    }

    PhoneService& service_;
    std::vector<Network> networks_;
    std::size_t network_ = 0;
    int port_ = 0;
    /// The seat that has been clicked, and how many phones it had then.
    std::optional<std::string> shown_;
    int phones_before_ = 0;
    bool is_code_up_ = false;
};

} // namespace

std::unique_ptr<Tool> make_phones_tool(PhoneService& service) {
    return std::make_unique<PhonesTool>(service);
}

} // namespace sandtable
