#include "app/scene/art/models.hpp"

namespace sandtable::art {
namespace {

constexpr Colour rubber = rgb(0x34332f);
constexpr Colour gunmetal = rgb(0x55585a);
constexpr Colour bronze = rgb(0xc9a04e);
constexpr Colour deck = rgb(0xc7a873);
constexpr Colour spar = rgb(0x6b4d2e);

void draw_tracks(Sketch& sketch, double front, double back) {
    for (const double side : {-1, 1}) {
        sketch.slab({side * 0.28, front}, {side * 0.49, back}, rubber);
        for (int link = 1; front + link * 0.09 < back; ++link) {
            sketch.mark({{side * 0.3, front + link * 0.09}, {side * 0.47, front + link * 0.09}}, 0.022,
                        gunmetal * 1.3);
        }
    }
}

void draw_wheels(Sketch& sketch, double along, double out) {
    for (const double side : {-1, 1}) {
        sketch.limb({{side * out, along - 0.11}, {side * out, along + 0.11}}, 0.13, rubber);
    }
}

void draw_bonnet(Sketch& sketch, Colour paint) {
    draw_wheels(sketch, -0.68, 0.36);
    sketch.mark({{-0.36, -0.97}, {0.36, -0.97}}, 0.05, gunmetal);
    sketch.plate({{-0.2, -0.94}, {0.2, -0.94}, {0.29, -0.5}, {-0.29, -0.5}}, paint);
    sketch.mark({{0, -0.9}, {0, -0.54}}, 0.018, paint * 0.6);
}

/// The half breadth of a hull, from 0 at the stem.
double breadth_at(double along, double beam) {
    return beam * (along < -0.3 ? std::sqrt(std::max(0.0, 1 - std::pow((along + 0.3) / 0.6, 2)))
                                : 1 - 0.22 * std::pow((along + 0.3) / 1.25, 2));
}

void draw_hull(Sketch& sketch, double beam, double inset, Colour colour) {
    const auto at = [&](double side, double along) {
        return Point(side * std::max(0.0, breadth_at(along, beam) - inset), along);
    };
    sketch.plate({{0, -0.92 + inset * 1.5},
                  at(1, -0.83),
                  at(1, -0.7),
                  at(1, -0.5),
                  at(1, -0.2),
                  at(1, 0.4),
                  at(1, 0.95 - inset),
                  at(-1, 0.95 - inset),
                  at(-1, 0.4),
                  at(-1, -0.2),
                  at(-1, -0.5),
                  at(-1, -0.7),
                  at(-1, -0.83)},
                 colour);
}

} // namespace

void draw_tank(Sketch& sketch, Colour paint) {
    draw_tracks(sketch, -0.88, 0.92);
    sketch.plate({{-0.3, -0.82}, {0.3, -0.82}, {0.39, -0.55}, {0.39, 0.84}, {-0.39, 0.84}, {-0.39, -0.55}},
                 paint * 0.92);
    sketch.mark({{-0.36, -0.55}, {0.36, -0.55}}, 0.02, paint * 0.6);
    for (int slat = 0; slat < 4; ++slat) {
        sketch.mark({{-0.24, 0.52 + slat * 0.075}, {0.24, 0.52 + slat * 0.075}}, 0.035, paint * 0.45);
    }
    sketch.limb({{0, -0.3}, {0, -1.22}}, 0.085, paint * 0.85);
    sketch.limb({{0, -1.17}, {0, -1.25}}, 0.12, gunmetal);
    sketch.pad({{-0.17, -0.42}, {0.17, -0.42}, {0.33, -0.08}, {0.27, 0.38}, {-0.27, 0.38}, {-0.33, -0.08}},
               paint * 1.15);
    sketch.dome({0.11, 0.14}, Point(0.11), paint * 1.05);
    sketch.slab({-0.21, -0.04}, {-0.06, 0.16}, paint);
}

void draw_carrier(Sketch& sketch, Colour paint) {
    draw_tracks(sketch, -0.1, 0.9);
    draw_bonnet(sketch, paint);
    sketch.plate({{-0.3, -0.5}, {0.3, -0.5}, {0.41, -0.2}, {0.38, 0.95}, {-0.38, 0.95}, {-0.41, -0.2}},
                 paint * 1.08);
    sketch.slab({-0.29, -0.22}, {0.29, 0.85}, paint * 0.42);
    for (const Point seat : {Point(-0.15, 0.05), Point(0.15, 0.05), Point(-0.15, 0.36), Point(0.15, 0.36),
                             Point(-0.15, 0.67), Point(0.15, 0.67)}) {
        sketch.dome(seat, Point(0.095), paint * 1.1);
    }
    sketch.limb({{0, -0.16}, {0, -0.58}}, 0.045, rubber);
}

void draw_lorry(Sketch& sketch, Colour paint) {
    const Colour canvas = blend(paint, rgb(0xe0d2a4), 0.55);
    draw_wheels(sketch, 0.55, 0.43);
    draw_bonnet(sketch, paint);
    sketch.slab({-0.35, -0.54}, {0.35, -0.42}, rgb(0x9fc0cc));
    sketch.pad({{-0.38, -0.47}, {0.38, -0.47}, {0.38, -0.14}, {-0.38, -0.14}}, paint * 1.12);
    sketch.slab({-0.44, -0.1}, {0.44, 0.97}, canvas);
    for (const double hoop : {0.16, 0.43, 0.7}) {
        sketch.mark({{-0.42, hoop}, {0.42, hoop}}, 0.03, canvas * 0.7);
    }
}

void draw_gun(Sketch& sketch, Colour paint) {
    for (const double side : {-1, 1}) {
        sketch.limb({{side * 0.1, 0}, {side * 0.46, 0.84}}, 0.11, paint * 0.9);
        sketch.mark({{side * 0.34, 0.93}, {side * 0.6, 0.82}}, 0.08, gunmetal);
    }
    sketch.mark({{-0.55, -0.05}, {0.55, -0.05}}, 0.09, gunmetal);
    for (const double side : {-1, 1}) {
        sketch.limb({{side * 0.58, -0.27}, {side * 0.58, 0.17}}, 0.17, rubber);
    }
    sketch.plate({{-0.52, -0.2}, {-0.2, -0.38}, {0.2, -0.38}, {0.52, -0.2}, {0.48, -0.1}, {-0.48, -0.1}},
                 paint * 1.15);
    sketch.slab({-0.13, -0.5}, {0.13, 0.26}, paint);
    sketch.limb({{0, 0.12}, {0, -1.15}}, 0.115, paint * 1.05);
    sketch.limb({{0, -1.1}, {0, -1.2}}, 0.16, gunmetal);
}

void draw_horseman(Sketch& sketch, Colour livery, Colour coat) {
    const Colour hair = coat * 0.4;
    sketch.limb({{0, 0.7}, {0.04, 0.96}}, 0.1, hair);
    sketch.pad({{-0.2, -0.42}, {0.2, -0.42}, {0.25, 0.2}, {0.22, 0.78}, {-0.22, 0.78}, {-0.25, 0.2}}, coat);
    sketch.limb({{0, -0.34}, {0, -0.68}}, 0.21, coat);
    sketch.pad({{-0.06, -1}, {0.06, -1}, {0.12, -0.66}, {-0.12, -0.66}}, coat * 1.12);
    sketch.mark({{0, -0.7}, {0, -0.3}}, 0.06, hair);
    sketch.slab({-0.28, -0.16}, {0.28, 0.36}, livery * 0.92);
    sketch.limb({{0.31, 0.5}, {0.25, -1}}, 0.04, deck);
    sketch.limb({{-0.22, 0.06}, {0.22, 0.06}}, 0.25, livery * 0.62);
    sketch.dome({0, 0.03}, Point(0.135), bronze);
}

void draw_spearman(Sketch& sketch, Colour livery, bool is_in_front) {
    if (is_in_front) {
        sketch.limb({{0.58, 0.7}, {0.52, -1.9}}, 0.11, deck);
        sketch.mark({{0.52, -1.8}, {0.515, -2.15}}, 0.14, rgb(0xe6eaee));
    }
    sketch.limb({{-0.42, 0.14}, {0.42, 0.14}}, 0.66, livery * 0.6);
    sketch.dome({-0.2, -0.5}, {0.68, 0.27}, livery);
    sketch.dome({0, 0.12}, Point(0.38), bronze);
}

void draw_ship(Sketch& sketch, Colour livery, double beam) {
    sketch.limb({{0, -0.8}, {0, -1.22}}, 0.03, spar);
    for (int port = 0; port < 7; ++port) {
        const double along = -0.5 + 0.19 * port;
        sketch.mark({{-breadth_at(along, beam) - 0.035, along}, {breadth_at(along, beam) + 0.035, along}},
                    0.035, rubber);
    }
    draw_hull(sketch, beam, 0, spar * 0.85);
    draw_hull(sketch, beam, 0.035, deck);
    for (const double plank : {-0.4, 0.0, 0.4}) {
        sketch.mark({{plank * beam, -0.68}, {plank * beam, 0.9}}, 0.007, deck * 0.7);
    }
    sketch.slab({-0.7 * beam, 0.66}, {0.7 * beam, 0.91}, deck * 0.85);
    sketch.slab({-0.3 * beam, 0.14}, {0.3 * beam, 0.3}, spar);
    for (const auto& [along, spread] : {std::pair(0.52, 1.2), {0.02, 1.65}, {-0.46, 1.4}}) {
        const double yard = spread * beam;
        sketch.plate({{-yard, along + 0.05},
                      {-yard * 0.75, along - 0.08},
                      {-yard * 0.3, along - 0.17},
                      {yard * 0.3, along - 0.19},
                      {yard * 0.75, along - 0.14},
                      {yard, along - 0.05}},
                     rgb(0xf6f0dc));
        sketch.limb({{-yard, along + 0.05}, {yard, along - 0.05}}, 0.028, spar);
        sketch.dome({0, along}, Point(0.038), spar);
    }
    sketch.plate({{0, 0.88}, {0.16, 1.02}, {0.05, 1.13}, {-0.03, 0.97}}, livery);
}

} // namespace sandtable::art
