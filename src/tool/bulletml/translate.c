// Labelled actions and fires become routines, and bullets that have actions become bullets with scripts. BulletML
// counts speeds by the tick, and the content language by the second.
#include "formula.h"
#include "ionwake/engine/script/dialect.h"
#include "ionwake/engine/text/words.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

static const char *const PARAMETERS[MAX_PARAMETERS] = {"p1", "p2", "p3", "p4",  "p5",  "p6",
                                                       "p7", "p8", "p9", "p10", "p11", "p12"};
static const char *const DRAWN[MAX_PARAMETERS] = {"a1", "a2", "a3", "a4",  "a5",  "a6",
                                                  "a7", "a8", "a9", "a10", "a11", "a12"};

// What $1 and on stand for.
typedef struct PatternScope {
    int32_t count;
    Formula values[MAX_PARAMETERS];
} PatternScope;

typedef struct Writer {
    Tree tree;
    Formulas formulas;
    ByteWriter *source;
    PatternScope scope; // of the declaration being written
    int32_t indent;
    const Node *at;    // for errors
    const Node *final; // the last thing that a bullet does

    Error *error;
    bool failed;
} Writer;

static void check(Writer *writer, const Node *node, const char *fault)
{
    if (fault && !writer->failed) {
        writer->failed = !node_error(&writer->tree, node, writer->error, "%s", fault);
    }
}

static void put(Writer *writer, const char *text)
{
    write_bytes(writer->source, text, strlen(text));
}

static void put_formula(Writer *writer, const char *before, Formula formula)
{
    put(writer, before);
    check(writer, writer->at, formula_write(&writer->formulas, formula, writer->source));
}

static void begin_line(Writer *writer, const char *text)
{
    put(writer, words_format("\n%*s%s", 4 * writer->indent, "", text).text);
}

static Formula value_in(Writer *writer, const Node *node, const PatternScope *scope)
{
    Formula formula = 0;
    check(writer, node,
          formula_parse(&writer->formulas, node->text ? node->text : "", scope->values, scope->count, &formula));
    return formula;
}

static Formula plus(Writer *writer, const char *word, Formula formula)
{
    return formula_join(&writer->formulas, '+', formula_word(&writer->formulas, word), formula);
}

static bool is_horizontal(const Writer *writer)
{
    return writer->tree.nodes.items[0]->type == TYPE_HORIZONTAL;
}

// `before` is what a sequence follows on from, if not the script's last bullet.
static Formula angle_of(Writer *writer, const Node *node, const PatternScope *scope, const Formula *before)
{
    Formulas *formulas = &writer->formulas;
    const Formula value = value_in(writer, node, scope);
    switch (node->type) {
    case TYPE_ABSOLUTE:
        return formula_join(formulas, '-', value, formula_number(formulas, is_horizontal(writer) ? 90 : 0));
    case TYPE_RELATIVE:
        return plus(writer, "direction", value);
    case TYPE_SEQUENCE:
        return before ? formula_join(formulas, '+', *before, value) : formula_call(formulas, "next_angle", value);
    default:
        return plus(writer, "aim", value);
    }
}

static Formula speed_of(Writer *writer, const Node *node, const PatternScope *scope, const Formula *before)
{
    Formulas *formulas = &writer->formulas;
    const Formula value = formula_scaled(formulas, value_in(writer, node, scope), TICKS_PER_SECOND);
    if (node->type == TYPE_SEQUENCE) {
        return before ? formula_join(formulas, '+', *before, value) : formula_call(formulas, "next_speed", value);
    }
    return node->type == TYPE_RELATIVE ? plus(writer, "speed", value) : value;
}

// A bullet's own direction and speed are worked out by whoever fires it.
static int32_t parameters_of(const Node *node)
{
    int32_t count = node->tag == TAG_BULLET ? 0 : node->parameters;
    for (const Node *child = node->tag == TAG_BULLET ? node->first : NULL; child; child = child->next) {
        count = int_max(count, child->tag < TAG_WAIT ? child->parameters : 0);
    }
    return int_min(count, MAX_PARAMETERS);
}

static PatternScope arguments_of(Writer *writer, const Node *reference)
{
    PatternScope scope = {0};
    for (const Node *param = reference->first; param && scope.count < MAX_PARAMETERS; param = param->next) {
        const Formula value = value_in(writer, param, &writer->scope);
        scope.values[scope.count++] = value;
    }
    return scope;
}

static void put_call(Writer *writer, const Node *declared, const PatternScope *arguments)
{
    const int32_t count = parameters_of(declared);
    put(writer, declared->name.text);
    for (int32_t i = 0; i < count; i++) {
        put_formula(writer, i == 0 ? "(" : ", ",
                    i < arguments->count ? arguments->values[i] : formula_number(&writer->formulas, 1));
    }
    put(writer, count > 0 ? ")" : "");
}

// A random argument that the firing uses too must be drawn only once. Returns whether that opened a block.
static bool draw_once(Writer *writer, const Node *bullet, PatternScope *arguments)
{
    const Node *direction = node_child(bullet, TAG_DIRECTION);
    const Node *speed = node_child(bullet, TAG_SPEED);
    const int32_t used = int_max(direction ? direction->parameters : 0, speed ? speed->parameters : 0);
    bool opened = false;
    for (int32_t i = 0; i < int_min(used, arguments->count); i++) {
        if (writer->formulas.items[arguments->values[i]].is_random) {
            if (!opened) {
                begin_line(writer, "repeat 1 {");
                writer->indent++;
            }
            opened = true;
            begin_line(writer, words_format("var %s", DRAWN[i]).text);
            put_formula(writer, " = ", arguments->values[i]);
            arguments->values[i] = formula_word(&writer->formulas, DRAWN[i]);
        }
    }
    return opened;
}

static void close_block(Writer *writer)
{
    writer->indent--;
    begin_line(writer, "}");
}

typedef Formula ValueOf(Writer *writer, const Node *node, const PatternScope *scope, const Formula *before);

// If both give a direction or a speed, the bullet's wins over the fire's.
static void put_clause(Writer *writer, const char *clause, const Node *of_fire, const Node *of_bullet,
                       const PatternScope *arguments, ValueOf *value_of)
{
    const Formula first = of_fire ? value_of(writer, of_fire, &writer->scope, NULL) : 0;
    if (of_fire || of_bullet) {
        put_formula(writer, clause,
                    of_bullet ? value_of(writer, of_bullet, arguments, of_fire ? &first : NULL) : first);
    }
}

// libbulletml begins at the first child that is written out in full, or else at the first reference, and then runs all
// that come after it.
static const Node *first_to_run(const Node *parent, Tag whole, Tag reference)
{
    const Node *first = node_child(parent, whole);
    return first ? first : node_child(parent, reference);
}

// One of a fire's bullets. Each after the first keeps the course of the one before, unless it has its own.
static void write_bullet(Writer *writer, const Node *child, bool is_first)
{
    const Node *reference = child->tag == TAG_BULLET_REF ? child : NULL;
    const Node *bullet = reference ? reference->target : child;
    const Node *direction = is_first ? node_child(child->parent, TAG_DIRECTION) : NULL;
    const Node *speed = is_first ? node_child(child->parent, TAG_SPEED) : NULL;
    PatternScope arguments = reference ? arguments_of(writer, reference) : writer->scope;
    const bool opened = draw_once(writer, bullet, &arguments);
    begin_line(writer, "fire ");
    if (bullet->name.text[0]) {
        put_call(writer, bullet, &arguments);
    } else {
        put(writer, "orb");
    }
    put_clause(writer, ", angle ", direction, node_child(bullet, TAG_DIRECTION), &arguments, angle_of);
    put(writer, is_first || node_child(bullet, TAG_DIRECTION) ? "" : ", angle next_angle(0)");
    put_clause(writer, ", speed ", speed, node_child(bullet, TAG_SPEED), &arguments, speed_of);
    put(writer, speed || node_child(bullet, TAG_SPEED) ? "" : is_first ? ", speed 60" : ", speed next_speed(0)");
    if (opened) {
        close_block(writer);
    }
}

static void write_fire(Writer *writer, const Node *fire)
{
    const Node *first = first_to_run(fire, TAG_BULLET, TAG_BULLET_REF);
    for (const Node *child = first; child && !writer->failed; child = child->next) {
        if (child->tag == TAG_BULLET || child->tag == TAG_BULLET_REF) {
            writer->formulas.count = writer->scope.count;
            write_bullet(writer, child, child == first);
        }
    }
}

// `quantity` is the clause, and the word that asks for its value.
static void write_ease(Writer *writer, const Node *node, const char *quantity, double sign)
{
    if (!node) {
        return;
    }
    Formulas *formulas = &writer->formulas;
    const bool is_rate = node->type == TYPE_SEQUENCE;
    const bool is_angle = node->tag == TAG_DIRECTION;
    const double unit = sign * (is_angle ? 1 : TICKS_PER_SECOND) * (is_rate ? TICKS_PER_SECOND : 1);
    const Formula value = is_angle && !is_rate ? angle_of(writer, node, &writer->scope, NULL)
                                               : formula_scaled(formulas, value_in(writer, node, &writer->scope), unit);
    begin_line(writer, words_format("ease %s", quantity).text);
    put_formula(writer, " ", !is_angle && node->type == TYPE_RELATIVE ? plus(writer, quantity, value) : value);
    put_formula(writer, is_rate ? ", each_second, over " : ", over ",
                formula_whole(formulas, value_in(writer, node_child(node->parent, TAG_TERM), &writer->scope), 0));
}

static void write_statement(Writer *writer, const Node *node);

// libbulletml goes round at least once.
static void write_repeat(Writer *writer, const Node *node)
{
    begin_line(writer, "repeat");
    put_formula(writer, " ",
                formula_whole(&writer->formulas, value_in(writer, node_child(node, TAG_TIMES), &writer->scope), 1));
    put(writer, " {");
    writer->indent++;
    for (const Node *child = first_to_run(node, TAG_ACTION, TAG_ACTION_REF); child && !writer->failed;
         child = child->next) {
        if (child->tag != TAG_TIMES) {
            write_statement(writer, child);
        }
    }
    close_block(writer);
}

static void write_statement(Writer *writer, const Node *node)
{
    writer->at = node;

    writer->formulas.count = writer->scope.count; // no statement needs another's
    if (node->tag == TAG_ACTION) {
        for (const Node *child = node->first; child && !writer->failed; child = child->next) {
            write_statement(writer, child);
        }
    } else if (node->tag == TAG_ACTION_REF || node->tag == TAG_FIRE_REF) {
        const PatternScope arguments = arguments_of(writer, node);
        begin_line(writer, "");
        put_call(writer, node->target, &arguments);

    } else if (node->tag == TAG_FIRE) {
        write_fire(writer, node);
    } else if (node->tag == TAG_REPEAT) {
        write_repeat(writer, node);
    } else if (node->tag == TAG_WAIT) {
        begin_line(writer, "wait");
        put_formula(writer, " ", formula_whole(&writer->formulas, value_in(writer, node, &writer->scope), 0));
    } else if (node->tag == TAG_VANISH) {
        begin_line(writer, node == writer->final ? "vanish" : "vanish soon");
    } else {
        const bool turned = is_horizontal(writer);
        write_ease(writer, node_child(node, TAG_DIRECTION), "angle", 1);
        write_ease(writer, node_child(node, TAG_SPEED), "speed", 1);
        write_ease(writer, node_child(node, turned ? TAG_VERTICAL : TAG_HORIZONTAL), "speed_x", 1);
        write_ease(writer, node_child(node, turned ? TAG_HORIZONTAL : TAG_VERTICAL), "speed_y", turned ? -1 : 1);
    }
}

// libbulletml runs a bullet's actions one after another, references last.
static void write_bullet_script(Writer *writer, const Node *bullet)
{
    const Node *last = bullet->last && !node_child(bullet, TAG_ACTION_REF) ? bullet->last : NULL;
    writer->final = last && last->tag == TAG_ACTION ? last->last : NULL;
    begin_line(writer, "sprite needle  radius 3  strength 20  turns\n");
    bool first = true;
    for (int32_t referred = 0; referred <= 1; referred++) {
        for (const Node *action = bullet->first; action && !writer->failed; action = action->next) {
            if (action->tag != (referred ? TAG_ACTION_REF : TAG_ACTION)) {
                continue;
            }
            if (!first) {
                begin_line(writer, "slip");
            }
            first = false;
            write_statement(writer, action);
        }
    }
}

static void write_declaration(Writer *writer, const Node *node)
{
    writer->formulas.count = 0;
    writer->scope = (PatternScope){.count = parameters_of(node)};
    for (int32_t i = 0; i < writer->scope.count; i++) {
        writer->scope.values[i] = formula_word(&writer->formulas, PARAMETERS[i]);
    }
    writer->at = node;
    writer->final = NULL;

    put(writer, node->tag == TAG_BULLET ? "\n\nbullet " : "\n\nroutine ");
    put_call(writer, node, &writer->scope);
    put(writer, " {");
    writer->indent++;
    (node->tag == TAG_BULLET ? write_bullet_script : write_statement)(writer, node);
    close_block(writer);
}

static bool is_top(const Node *node)
{
    return node->tag == TAG_ACTION && node->text && strncmp(node->text, "top", 3) == 0;
}

typedef struct FreshNames {
    NameTable taken;
    int32_t spare; // the last number that was put after a name
} FreshNames;

// Those of the game count too: a pack's name would hide them from the pack's other files.
static FreshNames names_beside(const Content *pack)
{
    FreshNames names = {0};
    for (int32_t kind = 0; pack && kind < KIND_COUNT; kind++) {
        for (int32_t i = 0; i < content_count(pack, (ContentKind)kind); i++) {
            (void)name_table_add(&names.taken, 0, content_name(pack, (ContentKind)kind, i), 0);
        }
    }
    return names;
}

static Name take_name(FreshNames *names, const char *base, bool always_numbered)
{
    if (!always_numbered && name_table_add(&names->taken, 0, base, 0)) {
        return name_from(base);
    }
    Words name;
    do {
        name = words_format("%s_%d", base, ++names->spare);
    } while (!name_table_add(&names->taken, 0, name.text, 0));
    return name_from(name.text);
}

// bigShot becomes do_big_shot, or bullet_big_shot. The first word keeps it clear of the language's own words.
static Name name_for(const Node *node, FreshNames *names)
{
    char stem[28] = "";
    size_t length = 0;
    for (const char *c = node->text ? node->text : ""; *c && length + 2 < sizeof stem; c++) {
        const bool capital = *c >= 'A' && *c <= 'Z';
        const bool plain = capital || (*c >= 'a' && *c <= 'z') || (*c >= '0' && *c <= '9');
        if (length > 0 && stem[length - 1] != '_' && (!plain || (capital && c[-1] >= 'a'))) {
            stem[length++] = '_';
        }
        if (plain) {
            stem[length++] = *c;
        }
    }
    const Words base = words_format("%s%s%s",
                                    node->tag == TAG_ACTION ? "do"
                                    : node->tag == TAG_FIRE ? "fire"
                                                            : "bullet",
                                    length ? "_" : "", stem);
    return take_name(names, base.text, length == 0);
}

// Returns how many top actions there are.
static int32_t give_names(const Tree *tree, FreshNames *names)
{
    int32_t tops = 0;
    for (int32_t i = 0; i < tree->nodes.count; i++) {
        Node *node = tree->nodes.items[i];
        const bool scripted =
            node->tag == TAG_BULLET && (node_child(node, TAG_ACTION) || node_child(node, TAG_ACTION_REF));
        Node *named = scripted || is_top(node) ? node : node->tag != TAG_BULLET_REF ? node->target : NULL;
        if (named && !named->name.text[0]) {
            named->name = name_for(named, names);
        }
        tops += is_top(node);
    }
    return tops;
}

// {1} is the stage's number. {2}, {3} and {4} are the names of the stage, its routine and its enemy.
static const char STAGE[] =
    "# Imported from BulletML. `rank` is a half on Normal.\n"
    "\n"
    "stage {2} {\n"
    "    number {1}  title \"Pattern\"  scenery belt  power 3, 0\n"
    "    sanctuary 0  margin 0  exact_speeds    # so that it runs as it was written\n"
    "\n"
    "    checkpoint first {\n"
    "        title \"First\"  theme boss  pace 60\n"
    "        {3}\n"
    "    }\n"
    "\n"
    "    checkpoint again {\n"
    "        title \"Again\"  distance 640\n"
    "        repeat 2 { {3} }\n"
    "    }\n"
    "}\n"
    "\n"
    "routine {3} {\n"
    "    spawn {4}, at 240, 160\n"
    "    while enemies { wait 0.5s }\n"
    "    repeat 120 {    # for its last bullets to leave\n"
    "        if not quiet { wait 1s }\n"
    "    }\n"
    "}\n"
    "\n"
    "enemy {4} {\n"
    "    title \"Emitter\"  sprite bomber  circle 40  hull 6000  score 10000  explosion 6  boss\n"
    "    anchored    # without this, the pattern may move it\n";

int32_t bulletml_stage_number(const Content *pack)
{
    int32_t number = 1;
    for (int32_t i = 0; pack && i < content_count(pack, KIND_STAGE); i++) {
        number += content_declaration(pack, KIND_STAGE, i)->overlay &&
                  pack->stages[i].number > 0; // a pack's stages count from 1, with no gap
    }
    return number;
}

// A line at a time, since the whole is longer than Words can hold.
static void write_stage(Writer *writer, int32_t number, FreshNames *names)
{
    const Name stage = take_name(names, "pattern", false);
    const Name routine = take_name(names, "perform", false);
    const Name enemy = take_name(names, "emitter", false);
    for (const char *rest = STAGE; *rest; rest = strchr(rest, '\n') + 1) {
        const Words line = words_format("%.*s\n", (int)strcspn(rest, "\n"), rest);
        put(writer, WORDS_FILL(line.text, words_number(number).text, stage.text, routine.text, enemy.text).text);
    }
}

static void write_emitter_script(Writer *writer, int32_t tops)
{
    writer->indent++;
    for (int32_t i = 0; i < writer->tree.nodes.count; i++) {
        writer->at = writer->tree.nodes.items[i];
        if (is_top(writer->at)) {
            begin_line(writer, tops > 1 ? "meanwhile { " : "");
            put_call(writer, writer->at, &(PatternScope){0});
            put(writer, tops > 1 ? " }" : "");
        }
    }
    if (tops > 1) {
        begin_line(writer, "while scripts > 1 { wait 0.5s }");
    }
    begin_line(writer, "vanish");
    close_block(writer);
}

bool bulletml_translate(const char *name, const char *xml, size_t size, const Content *pack, ByteWriter *source,
                        Error *error)
{
    Writer writer = {.source = source, .error = error};
    *source = (ByteWriter){0};
    writer.failed = !tree_read(&writer.tree, name, xml, size, error);
    if (!writer.failed) {
        FreshNames names = names_beside(pack);
        write_stage(&writer, bulletml_stage_number(pack), &names);
        const int32_t tops = give_names(&writer.tree, &names);
        name_table_free(&names.taken);
        check(&writer, writer.tree.nodes.items[0],
              tops > 0 ? NULL : "there is no <action> whose label begins with \"top\"");
        write_emitter_script(&writer, tops);
    }
    for (int32_t i = 0; i < writer.tree.nodes.count && !writer.failed; i++) {
        if (writer.tree.nodes.items[i]->name.text[0]) {
            write_declaration(&writer, writer.tree.nodes.items[i]);
        }
    }
    write_bytes(source, "\n", 2);
    tree_free(&writer.tree);
    free(writer.formulas.items);
    return !writer.failed;
}
