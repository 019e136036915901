find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)

trundle_sources(bench_sources .)
list(FILTER bench_sources EXCLUDE REGEX "/log_frames.c$")
add_executable(trundle-bench ${bench_sources} bullet.cpp)
target_include_directories(trundle-bench PRIVATE .)
target_compile_definitions(trundle-bench PRIVATE _XOPEN_SOURCE=700
                           TRUNDLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_features(trundle-bench PRIVATE cxx_std_17)
target_link_libraries(trundle-bench PRIVATE trundle_net PkgConfig::BULLET PkgConfig::OPENAL m)
