find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT CHIPMUNK_INCLUDE_DIR OR NOT CHIPMUNK_LIBRARY)
    message(FATAL_ERROR "The benchmark needs Chipmunk2D (Debian: chipmunk-dev). "
        "Install it, or configure with -DKADO_BUILD_BENCH=OFF.")
endif()

add_executable(kado-bench accuracy.c main.c peer.c speed.c)
target_include_directories(kado-bench SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(kado-bench PRIVATE kado::core ${CHIPMUNK_LIBRARY})
set_target_properties(kado-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
kado_warnings(kado-bench)
