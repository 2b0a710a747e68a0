# kado_add_layer(NAME SOURCES... USES TARGETS...) makes the library kado_NAME from this folder.
#
# A folder's headers can be included only by the targets that use it, so an include that goes
# against the order of the layers fails to build.
function(kado_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
    add_library(kado_${name} STATIC ${layer_UNPARSED_ARGUMENTS})
    target_include_directories(kado_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_compile_definitions(kado_${name} PRIVATE KADO_VERSION="${PROJECT_VERSION}")
    target_link_libraries(kado_${name} PUBLIC ${layer_USES})
    set_target_properties(kado_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY KADO_LAYERS kado_${name})
    kado_warnings(kado_${name})
endfunction()
