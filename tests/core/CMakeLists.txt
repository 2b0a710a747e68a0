foreach(name basics contact discs finite flight gas grid move parabola response seams sweep)
    kado_add_test(core ${name} kado::core)
endforeach()
