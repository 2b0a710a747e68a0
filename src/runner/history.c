#include "history.h"

#include <stdlib.h>
#include <string.h>

#define LARGE_STATE 3e6 /* bytes */

History history_new(size_t state_size, size_t budget)
{
    size_t capacity = budget / (sizeof(Page) + state_size);
    Page **pages = capacity > 0 ? malloc(capacity * sizeof(Page *)) : NULL;
    double steps = kado_clamp(PAGE_STEPS * LARGE_STATE / (double)state_size, 1, PAGE_STEPS);
    return (History){pages, 0, pages ? (int)capacity : 0, state_size, (int)steps, -1};
}

void history_free(History *history)
{
    history_drop_after(history, -1);
    free(history->pages);
    *history = (History){0};
}

Page *history_page(const History *history, int64_t step)
{
    if (history->count == 0 || step < history->pages[0]->moment.step || step > history->last)
        return NULL;
    return history->pages[(step - history->pages[0]->moment.step) / history->page_steps];
}

static void drop_oldest(History *history)
{
    free(history->pages[0]);
    memmove(history->pages, history->pages + 1, (size_t)--history->count * sizeof(Page *));
}

static void add_page(History *history, const Moment *moment, const kado_state *state)
{
    while (history->count >= 2 && moment->time - history->pages[1]->moment.time >= HISTORY_SECONDS)
        drop_oldest(history);
    if (history->count == history->capacity)
        drop_oldest(history);
    Page *page = malloc(sizeof(Page) + history->state_size);
    if (!page) {
        history_drop_after(history, -1); /* the pages must not have a gap */
        return;
    }
    page->moment = *moment;
    memcpy(page->state, state, history->state_size);
    history->pages[history->count++] = page;
}

void history_record(History *history, const Moment *moment, const kado_state *state, Sample sample)
{
    if (moment->step > history->last) {
        if (moment->step % history->page_steps == 0 && history->capacity > 0)
            add_page(history, moment, state);
        history->last = moment->step;
    }
    Page *page = history_page(history, moment->step);
    if (page)
        page->samples[moment->step % history->page_steps] = sample;
}

void history_drop_after(History *history, int64_t step)
{
    while (history->count > 0 && history->pages[history->count - 1]->moment.step > step)
        free(history->pages[--history->count]);
    history->last = step;
}

const Sample *history_sample(const History *history, int64_t step)
{
    const Page *page = history_page(history, step);
    return page ? &page->samples[step % history->page_steps] : NULL;
}
