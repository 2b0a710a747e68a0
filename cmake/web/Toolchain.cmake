# Builds for a web page, with plain clang and wasi-libc:
#
#     cmake -B build-web --toolchain cmake/web/Toolchain.cmake && cmake --build build-web --target page
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that has wasm-ld and wasi-libc")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(KADO_WEB TRUE)
set(Iconv_IS_BUILT_IN TRUE)

# Every browser that can unpack the page has these instructions. They round as a desktop's do.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mnontrapping-fptoint -msign-ext")
