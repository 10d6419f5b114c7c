#pragma once

// Has large blocks always come fresh from the system, so that their untouched parts cost nothing and freeing gives
// them back. A World is mostly such parts.
void heap_map_large_blocks(void);
