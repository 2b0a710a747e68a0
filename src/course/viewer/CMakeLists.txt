kado_add_layer(viewer choice_sketches.c lesson.c motion_sketches.c moving.c moving_scenes.c paper.c
    plain.c sketch.c still.c still_scenes.c USES kado_exercises kado::shell)
target_include_directories(kado_viewer PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../quiz>)
if(KADO_WEB) # A page shows mistakes only on slides.
    return()
endif()
target_sources(kado_viewer PRIVATE window.c)

# project/ links a student's function with this.
kado_add_layer(scenes student_main.c USES kado_viewer)
configure_file(project/CMakeLists.txt ${KADO_SHARE}/scene/CMakeLists.txt COPYONLY)

add_executable(kado-mistake mistake_main.c)
target_link_libraries(kado-mistake PRIVATE kado_viewer)
set_target_properties(kado-mistake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
kado_warnings(kado-mistake)
if(KADO_INSTALL)
    install(TARGETS kado-mistake RUNTIME DESTINATION bin)
endif()
