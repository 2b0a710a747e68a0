# Warnings and sanitizers.

function(kado_warnings target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
            -Wcast-qual -Wwrite-strings -Wvla -Wundef -Wno-missing-field-initializers
            $<$<BOOL:${KADO_WERROR}>:-Werror>)
    endif()
    if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # An enum is how C names a whole number, and WIDTH / 2.0 is no mistake.
        target_compile_options(${target} PRIVATE -Wno-enum-float-conversion)
    endif()
    if(MINGW) # Its own isnan() and isfinite() set this warning off.
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()

if(KADO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    set(KADO_SANITIZERS -fsanitize=address,undefined)
    add_link_options(${KADO_SANITIZERS})
endif()
