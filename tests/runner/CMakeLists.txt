foreach(name history replay values)
    kado_add_test(runner ${name} test_support)
endforeach()
