#pragma once

#include "engine/data/codec.hpp"

namespace sandtable {

/// One labelled field of a struct, described so that a screen or the command line can ask for it.
struct FormField {
    std::string_view key;
    About about;
    Input input = Input::text;
    std::span<const std::string_view> choices;
    Value usual;
};

using Form = std::vector<FormField>;

namespace detail {

template <class T>
FormField control_for(const T& /*example*/) {
    if constexpr (NamedEnum<T>) {
        return {.input = Input::choice, .choices = choices_for<T>({})};
    } else if constexpr (requires { Codec<T>::input; }) {
        return {.input = Codec<T>::input};
    } else {
        return {};
    }
}

template <class T>
FormField control_for(const std::optional<T>& /*example*/) {
    return control_for(T{});
}

template <class T>
bool is_used([[maybe_unused]] const T& example, [[maybe_unused]] std::string_view key) {
    if constexpr (requires { example.uses(key); }) {
        return example.uses(key);
    } else {
        return true;
    }
}

} // namespace detail

/// The labelled fields, with the example's values as the usual ones. A struct can leave out those that mean
/// nothing at present, with `bool uses(std::string_view key) const`.
template <HasFields T>
Form form_of(const T& example = {}) {
    Form form;
    for_each_field<T>([&](std::string_view key, auto member, const About& about) {
        if (!about.label.empty() && detail::is_used(example, key)) {
            const FormField control = detail::control_for(example.*member);
            form.push_back({key, about, control.input, control.choices, encode(example.*member)});
        }
    });
    return form;
}

} // namespace sandtable
