#include "ionwake/platform/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// The other systems' libraries do it anyway. glibc does only until the first such block is freed, unless it is told.
void heap_map_large_blocks(void)
{
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, 1 << 18);
    (void)mallopt(M_TRIM_THRESHOLD, 2 << 20);
    (void)mallopt(M_ARENA_MAX, 1); // or what one thread frees is of no use to the others
#endif
}

void heap_give_back_gaps(void)
{
#ifdef __GLIBC__
    (void)malloc_trim(0);
#endif
}
