if(KADO_WEB)
    kado_add_layer(platform wasi/iconv.c wasi/wasi.c)
    target_compile_definitions(kado_platform PRIVATE _GNU_SOURCE)
elseif(WIN32)
    kado_add_layer(platform windows.c windows_faults.c windows_folders.c windows_parallel.c
        windows_process.c windows_text.c USES shell32)
else()
    kado_add_layer(platform posix.c posix_faults.c posix_folders.c posix_parallel.c posix_process.c
        USES -pthread)
    target_compile_definitions(kado_platform PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(kado_platform PRIVATE linux_sandbox.c)
    set_source_files_properties(linux_sandbox.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
else()
    target_sources(kado_platform PRIVATE no_sandbox.c)
endif()
