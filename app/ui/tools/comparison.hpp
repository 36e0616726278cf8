#pragma once

#include "app/scene/scene.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// A second picture of the same ground, shown to the right of the host's map. The two pan and zoom as one.
struct Comparison {
    std::string left_caption;
    std::string right_caption;
    Battlefield map;
    Scene scene;
};

/// A tool that can ask for one derives from this as well.
class SecondMap {
public:
    virtual ~SecondMap() = default;

    virtual bool compares(const View& view) const = 0;
    virtual Comparison comparison(const View& view) const = 0;
};

} // namespace sandtable
