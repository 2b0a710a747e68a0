# Defines kado::sndfile, which reads Ogg and MP3, if libsndfile's development files are installed.

find_path(KADO_SNDFILE_INCLUDE_DIR sndfile.h)
find_library(KADO_SNDFILE_LIBRARY sndfile)
if(KADO_SNDFILE_INCLUDE_DIR AND KADO_SNDFILE_LIBRARY AND NOT TARGET kado::sndfile)
    add_library(kado::sndfile INTERFACE IMPORTED)
    target_include_directories(kado::sndfile INTERFACE ${KADO_SNDFILE_INCLUDE_DIR})
    target_link_libraries(kado::sndfile INTERFACE ${KADO_SNDFILE_LIBRARY})
endif()
