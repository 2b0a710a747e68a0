# kado_add_book(PYTHON OUTPUT) makes the book into one file for the page to carry.

function(kado_add_book python output)
    find_program(PANDOC pandoc)
    find_file(KADO_MATH_FONT texgyredejavu-math.otf NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/share/texmf/fonts/opentype/public/tex-gyre-math)
    find_file(KADO_MATH_LICENSE copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/share/doc/fonts-texgyre-math)
    if(NOT PANDOC OR NOT KADO_MATH_FONT OR NOT KADO_MATH_LICENSE)
        message(FATAL_ERROR "The book needs pandoc, and the font TeX Gyre DejaVu Math.")
    endif()
    set(root ${PROJECT_SOURCE_DIR})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${root}/assets/book/*.md ${root}/assets/book/*.svg ${root}/scripts/book/*.py)
    add_custom_command(OUTPUT ${output} DEPENDS ${sources} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${root}/scripts/web
                ${python} -B ${root}/scripts/book/web.py --font ${KADO_MATH_FONT} --out ${output})
endfunction()
