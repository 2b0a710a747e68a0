kado_embed(page_style.c kado_page_style page.css)
kado_embed(page_script.c kado_page_script scores.js review.js)
kado_add_layer(marking answers.c bundle.c cells.c changes.c copying.c corrections.c games.c
    gradebook.c guard.c hand_in.c intake.c mark.c marker.c markup.c names.c page.c points.c
    programs.c projects.c replies.c reports.c results.c roll.c sender.c sheet.c starters.c
    page_script.c page_style.c USES kado_folder kado_kit)

# As libarchive is, it is linked by its path. -DKADO_MARKDOWN=OFF builds without it.
option(KADO_MARKDOWN "Render students' reports, if cmark-gfm is installed" ON)
find_path(CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h)
find_library(CMARK_LIBRARY cmark-gfm)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions)
set(KADO_HAS_MARKDOWN OFF CACHE INTERNAL "")
if(KADO_MARKDOWN AND CMARK_INCLUDE_DIR AND CMARK_LIBRARY AND CMARK_EXTENSIONS_LIBRARY)
    set(KADO_HAS_MARKDOWN ON CACHE INTERNAL "")
    target_sources(kado_marking PRIVATE markdown.c)
    target_include_directories(kado_marking SYSTEM PRIVATE ${CMARK_INCLUDE_DIR})
    target_link_libraries(kado_marking PRIVATE ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
else()
    target_sources(kado_marking PRIVATE markdown_missing.c)
endif()
