kado_add_layer(kit kit.c USES kado_trial)
foreach(file CMakeLists.txt picture.c prepare.cmake record.cmake)
    configure_file(project/${file} ${KADO_SHARE}/kit/${file} COPYONLY)
endforeach()
