/* kado book [CHAPTER] */
#ifndef KADO_BOOK_H
#define KADO_BOOK_H

#include "request.h"

/* Opens it in a browser if the web page is installed, and otherwise says where its Markdown is. */
bool book_command(Request *request, Problem *problem);

#endif
