foreach(name basics contact discs finite flight gas grid move parabola polygon response seams
    sweep walk)
    kado_add_test(core ${name} kado::core)
endforeach()
