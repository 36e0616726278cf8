#pragma once

#include "engine/dice/dice.hpp"

#include <utility>

namespace sandtable::generator {

/// The generator's chances. Never draw twice among the arguments of one call or the operands of one sum:
/// compilers differ on which comes first. Between braces the order is fixed.
class Lots {
public:
    explicit Lots(Seed seed) : dice_(seed) {}

    /// From 0 to one less than `count`.
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(dice_.roll({.sides = static_cast<int>(count)}) - 1);
    }
    bool percent(std::size_t chance) { return below(100) < chance; }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(below(1001)) / 1000;
    }
    double either_way(double most) { return between(-most, most); }

    template <class Item>
    const Item& one_of(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    /// The standard shuffle differs from one library to another.
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    SeededDice dice_;
};

} // namespace sandtable::generator
