/* Where kado itself is, and how to print a command so that it works as printed. */
#ifndef KADO_SELF_H
#define KADO_SELF_H

#include "file.h"

/* A path inside kado's installed or built tree, which has bin, include, lib and share. */
Path self_path(const char *inside);
/* What to type to start this program: "kado" if that finds it, and otherwise its path. */
Path self_command(void);
/* The word as it must be typed at a shell: in quotation marks, if it needs them. */
Path shell_word(const char *word);

#endif
