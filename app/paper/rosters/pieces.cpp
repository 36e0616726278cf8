#include "app/paper/game_papers.hpp"
#include "app/paper/rosters/drafts.hpp"
#include "app/paper/rosters/piece_types.hpp"
#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/ids.hpp"
#include <algorithm>
#include <set>

namespace sandtable::rosters {
namespace {

const Column count_column{"count", Input::whole, {.min = 1, .max = 200}};

double usual_facing(Side side) {
    return side == Side::blue || side == Side::yellow || side == Side::orange ? 180 : 0;
}

/// Finds room for pieces that come with no position: in ranks from their own edge. Red's is the bottom,
/// unless its pieces are already at the left or the right.
class Parade {
public:
    explicit Parade(const View& view)
        : size_(view.map().size), gap_(view.map().unit == MapUnit::metres ? 250 : 0.5) {
        std::array<std::vector<Point>, enum_names<Side>.size()> standing;
        for (const Piece* piece : view.pieces()) {
            taken_.push_back(piece->footprint().bounds());
            standing.at(static_cast<std::size_t>(piece->side)).push_back(piece->at);
        }
        for (const Side side : six_sides) {
            rank_of(side).flank = flank_held_by(standing.at(static_cast<std::size_t>(side)));
        }
    }

    double facing(Side side) {
        if (const std::optional<double> flank = rank_of(side).flank) {
            return *flank == 0 ? 90 : 270;
        }
        return usual_facing(side);
    }

    /// More than a few stand in two ranks, or three.
    std::vector<Point> places(Side side, const Shape& base, int count) {
        const Point pitch = Point(base.width.units(), base.depth.units()) + gap_;
        const int widest =
            std::clamp(static_cast<int>(turned(side, size_).x / pitch.x), 1, std::max(10, (count + 2) / 3));
        const int ranks = std::max(count > 5 ? 2 : 1, (count + widest - 1) / widest);
        const int files = (count + ranks - 1) / ranks;
        const Point block = pitch * Point(files, ranks);
        const Point corner = place(side, block) - block / 2.0;
        std::vector<Point> all;
        for (int index = 0; index < count; ++index) {
            const auto [rank, file] = std::div(index, files);
            all.push_back(
                glm::clamp(turned(side, corner + (Point(file, rank) + 0.5) * pitch), Point(0), size_));
        }
        return all;
    }

    /// So that one unit can be told from the next.
    void leave_gap(Side side) {
        double& along = rank_of(side).corner.x;
        along += along > 0 ? 4 * gap_ : 0;
    }

private:
    struct Rank {
        Point corner{};
        double depth = 0;
        /// 0 for the left edge and 1 for the right, if the side is drawn up along one of them.
        std::optional<double> flank;
    };

    Rank& rank_of(Side side) { return ranks_.at(static_cast<std::size_t>(side)); }

    std::optional<double> flank_held_by(std::span<const Point> standing) const {
        const Point middle = standing.size() < 3 ? Point(0.5) : bounds_of(standing).centre() / size_;
        const Point out = glm::abs(middle - 0.5);
        return out.x > 0.25 && out.y < 0.25 ? std::optional(std::round(std::clamp(middle.x, 0.0, 1.0)))
                                            : std::nullopt;
    }

    /// Ranks are worked out as if they ran across the table. On a flank they run down it.
    Point turned(Side side, Point point) { return rank_of(side).flank ? Point(point.y, point.x) : point; }

    Point place(Side side, Point room) {
        Rank& rank = rank_of(side);
        const Point size = turned(side, size_);
        const double down =
            rank_of(side).flank.value_or(row_for(std::array{1.0, 0.0, 0.5, 0.82, 0.18, 0.66, 0.34}, side)) *
            size.y;
        while (true) {
            if (rank.corner.x > 0 && rank.corner.x + room.x > size.x) {
                rank.corner = {0, rank.corner.y + std::exchange(rank.depth, 0)};
            }
            const Point from_edge = rank.corner + room / 2.0;
            rank.corner.x += room.x;
            rank.depth = std::max(rank.depth, room.y);
            const Point at = glm::clamp(
                Point(from_edge.x, down + (down > size.y / 2 ? -from_edge.y : from_edge.y)), Point(0), size);
            const Box ground =
                Box{turned(side, at - room / 2.0), turned(side, at + room / 2.0)}.grown(-gap_ / 2);
            if (from_edge.y > size.y ||
                std::ranges::none_of(taken_, [&](const Box& other) { return other.overlaps(ground); })) {
                return at;
            }
        }
    }

    Point size_;
    double gap_;
    std::vector<Box> taken_;
    std::array<Rank, enum_names<Side>.size()> ranks_{};
};

/// Turns rows into commands, one after another.
class Clerk {
public:
    Clerk(const GamePapers& game, const View& view, const Listing& listing, Side side)
        : game_(game), view_(view), types_(piece_types(game, view)), side_(side), parade_(view),
          ids_(static_cast<std::uint32_t>(Seed::fresh().bits())) {
        for (const Piece* piece : view.pieces()) {
            ids_.reserve(piece->id);
        }
        for (const Line& line : listing.lines) {
            ids_.reserve({cell_for(line.cells["id"])});
        }
    }

    Result<> take(Line line) {
        const Value preset = preset_named(cell_for(line.cells["kind"]));
        if (!preset.is_null()) {
            line.cells.set("kind", preset["kind"]);
        }
        const PieceId id{cell_for(line.cells["id"])};
        if (!id.text.empty() && !listed_.insert(id.text).second) {
            return refuse_row(line.row, fmt::format("an earlier row has the id {}", in_quotes(id.text)));
        }
        const Value old = view_.fields_of(id);
        const std::string kind = cell_for(line.cells["kind"].text() ? line.cells["kind"] : old["kind"]);
        const PieceType* type = kind.empty() ? &types_.front() : type_of(types_, kind);
        if (!type) {
            return refuse_row(line.row,
                              fmt::format("'kind' must be one of {}; not {}", kinds(), in_quotes(kind)));
        }
        Columns columns = type->columns;
        columns.push_back(count_column);
        return values_of(line, columns).and_then([&](Value values) -> Result<> {
            const int count = value_or(values.take("count"), 1);
            if (count > 1 && !(id.text.empty() && values["x"].is_null())) {
                return refuse_row(line.row, "a row with a count can have no id or position");
            }
            if (values["x"].is_null() != values["y"].is_null()) {
                return refuse_row(line.row, "give both x and y, or neither");
            }
            if (old.is_null()) {
                const std::string* unit = line.card.stats.find("unit");
                if (line.card != Card() && (!unit || std::exchange(last_unit_, *unit) != *unit)) {
                    parade_.leave_gap(value_or(values["side"], side_));
                }
                return add(line.row, Value().set("kind", type->kinds.front()).merge(preset).merge(values),
                           count);
            }
            change(line.row, id, with_x_and_y(old), values);
            return {};
        });
    }

    Draft finished() && {
        std::vector<std::string> parts;
        const int changed = static_cast<int>(orders_.size()) - added_;
        for (const auto& [verb, count] : {std::pair("adds ", added_), std::pair("changes ", changed)}) {
            if (count > 0) {
                parts.push_back(verb + counted(count, "piece"));
            }
        }
        return {std::move(orders_), joined(parts, " and ")};
    }

private:
    std::string kinds() const {
        std::vector<std::string_view> all;
        for (const PieceType& type : types_) {
            all.insert(all.end(), type.kinds.begin(), type.kinds.end());
        }
        return joined(all);
    }

    /// The fields of what the Place tool offers under that name, unless it is the name of a kind.
    Value preset_named(std::string_view name) const {
        const auto preset = std::ranges::find_if(
            game_.presets, [&](const Preset& each) { return same_name(each.label, name); });
        return preset == game_.presets.end() || type_of(types_, name) ? Value() : preset->fields;
    }

    /// The one that the Place tool would give it.
    Value usual_base(const Value& kind) const {
        const std::vector<Preset>& presets = game_.presets;
        const auto preset =
            std::ranges::find_if(presets, [&](const Preset& each) { return each.fields["kind"] == kind; });
        return preset == presets.end() ? Value() : preset->fields["base"];
    }

    Result<> add(std::size_t row, Value values, int count) {
        if (orders_.size() + count > most_lines) {
            return refuse_row(row, fmt::format("a roster can hold {} pieces at most", most_lines));
        }
        const Side side = value_or(values["side"], side_);
        const Value x = values.take("x");
        const Value y = values.take("y");
        const Value fields = Value()
                                 .set("side", encode(side))
                                 .set("facing", x.is_null() ? parade_.facing(side) : usual_facing(side))
                                 .set("base", usual_base(values["kind"]))
                                 .merge(values);
        const bool is_secret = value_or(fields["hidden"], false) || view_.table_options().fog;
        const std::vector<Point> places = x.is_null()
                                              ? parade_.places(side, value_or(fields["base"], Shape()), count)
                                              : std::vector<Point>();
        for (int number = 1; number <= count; ++number, ++added_) {
            Value piece = fields;
            piece.set("id", fields["id"].is_null() ? encode(ids_.next(side, is_secret)) : fields["id"]);
            piece.set("at", x.is_null() ? encode(places[number - 1]) : Value(Value::List{x, y}));
            if (count > 1 && fields["name"].text()) {
                piece.set("name", fmt::format("{} {}", *fields["name"].text(), number));
            }
            orders_.push_back({row, place_command(piece)});
        }
        return {};
    }

    /// A roster rounds its numbers, so a cell that still reads as it was written changes nothing.
    void change(std::size_t row, const PieceId& id, const Value& old, const Value& values) {
        Value changes;
        for (const auto& [key, value] : *values.object()) {
            if (cell_for(value) == cell_for(old[key])) {
                continue;
            }
            if (key == "x" || key == "y") {
                changes.set("at", Value::List{values["x"], values["y"]});
            } else {
                changes.set(key, value);
            }
        }
        if (!changes.is_null()) {
            orders_.push_back({row, edit_command(id, changes)});
        }
    }

    const GamePapers& game_;
    const View& view_;
    std::vector<PieceType> types_;
    Side side_;
    Parade parade_;
    std::string last_unit_;
    IdSource ids_;
    std::set<std::string> listed_;
    std::vector<RowCommand> orders_;
    int added_ = 0;
};

} // namespace

Columns piece_columns(const GamePapers& game, const View& view) {
    Columns columns;
    for (const PieceType& type : piece_types(game, view)) {
        std::ranges::copy_if(type.columns, std::back_inserter(columns), [&](const Column& column) {
            return std::ranges::count(columns, column.key, &Column::key) == 0;
        });
    }
    columns.push_back(count_column);
    return columns;
}

std::vector<Group> pieces_of(const GamePapers& game, const View& view) {
    const std::vector<PieceType> types = piece_types(game, view);
    std::vector<Group> groups;
    for (const Side side :
         {Side::red, Side::blue, Side::neutral, Side::green, Side::yellow, Side::purple, Side::orange}) {
        for (const PieceType& type : types) {
            groups.push_back({side, std::string(title_of(side)), type.columns, {}, type.usual});
        }
    }
    for (const Piece* piece : view.pieces()) {
        Value fields = with_x_and_y(view.fields_of(piece->id));
        const auto type = static_cast<std::size_t>(type_of(types, cell_for(fields["kind"])) - types.data());
        const Form used = view.form_of(piece->id);
        for (const Column& column : types[type].columns) {
            // A company has no guns to speak of.
            if (!column.about.label.empty() && std::ranges::count(used, column.key, &FormField::key) == 0 &&
                fields[column.key] == types[type].usual[column.key]) {
                fields.take(column.key);
            }
        }
        groups[static_cast<std::size_t>(piece->side) * types.size() + type].members.push_back(
            std::move(fields));
    }
    std::erase_if(groups, [](const Group& group) { return group.members.empty(); });
    return groups;
}

Result<Draft> draft_pieces(const GamePapers& game, const View& view, const Listing& listing, Side side) {
    Clerk clerk(game, view, listing, side);
    for (const Line& line : listing.lines) {
        if (const auto taken = clerk.take(line); !taken) {
            return refused(taken);
        }
    }
    return std::move(clerk).finished();
}

} // namespace sandtable::rosters
