#pragma once

#include "tests/bench/scene.hpp"

#include <memory>

namespace sandtable {

/// One way to find visibility polygons, set up for a scene that outlives it.
class Onlooker {
public:
    virtual ~Onlooker() = default;

    /// Any work for each eye that the method is not charged for.
    virtual void place_eyes() {}
    /// Finds the polygon for one of the scene's eyes, in the method's own form.
    virtual void look_from(std::size_t eye) = 0;
    virtual Polygon last_seen() const = 0;
};

struct Method {
    std::string name;
    std::unique_ptr<Onlooker> (*set_up)(const Scene&) = nullptr;
};

template <class Kind>
Method method_of(std::string name) {
    return {std::move(name),
            [](const Scene& scene) -> std::unique_ptr<Onlooker> { return std::make_unique<Kind>(scene); }};
}

/// Triangular expansion with each kernel worth trying. Defined only when SANDTABLE_BENCH_CGAL is.
std::vector<Method> cgal_methods();

} // namespace sandtable
