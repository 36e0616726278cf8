#pragma once

#include <string>
#include <vector>

namespace sandtable::testing {

/// What is played in two worlds that differ only in Blue's secrets. Each is the pattern of a command, less
/// its braces. A wall runs across the table; Blue's secret pieces stay north of it, and all others south.
///
///     $r $b $a  a red, a blue or any open piece    $h  one of Blue's secret ones    $k  a kind of piece
///     $p  a point in the south    $q  one in the north    $n  1 to 6    $f  true or false    $i  a picture
struct Plot {
    std::string name;
    /// In both worlds, in order.
    std::vector<std::string> opening;
    std::vector<std::string> kinds;
    /// Drawn for both worlds at once, and for each by itself.
    std::vector<std::string> open;
    std::vector<std::string> secret;
    /// The same, but secret only once the 1916 battle has begun.
    std::vector<std::string> secret_once_begun;
    /// A length of 1 in the patterns, on the map.
    int scale = 1;
};

std::vector<Plot> plots();

} // namespace sandtable::testing
