#include "app/scene/art/survey.hpp"

#include <limits>

namespace sandtable::art {
namespace {

/// Pixels are measured in square blocks, each against only the few legs that can be nearest to it.
constexpr std::int64_t block_side = 8;
constexpr std::size_t most_candidates = 24;

/// Which pixels of a box are inside an area, by the even-odd rule.
class Interior {
public:
    Interior(Canvas& canvas, const Outline& outline, const PixelBox& box)
        : box_(box), inside_(box.area(), 0) {
        const auto legs = static_cast<std::int64_t>(outline.legs().size());
        for (std::int64_t y = box.top; outline.closed() && y < box.bottom && canvas.afford(legs / 4); ++y) {
            fill_row(canvas, outline, y);
        }
    }

    bool holds(std::int64_t x, std::int64_t y) const { return inside_[index(x, y)] != 0; }

private:
    std::size_t index(std::int64_t x, std::int64_t y) const {
        return (y - box_.top) * (box_.right - box_.left) + x - box_.left;
    }

    void fill_row(const Canvas& canvas, const Outline& outline, std::int64_t y) {
        const double level = canvas.centre_of(0, y).y;
        Point from = outline.legs().back().from;
        for (const Leg& leg : outline.legs()) {
            const Point to = leg.from;
            if ((from.y > level) != (to.y > level)) {
                const double place = glm::mix(from.x, to.x, (level - from.y) / (to.y - from.y));
                const auto x = static_cast<std::int64_t>(std::ceil(place * canvas.scale() - 0.5));
                if (x < box_.right) {
                    inside_[index(std::max(x, box_.left), y)] ^= 1U;
                }
            }
            from = to;
        }
        for (std::int64_t x = box_.left + 1; x < box_.right; ++x) {
            inside_[index(x, y)] ^= inside_[index(x - 1, y)];
        }
    }

    PixelBox box_;
    std::vector<std::uint8_t> inside_;
};

struct Candidate {
    double distance = 0;
    const Leg* leg = nullptr;

    bool operator<(const Candidate& other) const {
        return distance != other.distance ? distance < other.distance : leg < other.leg;
    }
};

class Surveyor {
public:
    Surveyor(Canvas& canvas, const Outline& outline, double reach, const PixelBox& box)
        : canvas_(canvas), reach_(reach), block_radius_(0.71 * block_side / canvas.scale()), box_(box),
          interior_(canvas, outline, box) {
        const Box around = canvas.view().grown(reach + 2 * block_radius_);
        for (const Leg& leg : outline.legs()) {
            if (box_between(leg.from, leg.end()).overlaps(around)) {
                nearby_.push_back(&leg);
            }
        }
    }

    void measure_block(std::int64_t left, std::int64_t top, std::vector<Sample>& samples) {
        if (!canvas_.afford(static_cast<std::int64_t>(nearby_.size()))) {
            return;
        }
        choose_candidates(canvas_.centre_of(left + block_side / 2, top + block_side / 2));
        const PixelBox part{std::max(left, box_.left), std::max(top, box_.top),
                            std::min(left + block_side, box_.right), std::min(top + block_side, box_.bottom)};
        if (candidates_.empty() && !interior_.holds(part.left, part.top)) {
            return;
        }
        canvas_.afford(part.area() * static_cast<std::int64_t>(2 + candidates_.size() / 4));
        for (std::int64_t y = part.top; y < part.bottom; ++y) {
            for (std::int64_t x = part.left; x < part.right; ++x) {
                measure(canvas_.pixel(x, y), interior_.holds(x, y), samples);
            }
        }
    }

private:
    void choose_candidates(Point centre) {
        candidates_.clear();
        double limit = reach_ + block_radius_;
        for (const Leg* leg : nearby_) {
            const Point offset = leg->offset_to(centre);
            if (const double squared = glm::dot(offset, offset); squared <= limit * limit * 1.001) {
                candidates_.push_back({std::sqrt(squared), leg});
                limit = std::min(limit, candidates_.back().distance + 2 * block_radius_);
            }
        }
        std::erase_if(candidates_, [&](const Candidate& candidate) { return candidate.distance > limit; });
        if (candidates_.size() > most_candidates) {
            std::partial_sort(candidates_.begin(), candidates_.begin() + most_candidates, candidates_.end());
            candidates_.resize(most_candidates);
        }
    }

    void measure(Pixel& pixel, bool inside, std::vector<Sample>& samples) const {
        double least = std::numeric_limits<double>::max();
        Point nearest{};
        for (const Candidate& candidate : candidates_) {
            const Point offset = candidate.leg->offset_to(pixel.at);
            if (const double squared = glm::dot(offset, offset); squared < least) {
                least = squared;
                nearest = offset;
            }
        }
        if (least < reach_ * reach_) {
            const double distance = (std::sqrt(least) + 1e-12) * (inside ? -1 : 1);
            samples.push_back({&pixel, distance, nearest / distance});
        } else if (inside) {
            samples.push_back({&pixel, -reach_});
        }
    }

    Canvas& canvas_;
    double reach_;
    double block_radius_;
    PixelBox box_;
    Interior interior_;
    std::vector<const Leg*> nearby_;
    std::vector<Candidate> candidates_;
};

} // namespace

std::vector<Sample> survey(Canvas& canvas, const Outline& outline, double reach) {
    const double with_fringe = reach + 0.5 / canvas.scale();
    const PixelBox box = canvas.pixels_in(outline.bounds().grown(with_fringe));
    std::vector<Sample> samples;
    if (box.area() == 0 || !canvas.afford(box.area() / 16)) {
        return samples;
    }
    samples.reserve(box.area());
    Surveyor surveyor(canvas, outline, with_fringe, box);
    // Blocks keep to the grid of the whole picture, so that neighbouring patches choose the same legs.
    for (std::int64_t top = box.top & -block_side; top < box.bottom; top += block_side) {
        for (std::int64_t left = box.left & -block_side; left < box.right; left += block_side) {
            surveyor.measure_block(left, top, samples);
        }
    }
    return samples;
}

void Network::add(const Outline& outline, double half_width) {
    for (Sample sample : survey(canvas_, outline, half_width + margin_ + fillet_)) {
        if (slots_.empty()) {
            slots_.assign(canvas_.size(), -1);
        }
        sample.distance -= half_width;
        int& slot = slots_[canvas_.index_of(*sample.pixel)];
        if (slot < 0) {
            slot = static_cast<int>(samples_.size());
            samples_.push_back(sample);
            continue;
        }
        // A smooth minimum.
        Sample& kept = samples_[slot];
        const double share = saturate(0.5 + 0.5 * (kept.distance - sample.distance) / fillet_);
        kept.distance = glm::mix(kept.distance, sample.distance, share) - fillet_ * share * (1 - share);
        kept.outward = glm::mix(kept.outward, sample.outward, share);
    }
}

} // namespace sandtable::art
