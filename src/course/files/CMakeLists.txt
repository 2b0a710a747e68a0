kado_add_layer(files bundle.c cells.c hand_in_limits.c look.c names.c tree.c USES kado_text)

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

# As libarchive is, it is linked by its path. -DKADO_MARKDOWN=OFF builds without it.
option(KADO_MARKDOWN "Render students' reports, if cmark-gfm is installed" ON)
find_path(CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h)
find_library(CMARK_LIBRARY cmark-gfm)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions)
set(KADO_HAS_MARKDOWN OFF CACHE INTERNAL "")
if(KADO_MARKDOWN AND CMARK_INCLUDE_DIR AND CMARK_LIBRARY AND CMARK_EXTENSIONS_LIBRARY)
    set(KADO_HAS_MARKDOWN ON CACHE INTERNAL "")
    target_sources(kado_files PRIVATE markdown.c)
    target_include_directories(kado_files SYSTEM PRIVATE ${CMARK_INCLUDE_DIR})
    target_link_libraries(kado_files PRIVATE ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
else()
    target_sources(kado_files PRIVATE markdown_missing.c)
endif()
