#include "app/ui/widgets/form_editor.hpp"

#include "engine/data/text.hpp"

#include <cmath>

namespace sandtable::ui {
namespace {

constexpr double label_column = 112;

std::string as_typed(double number) {
    return fmt::format("{:.10g}", std::round(number * 100) / 100 + 0.0);
}

/// What `read` makes of the text, if the player has just finished typing and it can be read.
template <class Read>
auto typed_value(std::string_view label, double shown, float width, Read read) {
    const auto typed = text_field(label, as_typed(shown), width);
    const auto value = typed ? read(*typed) : refuse("");
    if (typed) {
        frame().complaint = value ? "" : value.error().reason;
    }
    return value ? std::optional(*value) : std::nullopt;
}

/// A field between its own − and + buttons.
template <class Read>
std::optional<double> stepper(std::string_view label, double value, const About& range, double step,
                              float width, Read read) {
    const Scope scope(label);
    const float side = ImGui::GetFrameHeight() + px(4);
    const float spacing = px(3);
    std::optional<double> changed = typed_value(
        label, value, (width == full_width ? ImGui::GetContentRegionAvail().x : width) - 2 * (side + spacing),
        read);
    ImGui::SameLine(0, spacing);
    if (button("−", {.width = side, .enabled = value > range.min})) {
        changed = std::max(range.min, value - step);
    }
    mark(fmt::format("{} −", label));
    ImGui::SameLine(0, spacing);
    if (button("+", {.width = side, .enabled = value < range.max})) {
        changed = std::min(range.max, value + step);
    }
    mark(fmt::format("{} +", label));
    return changed;
}

std::optional<double> number_stepper(std::string_view label, double value, const About& range, Input input,
                                     double step = 1, float width = full_width) {
    return stepper(label, value, range, step, width, [&](std::string_view text) {
        return parse_amount(text, range.max).and_then([&](double number) -> Result<double> {
            if (number < range.min || number > range.max) {
                return refuse("{} must be from {:.10g} to {:.10g}, not {}", in_quotes(label), range.min,
                              range.max, in_quotes(text));
            }
            return input == Input::whole && number != std::round(number)
                       ? refuse("{} must be a whole number, not {}", in_quotes(label), in_quotes(text))
                       : Result<double>(number);
        });
    });
}

Result<Length> length_in(std::string_view text, Units units, LengthOf measure) {
    return parse_length(text, units.unit, measure).and_then([&](const TypedLength& typed) -> Result<Length> {
        const Length most(shape_size_limits.max);
        return typed.in(units) > most
                   ? refuse("{} is too long: the most is {}", in_quotes(text), units.text(most))
                   : Result<Length>(typed.in(units));
    });
}

Value encoded(std::optional<double> number) {
    return number ? Value(*number) : Value();
}

Value edit_choice(const FormField& field, const Value& value) {
    const auto found = std::ranges::find(field.choices, value.text() ? *value.text() : "");
    const auto chosen = found == field.choices.end()
                            ? std::nullopt
                            : std::optional<std::size_t>(found - field.choices.begin());
    const auto clicked = dropdown(field.about.label, field.choices, chosen);
    return clicked && clicked != chosen ? Value(field.choices[*clicked]) : Value();
}

Value edit_field(const FormField& field, const Value& value) {
    const std::string_view label = field.about.label;
    if (field.input == Input::flag) {
        const bool checked = value == Value(true);
        return checkbox(label, checked) ? Value(!checked) : Value();
    }
    if (field.input == Input::shape) {
        Shape shape = decode<Shape>(value).value_or(Shape());
        return shape_rows(label, shape) ? encode(shape) : Value();
    }
    row_label(field.input == Input::point ? with_unit(label) : std::string(label));
    const double number = value.number() ? *value.number() : 0;
    switch (field.input) {
    case Input::whole: return encoded(number_stepper(label, number, field.about, Input::whole));
    case Input::number:
        return encoded(typed_value(label, number, full_width, [&](std::string_view text) {
            return parse_amount(text, field.about.max);
        }));
    case Input::length: {
        Length length(number);
        return length_field(label, length, frame().units, LengthOf::position) ? encode(length) : Value();
    }
    case Input::choice: return edit_choice(field, value);
    case Input::point: {
        Point point = decode<Point>(value).value_or(Point());
        return pair_fields(label, point, frame().units, LengthOf::position) ? encode(point) : Value();
    }
    default: {
        const auto typed = text_field(label, value.text() ? *value.text() : "");
        return typed ? Value(*typed) : Value();
    }
    }
}

} // namespace

std::string with_unit(std::string_view label, Units units) {
    return fmt::format("{} ({})", label, units.unit == Unit::inches ? "in" : trimmed(units.symbol()));
}

void row_label(std::string_view label) {
    const float start = ImGui::GetCursorPosX();
    if (text_width(label, frame().fonts.body) > px(label_column - 4)) {
        text(label);
        // The landmark of that name is the control, not these words.
        std::erase_if(frame().landmarks,
                      [&](const Landmark& landmark) { return landmark.box == last_box(); });
        ImGui::SetCursorPosX(start + px(label_column));
        return;
    }
    ImGui::Dummy({px(label_column), ImGui::GetFrameHeight()});
    draw_text(last_box(), label, colours::quiet, frame().fonts.body);
    ImGui::SameLine(0, 0);
}

bool number_field(std::string_view label, double& value, float width) {
    const auto typed =
        typed_value(label, value, width, [](std::string_view text) { return parse_amount(text); });
    value = typed.value_or(value);
    return typed.has_value();
}

bool number_row(std::string_view label, double& value, double least, double most) {
    row_label(label);
    const auto typed = number_stepper(label, value, {.min = least, .max = most}, Input::number);
    value = typed.value_or(value);
    return typed.has_value();
}

bool length_field(std::string_view label, Length& value, Units units, LengthOf measure, float width) {
    const auto typed = typed_value(label, units.amount(value), width,
                                   [&](std::string_view text) { return length_in(text, units, measure); });
    value = typed.value_or(value);
    return typed.has_value();
}

bool length_row(std::string_view label, Length& value, Units units, LengthOf measure) {
    row_label(with_unit(label, units));
    const About range{.min = measure == LengthOf::position ? 0.0 : 1.0,
                      .max = units.amount(Length(shape_size_limits.max))};
    const auto typed = stepper(label, units.amount(value), range, 1, full_width, [&](std::string_view text) {
        return length_in(text, units, measure).map([&](Length length) { return units.amount(length); });
    });
    value = typed ? units.length(*typed) : value;
    return typed.has_value();
}

bool side_field(std::string_view label, Point& pair, int axis, Units units, LengthOf measure, float width) {
    const auto typed =
        typed_value(label, units.amount(Length(pair[axis])), width,
                    [&](std::string_view text) { return parse_size(text, units.unit, measure); });
    if (typed) {
        pair[typed->depth ? 0 : axis] = typed->width.in(units).units();
        pair.y = typed->depth ? typed->depth->in(units).units() : pair.y;
    }
    return typed.has_value();
}

bool pair_fields(std::string_view label, Point& pair, Units units, LengthOf measure) {
    const float width = share_of_row(2);
    const bool first = side_field(label, pair, 0, units, measure, width);
    ImGui::SameLine();
    return side_field(fmt::format("{} 2", label), pair, 1, units, measure, width) || first;
}

bool count_field(std::string_view label, int& value, int most, int step, float width) {
    const auto typed = number_stepper(label, value, {.min = 0, .max = 1.0 * most}, Input::whole, step, width);
    value = static_cast<int>(typed.value_or(value));
    return typed.has_value();
}

bool signed_count_field(std::string_view label, int& value, int most, float width) {
    const auto typed =
        number_stepper(label, value, {.min = -1.0 * most, .max = 1.0 * most}, Input::whole, 1, width);
    value = static_cast<int>(typed.value_or(value));
    return typed.has_value();
}

bool count_row(std::string_view label, int& value, int least, int most) {
    row_label(label);
    const auto typed = number_stepper(label, value, {.min = 1.0 * least, .max = 1.0 * most}, Input::whole);
    value = static_cast<int>(typed.value_or(value));
    return typed.has_value();
}

bool shape_rows(std::string_view label, Shape& shape) {
    const Scope scope(label);
    const Shape before = shape;
    const auto form = static_cast<std::size_t>(shape.form);
    row_label(with_unit(label));
    if (button(names("Round", "Rect", "Oval")[form],
               {.width = share_of_row(3), .tip = "Round, rectangular or oval"})) {
        shape = {std::array{Shape::Form::rect, Shape::Form::oval, Shape::Form::round}[form], shape.width,
                 shape.form == Shape::Form::oval ? shape.width : shape.depth};
        return true;
    }
    const Units units = frame().units;
    const int sides = shape.form == Shape::Form::round ? 1 : 2;
    for (int axis = 0; axis < sides; ++axis) {
        ImGui::SameLine();
        const auto read = [&](std::string_view text) {
            return parse_size(text, units.unit).and_then([&](TypedSize size) {
                if (!size.form && !size.depth && sides == 2) {
                    Shape changed = before;
                    (axis == 0 ? changed.width : changed.depth) = size.width.in(units);
                    return Result<Shape>(changed);
                }
                size.form = !size.form && before.form == Shape::Form::oval ? Shape::Form::oval : size.form;
                return size.shape_in(units);
            });
        };
        shape =
            typed_value(axis == 0 ? std::string(label) : fmt::format("{} 2", label),
                        (axis == 0 ? before.width : before.depth).units(), share_of_row(sides - axis), read)
                .value_or(shape);
    }
    return shape != before;
}

Value edit_form(const Form& form, const Value& values) {
    Value change;
    for (const FormField& field : form) {
        const Scope scope(field.key);
        if (Value edited = edit_field(field, values[field.key]); !edited.is_null()) {
            change.set(field.key, std::move(edited));
        }
    }
    return change;
}

} // namespace sandtable::ui
