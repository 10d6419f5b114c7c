#include "queue.h"

#include "../budget.h"

#include <string.h>

// The caller fills in its task. Null if the queue is full.
static Script *append(const Sim *sim, Handle owner)
{
    Scripts *scripts = &sim->world->scripts;
    budget_spend(sim, WORK_SPAWN);
    if (scripts->queued == MAX_SCRIPTS) {
        pool_count_refusal(scripts->pool);
        return NULL;
    }
    const int32_t index = pool_spawn(scripts->pool);
    scripts->queue[scripts->queued++] = pool_handle(scripts->pool, index);
    Script *script = memset(&scripts->items[index], 0, offsetof(Script, task));
    script->owner = owner;
    return script;
}

Script *script_start(const Sim *sim, ContentKind kind, int32_t def, Handle owner, const Value *passed)
{
    const bool has_script = content_declaration(sim->content, kind, def)->entry != NO_SCRIPT;
    Script *script = has_script ? append(sim, owner) : NULL;
    if (script) {
        task_start(&script->task, &sim->content->program, (int32_t)kind, def, passed);
    }
    return script;
}

bool script_fork(const Sim *sim, Script *parent, const Task *task)
{
    Script *script = append(sim, parent->owner);
    if (script) {
        script->index = parent->index;
        script->task = *task;
        if (task->kind == KIND_CHECKPOINT) {
            script->stream.state = hash_scramble(random_next(&parent->stream) ^ parent->stream.state);
        }
    }
    return script != NULL;
}
