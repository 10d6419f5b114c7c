// The filter graph from the inside. graph.c has what it takes to play and seek, and graph_extras.c all else, so that a
// program links only what it uses.
#pragma once

#include "playback.h"
#include "sound_for_sdk.h"

typedef struct DX_IGraphBuilder Graph;

// Each of a graph's interfaces begins with this, and has nothing more unless it is the builder.
typedef struct GraphInterface {
    DxFace face;
    Graph *graph;
} GraphInterface;

struct DX_IMediaControl {
    GraphInterface of;
};

struct DX_IMediaPosition {
    GraphInterface of;
};

struct DX_IMediaSeeking {
    GraphInterface of;
};

struct DX_IMediaEvent {
    GraphInterface of;
};

struct DX_IBasicAudio {
    GraphInterface of;
};

typedef struct GraphFile {
    struct GraphFile *next;
    Clip clip;
    Playback playback; // while the graph runs
} GraphFile;

struct DX_IGraphBuilder {
    GraphInterface of;
    DX_ULONG references;
    Graph *next; // in the list of all graphs
    DX_IMediaControl control;
    DX_IMediaPosition position;
    DX_IMediaSeeking seeking;
    DX_IMediaEvent event;
    DX_IBasicAudio audio;

    GraphFile *files; // the longest first
    DX_LONG state;
    double seconds; // the position, unless it is running
    bool looping;
    bool end_was_told, end_was_noticed; // since it last started: by an event, and by its notice
    GraphNotice notice;
    DX_LONG volume;
    Route route;
};

Graph *graph_first(void);
// For a call that needs the graph to have a file: E_POINTER if either of these is null, and E_NOTIMPL if it has none.
DX_HRESULT graph_check(const GraphInterface *of, const void *argument);
