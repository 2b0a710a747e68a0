# Data goes one way: event, command, run, view, display list, pixels.
add_subdirectory(paint)
add_subdirectory(screen)
add_subdirectory(export)
add_subdirectory(app)
add_subdirectory(cli)

# What a lesson links. It sees the public headers, and none of the layers' own.
add_library(kado_shell INTERFACE)
add_library(kado::shell ALIAS kado_shell)
target_link_libraries(kado_shell INTERFACE kado::core $<LINK_ONLY:kado_cli>)
set_target_properties(kado_shell PROPERTIES EXPORT_NAME shell)
set_property(GLOBAL APPEND PROPERTY KADO_LAYERS kado_shell)
