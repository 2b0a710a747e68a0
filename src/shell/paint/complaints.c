#include "complaints.h"

#include <stdlib.h>
#include <string.h>

void complaints_add(Complaints *complaints, const Problem *problem)
{
    for (int i = 0; i < complaints->count; i++)
        if (strcmp(complaints->list[i].en, problem->en) == 0)
            return;
    if (!complaints->list)
        complaints->list = malloc(MAX_COMPLAINTS * sizeof(Problem));
    if (complaints->list && complaints->count < MAX_COMPLAINTS)
        complaints->list[complaints->count++] = *problem;
}

const Problem *complaints_next(Complaints *complaints)
{
    return complaints->told < complaints->count ? &complaints->list[complaints->told++] : NULL;
}

void complaints_free(Complaints *complaints)
{
    free(complaints->list);
    *complaints = (Complaints){.list = NULL};
}
