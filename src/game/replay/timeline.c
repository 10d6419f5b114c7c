#include "ionwake/game/timeline.h"

#include "ionwake/engine/core/sparse.h"

#include <stdlib.h>

enum { FIRST_SPACING = TICKS_PER_SECOND };

Milestone world_milestone(const World *world, const Content *content)
{
    Milestone milestone = {world->progress.stage, world->progress.checkpoint, NOT_FOUND};
    for (int32_t i = 0; i < pool_count(world->enemies.pool) && milestone.form == NOT_FOUND; i++) {
        milestone.form = enemy_boss_form(&world->enemies.items[i], content);
    }
    return milestone;
}

static void drop(Timeline *timeline, const Snapshot *snapshot)
{
    timeline->bytes -= snapshot->size;
    free(snapshot->bytes);
}

static void thin_out(Timeline *timeline)
{
    Snapshot *snapshots = timeline->snapshots.items;
    for (int32_t i = 0; i < timeline->snapshots.count; i++) {
        if (i % 2) {
            drop(timeline, &snapshots[i]);
        } else {
            snapshots[i / 2] = snapshots[i];
        }
    }
    timeline->snapshots.count = (timeline->snapshots.count + 1) / 2;
    timeline->thinnings++;
}

static void take_snapshot(Timeline *timeline, const World *world)
{
    Snapshot snapshot = {.tick = world->progress.tick};
    void *pack = world_pack(world, &snapshot.pack_size);
    ByteWriter writer = {0};
    sparse_write(&writer, pack, snapshot.pack_size);
    free(pack);
    snapshot.bytes = memory_resize(writer.bytes, writer.size, 1);
    snapshot.size = writer.size;
    ARRAY_PUSH(timeline->snapshots, snapshot);
    timeline->bytes += snapshot.size;
    while (timeline->bytes > TIMELINE_MAX_BYTES && timeline->snapshots.count > 1) {
        thin_out(timeline);
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    void *pack = memory_alloc(snapshot->pack_size, 1);
    sparse_read(&(ByteReader){snapshot->bytes, snapshot->size, false}, pack, snapshot->pack_size);
    world_unpack(world, pack);
    free(pack);
}

static void mark_if(Timeline *timeline, bool happened, MarkKind kind)
{
    if (happened && timeline->marks.count < TIMELINE_MAX_MARKS) {
        ARRAY_PUSH(timeline->marks, (Mark){kind, timeline->end});
    }
}

static void take_stock(Timeline *timeline, const World *world, const Content *content)
{
    timeline->end = world->progress.tick;
    timeline->milestone = world_milestone(world, content);
    timeline->hits = world->ships[0].tally.hits + world->ships[1].tally.hits;
}

void timeline_note(Timeline *timeline, const World *world, const Content *content)
{
    const Timeline before = *timeline;
    const bool first = timeline->snapshots.count == 0;
    if (!first && world->progress.tick <= timeline->end) {
        return;
    }
    take_stock(timeline, world, content);
    const Milestone now = timeline->milestone;
    mark_if(timeline, first || now.stage != before.milestone.stage, MARK_STAGE);
    mark_if(timeline, now.form != NOT_FOUND && (first || now.form != before.milestone.form), MARK_BOSS);
    mark_if(timeline, !first && timeline->hits > before.hits, MARK_HIT);
    if (first || timeline->end - timeline_snapshot(timeline, timeline->end)->tick >= (int64_t)FIRST_SPACING
                                                                                         << timeline->thinnings) {
        take_snapshot(timeline, world);
    }
}

void timeline_cut(Timeline *timeline, const World *world, const Content *content)
{
    take_stock(timeline, world, content);
    while (timeline->snapshots.count > 1 && timeline_snapshot(timeline, INT32_MAX)->tick > timeline->end) {
        drop(timeline, &timeline->snapshots.items[--timeline->snapshots.count]);
    }
    while (timeline->marks.count > 0 && timeline->marks.items[timeline->marks.count - 1].tick > timeline->end) {
        timeline->marks.count--;
    }
}

const Snapshot *timeline_snapshot(const Timeline *timeline, int32_t tick)
{
    const Snapshot *snapshot = &timeline->snapshots.items[timeline->snapshots.count - 1];
    while (snapshot > timeline->snapshots.items && snapshot->tick > tick) {
        snapshot--;
    }
    return snapshot;
}

int32_t timeline_last_hit(const Timeline *timeline, int32_t tick)
{
    for (int32_t i = timeline->marks.count - 1; i >= 0; i--) {
        if (timeline->marks.items[i].kind == MARK_HIT && timeline->marks.items[i].tick <= tick) {
            return timeline->marks.items[i].tick;
        }
    }
    return NOT_FOUND;
}

void timeline_free(Timeline *timeline)
{
    for (int32_t i = 0; i < timeline->snapshots.count; i++) {
        free(timeline->snapshots.items[i].bytes);
    }
    free(timeline->snapshots.items);
    free(timeline->marks.items);
    *timeline = (Timeline){0};
}
