find_package(benchmark REQUIRED)

add_executable(tilesearch_benchmarks)
tilesearch_folder_sources(tilesearch_benchmarks)
# The textbook baseline is compiled as the tables that it is timed against.
target_compile_options(tilesearch_benchmarks PRIVATE
  $<TARGET_PROPERTY:tilesearch_heuristics,COMPILE_OPTIONS>)
target_link_libraries(tilesearch_benchmarks PRIVATE tilesearch_experiments benchmark::benchmark_main)
set_target_properties(tilesearch_benchmarks PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(wang)
