#include "app/games/brigade/screen.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/setting_up.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::brigade {
namespace {

/// The first three are formations, the last two are drawn point by point, and the rest are a piece's kind.
constexpr auto offered =
    names("Battalion", "Brigade", "Division", "Company", "MG", "Mortar", "Battery", "Tank", "Sappers", "HQ",
          "Strongpoint", "Dugout", "Objective", "Wire", "Telephone");
constexpr std::size_t first_piece = 3;
constexpr std::size_t first_work = 10;
constexpr std::size_t wire_choice = 13;
constexpr std::size_t line_choice = 14;

const Hq* nearest_hq(const State& state, Side side, Point at) {
    const Hq* nearest = nullptr;
    for (const Hq& hq : state.hqs) {
        if (hq.side == side && (!nearest || distance(hq.at, at) < distance(nearest->at, at))) {
            nearest = &hq;
        }
    }
    return nearest;
}

class ForcesTool final : public Tool {
public:
    Face face() const override { return {"Forces", icons::sitemap, SDLK_k}; }

    std::string hint(const ToolContext& /*context*/) const override {
        if (chosen_ == wire_choice) {
            return "Click along the wire, then Enter. Click a belt that is there to say how far it is cut.";
        }
        if (chosen_ == line_choice) {
            return "Click one HQ, any points on the way, and then another HQ.";
        }
        return chosen_ < first_piece ? "Click the middle of its front: in one of its trenches, to man that "
                                       "line. The Select tool then moves its units."
                                     : "Click to place it. Q and E turn it.";
    }

    void panel(ToolContext& context) override {
        ui::title("Forces");
        if (is_for_the_room(context.view())) {
            return;
        }
        if (is_out_of_date(context.view())) {
            ui::text("The battle has begun, so only the umpire can add to them.");
            return;
        }
        if (choose_side(context.view(), side_)) {
            facing_ = bearing({}, forward_for(side_));
        }
        ui::note(side_ == Side::red ? "British, attacking from the bottom of the map."
                                    : "German, holding the top of the map.");
        if (const auto clicked = ui::button_grid(offered, chosen_, 3)) {
            chosen_ = *clicked;
            cancel(context);
        }
        if (chosen_ == wire_choice) {
            show_wire(context.seat);
        } else if (chosen_ == line_choice) {
            show_lines(context.seat);
        } else if (offered[chosen_] == "Battery") {
            ui::choice_row("Guns", gun_);
            off_map_ = off_map_ != ui::checkbox("Off the map, out of reach", off_map_);
        }
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        if (!may_add(context.view())) {
            return;
        }
        if (chosen_ == wire_choice) {
            press_wire(context.view().as<State>(), pointer);
        } else if (chosen_ == line_choice) {
            press_line(context, pointer);
        } else if (Value command = pending(context); !command.is_null()) {
            context.seat.submit(std::move(command));
            placed_at_ = pointer.at;
        }
    }

    bool cancel(ToolContext& /*context*/) override {
        const bool had_any = !points_.empty() || belt_ || line_from_;
        points_.clear();
        belt_.reset();
        line_from_.reset();
        return had_any;
    }

    void leave(ToolContext& context) override { cancel(context); }
    void turn(ToolContext& /*context*/, Angle by) override { facing_ = facing_ + by; }

    Value pending(const ToolContext& context) const override {
        // The second click of a double click would put one brigade exactly on another.
        if (!hover || chosen_ >= wire_choice || !may_add(context.view()) ||
            (placed_at_ && distance(*placed_at_, hover->at) < hover->reach)) {
            return {};
        }
        const Point at = glm::round(hover->at);
        return chosen_ < first_piece ? command_of(Formation{side_, static_cast<Preset>(chosen_), at})
                                     : place_command(piece_fields(context.seat, at));
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (!stage.for_host) {
            return;
        }
        if (const Belt* belt = find_numbered(stage.view.as<State>().wire, belt_.value_or(0))) {
            stage.scene.marks.emplace_back(
                Plate{footprint_of(belt->line()).grown(metres(22)), colours::none, marking(colours::white)});
        }
        std::vector<Point> drawn = points_;
        if (const Piece* from = line_from_ ? stage.view.find(*line_from_) : nullptr) {
            drawn.insert(drawn.begin(), from->at);
        }
        if (hover && !drawn.empty()) {
            drawn.push_back(hover->at);
        }
        stage.scene.marks.emplace_back(Stroke{drawn, marking(colours::acetate)});
        for (const Point point : points_) {
            stage.scene.marks.emplace_back(Dot{point, colours::acetate});
        }
    }

private:
    static bool may_add(const View& view) {
        return view.viewer() != Viewer::everyone && !is_out_of_date(view);
    }

    Value piece_fields(const ScreenSeat& seat, Point at) const {
        const PieceId id = seat.free_ids(side_, 1).front();
        const std::string_view kind = offered[chosen_];
        Value fields = Value()
                           .set("id", id.text)
                           .set("name", fmt::format("{} {}", kind, id.text))
                           .set("kind", kind)
                           .set("side", encode(side_))
                           .set("at", encode(at))
                           .set("facing", encode(facing_));
        if (const Hq* hq = nearest_hq(seat.view().as<State>(), side_, at); hq && chosen_ < first_work) {
            fields.set(kind == "HQ" ? "parent" : "hq", hq->id.text);
        }
        return kind == "Battery" ? fields.set("gun", encode(gun_)).set("off_map", off_map_) : fields;
    }

    void show_wire(ScreenSeat& seat) {
        if (const Belt* belt = find_numbered(seat.view().as<State>().wire, belt_.value_or(0))) {
            if (Wire stage = belt->stage; ui::choice_row("This belt is", stage)) {
                seat.submit(command_of(LayWire{.number = belt_, .stage = stage}));
            }
            return;
        }
        ui::choice_row("New wire is", stage_);
        if (!points_.empty() && ui::pressed({SDLK_BACKSPACE})) {
            points_.pop_back();
        }
        const Result<> is_a_line =
            points_.size() > 1 ? Result<>() : refuse("first click two or more points along it");
        if (order_button(seat, {"Lay the wire", is_a_line, SDLK_RETURN})) {
            seat.submit(command_of(LayWire{.side = side_, .points = points_, .stage = stage_}),
                        [this] { points_.clear(); });
        }
    }

    void press_wire(const State& state, const Pointer& pointer) {
        const auto under = std::ranges::find_if(state.wire, [&](const Belt& belt) {
            return distance(nearest_on(belt.line(), pointer.at), pointer.at) <= pointer.reach;
        });
        belt_ = points_.empty() && under != state.wire.end() ? std::optional(under->number) : std::nullopt;
        if (!belt_) {
            points_.push_back(glm::round(pointer.at));
        }
    }

    void show_lines(ScreenSeat& seat) const {
        for (const Line& line : seat.view().as<State>().lines) {
            const Piece* from = seat.view().find(line.from);
            const Piece* to = seat.view().find(line.to);
            if (!from || !to || from->side != side_) {
                continue;
            }
            const ui::Scope scope(line.from.text + '\n' + line.to.text);
            LayLine changed{line};
            ui::note(fmt::format("{} to {}", from->label(), to->label()));
            changed.buried = line.buried != ui::checkbox("Deeply buried", line.buried);
            ImGui::SameLine(ui::px(160));
            changed.cut = line.cut != ui::checkbox("Cut", line.cut);
            if (changed != line) {
                seat.submit(command_of(changed));
            }
        }
    }

    void press_line(ToolContext& context, const Pointer& pointer) {
        const auto& state = context.view().as<State>();
        const Piece* hq = piece_at(context.view(), pointer,
                                   [&](const Piece& piece) { return find_piece(state.hqs, piece.id); });
        if (hq && line_from_) {
            context.seat.submit(command_of(LayLine{{*line_from_, hq->id, points_}}));
            cancel(context);
        } else if (hq) {
            line_from_ = hq->id;
        } else if (line_from_) {
            points_.push_back(glm::round(pointer.at));
        } else {
            context.seat.report(refuse("a line starts at an HQ"));
        }
    }

    Side side_ = Side::red;
    std::size_t chosen_ = 1;
    Angle facing_;
    Gun gun_ = Gun::field;
    bool off_map_ = true;
    std::optional<Point> placed_at_;
    Wire stage_ = Wire::uncut;
    std::vector<Point> points_;
    std::optional<int> belt_;
    std::optional<PieceId> line_from_;
};

} // namespace

std::unique_ptr<Tool> make_forces_tool() {
    return std::make_unique<ForcesTool>();
}

} // namespace sandtable::brigade
