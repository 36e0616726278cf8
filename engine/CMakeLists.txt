sandtable_sources(sources data dice geometry picture record terrain)
add_library(sandtable_engine STATIC ${sources})
target_include_directories(sandtable_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sandtable_engine PUBLIC fmt::fmt glm::glm tl::expected
                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::clipper PkgConfig::pictures ZLIB::ZLIB)
target_include_directories(sandtable_engine SYSTEM PRIVATE ${utf8_folder})
sandtable_compile(sandtable_engine FAST)
