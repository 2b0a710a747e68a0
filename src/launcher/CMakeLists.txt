add_subdirectory(menu)

add_executable(kado book.c lessons.c main.c)
target_link_libraries(kado PRIVATE kado_course kado_menu)
target_compile_definitions(kado PRIVATE KADO_VERSION="${PROJECT_VERSION}")
set_target_properties(kado PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
kado_warnings(kado)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # An instructor's own lesson on a slide draws with kado's canvas.
    set_target_properties(kado PROPERTIES ENABLE_EXPORTS ON)
endif()

# Building the command builds all that it may start.
get_property(programs GLOBAL PROPERTY KADO_LESSONS)
list(TRANSFORM programs PREPEND kado-)
add_dependencies(kado book ${programs})
