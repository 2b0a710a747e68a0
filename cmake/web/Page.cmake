# kado_add_page(PROGRAM OUTPUT) adds the target `page`, which packs the program into one HTML file.

include(${CMAKE_CURRENT_LIST_DIR}/Book.cmake)
option(KADO_BOOK "Put the book in the page, which needs pandoc" ON)

function(kado_add_page program output)
    # The first Python on PATH is often a person's own, and not the one that packages install for.
    foreach(python python3 /usr/bin/python3)
        execute_process(COMMAND ${python} -c "import fontTools, brotli" RESULT_VARIABLE failed
            OUTPUT_QUIET ERROR_QUIET)
        if(NOT failed)
            set(found ${python})
            break()
        endif()
    endforeach()
    find_program(KADO_ESBUILD esbuild)
    if(NOT found)
        message(FATAL_ERROR "The page needs Python 3, with fontTools and brotli.")
    elseif(NOT KADO_ESBUILD)
        message(FATAL_ERROR "The page needs esbuild.")
    elseif(NOT KADO_TEXT_FONT)
        message(FATAL_ERROR "The page needs the font BIZ UDPGothic Bold.")
    endif()

    set(root ${PROJECT_SOURCE_DIR})
    set(licences ${root}/LICENSE ${KADO_SHARE}/fonts/LICENSE.txt /usr/share/doc/wasi-libc/copyright)
    foreach(licence IN LISTS licences)
        if(EXISTS ${licence})
            list(APPEND options --licence ${licence})
        endif()
    endforeach()
    # For kit_pack_page(), which adds the program, the contents and the page's name.
    string(JOIN "\n" command ${found} -Xutf8 ${root}/scripts/web/page.py --share ${KADO_SHARE} ${options})
    file(WRITE ${PROJECT_BINARY_DIR}/page-command.txt "${command}\n")
    if(KADO_GAME)
        get_property(folder GLOBAL PROPERTY KADO_ASSETS_OF_${KADO_GAME_NAME})
        list(APPEND options --own-assets ${folder})
    elseif(KADO_BOOK)
        kado_add_book(${found} ${PROJECT_BINARY_DIR}/book.json)
        list(APPEND options --book ${PROJECT_BINARY_DIR}/book.json --licence ${KADO_MATH_LICENSE})
        set(book ${PROJECT_BINARY_DIR}/book.json)
    endif()

    # It is made every time: that takes a second or two, and any asset may have come or gone.
    add_custom_target(page VERBATIM DEPENDS ${program} ${book}
        COMMAND ${found} ${root}/scripts/web/page.py --program $<TARGET_FILE:${program}>
                --share ${KADO_SHARE} ${options} --out ${output})
endfunction()
