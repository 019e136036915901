find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)

trundle_sources(bench_sources .)
add_executable(trundle-bench ${bench_sources} bullet.cpp)
target_include_directories(trundle-bench PRIVATE .)
target_compile_definitions(trundle-bench PRIVATE _XOPEN_SOURCE=700)
target_compile_features(trundle-bench PRIVATE cxx_std_17)
target_link_libraries(trundle-bench PRIVATE trundle_private PkgConfig::BULLET m)
