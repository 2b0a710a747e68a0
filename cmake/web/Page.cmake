# kado_add_page(PROGRAM OUTPUT) adds the target `page`, which packs the program into one HTML file.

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
    if(NOT found)
        message(FATAL_ERROR "The page needs Python 3, with fontTools and brotli.")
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
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${root}/src/*.js ${root}/src/launcher/web/page/*
        ${KADO_SHARE}/*)
    if(KADO_GAME)
        file(GLOB own_assets CONFIGURE_DEPENDS ${KADO_GAME}/assets/*)
        list(APPEND options --own-assets ${KADO_GAME}/assets)
    endif()

    add_custom_command(OUTPUT ${output} VERBATIM
        DEPENDS ${program} ${inputs} ${own_assets} ${root}/scripts/web/page.py
        COMMAND ${found} ${root}/scripts/web/page.py --program $<TARGET_FILE:${program}>
                --share ${KADO_SHARE} ${options} --out ${output})
    add_custom_target(page DEPENDS ${output})
endfunction()
