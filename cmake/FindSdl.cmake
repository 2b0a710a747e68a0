# Defines kado::SDL2, kado::SDL2_ttf and kado::SDL2_image, and lists in KADO_MISSING_SDL any that
# are missing or too old. Some systems have a CMake package for each, and some only pkg-config files.

set(KADO_MISSING_SDL "")
find_package(PkgConfig QUIET)

# On Windows pkg-config's flags rename main() and take away the console, so that nothing that a
# program prints is seen.
function(kado_keep_console target)
    foreach(property COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
        get_property(flags TARGET ${target} PROPERTY INTERFACE_${property})
        list(FILTER flags EXCLUDE REGEX "^-mwindows$|^-Dmain=|SDL2main(\\.a|\\.lib)?$")
        set_property(TARGET ${target} PROPERTY INTERFACE_${property} ${flags})
    endforeach()
endfunction()

function(kado_find_sdl name module oldest)
    if(TARGET kado::${name})
        return()
    endif()
    find_package(${name} ${oldest} CONFIG QUIET)
    if(${name}_FOUND AND TARGET ${name}::${name})
        set(found ${name}::${name})
    elseif(${name}_FOUND AND TARGET ${name}::${name}-static)
        set(found ${name}::${name}-static)
    elseif(PKG_CONFIG_FOUND)
        pkg_check_modules(KADO_${name} QUIET IMPORTED_TARGET ${module}>=${oldest})
        if(KADO_${name}_FOUND)
            set(found PkgConfig::KADO_${name})
            kado_keep_console(${found})
        endif()
    endif()
    if(found)
        add_library(kado::${name} INTERFACE IMPORTED)
        target_link_libraries(kado::${name} INTERFACE ${found})
    else()
        set(KADO_MISSING_SDL ${KADO_MISSING_SDL} "${name} ${oldest} or later" PARENT_SCOPE)
    endif()
endfunction()

kado_find_sdl(SDL2 sdl2 2.0.18)
kado_find_sdl(SDL2_ttf SDL2_ttf 2.0.18)
kado_find_sdl(SDL2_image SDL2_image 2.0.5)
