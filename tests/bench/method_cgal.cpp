#include "tests/bench/method.hpp"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <stdexcept>

namespace sandtable {
namespace {

template <class Kernel>
class Expansion : public Onlooker {
public:
    explicit Expansion(const Scene& scene) : scene_(scene) {
        std::vector<typename Arrangement::X_monotone_curve_2> walls;
        walls.reserve(scene.walls.size());
        for (const Segment& wall : scene.walls) {
            walls.emplace_back(converted(wall.from), converted(wall.to));
        }
        CGAL::insert_non_intersecting_curves(arrangement_, walls.begin(), walls.end());
        visibility_.attach(arrangement_);
    }

    /// CGAL must be told which face an eye is in. It is given that for nothing.
    void place_eyes() override {
        const CGAL::Arr_walk_along_line_point_location<Arrangement> locator(arrangement_);
        for (const Point eye : scene_.eyes) {
            Face face;
            if (!CGAL::assign(face, locator.locate(converted(eye))) || face->is_unbounded()) {
                throw std::runtime_error("for CGAL, every eye must be inside the room and off the walls");
            }
            faces_.push_back(face);
        }
    }

    void look_from(std::size_t eye) override {
        seen_ = visibility_.compute_visibility(converted(scene_.eyes[eye]), faces_[eye], output_);
    }

    Polygon last_seen() const override {
        Polygon outline;
        auto side = seen_->outer_ccb();
        do {
            const auto& corner = side->source()->point();
            outline.emplace_back(CGAL::to_double(corner.x()), CGAL::to_double(corner.y()));
        } while (++side != seen_->outer_ccb());
        return outline;
    }

private:
    using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
    using Face = typename Arrangement::Face_const_handle;

    static typename Kernel::Point_2 converted(Point point) { return {point.x, point.y}; }

    const Scene& scene_;
    Arrangement arrangement_;
    /// Without regularisation, which would only add to its time.
    CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> visibility_;
    std::vector<Face> faces_;
    Arrangement output_;
    Face seen_;
};

} // namespace

std::vector<Method> cgal_methods() {
    return {method_of<Expansion<CGAL::Simple_cartesian<double>>>("cgal_double"),
            method_of<Expansion<CGAL::Epick>>("cgal_epick"), method_of<Expansion<CGAL::Epeck>>("cgal_epeck")};
}

} // namespace sandtable
