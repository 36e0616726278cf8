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
    /// What Red tries from his own seat. Any dice are typed, as the program's have run differently in each
    /// world.
    std::vector<std::string> reds{"'awaited'",
                                  "'measure','from':'$r','to':'$h'",
                                  "'measure','from':'$r','to':$q",
                                  "'touches','shape':{'round':30},'at':$q",
                                  "'move','id':'$h','to':$p",
                                  "'move','id':'$r','to':$p",
                                  "'remove','id':'$b'",
                                  "'fire','by':'$r','at':'$h','rounds':1",
                                  "'fire','by':'$r','at':'$b','rounds':1,'odds':true",
                                  "'throw','by':'$r','at':$q,'odds':true",
                                  "'withdraw','side':'red','odds':true",
                                  "'shoot','by':'r2','at':$q,'timing':'contingency'",
                                  "'roll','pool':'2d6','dice':[$n,$n]"};
};

std::vector<Plot> plots();

} // namespace sandtable::testing
