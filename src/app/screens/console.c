// The console's line, its history and its scrolling.
#include "../console/commands.h"
#include "ui.h"

#include <string.h>

enum { LINE_LENGTH = 80, SCROLL_LINES = 10 };

static void recall(Console *console, int32_t step)
{
    console->recalled = int_clamp(console->recalled + step, 0, int_min(console->entered, CONSOLE_HISTORY));
    console->line =
        console->recalled ? console->history[(console->entered - console->recalled) % CONSOLE_HISTORY] : (Words){""};
}

static void enter(Ui *ui, Console *console)
{
    Words line = console->line;
    for (size_t length = strlen(line.text); length > 0 && line.text[length - 1] == ' '; length--) {
        line.text[length - 1] = '\0';
    }
    console->line = (Words){""};
    console->recalled = 0;
    if (line.text[0]) {
        console->history[console->entered++ % CONSOLE_HISTORY] = line;
        ui->request = (AppRequest){ASK_COMMAND, .line = line};
    }
}

void console_screen(Ui *ui)
{
    Console *console = &ui->screens->console;
    Transcript *transcript = &console->transcript;
    if (ui->opening && transcript->count == 0) {
        transcript_add(transcript,
                       ui_tr(ui, "Type help to see the commands. Tab completes; Up recalls; Page Up scrolls."));
    }
    ui->menu->transcript = transcript;
    const uint64_t pressed = ui->intents->menu.pressed;
    ui_edit(ui, console->line.text, sizeof console->line.text, LINE_LENGTH);
    if (pressed & (BIT(ACTION_UP) | BIT(ACTION_DOWN))) {
        recall(console, pressed & BIT(ACTION_UP) ? 1 : -1);
    }
    if (pressed & (BIT(ACTION_PAGE_UP) | BIT(ACTION_PAGE_DOWN))) {
        const int32_t most = int_max(0, int_min(transcript->count, CONSOLE_LINES) - SCROLL_LINES);
        transcript->scrolled =
            int_clamp(transcript->scrolled + (pressed & BIT(ACTION_PAGE_UP) ? SCROLL_LINES : -SCROLL_LINES), 0, most);
    }
    if (pressed & BIT(ACTION_COMPLETE)) {
        commands_complete(console, ui->resources);
    }
    if (ui->accept) {
        enter(ui, console);
    } else if (ui->back) {
        screens_pop(ui->screens);
    }
}
