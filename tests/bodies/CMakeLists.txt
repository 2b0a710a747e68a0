foreach(name body game impacts laws piles rest solids world)
    kado_add_test(bodies ${name} kado::bodies)
endforeach()

# The solver's inner loops once more, as a compiler without vectors would have them.
add_library(scalar_lanes OBJECT ${PROJECT_SOURCE_DIR}/src/bodies/swept/lanes_narrow.c)
target_compile_definitions(scalar_lanes PRIVATE KADO_NO_VECTORS kado_lanes_narrow=kado_lanes_scalar)
target_include_directories(scalar_lanes PUBLIC ${PROJECT_SOURCE_DIR}/src/bodies)
target_link_libraries(scalar_lanes PUBLIC kado::bodies)
target_link_libraries(test_bodies_rest PRIVATE scalar_lanes)
