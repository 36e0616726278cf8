#include "app/scene/art/weapons.hpp"

namespace sandtable::art {
namespace {

constexpr Colour walnut = rgb(0xa8693a);
constexpr Colour steel = rgb(0x7d858c);
constexpr Colour blued = rgb(0x555b62);
constexpr Colour brass = rgb(0xd9b552);

} // namespace

void draw_weapon(Sketch& sketch, Arm arm, Point butt) {
    const auto bar = [&](Point from, Point to, double width, Colour colour) {
        sketch.limb({butt + from, butt + to}, width, colour);
    };
    switch (arm) {
    case Arm::rifle:
        bar({0, -0.5}, {0, -0.84}, 0.034, steel);
        bar({0, 0}, {0, -0.68}, 0.064, walnut);
        bar({0, -0.23}, {0.06, -0.21}, 0.024, steel);
        bar({0, -0.22}, {0, -0.36}, 0.036, steel);
        bar({-0.024, -0.59}, {0.024, -0.59}, 0.018, blued);
        break;
    case Arm::smg:
        bar({0, 0}, {0, -0.2}, 0.04, blued);
        bar({0, -0.44}, {-0.22, -0.44}, 0.058, steel);
        bar({0, -0.5}, {0, -0.64}, 0.036, blued);
        bar({0, -0.18}, {0, -0.53}, 0.074, steel);
        break;
    case Arm::revolver:
        bar({0, -0.44}, {0, -0.62}, 0.04, steel * 1.2);
        bar({0, -0.43}, {0, -0.48}, 0.076, steel);
        break;
    case Arm::machine_gun:
        bar({0, -0.66}, {-0.15, -0.78}, 0.028, steel);
        bar({0, -0.66}, {0.15, -0.78}, 0.028, steel);
        for (const double out : {0.07, 0.11, 0.15, 0.19, 0.23}) {
            bar({out, -0.4 + out * out * 2}, {out - 0.01, -0.33 + out * out * 2}, 0.032, brass);
        }
        bar({0, 0}, {0, -0.18}, 0.08, walnut);
        bar({0, -0.7}, {0, -0.84}, 0.048, steel);
        bar({0, -0.4}, {0, -0.7}, 0.08, steel);
        bar({0, -0.2}, {0, -0.42}, 0.11, blued);
        for (const double hole : {-0.53, -0.59, -0.65, -0.71}) {
            sketch.mark({butt + Point(0, hole), butt + Point(0, hole + 0.012)}, 0.028, blued * 0.4);
        }
        break;
    }
}

Grip grip_of(Arm arm) {
    switch (arm) {
    case Arm::revolver: return {.right = {0, -0.37}, .left = {-0.44, -0.14}};
    case Arm::smg: return {.right = {0.035, -0.22}, .left = {-0.045, -0.36}};
    default: return {.right = {0.04, -0.2}, .left = {-0.035, -0.43}};
    }
}

} // namespace sandtable::art
