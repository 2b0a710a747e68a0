kado_embed(page_style.c kado_page_style page/page.css)
kado_embed(page_script.c kado_page_script page/scores.js page/review.js)
kado_add_layer(marking guard.c mark.c marker.c page_script.c page_style.c
    intake/hand_in.c intake/intake.c intake/roll.c intake/sender.c
    work/answers.c work/changes.c work/copying.c work/games.c work/programs.c work/reports.c
    work/starters.c
    grades/corrections.c grades/gradebook.c grades/points.c
    results/replies.c results/results.c results/sheet.c
    page/markup.c page/page.c page/projects.c
    USES kado_folder kado_kit)
