# Writes embedded.cpp, which holds each of `files` under the matching one of `names`.
set(arrays "")
set(entries "")
foreach(name file IN ZIP_LISTS names files)
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char ${array}[] = {\n${bytes}};\n")
  string(APPEND entries "        {\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
endforeach()
file(WRITE embedded.cpp "#include \"assets/embedded.hpp\"
${arrays}
std::span<const sandtable::Asset> sandtable::embedded_assets() {
    static const Asset all[] = {
${entries}    };
    return all;
}
")
