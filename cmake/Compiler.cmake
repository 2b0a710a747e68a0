# Warnings and sanitizers.

function(kado_warnings target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
            -Wcast-qual -Wwrite-strings -Wvla -Wundef $<$<BOOL:${KADO_WERROR}>:-Werror>)
    endif()
endfunction()

if(KADO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
