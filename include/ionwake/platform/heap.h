// Keeping the memory that the program holds close to what it uses.
#pragma once

// Has large blocks always come fresh from the system, so that their untouched parts cost nothing and freeing gives
// them back. A World is mostly such parts. Also has all threads share one heap.
void heap_map_large_blocks(void);
// Gives back the gaps that freeing smaller blocks has left. It walks the heap, so do not call it in each frame.
void heap_give_back_gaps(void);
