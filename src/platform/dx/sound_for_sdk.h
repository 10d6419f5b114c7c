// What the SDK's face (../sdk) needs of the sound objects beyond their public calls.
#pragma once

#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"

// Empty if none was set.
const char *loader_search_directory(const DX_IDirectMusicLoader8 *loader);

// The message by which a graph tells a window that it has an event.
typedef struct GraphNotice {
    DX_HWND window; // null for none
    uint32_t message;
    intptr_t argument;
} GraphNotice;

void graph_set_notice(DX_IMediaEvent *event, GraphNotice notice);
// Calls `give` once each time that a graph with a notice reaches its end.
void graphs_give_notices(void (*give)(GraphNotice notice));
