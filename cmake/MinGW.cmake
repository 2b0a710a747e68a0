# A toolchain file: builds for Windows with Debian's MinGW, against the libraries that
# scripts/windows/libraries.sh has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

get_filename_component(KADO_WINDOWS_LIBRARIES
    ${CMAKE_CURRENT_LIST_DIR}/../build-windows/libraries/prefix ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${KADO_WINDOWS_LIBRARIES} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${KADO_WINDOWS_LIBRARIES}/lib/pkgconfig)

# The C library is UCRT, as in MSYS2, so that its gcc can link what is built here. This gcc always
# asks for libmsvcrt.a, and the folder `ucrt` has UCRT's under that name.
set(CMAKE_C_FLAGS_INIT "-D_UCRT")
foreach(kind EXE SHARED)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT
        "-static-libgcc \"-L${KADO_WINDOWS_LIBRARIES}/ucrt\" \"-L${KADO_WINDOWS_LIBRARIES}/lib\"")
endforeach()
