# In order: each folder uses only those before it.
foreach(folder command files quiz trial kit folder viewer breaker student marking papers lecture teach)
    add_subdirectory(${folder})
endforeach()

add_library(kado_course INTERFACE)
target_link_libraries(kado_course INTERFACE kado_student kado_marking kado_papers kado_lecture kado_teach)
