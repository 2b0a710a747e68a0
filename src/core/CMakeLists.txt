add_library(kado_core STATIC
    clock.c contact.c discs.c flight.c grid.c motion.c move.c parabola.c random.c response.c
    seams.c shapes.c sweep.c vec2.c walk.c
    gas/exact.c gas/gas.c gas/pairs.c gas/sort.c gas/stepped.c
    polygon/cast.c polygon/collide.c polygon/faces.c)
add_library(kado::core ALIAS kado_core)
set_target_properties(kado_core PROPERTIES
    OUTPUT_NAME kado EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(kado_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include> PRIVATE .)
target_compile_features(kado_core PUBLIC c_std_11)
kado_warnings(kado_core)

if(MSVC)
    target_compile_options(kado_core PUBLIC /utf-8)
else()
    # A fused multiply-add rounds differently, and a run must be the same under every compiler.
    target_compile_options(kado_core PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
    # A vector arrives in two registers. GCC would pack them by way of memory, which stalls for
    # longer than a whole sweep takes.
    set_source_files_properties(parabola.c sweep.c vec2.c PROPERTIES
        COMPILE_OPTIONS -fno-tree-slp-vectorize)
    target_link_libraries(kado_core PUBLIC m)
endif()
