kado_add_layer(files tree.c USES kado_text)

# Homebrew keeps libarchive out of the usual folders, since macOS has one that lacks its headers.
if(APPLE)
    list(APPEND CMAKE_PREFIX_PATH $ENV{HOMEBREW_PREFIX}/opt/libarchive /opt/homebrew/opt/libarchive
        /usr/local/opt/libarchive)
endif()

# It is linked by its path and not as a target, which every user of the installed package would
# then have to find.
find_package(LibArchive)
if(LibArchive_FOUND)
    target_sources(kado_files PRIVATE zip.c)
    target_include_directories(kado_files SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
    target_link_libraries(kado_files PRIVATE ${LibArchive_LIBRARIES})
else()
    target_sources(kado_files PRIVATE zip_missing.c)
endif()
