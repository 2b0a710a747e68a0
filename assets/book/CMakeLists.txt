# The chapters as Markdown, for a desktop; and for each, a small page that leads to it in the web
# page. A system that opens a file in a browser may drop what follows the #.
file(GLOB_RECURSE files CONFIGURE_DEPENDS *.md *.png *.svg)
set(book ${KADO_SHARE}/book)
set(source ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(OUTPUT copied DEPENDS ${files} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${source}/en ${book}/en
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${source}/ja ${book}/ja
    COMMAND ${CMAKE_COMMAND} -E copy ${source}/README.md ${source}/README.ja.md ${book}
    COMMAND ${CMAKE_COMMAND} -E touch copied)
add_custom_target(book DEPENDS copied)

file(GLOB chapters RELATIVE ${source}/en en/*.md)
list(TRANSFORM chapters REPLACE "\\.md$" "")
foreach(language en ja)
    foreach(chapter IN LISTS chapters ITEMS index)
        string(REPLACE "=index" "" address "book=${chapter}&amp;lang=${language}")
        file(WRITE ${book}/${language}/${chapter}.html "<!doctype html>\n"
            "<meta http-equiv=\"refresh\" content=\"0; url=../../kadobounce.html#${address}\">\n")
    endforeach()
endforeach()
