# cpack: a .tar.gz anywhere, and a .deb where Debian's tools are.

set(CPACK_PACKAGE_NAME kadobounce)
set(CPACK_PACKAGE_CONTACT "The Kadobounce authors <kadobounce@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Each lesson shows the method that beginners' tutorials teach, lets it fail
in plain sight, and puts the right method beside it. Exercises that check
themselves and a starter game follow. In English and Japanese.")
string(TOLOWER "kadobounce-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")

find_program(KADO_SHLIBDEPS dpkg-shlibdeps)
if(KADO_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ${KADO_BUILD_DEMOS})
if(KADO_BUILD_DEMOS) # The lessons run without these; a student's folder is built, and marked, with them.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.16), make, gcc | c-compiler, libc6-dev, \
pkg-config, libsdl2-dev, libsdl2-ttf-dev, libsdl2-image-dev, libgif-dev, libsndfile1-dev, \
bubblewrap, librsvg2-bin")
endif()

include(CPack)
