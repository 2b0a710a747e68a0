# cmake --install, and the same CMake package inside the build tree. No installed file names the
# prefix, so the tree can be moved. Its layout is fixed, since programs find the rest from bin/.
include(CMakePackageConfigHelpers)

set(package lib/cmake/kado)
set(package_files kadoConfig.cmake kadoConfigVersion.cmake)
get_property(layers GLOBAL PROPERTY KADO_LAYERS)
set(libraries kado_core ${layers})

if(KADO_SANITIZE) # Whatever links these libraries needs the sanitizers' run-time too.
    target_link_options(kado_core INTERFACE ${KADO_SANITIZERS})
endif()

if(KADO_BUILD_DEMOS)
    foreach(file Embed.cmake FindSdl.cmake FindSndfile.cmake Lesson.cmake main.c.in program.c.in)
        configure_file(cmake/${file} ${package}/${file} COPYONLY)
        list(APPEND package_files ${file})
    endforeach()

    get_property(programs GLOBAL PROPERTY KADO_LESSONS)
    list(TRANSFORM programs PREPEND kado-)
    install(TARGETS kado ${programs} RUNTIME DESTINATION bin)
    install(DIRECTORY ${KADO_SHARE} DESTINATION share)
    # The web page, which has the book with its moving figures, if `./run web` has made it.
    install(FILES ${PROJECT_SOURCE_DIR}/build-web/kadobounce.html DESTINATION share/kadobounce OPTIONAL)
    # `kado pack --web` and `kado lecture --page` compile the shell again, for a browser.
    file(WRITE ${PROJECT_BINARY_DIR}/source.txt "${PROJECT_SOURCE_DIR}")
    set(source share/kadobounce/source)
    install(DIRECTORY assets cmake demos include src DESTINATION ${source}
        REGEX "/assets/(book|term)$" EXCLUDE)
    install(FILES CMakeLists.txt LICENSE DESTINATION ${source})
    install(FILES scripts/web/page.py DESTINATION ${source}/scripts/web)
    if(WIN32)
        get_filename_component(compilers_folder "${CMAKE_C_COMPILER}" DIRECTORY)
        set(dll_folders ${CMAKE_PREFIX_PATH} ${CMAKE_FIND_ROOT_PATH})
        list(TRANSFORM dll_folders APPEND /bin)
        list(APPEND dll_folders "${compilers_folder}")
        configure_file(cmake/InstallDlls.cmake.in InstallDlls.cmake @ONLY)
        install(SCRIPT ${PROJECT_BINARY_DIR}/InstallDlls.cmake)
    else()
        install(FILES packaging/kadobounce.desktop DESTINATION share/applications)
        install(FILES assets/sprites/icon.svg RENAME kadobounce.svg
            DESTINATION share/icons/hicolor/scalable/apps)
        install(FILES assets/sprites/icon.png RENAME kadobounce.png DESTINATION share/pixmaps)
    endif()
endif()

install(TARGETS ${libraries} EXPORT kado ARCHIVE DESTINATION lib)
install(DIRECTORY include/kado DESTINATION include)
install(FILES LICENSE RENAME copyright DESTINATION share/doc/kadobounce)

install(EXPORT kado NAMESPACE kado:: FILE kadoTargets.cmake DESTINATION ${package})
export(EXPORT kado NAMESPACE kado:: FILE ${PROJECT_BINARY_DIR}/${package}/kadoTargets.cmake)
configure_file(cmake/kadoConfig.cmake.in ${package}/kadoConfig.cmake @ONLY)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/${package}/kadoConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
list(TRANSFORM package_files PREPEND ${PROJECT_BINARY_DIR}/${package}/)
install(FILES ${package_files} DESTINATION ${package})

configure_file(cmake/kado.pc.in kado.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/kado.pc DESTINATION lib/pkgconfig)
