kado_add_layer(bodies body.c grip.c pairs.c rotation.c solver.c touch.c world.c USES kado_core)
add_library(kado::bodies ALIAS kado_bodies)
# Its public headers are beside the core's. The one in this folder is not for its users.
set_target_properties(kado_bodies PROPERTIES
    POSITION_INDEPENDENT_CODE ON INTERFACE_INCLUDE_DIRECTORIES "")
if(NOT MSVC)
    target_compile_options(kado_bodies PRIVATE -fno-math-errno)
endif()
