#include "class.h"

#include <stdlib.h>

Path class_draft(const Class *class, const char *format, ...)
{
    Path path = path_print("%s/", class->draft.text);
    va_list arguments;
    va_start(arguments, format);
    text_append_list(path.text, PATH_SIZE, format, arguments);
    va_end(arguments);
    return path;
}

Path class_source(const Class *class, const HandIn *hand_in, const char *name)
{
    return class_draft(class, "sources/%s/%s", hand_in->label.text, name);
}

int class_count_from(const Class *class, Origin origin)
{
    int count = 0;
    FOR_EACH_HAND_IN (each, class)
        count += each->sender.origin == origin;
    return count;
}

void class_close(Class *class)
{
    for (int i = 0; i < class->count; i++)
        hand_in_free(&class->hand_ins[i]);
    free(class->hand_ins);
    tree_free(&class->absent);
    starters_free(&class->starters);
    corrections_close(&class->corrections);
    gradebook_close(&class->book);
}
