#include "ionwake/view/messages.h"

#include <errno.h>
#include <string.h>

enum { MAX_GAPS = 9, GAP_LENGTH = 3 };

typedef struct Cause {
    const char *written; // as the program writes it, with gaps
    const char *phrase;  // to translate, where several causes share one; null if that is `written` itself
} Cause;

#define DAMAGED PHRASE("this file is damaged or cut short")
#define DAMAGED_IMAGE PHRASE("this picture is damaged, or is not an ordinary PNG or JPEG")
#define NOT_UTF8 PHRASE("this is not UTF-8 text; save it as UTF-8")
#define UNPLAYABLE PHRASE("the file is damaged, or is in a format that cannot be played")
#define LARGE_PACK PHRASE("this pack is too large")
#define BAD_NAME PHRASE("the name or path of \"{1}\" cannot be used; rename it")
#define NO_SOUND PHRASE("cannot start sound: {1}")
#define NO_WINDOW PHRASE("cannot open a window: {1}")
#define NOT_INSTALLED PHRASE("the game's assets are not here; build or install it again")
#define BAD_VALUE PHRASE("{1} cannot be \"{3}\"; try {2}")
#define UNKNOWN PHRASE("\"{2}\" is not known")
#define MISSPELT PHRASE("\"{2}\" is not known; did you mean \"{3}\"?")

// The first that matches is taken. The storage_languages test names any error of the source that is missing here.
// clang-format off
static const Cause CAUSES[] = {
    // Files
    {PHRASE("is a folder, not a file"), NULL},
    {PHRASE("is not a plain file"), NULL},
    {PHRASE("is read-only, and is left as it is"), NULL},
    {PHRASE("is larger than the limit of {1} bytes"), NULL},
    {"would grow past its limit of {1} bytes", PHRASE("is larger than the limit of {1} bytes")},
    {PHRASE("another copy of the game holds this lock, and does not let go"), NULL},
    {PHRASE("there is no user folder to keep a screenshot in"), NULL},
    {NOT_INSTALLED, NULL},
    {"languages/{1}.ini is missing; build or install the game again", NOT_INSTALLED},
    // Replays, scores and progress
    {"this {1}; it will be kept under another name", PHRASE("this file is damaged; it will be kept under another name")},
    {PHRASE("this is not an Ionwake replay"), NULL},
    {"this is not an Ionwake {1}", DAMAGED},
    {"this {1} is from a newer Ionwake ({2}); update to use it", PHRASE("this file is from a newer Ionwake; update to use it")},
    {"this {1} is cut short", DAMAGED},
    {"this {1} is cut short or damaged", DAMAGED},
    {"this {1} is cut short or damaged: its checksum does not match", DAMAGED},
    {"this {1} is damaged: its parts do not fit together", DAMAGED},
    {"the game stops matching its recording in second {1}, by tick {2}", PHRASE("the game stops matching its recording in second {1}")},
    {PHRASE("is full; the limit is {1} entries. Move it elsewhere to begin a new one"), NULL},
    {PHRASE("--seed changes nothing in {1}, which is the same for everyone"), NULL},
    // Settings, in their file or in the console
    {NOT_UTF8, NULL},
    {"is not UTF-8 text; save it as UTF-8", NOT_UTF8},
    {"this line has a control code or is not UTF-8; save the file as UTF-8", NOT_UTF8},
    {PHRASE("this line is too long"), NULL},
    {"expected \"name = value\"", PHRASE("this line needs a name, an equals sign and a value")},
    {"this Ionwake knows version {1} of the settings, not \"{2}\"; the lines that it knows still apply", PHRASE("these settings are from another Ionwake; the lines that this one knows still apply")},
    {PHRASE("{1} has another value on line {2}; this one counts"), NULL},
    {PHRASE("{1} takes a whole number from {2} to {3}, not \"{4}\""), NULL},
    {"{1} takes a name such as {2}, not \"{3}\"", BAD_VALUE},
    {"{1} takes {2} or the name of a language, not \"{3}\"", BAD_VALUE},
    {PHRASE("{1} takes {2} or {3}, not \"{4}\""), NULL},
    {"{1} takes {2}, not \"{3}\"", BAD_VALUE},
    {PHRASE("{1} takes 1 to {2} characters, other than double quotes"), NULL},
    {"{1} takes a name that is not blank", PHRASE("A name needs more than spaces.")},
    {PHRASE("{1} takes keys and buttons such as \"{2}\", or none"), NULL},
    {PHRASE("{1} takes at most {2} keys and buttons"), NULL},
    {"no font of the game has \"{2}\" ({1})", PHRASE("The game's fonts do not have the character {1}.")},
    {"is not a pad's mapping, which reads GUID,name,a:b0,b:b1,...", PHRASE("is not a pad's mapping")},
    // The console
    {"no {1} named \"{2}\"; did you mean \"{3}\"?", MISSPELT},
    {"no {1} named \"{2}\"; the choices are {3}", PHRASE("\"{2}\" is not known; the choices are {3}")},
    {"no {1} named \"{2}\"", UNKNOWN},
    {PHRASE("there is no stage {1}"), NULL},
    {PHRASE("{1} takes nothing after it"), NULL},
    {PHRASE("{1} cannot be used in an online game"), NULL},
    {PHRASE("{1} needs a game that you are flying"), NULL},
    {PHRASE("this screen must be finished first"), NULL},
    {PHRASE("the game has stopped already"), NULL},
    {PHRASE("let the game go on first; it takes one such command in each tick"), NULL},
    {PHRASE("expected on or off, not \"{1}\""), NULL},
    // Packs, as far as someone who only plays them is concerned
    {PHRASE("is not a zip, or is damaged or cut short"), NULL},
    {PHRASE("is one part of a split zip; zip it again as one file"), NULL},
    {"is damaged in the zip", DAMAGED},
    {"the zip lists far too many files", LARGE_PACK},
    {"too many files for a pack; the limit is {1}", LARGE_PACK},
    {"is too large once unpacked; the limit is {1} MiB", LARGE_PACK},
    {"holds too much for a pack's zip; the limit is {1} MiB", LARGE_PACK},
    {"with {1} the pack is too large; the limit is {2}", LARGE_PACK},
    {"{1} is too large; the limit is {2} MiB for a file", LARGE_PACK},
    {"\"{1}\" has a name that is not plain UTF-8; rename it", BAD_NAME},
    {"\"{1}\" has a name that is too long, or in an unknown code page", BAD_NAME},
    {"\"{1}\" has a path of over {2} bytes", BAD_NAME},
    {"\"{1}\" is over {2} folders deep", BAD_NAME},
    {"\"{1}\" leads out of the zip", BAD_NAME},
    {PHRASE("\"{1}\" is in the zip twice"), NULL},
    {PHRASE("\"{1}\" needs a password; zip the pack again without one"), NULL},
    {PHRASE("\"{1}\" is compressed in an unusual way; zip the pack again, with Deflate"), NULL},
    {PHRASE("is a link; a pack may use only plain files of its own"), NULL},
    {PHRASE("{1} is a link; a pack may use only plain files of its own"), NULL},
    {PHRASE("there is no .wake file in this zip; if {1} is the pack, take it out"), NULL},
    {"there is no .wake file in this {1}", PHRASE("this is not a pack: it has no .wake file")},
    {"is cut short", DAMAGED},
    {"is not a PNG image", DAMAGED_IMAGE},
    {"is not a PNG or JPEG image; save it as one of those", DAMAGED_IMAGE},
    {"is a damaged PNG image ({1})", DAMAGED_IMAGE},
    {"is a damaged JPEG image", DAMAGED_IMAGE},
    {"is a damaged JPEG image ({1})", DAMAGED_IMAGE},
    {"is a rare kind of JPEG; save it as an ordinary or a progressive one", DAMAGED_IMAGE},
    {PHRASE("is not a font that can be read"), NULL},
    // Sound, and the player's own music
    {UNPLAYABLE, NULL},
    {"is damaged, or is not a WAV file, nor {1}", UNPLAYABLE},
    {"is MIDI that is damaged, has no notes or has over 128 tracks", UNPLAYABLE},
    {"this is not a sound font, or it cannot be read", UNPLAYABLE},
    {PHRASE("the file is missing, too large or cannot be read"), NULL},
    {PHRASE("MIDI needs a synthesiser and a sound font, and one of them is missing"), NULL},
    {PHRASE("no track has this name; name it after one, such as \"{1}\""), NULL},
    {PHRASE("not used, as another file already replaces \"{1}\""), NULL},
    {NO_SOUND, NULL},
    {"cannot start music: {1}", NO_SOUND},
    {"cannot start 3D sound: {1}", NO_SOUND},
    // The display. Each gap here is the system's own account.
    {NO_WINDOW, NULL},
    {"cannot use the display: {1}", NO_WINDOW},
    {"cannot draw in the window: {1}", NO_WINDOW},
    {PHRASE("cannot draw with the GPU: {1}"), NULL},
    {PHRASE("cannot open the keyboard and mouse: {1}"), NULL},
    // Online. The troubles of a match and of an invitation are phrases already.
    {PHRASE("\"{1}\" is no ADDRESS:PORT, such as {2} or {3}"), NULL},
    {PHRASE("the address \"{1}\" cannot be found; check its spelling"), NULL},
    {PHRASE("{1} is not the address and port of one computer"), NULL},
    {PHRASE("{1} is not an address of this computer"), NULL},
    {PHRASE("the invitation could not be copied"), NULL},
    {PHRASE("cannot listen at {1}: another program is using that port; try another"), NULL},
    {"cannot listen at {1}: this computer has no such address; {2}", PHRASE("{1} is not an address of this computer")},
    {PHRASE("cannot listen at {1}: that is not allowed; try a port above 1023, or check the firewall"), NULL},
    {PHRASE("cannot listen at {1}: this computer has no IPv6; try an IPv4 address"), NULL},
    {"cannot listen at {1}: the system has no socket to give", PHRASE("online play cannot be started on this computer")},
    {"libsodium, which online play needs, could not be started", PHRASE("online play cannot be started on this computer")},
};
// clang-format on

// Each C library has its own words for these.
static const struct {
    int code;
    const char *phrase;
} SYSTEM_CAUSES[] = {
    {ENOENT, PHRASE("there is no such file or folder")},
    {EACCES, PHRASE("permission is denied")},
    {EPERM, PHRASE("permission is denied")},
    {ENOSPC, PHRASE("the disk is full")},
#ifdef EDQUOT
    {EDQUOT, PHRASE("the disk is full")},
#endif
    {EROFS, PHRASE("the disk is read-only")},
    {EIO, PHRASE("the disk cannot be read or written")},
    {EISDIR, PHRASE("is a folder, not a file")},
    {ENOTDIR, PHRASE("a file is in the way of this folder")},
    {ENAMETOOLONG, PHRASE("the path is too long")},
    {EBUSY, PHRASE("another program is using it")},
};

const char *message_cause(int32_t index)
{
    return index < COUNT_OF(CAUSES) ? CAUSES[index].written : NULL;
}

// A gap takes as little as it can, but the last takes all that the pattern's end leaves.
static bool match(const char *pattern, const char *text, Words pieces[MAX_GAPS])
{
    size_t fixed = strcspn(pattern, "{");
    if (strncmp(pattern, text, fixed) != 0) {
        return false;
    }
    for (pattern += fixed, text += fixed; *pattern; pattern += fixed) {
        Words *piece = &pieces[pattern[1] - '1'];
        pattern += GAP_LENGTH;
        fixed = strcspn(pattern, "{");
        const char *end = text;
        while (*end && !(strncmp(end, pattern, fixed) == 0 && (pattern[fixed] || !end[fixed]))) {
            end++;
        }
        if (strncmp(end, pattern, fixed) != 0) {
            return false;
        }
        *piece = words_format("%.*s", (int)(end - text), text);
        text = end + fixed;
    }
    return !*text;
}

// Null if the text is no known cause.
static const char *phrase_for(const char *text, Words pieces[MAX_GAPS])
{
    for (int32_t i = 0; i < COUNT_OF(SYSTEM_CAUSES); i++) {
        if (strcmp(text, strerror(SYSTEM_CAUSES[i].code)) == 0) {
            return SYSTEM_CAUSES[i].phrase;
        }
    }
    for (const Cause *cause = CAUSES; cause < CAUSES + COUNT_OF(CAUSES); cause++) {
        if (match(cause->written, text, pieces)) {
            return cause->phrase ? cause->phrase : cause->written;
        }
    }
    return NULL;
}

// The shortest ending that is a cause is taken, so that nothing in a path can pass for one.
Error message_translated(const Phrasebook *book, const char *message)
{
    Error shown;
    error_set(&shown, "%s", message);
    Words pieces[MAX_GAPS] = {{""}};
    for (size_t at = strlen(message); at-- > 0;) {
        const bool begins_clause = at == 0 || (at >= 2 && strncmp(message + at - 2, ": ", 2) == 0);
        const char *phrase = begins_clause ? phrase_for(message + at, pieces) : NULL;
        if (!phrase) {
            continue;
        }
        const char *translation = phrasebook_find(book, phrase);
        const char *filling[MAX_GAPS + 1] = {NULL};
        for (int32_t i = 0; i < MAX_GAPS; i++) {
            filling[i] = pieces[i].text;
        }
        if (translation != phrase) {
            error_set(&shown, "%.*s%s", (int)at, message, words_fill(translation, filling).text);
        }
        break;
    }
    return shown;
}
