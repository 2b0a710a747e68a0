#include "hand_in_limits.h"

#include "c_text.h"
#include "names.h"

bool hand_in_counts_as_extra(const char *name)
{
    FileKind kind = name_kind(name);
    return kind == DOCUMENT || (name_is_under(name, "assets") && kind > BUILD_LIST && kind != ZIP);
}

size_t hand_in_limit_for(const char *name)
{
    FileKind kind = name_kind(name);
    return hand_in_counts_as_extra(name) ? EXTRA_LIMIT
           : kind == ZIP                 ? ZIP_LIMIT
           : kind == PICTURE             ? PICTURE_LIMIT
           : kind <= BUILD_LIST          ? SOURCE_LIMIT
                                         : 0;
}
