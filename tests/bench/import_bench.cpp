// import_bench FILE: importing a picture or a VTT file, against only decoding its picture. For memory, run
// one benchmark alone, with --benchmark_filter, as the peak is that of the whole process.

#include "engine/picture/pyramid.hpp"
#include "engine/terrain/importing.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace sandtable {
namespace {

/// The peak of memory, in decoded pictures of three bytes a pixel.
void count_memory(benchmark::State& state, const Map& map) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const Point size = read_picture_header(map.picture.value().file.bytes()).value().upright_size();
    state.counters["memory"] = static_cast<double>(usage.ru_maxrss) * 1024 / (3 * size.x * size.y);
}

void only_decode(benchmark::State& state, const Path& path) {
    const Map map = read_foreign_map(path).value().map;
    Progress progress;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(decode_picture(map.picture.value().file.bytes(), progress).value());
    }
    count_memory(state, map);
}

/// What `sandtable import` does, but for the writing to disk.
void import_to_file(benchmark::State& state, const Path& path) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checked_map_text(read_foreign_map(path).value().map).value());
    }
    count_memory(state, read_foreign_map(path).value().map);
}

/// What the window does before it asks for the scale.
void import_to_screen(benchmark::State& state, const Path& path) {
    Progress progress;
    while (state.KeepRunning()) {
        const PictureFile file = read_foreign_map(path).value().map.picture.value().file;
        benchmark::DoNotOptimize(Pyramid(read_picture_header(file.bytes()).value(),
                                         std::move(decode_picture(file.bytes(), progress).value()))
                                     .size());
    }
    count_memory(state, read_foreign_map(path).value().map);
}

} // namespace
} // namespace sandtable

int main(int count, char** arguments) {
    using namespace sandtable;
    benchmark::Initialize(&count, arguments);
    const Path path = path_from(count == 2 ? arguments[1] : "");
    if (const auto imported = read_foreign_map(path); !imported || !imported->map.picture) {
        fmt::print(stderr, "import_bench: give a picture, or a VTT file that holds one\n");
        return 2;
    }
    for (const auto& [name, run] : {std::pair("decode", &only_decode), std::pair("to_file", &import_to_file),
                                    std::pair("to_screen", &import_to_screen)}) {
        benchmark::RegisterBenchmark(name, run, path)->Unit(benchmark::kMillisecond)->Iterations(3);
    }
    benchmark::RunSpecifiedBenchmarks();
}
