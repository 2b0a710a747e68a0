# What the suite needs in order to run under wine.

# Linux's tools, for the Windows programs. start.sh puts this folder on their PATH.
set(tools ${PROJECT_BINARY_DIR}/wine-tools)
add_executable(wine_tool tool.c)
target_link_libraries(wine_tool PRIVATE kado_text)
target_compile_definitions(wine_tool PRIVATE
    LOG_FOLDER="${tools}" TOOL_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/tool.sh")
kado_warnings(wine_tool)
foreach(name cc cmake cmp diff env false grep nm sh)
    add_custom_command(TARGET wine_tool POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:wine_tool> ${tools}/${name}.exe)
endforeach()

# Some tests take PATH away.
file(GLOB dlls ${KADO_WINDOWS_LIBRARIES}/bin/*.dll)
file(COPY ${dlls} DESTINATION ${PROJECT_BINARY_DIR}/bin)

# The Windows programs, for Linux's scripts.
function(wrap wrapper program)
    file(GENERATE OUTPUT ${wrapper} CONTENT
        "#!/bin/sh\nexec '${CMAKE_CURRENT_SOURCE_DIR}/start.sh' '$<TARGET_FILE:${program}>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

wrap(${KADO_TESTED_PROGRAMS}/kado kado)
foreach(lesson IN LISTS lessons)
    wrap(${KADO_TESTED_PROGRAMS}/kado-${lesson} kado-${lesson})
endforeach()
wrap(${PROJECT_BINARY_DIR}/tests/locate locate)
wrap(${PROJECT_BINARY_DIR}/tests/plain/find_ball find_ball)
foreach(name ball paddle flappy breaker)
    wrap(${PROJECT_BINARY_DIR}/plain/${name} plain-${name})
endforeach()
