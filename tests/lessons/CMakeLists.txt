foreach(name ball bounces breaker collector first_weeks flappy levels many openings platformer polygons scene_files slope
        spring stack tile_maps touching vectors)
    kado_add_test(lessons ${name} test_support)
endforeach()
kado_add_test_for_each_lesson(lessons every test_support)
kado_add_test_for_each_lesson(lessons pinned test_support)
kado_add_test_for_each_lesson(lessons explained test_support)
