if(KADO_WEB)
    set(host web)
else()
    set(host sdl)
endif()
add_subdirectory(${host})

# The interface. A program gets that implementation, unless it sets the property KADO_OWN_HOST.
add_library(kado_host INTERFACE)
target_include_directories(kado_host INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(kado_host INTERFACE kado_text
    $<$<NOT:$<BOOL:$<TARGET_PROPERTY:KADO_OWN_HOST>>>:$<TARGET_NAME:kado_host_${host}>>)
set_target_properties(kado_host PROPERTIES EXPORT_NAME host)
set_property(GLOBAL APPEND PROPERTY KADO_LAYERS kado_host)
