foreach(name body laws piles world)
    kado_add_test(bodies ${name} kado::bodies)
endforeach()
