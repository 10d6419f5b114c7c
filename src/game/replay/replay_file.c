// Replays with their content, and proofs, to bytes and back.
#include "ionwake/game/proof.h"

#include "ionwake/engine/core/envelope.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/game/date.h"

#include <stdlib.h>
#include <string.h>

static const FileFormat FORMAT = {REPLAY_MAGIC, REPLAY_FORMAT_VERSION, "replay"};

static const char PACK_FOLDER[] = "pack/"; // stands for wherever its pack was

enum { LONGEST_RUN = 0xFFFF };

// What a game is of, as a start is stored.
typedef enum GameExtent { EXTENT_STAGE, EXTENT_CAMPAIGN, EXTENT_MODE } GameExtent;

// Bits of the label's byte of marks. The lowest is for a chosen seed.
enum { MARKS_OF_AIDS = 0x3E, MARK_ONLINE = 0x40, MARK_GUEST = 0x80 };

static void write_label(ByteWriter *writer, const ReplayLabel *label)
{
    write_number(writer, label->kind, 1);
    write_number(writer, (uint64_t)label->date, 8);
    write_number(writer, (uint64_t)label->slowdown, 1);
    write_text(writer, label->pack.text);
    write_number(writer, (uint64_t)label->score, 8);
    write_number(writer, (uint64_t)label->stage, 1);
    write_number(writer, label->won, 1);
    write_number(writer,
                 label->chosen_seed | (label->aids << 1 & MARKS_OF_AIDS) | (label->online ? MARK_ONLINE : 0U) |
                     (label->seat ? MARK_GUEST : 0U),
                 1);
    write_text(writer, label->campaign.text);
    write_number(writer, (uint64_t)label->retries, 4);
}

static void read_label(ByteReader *reader, int32_t format, ReplayLabel *label)
{
    const uint64_t kind = read_number(reader, 1);
    label->kind = kind < REPLAY_KINDS ? (ReplayKind)kind : REPLAY_UNKNOWN;
    label->date = (int64_t)(read_number(reader, 8) & INT64_MAX);
    label->slowdown = (int32_t)read_number(reader, 1);
    read_text(reader, label->pack.text, sizeof(Name));
    label->score = (int64_t)(read_number(reader, 8) & INT64_MAX);
    label->stage = (int32_t)read_number(reader, 1);
    label->won = read_number(reader, 1) != 0;
    if (format >= 3) {
        const uint32_t marks = (uint32_t)read_number(reader, 1);
        label->chosen_seed = marks & 1;
        label->aids = (marks & MARKS_OF_AIDS) >> 1;
        label->online = marks & MARK_ONLINE;
        label->seat = label->online && (marks & MARK_GUEST);
        read_text(reader, label->campaign.text, sizeof(Name));
        label->retries = read_count(reader, INT32_MAX / 2);
    }
}

void start_write(ByteWriter *writer, const Start *start)
{
    write_number(writer, start->seed, 8);
    write_number(writer, (uint64_t)start->stage, 1);
    write_number(writer, start->mode.text[0] ? EXTENT_MODE : start->campaign ? EXTENT_CAMPAIGN : EXTENT_STAGE, 1);
    write_number(writer, (uint64_t)start->players, 1);
    write_number(writer, (uint64_t)start->power, 1);
    write_text(writer, start->checkpoint.text);
    write_text(writer, start->difficulty.text);
    write_text(writer, start->weapon.text);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        write_text(writer, start->ships[player].text);
    }
    if (start->mode.text[0]) {
        write_text(writer, start->mode.text);
        write_number(writer, (uint64_t)start->date, 4);
    }
}

void start_read(ByteReader *reader, Start *start)
{
    start->seed = read_number(reader, 8);
    start->stage = (int32_t)read_number(reader, 1);
    const uint64_t extent = read_number(reader, 1);
    start->campaign = extent == EXTENT_CAMPAIGN;
    start->players = (int32_t)read_number(reader, 1);
    start->power = (int32_t)read_number(reader, 1);
    read_text(reader, start->checkpoint.text, sizeof(Name));
    read_text(reader, start->difficulty.text, sizeof(Name));
    read_text(reader, start->weapon.text, sizeof(Name));
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        read_text(reader, start->ships[player].text, sizeof(Name));
    }
    if (extent == EXTENT_MODE) {
        read_text(reader, start->mode.text, sizeof(Name));
        start->date = read_count(reader, LAST_DATE);
        reader->failed |= !start->mode.text[0];
    }
}

static void write_mode_label(ByteWriter *writer, const ReplayLabel *label)
{
    write_number(writer, label->measure, 1);
    write_number(writer, label->medal, 1);
    write_number(writer, label->mission, 1);
}

static void read_mode_label(ByteReader *reader, ReplayLabel *label)
{
    const uint64_t measure = read_number(reader, 1);
    const uint64_t medal = read_number(reader, 1);
    label->measure = measure < MEASURE_COUNT ? (Measure)measure : MEASURE_TALLY;
    label->medal = medal <= MEDAL_GOLD ? (Medal)medal : MEDAL_NONE;
    label->mission = read_number(reader, 1) != 0;
}

// The players' inputs are run-length coded apart, so that one's moves do not break up the other's runs.
static void write_inputs(ByteWriter *writer, const Replay *replay, int32_t player)
{
    const TickInput *inputs = replay->inputs.items;
    for (int32_t tick = 0, run = 0; tick < replay->inputs.count; tick += run) {
        const PlayerInput *input = &inputs[tick].players[player];
        for (run = 1; tick + run < replay->inputs.count && run < LONGEST_RUN; run++) {
            if (memcmp(input, &inputs[tick + run].players[player], sizeof *input) != 0) {
                break;
            }
        }
        write_number(writer, (uint64_t)run, 2);
        write_bytes(writer, (uint8_t[]){(uint8_t)input->move_x, (uint8_t)input->move_y, input->buttons, input->request},
                    4);
    }
}

static void read_inputs(ByteReader *reader, Replay *replay, int32_t player)
{
    for (int32_t tick = 0; tick < replay->inputs.count && !reader->failed;) {
        const int32_t end = tick + (int32_t)read_number(reader, 2);
        PlayerInput input;
        input.move_x = read_signed_byte(reader);
        input.move_y = read_signed_byte(reader);
        input.buttons = (uint8_t)read_number(reader, 1);
        input.request = (uint8_t)read_number(reader, 1);
        reader->failed |= end == tick || end > replay->inputs.count;
        for (; tick < end && !reader->failed; tick++) {
            replay->inputs.items[tick].players[player] = input;
        }
    }
}

static void write_play(ByteWriter *writer, const Replay *replay)
{
    write_number(writer, (uint64_t)replay->inputs.count, 4);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        write_inputs(writer, replay, player);
    }
    for (int32_t i = 0; i < replay->hashes.count; i++) {
        write_number(writer, replay->hashes.items[i], 8);
    }
    write_number(writer, replay->final_hash, 8);
}

static void read_play(ByteReader *reader, Replay *replay)
{
    replay->inputs.count = replay->inputs.capacity = read_count(reader, REPLAY_MAX_TICKS);
    replay->inputs.items = memory_alloc((size_t)replay->inputs.count, sizeof(TickInput));
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        read_inputs(reader, replay, player);
    }
    for (int32_t i = 0; i < replay->inputs.count / TICKS_PER_SECOND && !reader->failed; i++) {
        ARRAY_PUSH(replay->hashes, read_number(reader, 8));
    }
    replay->final_hash = read_number(reader, 8);
}

static void write_content(ByteWriter *writer, const Content *content)
{
    write_number(writer, (uint64_t)content->source_count, 4);
    for (int32_t i = 0; i < content->source_count; i++) {
        const Source *source = &content->sources[i];
        write_text(writer,
                   words_format("%s%s", source->overlay ? PACK_FOLDER : "", source->name + source->folder_length).text);
        write_block(writer, content->sources[i].text, content->sources[i].size);
    }
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        if (content->models[i].needs_masks) {
            mask_set_write(writer, &content->models[i].masks);
        }
    }
}

// Returns null, with the reader failed or else with the compiler's error, if the content is no good.
static Content *read_content(ByteReader *reader, Error *error)
{
    char(*names)[TEXT_MAX_LENGTH + 1] = memory_alloc(SOURCE_MAX_FILES, sizeof *names);
    Source sources[SOURCE_MAX_FILES];
    const int32_t count = read_count(reader, SOURCE_MAX_FILES);
    for (int32_t i = 0; i < count; i++) {
        read_text(reader, names[i], sizeof names[i]);
        const bool in_pack = strncmp(names[i], PACK_FOLDER, strlen(PACK_FOLDER)) == 0;
        sources[i] = (Source){names[i], .folder_length = in_pack ? strlen(PACK_FOLDER) : 0, .overlay = in_pack};
        reader->failed |= i > 0 && sources[i - 1].overlay && !in_pack;
        sources[i].text = read_block(reader, SOURCE_MAX_BYTES, &sources[i].size);
    }
    Content *content = reader->failed ? NULL : content_compile(sources, count, error);
    free(names);
    for (int32_t i = 0; content && i < content_count(content, KIND_MODEL) && !reader->failed; i++) {
        ModelDef *model = &content->models[i];
        if (model->needs_masks) {
            model->masks = mask_set_read(reader, model->layout.frames);
        }
    }
    return content;
}

ByteWriter replay_encode(const Replay *replay, const Content *content)
{
    ByteWriter writer = envelope_begin(&FORMAT);
    write_number(&writer, RULES_VERSION, 2);
    write_label(&writer, &replay->label);
    start_write(&writer, &replay->start);
    write_text(&writer, replay->start.boss.text);
    write_text(&writer, replay->start.form.text);
    if (replay->start.mode.text[0]) {
        write_mode_label(&writer, &replay->label);
    }
    write_play(&writer, replay);
    write_content(&writer, content);
    envelope_seal(&writer);
    return writer;
}

static bool fail_as_damaged(Error *error)
{
    return error_set(error, "this replay is damaged: its parts do not fit together");
}

// The first rules knew no practice requests, and ignored them. Under later ones, a game that makes any is practice,
// whatever its label says.
static void judge_requests(Replay *replay, int32_t rules)
{
    bool practice = !start_can_be_ranked(&replay->start);
    for (int32_t tick = 0; tick < replay->inputs.count; tick++) {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            uint8_t *request = &replay->inputs.items[tick].players[player].request;
            *request = *request > REQUEST_CONTINUE && rules < 2 ? REQUEST_NONE : *request;
            practice |= request_is_for_practice(*request);
        }
    }
    if (practice && replay->label.kind == REPLAY_RANKED) {
        replay->label.kind = REPLAY_PRACTICE;
    }
}

// All that comes before the input.
static bool read_head(ByteReader *reader, int32_t format, Replay *replay, int32_t *rules, Error *error)
{
    *rules = (int32_t)read_number(reader, 2);
    if (*rules > RULES_VERSION) {
        return error_set(error, "this replay is from a newer Ionwake (rules %d); update to use it", *rules);
    }
    if (format >= 2) {
        read_label(reader, format, &replay->label);
    }
    start_read(reader, &replay->start);
    if (format >= 3) {
        read_text(reader, replay->start.boss.text, sizeof(Name));
        read_text(reader, replay->start.form.text, sizeof(Name));
    }
    if (replay->start.mode.text[0]) {
        read_mode_label(reader, &replay->label);
    }
    return true;
}

// All that comes before the content. Free the replay either way.
static bool read_game(ByteReader *reader, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    int32_t format = 0;
    int32_t rules = 0;
    if (envelope_open(reader, &FORMAT, &format, error) != ENVELOPE_GOOD ||
        !read_head(reader, format, replay, &rules, error)) {
        return false;
    }
    read_play(reader, replay);
    judge_requests(replay, rules);
    return !reader->failed || fail_as_damaged(error);
}

bool replay_glance(ReplaySummary *summary, const uint8_t *bytes, size_t size)
{
    ByteReader reader = {bytes, size, false};
    Replay replay = {0};
    int32_t format = 0;
    int32_t rules = 0;
    Error unread;
    const bool ok = envelope_read_header(&reader, &FORMAT, &format, &unread) == ENVELOPE_GOOD &&
                    read_head(&reader, format, &replay, &rules, &unread);
    *summary = (ReplaySummary){replay.start, replay.label, read_count(&reader, REPLAY_MAX_TICKS)};
    return ok && !reader.failed;
}

bool replay_summarise(ReplaySummary *summary, const uint8_t *bytes, size_t size, Error *error)
{
    Replay replay;
    const bool ok = read_game(&(ByteReader){bytes, size, false}, &replay, error);
    *summary = (ReplaySummary){replay.start, replay.label, replay.inputs.count};
    replay_free(&replay);
    return ok;
}

static bool is_stored_content(const ByteReader *rest, const Content *content)
{
    ByteWriter writer = {0};
    write_content(&writer, content);
    const bool same = writer.size == rest->size && memcmp(writer.bytes, rest->bytes, rest->size) == 0;
    free(writer.bytes);
    return same;
}

Content *replay_decode(Replay *replay, const uint8_t *bytes, size_t size, Error *error)
{
    return replay_decode_beside(replay, bytes, size, NULL, error);
}

Content *replay_decode_beside(Replay *replay, const uint8_t *bytes, size_t size, Content *known, Error *error)
{
    ByteReader reader = {bytes, size, false};
    if (!read_game(&reader, replay, error)) {
        replay_free(replay);
        return NULL;
    }
    if (known && is_stored_content(&reader, known)) {
        return content_share(known);
    }
    Content *content = read_content(&reader, error);
    if (reader.failed || (content && reader.size > 0)) {
        fail_as_damaged(error);
        content_free(content);
        content = NULL;
    }
    if (!content) {
        replay_free(replay);
    }
    return content;
}

ByteWriter proof_encode(const Replay *proof)
{
    ByteWriter writer = {0};
    write_bytes(&writer, PROOF_MAGIC, strlen(PROOF_MAGIC));
    start_write(&writer, &proof->start);
    write_number(&writer, (uint64_t)proof->inputs.count, 4);
    write_inputs(&writer, proof, 0);
    if (proof->start.form.text[0]) {
        write_text(&writer, proof->start.boss.text);
        write_text(&writer, proof->start.form.text);
    }
    return writer;
}

bool proof_decode(Replay *proof, const uint8_t *bytes, size_t size, Error *error)
{
    *proof = (Replay){0};
    ByteReader reader = {bytes, size, false};
    const uint8_t *magic = read_bytes(&reader, strlen(PROOF_MAGIC));
    if (!magic || memcmp(magic, PROOF_MAGIC, strlen(PROOF_MAGIC)) != 0) {
        return error_set(error, "this is not an Ionwake proof");
    }
    start_read(&reader, &proof->start);
    proof->inputs.count = proof->inputs.capacity = read_count(&reader, REPLAY_MAX_TICKS);
    proof->inputs.items = memory_alloc((size_t)proof->inputs.count, sizeof(TickInput));
    read_inputs(&reader, proof, 0);
    if (reader.size > 0) {
        read_text(&reader, proof->start.boss.text, sizeof(Name));
        read_text(&reader, proof->start.form.text, sizeof(Name));
    }
    if (reader.failed || reader.size > 0) {
        replay_free(proof);
        return error_set(error, "this proof is cut short or damaged");
    }
    return true;
}
