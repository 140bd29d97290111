#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for madvise
#include "heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

enum { HUGE_PAGE_SIZE = 2 * 1024 * 1024, HEAP_SIZE = 12 * HUGE_PAGE_SIZE };

void cli_prepare_heap(void) {
    static void *volatile unaligned_start;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_SIZE);
    mallopt(M_MMAP_THRESHOLD, HEAP_SIZE + HUGE_PAGE_SIZE);
    char *heap = malloc(HEAP_SIZE);
    if (heap) {
        size_t before_page = HUGE_PAGE_SIZE - (uintptr_t)heap % HUGE_PAGE_SIZE;
        madvise(heap + before_page, HEAP_SIZE - HUGE_PAGE_SIZE, MADV_HUGEPAGE);
        unaligned_start = realloc(heap, before_page); /* the rest is handed out next */
        (void)unaligned_start;
    }
    mallopt(M_MMAP_THRESHOLD, HUGE_PAGE_SIZE);
}
#else
void cli_prepare_heap(void) {
}
#endif
