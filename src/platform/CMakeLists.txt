add_library(kado_platform STATIC $<IF:$<BOOL:${WIN32}>,windows.c,posix.c>)
target_include_directories(kado_platform PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(kado_platform PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
kado_warnings(kado_platform)
