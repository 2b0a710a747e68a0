/* Building and starting the block breaker that runs on a student's answers. */
#ifndef KADO_BREAKER_BUILD_H
#define KADO_BREAKER_BUILD_H

#include "folder.h"
#include "launch.h"

#define BREAKER_NAME "breaker"

/* As launch_as(). Given `only_builds`, it prints the program's path, and does not start it. */
bool breaker_launch(Request *request, const Folder *folder, bool only_builds, Child manner,
                    Problem *problem);

#endif
