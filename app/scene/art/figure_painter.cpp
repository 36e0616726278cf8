#include "app/scene/art/figure_painter.hpp"

#include "app/scene/art/sketch.hpp"
#include "app/scene/art/weapons.hpp"

namespace sandtable {
namespace {

using art::Colour;
using art::rgb;

constexpr int most_pixels = 2048;

struct Kit {
    Colour tunic{};
    Colour trousers{};
    Colour webbing{};
    Colour pack{};
    Colour helmet{};
    Colour boots{};
    Colour skin = rgb(0xe3b48e);

    /// The dead are drained of colour, so that they are never taken for the wounded.
    Kit faded() const {
        const auto fade = [](Colour colour) { return art::greyed(colour, 0.55) * 0.85; };
        return {fade(tunic),  fade(trousers), fade(webbing), fade(pack),
                fade(helmet), fade(boots),    fade(skin)};
    }
};

constexpr Kit khaki_kit{rgb(0xb2955a), rgb(0xa08550), rgb(0xdccf9f),
                        rgb(0xcdbf8c), rgb(0x7d8450), rgb(0x5e4430)};
constexpr Kit grey_kit{rgb(0x93a19a), rgb(0x838c90), rgb(0x3b3733),
                       rgb(0x9a7b58), rgb(0x7d8a92), rgb(0x45413e)};

/// Draws one man. Each pose is built from the ground upwards, with the base's radius as 0.5.
class Soldier {
public:
    Soldier(art::Sketch& sketch, FigureLook look)
        : sketch_(sketch), look_(look), kit_(look.uniform == Uniform::khaki ? khaki_kit : grey_kit) {
        if (look.stance == Stance::dead) {
            kit_ = kit_.faded();
        }
    }

    void draw() {
        switch (look_.stance) {
        case Stance::standing: return standing();
        case Stance::kneeling: return kneeling();
        case Stance::prone: return prone();
        case Stance::face_up: return face_up();
        case Stance::face_down: return face_down();
        case Stance::dead: return dead();
        }
    }

private:
    void standing() {
        sketch_.limb({{-0.14, -0.1}, {-0.17, -0.26}}, 0.12, kit_.boots);
        sketch_.limb({{0.17, 0.16}, {0.26, 0.24}}, 0.12, kit_.boots);
        upright({0, 0.04});
    }

    void kneeling() {
        leg({0.08, 0.16}, {0.38, 0.24}, {0.26, 0.58}, {0.28, 0.7});
        leg({-0.1, 0.1}, {-0.33, -0.22}, {-0.33, -0.26}, {-0.35, -0.38});
        sketch_.place({0, 0.08}, 0, 0.92);
        upright({0, 0});
    }

    void prone() {
        sketch_.place({0, -0.12}, 0, 0.88);
        leg({-0.08, 0.46}, {-0.17, 0.76}, {-0.26, 1.02}, {-0.37, 1.09});
        leg({0.08, 0.46}, {0.2, 0.74}, {0.24, 1.02}, {0.35, 1.1});
        trunk();
        hold_weapon({0.12, -0.08}, {-0.2, 0.03}, {0.2, 0.03});
        pack({0, 0.22});
        helmet({-0.02, -0.1});
    }

    void face_up() {
        dropped_weapon({0.56, 0.6}, 6);
        sketch_.place({0, -0.34}, 0, 0.88);
        leg({-0.08, 0.46}, {-0.11, 0.8}, {-0.12, 1.1}, {-0.18, 1.2});
        leg({0.08, 0.46}, {0.26, 0.74}, {0.14, 1.04}, {0.2, 1.15});
        arm({-0.2, 0.04}, {-0.43, 0.16}, {-0.64, 0.08});
        trunk();
        for (const double side : {-1, 1}) {
            sketch_.limb({{side * 0.1, 0.25}, {side * 0.1, 0.33}}, 0.1, kit_.webbing);
        }
        arm({0.2, 0.04}, {0.35, 0.26}, {0.06, 0.16});
        helmet({0, -0.25});
        face({0, -0.15});
    }

    void face_down() {
        dropped_weapon({-0.56, 0.6}, -6);
        sketch_.place({0, -0.28}, 0, 0.88);
        leg({-0.08, 0.46}, {-0.09, 0.8}, {-0.08, 1.1}, {-0.07, 1.22});
        leg({0.08, 0.46}, {0.1, 0.8}, {0.1, 1.08}, {0.11, 1.2});
        arm({-0.2, 0.04}, {-0.37, -0.2}, {-0.17, -0.42});
        arm({0.2, 0.04}, {0.37, -0.2}, {0.17, -0.42});
        trunk();
        pack({0, 0.2});
        helmet({0, -0.14});
    }

    void dead() {
        dropped_weapon({-0.04, 0.86}, -62);
        sketch_.place({-0.2, -0.2}, -48, 0.88);
        leg({-0.08, 0.46}, {-0.33, 0.68}, {-0.26, 0.98}, {-0.36, 1.06});
        leg({0.08, 0.46}, {0.17, 0.78}, {0.32, 1.04}, {0.43, 1.08});
        arm({-0.2, 0.04}, {-0.42, 0.16}, {-0.56, 0.38});
        arm({0.2, 0.04}, {0.44, -0.04}, {0.56, -0.26});
        trunk();
        pack({0.02, 0.22});
        sketch_.dome({-0.06, -0.15}, {0.12, 0.125}, kit_.skin);
        sketch_.dome({-0.03, -0.17}, {0.11, 0.115}, rgb(0x57473a));
        sketch_.place({0.26, -0.66}, 70, 0.8);
        helmet({0, 0});
    }

    /// Head and shoulders, with the weapon raised.
    void upright(Point neck) {
        pack(neck + Point(-0.03, 0.23));
        hold_weapon(neck + Point(0.16, -0.1), neck + Point(-0.27, -0.03), neck + Point(0.27, 0.05));
        sketch_.limb({neck + Point(-0.22, 0), neck + Point(0.22, 0.06)}, 0.25, kit_.tunic);
        for (const double side : {-1, 1}) {
            const Point strap = neck + Point(0.2, 0.03) * side;
            sketch_.mark({strap + Point(0.01, -0.07), strap + Point(-0.02, 0.13)}, 0.045, kit_.webbing);
        }
        helmet(neck + Point(0, -0.03));
    }

    /// The body of a man lying down, with his neck at the origin.
    void trunk() {
        sketch_.pad({{-0.19, 0.34}, {0.19, 0.34}, {0.2, 0.6}, {-0.2, 0.6}}, kit_.trousers);
        sketch_.pad({{-0.28, -0.07}, {0.28, -0.07}, {0.17, 0.5}, {-0.17, 0.5}}, kit_.tunic);
        sketch_.mark({{-0.15, 0.42}, {0.15, 0.42}}, 0.05, kit_.webbing);
        for (const double side : {-1, 1}) {
            sketch_.mark({{side * 0.14, -0.03}, {side * 0.09, 0.42}}, 0.04, kit_.webbing);
        }
    }

    void leg(Point hip, Point knee, Point ankle, Point toe) {
        sketch_.limb({ankle, toe}, 0.11, kit_.boots);
        // Jackboots reach the calf; ankle boots are worn with pale gaiters.
        const Colour calf = look_.uniform == Uniform::khaki ? kit_.webbing : kit_.boots;
        sketch_.limb({knee, ankle}, 0.12, calf);
        sketch_.limb({hip, knee, glm::mix(knee, ankle, 0.45)}, 0.17, kit_.trousers);
    }

    void sleeve(Point shoulder, Point elbow, Point hand) {
        sketch_.limb({shoulder, elbow, hand + glm::normalize(elbow - hand) * 0.075}, 0.13, kit_.tunic);
    }

    void arm(Point shoulder, Point elbow, Point hand) {
        sketch_.dome(hand, Point(0.056), kit_.skin);
        sleeve(shoulder, elbow, hand);
    }

    void hold_weapon(Point butt, Point left_shoulder, Point right_shoulder) {
        const art::Grip grip = art::grip_of(look_.arm);
        const bool one_handed = look_.arm == Arm::revolver;
        const Point left = butt + grip.left;
        const Point right = butt + grip.right;
        arm(left_shoulder, glm::mix(left_shoulder, left, 0.5) + Point(-0.09, -0.03), left);
        art::draw_weapon(sketch_, look_.arm, butt);
        arm(right_shoulder, glm::mix(right_shoulder, right, 0.5) + Point(one_handed ? 0.02 : 0.14, 0), right);
    }

    void dropped_weapon(Point butt, double degrees) {
        sketch_.place(butt, degrees, 0.88);
        art::draw_weapon(sketch_, look_.arm, {0, 0});
    }

    void pack(Point at) {
        sketch_.pad({at + Point(-0.16, -0.12), at + Point(0.16, -0.12), at + Point(0.15, 0.13),
                     at + Point(-0.15, 0.13)},
                    kit_.pack);
        for (const double side : {-0.07, 0.07}) {
            sketch_.mark({at + Point(side, -0.09), at + Point(side, 0.1)}, 0.022, kit_.pack * 0.55);
        }
        if (look_.uniform == Uniform::grey) {
            // The gas mask's canister.
            sketch_.limb({at + Point(-0.08, 0.16), at + Point(0.12, 0.13)}, 0.09, kit_.helmet * 0.85);
        }
    }

    void helmet(Point at) {
        if (look_.uniform == Uniform::khaki) {
            // A shallow bowl with a wide round brim.
            sketch_.dome(at, {0.195, 0.2}, kit_.helmet * 1.1);
            sketch_.dome(at, {0.13, 0.138}, kit_.helmet * 1.15);
            sketch_.mark({at, at}, 0.022, kit_.helmet * 0.7);
            return;
        }
        // A deep bowl with a short peak, flared over the ears and neck.
        sketch_.pad({at + Point(-0.1, -0.21), at + Point(0.1, -0.21), at + Point(0.2, 0.03),
                     at + Point(0.14, 0.19), at + Point(-0.14, 0.19), at + Point(-0.2, 0.03)},
                    kit_.helmet * 0.9);
        sketch_.dome(at, {0.138, 0.158}, kit_.helmet * 1.1);
    }

    void face(Point at) {
        sketch_.dome(at, {0.115, 0.13}, kit_.skin);
        const Colour line = kit_.skin * 0.42;
        for (const double side : {-1, 1}) {
            sketch_.mark({at + Point(side * 0.03, -0.02), at + Point(side * 0.065, -0.015)}, 0.016, line);
        }
        sketch_.mark({at + Point(-0.025, 0.07), at + Point(0.025, 0.07)}, 0.016, line);
    }

    art::Sketch& sketch_;
    FigureLook look_;
    Kit kit_;
};

} // namespace

Image paint_figure(FigureLook look, int pixels_across) {
    if (pixels_across <= 0) {
        return {};
    }
    art::Sketch sketch(std::min(pixels_across, most_pixels));
    Soldier(sketch, look).draw();
    return sketch.finish();
}

} // namespace sandtable
