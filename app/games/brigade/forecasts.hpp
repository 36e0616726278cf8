#pragma once

#include "rules/brigade/assessment.hpp"
#include "rules/table/view.hpp"

namespace sandtable::brigade {

/// Keeps a view's forecast from frame to frame.
class Forecasts {
public:
    const Forecast& of(const View& view) {
        if (!is_of(view)) {
            view_ = view;
            forecast_.emplace(view.as<State>());
        }
        return *forecast_;
    }

    bool is_of(const View& view) const { return view_ && &view_->as<State>() == &view.as<State>(); }

private:
    std::optional<View> view_;
    std::optional<Forecast> forecast_;
};

} // namespace sandtable::brigade
