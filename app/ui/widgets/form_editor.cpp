#include "app/ui/widgets/form_editor.hpp"

#include "engine/data/text.hpp"

#include <cmath>

namespace sandtable::ui {
namespace {

constexpr double label_column = 112;

std::string with_unit(std::string_view label) {
    return fmt::format("{} ({})", label, frame().map_unit);
}

std::string as_typed(double number) {
    return fmt::format("{:.10g}", std::round(number * 100) / 100 + 0.0);
}

/// A number, or the text itself if it is not one, so that the refusal can quote it.
Value typed_number(std::string_view label, double value, float width) {
    const auto typed = text_field(label, as_typed(value), width);
    if (!typed) {
        return {};
    }
    const auto number = parse_number(*typed);
    return number ? Value(*number) : Value(*typed);
}

Value stepper(std::string_view label, double value, double least, double most, double step = 1,
              float width = full_width) {
    const Scope scope(label);
    const float side = ImGui::GetFrameHeight() + px(4);
    const float spacing = px(3);
    Value changed =
        typed_number(label, value,
                     (width == full_width ? ImGui::GetContentRegionAvail().x : width) - 2 * (side + spacing));
    ImGui::SameLine(0, spacing);
    if (button("−", {.width = side, .enabled = value > least})) {
        changed = value - step;
    }
    mark(fmt::format("{} −", label));
    ImGui::SameLine(0, spacing);
    if (button("+", {.width = side, .enabled = value < most})) {
        changed = value + step;
    }
    mark(fmt::format("{} +", label));
    return changed;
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
    case Input::whole: return stepper(label, number, field.about.min, field.about.max);
    case Input::number: return typed_number(label, number, full_width);
    case Input::choice: return edit_choice(field, value);
    case Input::point: {
        Point point = decode<Point>(value).value_or(Point());
        return pair_fields(label, point) ? encode(point) : Value();
    }
    default: {
        const auto typed = text_field(label, value.text() ? *value.text() : "");
        return typed ? Value(*typed) : Value();
    }
    }
}

} // namespace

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
    const Value typed = typed_number(label, value, width);
    value = typed.number() ? *typed.number() : value;
    return typed.number() != nullptr;
}

bool pair_fields(std::string_view label, Point& pair) {
    const float width = share_of_row(2);
    const bool first = number_field(label, pair.x, width);
    ImGui::SameLine();
    return number_field(fmt::format("{} 2", label), pair.y, width) || first;
}

bool number_row(std::string_view label, double& value, double least, double most) {
    row_label(label);
    const Value typed = stepper(label, value, least, most);
    value = typed.number() ? std::clamp(*typed.number(), least, most) : value;
    return typed.number() != nullptr;
}

bool length_row(std::string_view label, Length& value, Units units) {
    row_label(fmt::format("{} ({})", label, units.unit == Unit::inches ? "in" : trimmed(units.symbol())));
    const Value typed = stepper(label, units.amount(value), 1, units.amount(Length(shape_size_limits.max)));
    const auto length = typed.number()
                            ? decode<Length>(units.length(*typed.number()).units(), shape_size_limits)
                            : refuse("");
    value = length.value_or(value);
    return length.has_value();
}

bool count_field(std::string_view label, int& value, int most, int step, float width) {
    const Value typed = stepper(label, value, 0, most, step, width);
    value = typed.number() ? static_cast<int>(std::clamp<double>(*typed.number(), 0, most)) : value;
    return typed.number() != nullptr;
}

bool count_row(std::string_view label, int& value, int least, int most) {
    double count = value;
    const bool changed = number_row(label, count, least, most);
    value = static_cast<int>(std::lround(count));
    return changed;
}

bool shape_rows(std::string_view label, Shape& shape) {
    const Scope scope(label);
    const Shape before = shape;
    row_label(with_unit(label));
    const bool round = shape.form == Shape::Form::round;
    const float third = share_of_row(3);
    if (button(round ? "Round" : "Rect", {.width = third, .tip = "Change between round and rectangular"})) {
        shape = round ? Shape::rect(shape.width, shape.depth) : Shape::round(shape.width);
        return true;
    }
    ImGui::SameLine();
    Point size(shape.width.units(), shape.depth.units());
    if (round ? number_field(label, size.x) : pair_fields(label, size)) {
        shape = round ? Shape::round(Length(size.x)) : Shape::rect(Length(size.x), Length(size.y));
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
