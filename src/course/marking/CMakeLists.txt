kado_embed(page_style.c kado_page_style page.css)
kado_add_layer(marking bundle.c hand_in.c intake.c mark.c marker.c names.c page.c sheet.c
    page_style.c USES kado_folder)
find_package(Iconv REQUIRED)
target_include_directories(kado_marking SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})
