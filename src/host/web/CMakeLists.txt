kado_add_layer(host_web events.c font.c media.c window.c USES kado_text)
set_target_properties(kado_host_web PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
target_include_directories(kado_host_web PRIVATE ..)
