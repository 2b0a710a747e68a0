file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    sprites/*.png levels/*.txt lectures/* templates/* term/*)
list(FILTER assets EXCLUDE REGEX "/\\.")
# A student's folder gets all that is in templates/, so one that has been taken out must not stay.
file(REMOVE_RECURSE ${KADO_SHARE}/templates)
foreach(asset IN LISTS assets)
    configure_file(${asset} ${KADO_SHARE}/${asset} COPYONLY)
endforeach()

if(NOT KADO_WEB)
    add_subdirectory(book)
endif()

# The font is a dependency, not part of the repository. Its Regular weight swaps two symbols.
file(GLOB font_folders LIST_DIRECTORIES true
    /usr/share/fonts/* /usr/share/fonts/truetype/* /usr/local/share/fonts/*)
list(APPEND font_folders /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/.fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts)
find_file(KADO_TEXT_FONT BIZUDPGothic-Bold.ttf PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH)
find_file(KADO_CODE_FONT BIZUDGothic-Bold.ttf PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(font_folder "${KADO_TEXT_FONT}" DIRECTORY)
find_file(KADO_FONT_LICENSE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS ${font_folder} /usr/share/doc/fonts-morisawa-bizud-gothic)

if(KADO_TEXT_FONT)
    configure_file(${KADO_TEXT_FONT} ${KADO_SHARE}/fonts/text.ttf COPYONLY)
else()
    message(STATUS "BIZ UDPGothic Bold was not found; the lessons will use a font of the system's")
endif()
if(KADO_CODE_FONT)
    configure_file(${KADO_CODE_FONT} ${KADO_SHARE}/fonts/code.ttf COPYONLY)
endif()
if(KADO_FONT_LICENSE)
    configure_file(${KADO_FONT_LICENSE} ${KADO_SHARE}/fonts/LICENSE.txt COPYONLY)
endif()
