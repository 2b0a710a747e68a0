kado_add_layer(text c_text.c claims.c escape.c excerpt.c file.c gaps.c lines.c number.c problem.c
    option_word.c rows.c scripts.c text.c text_file.c
    USES kado::core kado_platform)

# Where iconv is a library of its own, it is linked by name and not as the target Iconv::Iconv,
# which every user of the installed package would then have to find.
find_package(Iconv REQUIRED)
if(NOT Iconv_IS_BUILT_IN)
    target_include_directories(kado_text SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(kado_text PRIVATE ${Iconv_LIBRARIES})
endif()
