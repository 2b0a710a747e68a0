foreach(name history lines replay round_trip text_file values)
    kado_add_test(runner ${name} test_support)
endforeach()
