#include "app/paper/html/html.hpp"

namespace sandtable::html {
namespace {

constexpr std::string_view style = R"css(
*{box-sizing:border-box}
html{background:#f6f1e6;color:#26231e;font:18px/1.55 Charter,"Iowan Old Style",Georgia,serif;
-webkit-text-size-adjust:100%}
body{max-width:46rem;margin:0 auto;padding:3rem 1rem;overflow-wrap:anywhere}
header{text-align:center;padding-bottom:1rem;border-bottom:4px double #a8935f}
h1{font-size:2.2rem;line-height:1.15;margin:.4rem 0 1rem}
h1 small{display:block;margin:.3rem;font-size:1.1rem;font-weight:400;font-style:italic;color:#675f50}
h2{font-size:1.5rem;line-height:1.2;margin:3rem 0 .5rem;padding-bottom:.3rem;border-bottom:1px solid #a8935f}
h3,caption{font-size:1rem;font-weight:700;text-align:left;margin:0;padding:.8rem 0 .3rem}
h4,.kicker,thead{font:600 .68rem/1.4 system-ui,sans-serif;letter-spacing:.07em;text-transform:uppercase;
color:#675f50}
h4{margin:.7rem 0 .2rem}
p{margin:.7rem 0;orphans:2;widows:2}
a{color:inherit;text-decoration-color:#a8935f;text-underline-offset:.15em}
.lead{font-size:1.1rem;font-style:italic;margin:.3rem 0}
.note,figcaption,footer{font-size:.82rem;color:#675f50}
figure{margin:1rem 0}
figure>svg{display:block;width:100%;height:auto;margin:0 auto;font-family:system-ui,sans-serif}
figcaption{margin-top:.4rem;text-align:center}
.key{display:inline-block;margin:0 .6em}
.marker{width:.8em;height:.8em;margin-right:.35em}
.contents{list-style:none;padding:0;font-size:.92rem}
.contents li{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1rem;padding:.25rem 0;
border-bottom:1px solid #e0d7c1}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(15rem,1fr));gap:0 2rem;align-items:start}
.roll{list-style:none;margin:0;padding:0;font-size:.88rem;line-height:1.35}
.roll li{margin:.35rem 0}
.account{font-style:italic;white-space:pre-line}
table{width:100%;border-collapse:collapse;font-size:.82rem;font-variant-numeric:lining-nums tabular-nums}
th,td{padding:.12rem 0 .12rem .5rem;text-align:right;white-space:nowrap;border-bottom:1px solid #e0d7c1}
th:first-child{padding-left:0;text-align:left;white-space:normal}
thead th{font-weight:inherit;border-color:#a8935f}
tbody th{font-weight:400}
.faint{color:#7a7160;font-style:italic}
footer{margin-top:3rem;padding-top:.5rem;border-top:4px double #a8935f;text-align:center}
@media screen and (max-width:600px){
html{font-size:17px}
body{padding-top:1.5rem}
h1{font-size:1.7rem}
.contents li{flex-direction:column}
.chapter figure{margin:1rem -1rem}
}
@page{margin:16mm}
@media print{
html{background:none;font-size:10.5pt}
body{max-width:none;padding:0}
a{text-decoration:none}
h2,h3,h4,.lead{break-after:avoid}
figure,table,li,footer{break-inside:avoid}
figure>svg{max-height:98mm}
.chapter{break-before:page}
.chapter h2{margin-top:0}
}
)css";

} // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        switch (letter) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        case '\'': safe += "&#39;"; break;
        // HTML has no way to write most control characters.
        default: safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

std::string hex_of(Colour colour) {
    return fmt::format("#{:06x}", colour.rgb);
}

std::string table(std::string_view caption, const Cells& headings, std::span<const Row> rows) {
    std::string text = fmt::format("<table><caption>{}</caption>\n<thead><tr>", caption);
    for (const std::string& heading : headings) {
        text += fmt::format(R"(<th scope="col">{}</th>)", heading);
    }
    text += "</tr></thead><tbody>\n";
    for (const Row& row : rows) {
        text += row.is_faint ? R"(<tr class="faint">)" : "<tr>";
        for (const std::string& cell : row.cells) {
            text += &cell == row.cells.data() ? fmt::format(R"(<th scope="row">{}</th>)", cell)
                                              : fmt::format("<td>{}</td>", cell);
        }
        text += "</tr>\n";
    }
    return text + "</tbody></table>\n";
}

std::string side_by_side(const std::function<std::string(Side)>& column) {
    return fmt::format("<div class=\"pair\"><div>{}</div><div>{}</div></div>\n", column(Side::red),
                       column(Side::blue));
}

std::string colophon(std::string_view credit) {
    return fmt::format("<footer><p>{}</p><p>Made by Sandtable, which is unofficial and not endorsed by the "
                       "game's authors or publisher.</p></footer>\n",
                       escaped(credit));
}

std::string page(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}</body>
</html>
)",
                       escaped(title), style, body);
}

} // namespace sandtable::html
