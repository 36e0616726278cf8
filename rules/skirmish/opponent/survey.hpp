#pragma once

#include "rules/skirmish/grenade.hpp"

#include <deque>
#include <map>

namespace sandtable::skirmish::opponent {

inline constexpr int longest_flight = static_cast<int>(longest_throw.units());

/// A place on the table, as a survey numbers it.
enum class Spot : std::uint16_t {};

/// What lies between men on usual bases at two spots, the near and the far.
struct Line {
    /// In whole inches.
    std::uint8_t range = 0;
    bool is_traced : 1 = false;
    bool is_open : 1 = false;
    bool covers_near : 1 = false;
    bool covers_far : 1 = false;
    /// If he lies down.
    bool hides_near : 1 = false;
    bool hides_far : 1 = false;

    bool has_sight(bool near_lies, bool far_lies) const {
        return is_open && !(near_lies && hides_near) && !(far_lies && hides_far);
    }
};

/// Ground to make for: all that is within reach of a box.
struct Station {
    Box area;
    Length reach;

    bool operator==(const Station&) const = default;
};

/// How many moves it is to a station, from each of a survey's own spots.
struct Field {
    Station station;
    std::vector<float> moves;
};

/// The rules' answers about the ground, each worked out once. It remembers nothing of any man, and no answer
/// depends on what was asked before.
///
/// Its own spots are the places that the computer thinks of going to: posts along every hedge, low wall,
/// window, door and corner, and a lattice over the rest.
class Survey {
public:
    struct Step {
        Spot to{};
        /// The share of a move that it takes. A climb takes it all.
        float moves = 0;
    };

    /// It goes back to be lent again, as making one takes far longer than a decision.
    using Loan = std::unique_ptr<Survey, void (*)(Survey*)>;

    /// Of the whole table, or on a very large one of the part round a point.
    static Loan borrow(const State& state, Point around);

    std::size_t own_spots() const { return own_spots_; }
    /// Any point becomes a spot, which a move can start from but never ends on.
    Spot spot_at(Point at);
    Point at(Spot spot) const { return place(spot).at; }
    bool is_post(Spot spot) const { return place(spot).is_post; }
    bool is_indoors(Spot spot) const { return place(spot).is_indoors; }
    /// Where one move on foot can end, if no man is in the way.
    std::span<const Step> steps(Spot from) const { return place(from).steps; }

    Line line(Spot near, Spot far) {
        std::vector<Line>& lines = places_[static_cast<std::size_t>(near)].lines;
        const auto index = static_cast<std::size_t>(far);
        return index < lines.size() && lines[index].is_traced ? lines[index] : trace(near, far);
    }

    /// It lasts as long as the loan.
    const Field& field_to(const Station& station);
    float moves_to(const Field& field, Spot from) const {
        const auto index = static_cast<std::size_t>(from);
        return index < own_spots_ ? field.moves[index] : moves_by_steps(field, from);
    }

    /// The mean losses from one throw, with no wall to shield anyone.
    struct Blast {
        static constexpr int widest = 20;
        /// By whole inches from its aim.
        std::array<float, widest> losses{};

        float loss_at(Point from_aim) const {
            const auto away = static_cast<int>(2 * glm::length(from_aim) + 1) / 2;
            return away < widest ? losses[away] : 0;
        }
    };

    const Blast& blast_of(bool is_blind, int flight);

private:
    struct Place {
        Point at{};
        bool is_post = false;
        bool is_indoors = false;
        std::vector<Step> steps;
        std::vector<Line> lines;
    };

    Survey(const State& state, const Box& window);

    static void give_back(Survey* survey);
    bool serves(const State& state, const Box& window) const;
    const Place& place(Spot spot) const { return places_[static_cast<std::size_t>(spot)]; }
    void add_place(Point at, bool is_post);
    std::vector<Step> steps_from(Point from) const;
    Line trace(Spot near, Spot far);
    float moves_by_steps(const Field& field, Spot from) const;

    /// Without men.
    State ground_;
    SightConditions conditions_;
    Box window_;
    std::vector<Place> places_;
    std::size_t own_spots_ = 0;
    std::map<std::pair<double, double>, Spot> spots_;
    std::deque<Field> fields_;
    std::array<std::array<std::optional<Blast>, longest_flight + 1>, 2> blasts_;
};

} // namespace sandtable::skirmish::opponent
