foreach(name ball breaker flappy levels many touching)
    kado_add_test(lessons ${name} test_support)
endforeach()
kado_add_test_for_each_lesson(lessons every test_support)

# Prints a hash of each lesson's run, for .ci/compilers to compare between compilers.
add_executable(print_hashes print_hashes.c)
target_link_libraries(print_hashes PRIVATE test_support)
