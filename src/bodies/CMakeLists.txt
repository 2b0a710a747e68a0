kado_add_layer(bodies
    body.c grip.c joint.c pairs.c queries.c rotation.c solver.c touch.c world.c
    swept/batches.c swept/contacts.c swept/impacts.c swept/islands.c swept/joints.c
    swept/lanes_narrow.c swept/lanes_wide.c swept/manifold.c swept/neighbours.c swept/path.c
    swept/rounds.c swept/seams.c swept/step.c swept/sweep.c swept/tree.c
    USES kado_core)
add_library(kado::bodies ALIAS kado_bodies)
# Its public headers are beside the core's. Those in this folder are not for its users.
set_target_properties(kado_bodies PROPERTIES
    POSITION_INDEPENDENT_CODE ON INTERFACE_INCLUDE_DIRECTORIES "")
if(NOT MSVC)
    target_compile_options(kado_bodies PRIVATE -fno-math-errno)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL GNU) # or else it inlines no function that another file can call
    target_compile_options(kado_bodies PRIVATE -fno-semantic-interposition)
endif()
