foreach(week RANGE 1 15)
    kado_add_python_test(term.${week} week.py ${KADO_TESTED_PROGRAMS} ${week})
endforeach()
