// The message queue. As on Windows, WM_QUIT, WM_PAINT and WM_TIMER are not kept in it: they come when it is empty.
#include "win32.h"

#include "ionwake/engine/core/array.h"

enum { QUEUE_LIMIT = 10000, TIMER_LIMIT = 32 };
enum { WAIT_STEP = 4, SHORTEST_TIMER = 10 }; // ms

typedef struct QueuedMessage {
    MSG message;
    Delivery delivery;
} QueuedMessage;

typedef struct MessageTimer {
    HWND window;
    UINT_PTR id;
    TIMERPROC callback;
    ULONGLONG period, due; // ms; the period is 0 if the place is free
} MessageTimer;

typedef struct MessageFilter {
    HWND window;
    UINT first, last;
} MessageFilter;

static struct {
    QueuedMessage *waiting; // oldest first
    int32_t count, capacity;
    bool key_was_translated;
    bool quitting;
    int status;
    MessageTimer timers[TIMER_LIMIT];
    void (*hook)(void);
} queue;

static MSG message_now(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    MSG made = {window, message, wparam, lparam, GetTickCount(), {0, 0}};
    if (sdk_window.handle) {
        SDL_GetMouseState(&made.pt.x, &made.pt.y);
        ClientToScreen(sdk_window.handle, &made.pt);
    }
    return made;
}

bool sdk_enqueue(Delivery delivery, HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_MOUSEMOVE && queue.count > 0 && queue.waiting[queue.count - 1].message.message == message) {
        queue.count--; // only the latest position matters
    }
    if (queue.count >= QUEUE_LIMIT && message != WM_CLOSE) {
        return sdk_fail(ERROR_NOT_ENOUGH_QUOTA);
    }
    queue.waiting = array_make_room(queue.waiting, queue.count, &queue.capacity, sizeof *queue.waiting);
    queue.waiting[queue.count++] = (QueuedMessage){message_now(window, message, wparam, lparam), delivery};
    return true;
}

static void dequeue(int32_t index)
{
    queue.count--;
    memmove(&queue.waiting[index], &queue.waiting[index + 1], (size_t)(queue.count - index) * sizeof *queue.waiting);
}

void sdk_messages_forget(HWND window)
{
    for (int32_t i = queue.count - 1; i >= 0; i--) {
        if (queue.waiting[i].message.hwnd == window) {
            dequeue(i);
        }
    }
    for (MessageTimer *timer = queue.timers; timer < queue.timers + TIMER_LIMIT; timer++) {
        timer->period = timer->window == window ? 0 : timer->period;
    }
}

void sdk_on_pump(void (*hook)(void))
{
    queue.hook = hook;
}

void sdk_pump(void)
{
    do { // dx_PumpMessages stops early after a key that edits text
        DxMessages messages;
        dx_PumpMessages(&messages);
        if (messages.quit && sdk_window.handle) {
            sdk_enqueue(DELIVERY_SENT, sdk_window.handle, WM_CLOSE, 0, 0);
        } else if (messages.quit) {
            PostQuitMessage(0);
        }
    } while (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT));
    sdk_window_erase();
    if (queue.hook) {
        queue.hook();
    }
}

static bool passes(MessageFilter filter, HWND window, UINT message)
{
    const bool any = message == WM_QUIT || (filter.first == 0 && filter.last == 0);
    return (!filter.window || filter.window == window || message == WM_QUIT) &&
           (any || (message >= filter.first && message <= filter.last));
}

// Delivers what was sent, up to the first posted message that passes the filter.
static bool take_queued(MSG *message, MessageFilter filter, bool remove)
{
    for (int32_t i = 0; i < queue.count; i++) {
        const QueuedMessage next = queue.waiting[i];
        if (next.delivery == DELIVERY_SENT) {
            dequeue(i);
            DispatchMessageA(&next.message);
            i = -1; // the window procedure may have changed the queue
        } else if (!passes(filter, next.message.hwnd, next.message.message)) {
            continue;
        } else if (next.delivery == DELIVERY_TYPED && !queue.key_was_translated) {
            dequeue(i--);
        } else {
            *message = next.message;
            if (remove) {
                dequeue(i);
                queue.key_was_translated &= message->message != WM_KEYDOWN;
            }
            return true;
        }
    }
    return false;
}

static bool take_due(MSG *message, MessageFilter filter, bool remove)
{
    if (queue.quitting) {
        *message = message_now(NULL, WM_QUIT, (WPARAM)queue.status, 0);
        queue.quitting = !remove;
        return true;
    }
    if (sdk_window.needs_paint && passes(filter, sdk_window.handle, WM_PAINT)) {
        *message = message_now(sdk_window.handle, WM_PAINT, 0, 0);
        return true;
    }
    const ULONGLONG now = GetTickCount64();
    for (MessageTimer *timer = queue.timers; timer < queue.timers + TIMER_LIMIT; timer++) {
        if (timer->period > 0 && timer->due <= now && passes(filter, timer->window, WM_TIMER)) {
            *message = message_now(timer->window, WM_TIMER, timer->id, (LPARAM)timer->callback);
            timer->due += remove ? ((now - timer->due) / timer->period + 1) * timer->period : 0;
            return true;
        }
    }
    return false;
}

BOOL PeekMessageA(MSG *message, HWND window, UINT first, UINT last, UINT flags)
{
    const MessageFilter filter = {window, first, last};
    sdk_pump();
    return take_queued(message, filter, flags & PM_REMOVE) || take_due(message, filter, flags & PM_REMOVE);
}

BOOL GetMessageA(MSG *message, HWND window, UINT first, UINT last)
{
    while (!PeekMessageA(message, window, first, last, PM_REMOVE)) {
        if (window && !IsWindow(window)) {
            return -1;
        }
        Sleep(WAIT_STEP);
    }
    return message->message != WM_QUIT;
}

BOOL WaitMessage(void)
{
    MSG unread;
    for (sdk_pump(); queue.count == 0 && !take_due(&unread, (MessageFilter){0}, false); sdk_pump()) {
        Sleep(WAIT_STEP);
    }
    return TRUE;
}

BOOL TranslateMessage(const MSG *message)
{
    const UINT kind = message->message;
    queue.key_was_translated |= kind == WM_KEYDOWN;
    return kind == WM_KEYDOWN || kind == WM_KEYUP || kind == WM_SYSKEYDOWN || kind == WM_SYSKEYUP;
}

static MessageTimer *timer_of(HWND window, UINT_PTR id)
{
    for (MessageTimer *timer = queue.timers; timer < queue.timers + TIMER_LIMIT; timer++) {
        if (timer->period > 0 && timer->window == window && timer->id == id) {
            return timer;
        }
    }
    return NULL;
}

LRESULT DispatchMessageA(const MSG *message)
{
    const MessageTimer *timer = message->message == WM_TIMER ? timer_of(message->hwnd, message->wParam) : NULL;
    if (timer && timer->callback) {
        timer->callback(timer->window, WM_TIMER, timer->id, message->time);
        return 0;
    }
    return SendMessageA(message->hwnd, message->message, message->wParam, message->lParam);
}

LRESULT SendMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return IsWindow(window) ? sdk_window.kind->procedure(window, message, wparam, lparam) : 0;
}

BOOL PostMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    return (!window || IsWindow(window)) && sdk_enqueue(DELIVERY_POSTED, window, message, wparam, lparam);
}

void PostQuitMessage(int status)
{
    queue.quitting = true;
    queue.status = status;
}

LRESULT DefWindowProcA(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    (void)lparam;
    if (message == WM_CLOSE) {
        DestroyWindow(window);
    } else if (message == WM_PAINT) {
        ValidateRect(window, NULL);
    } else if (message == WM_SYSCOMMAND && (wparam & 0xFFF0) == SC_CLOSE) {
        SendMessageA(window, WM_CLOSE, 0, 0);
    }
    return message == WM_NCCREATE;
}

UINT_PTR SetTimer(HWND window, UINT_PTR timer, UINT milliseconds, TIMERPROC callback)
{
    if (window && !IsWindow(window)) {
        return 0;
    }
    MessageTimer *place = timer_of(window, timer);
    for (int32_t i = 0; i < TIMER_LIMIT && !place; i++) {
        if (queue.timers[i].period == 0) {
            place = &queue.timers[i];
            timer = window ? timer : (UINT_PTR)i + 1; // with no window, the number is ours to choose
        }
    }
    if (!place) {
        return (UINT_PTR)sdk_fail(ERROR_NOT_ENOUGH_QUOTA);
    }
    const ULONGLONG period = SDL_max(milliseconds, SHORTEST_TIMER);
    *place = (MessageTimer){window, timer, callback, period, GetTickCount64() + period};
    return SDL_max(timer, 1);
}

BOOL KillTimer(HWND window, UINT_PTR timer)
{
    MessageTimer *place = timer_of(window, timer);
    if (!place) {
        return sdk_fail(ERROR_INVALID_PARAMETER);
    }
    place->period = 0;
    return TRUE;
}
