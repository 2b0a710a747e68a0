/* Calls between WebAssembly and the page's JavaScript. */
#ifndef KADO_WASM_H
#define KADO_WASM_H

/* Goes before the prototype of a function that is written in MODULE.js. */
#define FROM_JS(module, name) __attribute__((import_module(#module), import_name(#name)))

/* Begins the definition of a function that JavaScript calls. wasm.js gives their types there. */
#define FOR_JS(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type name(__VA_ARGS__);                                    \
    type name(__VA_ARGS__)

#endif
