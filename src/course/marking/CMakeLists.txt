kado_embed(page_style.c kado_page_style page/page.css)
kado_embed(page_script.c kado_page_script page/scores.js page/review.js)
kado_add_layer(marking class.c guard.c mark.c marker.c page_script.c page_style.c
    intake/groups.c intake/hand_in.c intake/intake.c intake/node.c intake/roll.c intake/sender.c
    work/answers.c work/attempt.c work/changes.c work/copying.c work/games.c work/programs.c
    work/reports.c work/starters.c
    grades/corrections.c grades/gradebook.c grades/matching.c grades/points.c
    results/publish.c results/replies.c results/sheets.c results/student_feedback.c
    results/summary.c results/upload.c
    page/markup.c page/page.c page/projects.c
    USES kado_folder kado_kit)
