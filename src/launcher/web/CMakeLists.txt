# The program of the web page, and the page: kadobounce.html in the build folder.
add_executable(kado-web address.c inputs.c link.c outline.c page.c page_open.c book/figure.c)
target_include_directories(kado-web PRIVATE .)
target_link_libraries(kado-web PRIVATE kado_menu)
target_compile_definitions(kado-web PRIVATE _POSIX_C_SOURCE=200809L KADO_VERSION="${PROJECT_VERSION}")
# With the stack first, overflowing it is a trap and not a silent change to other memory.
target_link_options(kado-web PRIVATE -mexec-model=reactor
    LINKER:--stack-first,-z,stack-size=2097152,--strip-all)
set_target_properties(kado-web PROPERTIES SUFFIX .wasm)
kado_warnings(kado-web)

# This build is also the kit from which `kado lecture --page` links that program again.
if(NOT KADO_GAME)
    list(PREPEND CMAKE_C_LINK_EXECUTABLE "<CMAKE_COMMAND> \"-DKIT=${PROJECT_BINARY_DIR}\" \
-P \"${PROJECT_SOURCE_DIR}/src/course/kit/project/record.cmake\" -- ${CMAKE_C_LINK_EXECUTABLE}")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/web/Page.cmake)
kado_add_page(kado-web ${PROJECT_BINARY_DIR}/kadobounce.html)
