kado_add_layer(exercises cases.c value.c verdict.c
    distance.c circles.c boxes.c wall.c steps.c reflect.c circle_box.c corner.c sweep.c
    USES kado_text)
