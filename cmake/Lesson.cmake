# kado_add_lesson(NAME SOURCES... [QUOTE FILES...]) builds the program kado-NAME from a lesson's
# source files. The explanation can quote functions from those, and from the QUOTE files. Its own
# sprites and sounds are in assets/ beside the CMakeLists.txt.
#
# The lesson's symbols are renamed after it, so that the launcher and the tests can link them all.

set(KADO_SCRIPTS ${CMAKE_CURRENT_LIST_DIR} CACHE INTERNAL "Where Embed.cmake and the templates are")

# Makes OUTPUT, a C file that holds the text of the sources as the array NAME.
function(kado_embed output name)
    set(sources "")
    foreach(source IN LISTS ARGN)
        get_filename_component(source ${source} ABSOLUTE)
        list(APPEND sources ${source})
    endforeach()
    add_custom_command(OUTPUT ${output} DEPENDS ${sources} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DNAME=${name} "-DSOURCES=${sources}"
                -P ${KADO_SCRIPTS}/Embed.cmake)
endfunction()

# Sets VARIABLE to a path as a C string, or to 0 if there is none.
function(kado_path_in_c variable path)
    set(${variable} 0 PARENT_SCOPE)
    if(NOT path STREQUAL "")
        string(REGEX REPLACE "([\\\"?])" "\\\\\\1" escaped "${path}")
        set(${variable} "\"${escaped}\"" PARENT_SCOPE)
    endif()
endfunction()

function(kado_add_lesson name)
    string(MAKE_C_IDENTIFIER ${name} id)
    cmake_parse_arguments(PARSE_ARGV 1 lesson "" "" QUOTE)
    set(sources ${lesson_UNPARSED_ARGUMENTS})
    if(KADO_ASSETS) # A game may name its keys in a header, and they need buttons on a phone too.
        foreach(source IN LISTS sources)
            get_filename_component(source "${source}" ABSOLUTE)
            get_filename_component(folder "${source}" DIRECTORY)
            file(GLOB headers CONFIGURE_DEPENDS "${folder}/*.h")
            list(APPEND lesson_QUOTE ${headers})
        endforeach()
        list(REMOVE_DUPLICATES lesson_QUOTE)
    endif()
    kado_embed(${id}_source.c kado_source_${id} ${sources} ${lesson_QUOTE})
    set(own_assets "")
    if(KADO_ASSETS) # The course's own lessons name no folder: they are installed, and may move.
        set(own_assets "${CMAKE_CURRENT_SOURCE_DIR}/assets")
    endif()
    if(KADO_OWN_ASSETS) # A kit's game is any student's, and is run in that student's folder.
        set(own_assets "${KADO_OWN_ASSETS}")
    endif()
    if(KADO_GAME) # A web page carries the files, and must not tell where its maker keeps them.
        set_property(GLOBAL PROPERTY KADO_ASSETS_OF_${name} "${own_assets}")
        set(own_assets /game/assets)
    endif()
    kado_path_in_c(assets "${KADO_ASSETS}")
    kado_path_in_c(own_assets "${own_assets}")
    configure_file(${KADO_SCRIPTS}/program.c.in ${id}_program.c @ONLY)
    configure_file(${KADO_SCRIPTS}/main.c.in ${id}_main.c @ONLY)

    add_library(lesson_${id} STATIC ${sources} ${id}_source.c ${id}_program.c)
    target_compile_definitions(lesson_${id} PRIVATE kado_this_lesson=kado_lesson_${id})
    target_link_libraries(lesson_${id} PUBLIC kado::shell kado::bodies)
    add_executable(kado-${name} ${id}_main.c)
    target_link_libraries(kado-${name} PRIVATE lesson_${id})
endfunction()
