#include "tree.h"

#include "ionwake/engine/text/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HAS(tag) BIT(TAG_##tag)
#define ACTIONS (HAS(ACTION) | HAS(ACTION_REF))
#define BULLETS (HAS(BULLET) | HAS(BULLET_REF))
#define CHANGES (BIT(TYPE_ABSOLUTE) | BIT(TYPE_RELATIVE) | BIT(TYPE_SEQUENCE))

typedef struct Element {
    const char *name;
    uint64_t children; // that it may have, and as in libbulletml any number of each
    uint64_t needs[2]; // at least one of each set
    uint64_t types;
} Element;

static const Element ELEMENTS[TAG_COUNT] = {
    [TAG_BULLETML] = {"bulletml", HAS(BULLET) | HAS(FIRE) | HAS(ACTION),
                      .types = BIT(TYPE_NONE) | BIT(TYPE_VERTICAL) | BIT(TYPE_HORIZONTAL)},
    [TAG_BULLET] = {"bullet", .children = HAS(DIRECTION) | HAS(SPEED) | ACTIONS},
    [TAG_ACTION] = {"action", .children = HAS(CHANGE_DIRECTION) | HAS(CHANGE_SPEED) | HAS(ACCEL) | HAS(VANISH) |
                                          HAS(REPEAT) | HAS(WAIT) | HAS(FIRE) | HAS(FIRE_REF) | ACTIONS},
    [TAG_FIRE] = {"fire", HAS(DIRECTION) | HAS(SPEED) | BULLETS, .needs = {BULLETS}},
    [TAG_BULLET_REF] = {"bulletRef", .children = HAS(PARAM)},
    [TAG_ACTION_REF] = {"actionRef", .children = HAS(PARAM)},
    [TAG_FIRE_REF] = {"fireRef", .children = HAS(PARAM)},
    [TAG_CHANGE_DIRECTION] = {"changeDirection", HAS(DIRECTION) | HAS(TERM), .needs = {HAS(DIRECTION), HAS(TERM)}},
    [TAG_CHANGE_SPEED] = {"changeSpeed", HAS(SPEED) | HAS(TERM), .needs = {HAS(SPEED), HAS(TERM)}},
    [TAG_ACCEL] = {"accel", HAS(HORIZONTAL) | HAS(VERTICAL) | HAS(TERM), .needs = {HAS(TERM)}},
    [TAG_VANISH] = {.name = "vanish"},
    [TAG_REPEAT] = {"repeat", HAS(TIMES) | ACTIONS, .needs = {HAS(TIMES), ACTIONS}},
    [TAG_WAIT] = {.name = "wait"},
    [TAG_DIRECTION] = {"direction", .types = CHANGES | BIT(TYPE_AIM)},
    [TAG_SPEED] = {"speed", .types = CHANGES},
    [TAG_HORIZONTAL] = {"horizontal", .types = CHANGES},
    [TAG_VERTICAL] = {"vertical", .types = CHANGES},
    [TAG_TERM] = {.name = "term"},
    [TAG_TIMES] = {.name = "times"},
    [TAG_PARAM] = {.name = "param"},
};

static const char *const TYPES[TYPE_COUNT] = {"none",     "aim",      "absolute",  "relative",
                                              "sequence", "vertical", "horizontal"};

const Node *node_child(const Node *node, Tag tag)
{
    const Node *child = node->first;
    while (child && child->tag != tag) {
        child = child->next;
    }
    return child;
}

bool node_error(const Tree *tree, const Node *node, Error *error, const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Words plain = {""};
    utf8_append(plain.text, sizeof plain.text, WORDS_SIZE, cause);
    return error_set(error, "%s:%d:%d: %s", tree->file, node->line, node->column, plain.text);
}

static bool is_reference(Tag tag)
{
    return tag >= TAG_BULLET_REF && tag <= TAG_FIRE_REF;
}

static void append_text(Node *node, const char *text, size_t length)
{
    const size_t used = node->text ? strlen(node->text) : 0;
    node->text = memory_resize(node->text, used + length + 1, 1);
    memcpy(node->text + used, text, length);
    node->text[used + length] = '\0';
}

static bool take_tag(const Builder *builder, Node *node, const char *element)
{
    const char *colon = strrchr(element, ':');
    Suggestion suggestion = {.word = colon ? colon + 1 : element};
    for (int32_t tag = 0; tag < TAG_COUNT; tag++) {
        if (text_compare_folded(suggestion.word, ELEMENTS[tag].name) == 0) {
            node->tag = (Tag)tag;
            return true;
        }
        suggestion_consider(&suggestion, ELEMENTS[tag].name);
    }
    Error cause;
    suggestion_fail(&suggestion, "BulletML element", &cause);
    return node_error(builder->tree, node, builder->error, "%s", cause.text);
}

static bool take_attribute(const Builder *builder, Node *node, const char *name, const char *value)
{
    if (text_compare_folded(name, "label") == 0 && node->tag > TAG_BULLETML && node->tag <= TAG_FIRE_REF &&
        !node->text) {
        append_text(node, value, strlen(value));
        return true;
    }
    if (text_compare_folded(name, "type") != 0) {
        return node->tag == TAG_BULLETML || strchr(name, ':') || strcmp(name, "xmlns") == 0 ||
               node_error(builder->tree, node, builder->error, "<%s> has no attribute \"%s\"", ELEMENTS[node->tag].name,
                          name);
    }
    for (int32_t type = 0; type < TYPE_COUNT; type++) {
        if (text_compare_folded(value, TYPES[type]) == 0 && (ELEMENTS[node->tag].types & BIT(type))) {
            node->type = (Type)type;
            return true;
        }
    }
    return node_error(builder->tree, node, builder->error, "<%s> has no type \"%s\"", ELEMENTS[node->tag].name, value);
}

static bool check_place(const Builder *builder, const Node *node)
{
    const Node *parent = node->parent;
    const char *name = ELEMENTS[node->tag].name;
    if (!parent) {
        return node->tag == TAG_BULLETML ||
               node_error(builder->tree, node, builder->error, "expected <bulletml>, not <%s>", name);
    }
    const Element *outer = &ELEMENTS[parent->tag];
    return (outer->children & BIT(node->tag)) ||
           node_error(builder->tree, node, builder->error, "<%s> cannot stand in <%s>", name, outer->name);
}

bool builder_open(Builder *builder, const char *element, const char *const *attributes)
{
    Node *node = memory_alloc(1, sizeof *node);
    *node = (Node){.line = builder->line, .column = builder->column, .parent = builder->open};
    ARRAY_PUSH(builder->tree->nodes, node); // NOLINT(bugprone-sizeof-expression): it is an array of pointers
    if (++builder->depth > BULLETML_MAX_DEPTH) {
        return node_error(builder->tree, node, builder->error, "this is nested too deeply; the limit is %d levels",
                          BULLETML_MAX_DEPTH);
    }
    bool ok = take_tag(builder, node, element) && check_place(builder, node);
    for (; ok && *attributes; attributes += 2) {
        ok = take_attribute(builder, node, attributes[0], attributes[1]);
    }
    if (node->parent) {
        *(node->parent->last ? &node->parent->last->next : &node->parent->first) = node;
        node->parent->last = node;
    }
    builder->open = node;
    return ok;
}

// Stray text between elements is passed over, as libbulletml does.
bool builder_text(Builder *builder, const char *text, size_t length)
{
    Node *node = builder->open;
    if (node->tag < TAG_WAIT) {
        return true;
    }
    if ((node->text ? strlen(node->text) : 0) + length > BULLETML_MAX_FORMULA) {
        return node_error(builder->tree, node, builder->error, "this formula is too long; the limit is %d characters",
                          BULLETML_MAX_FORMULA);
    }
    append_text(node, text, length);
    return true;
}

static bool check_needs(const Builder *builder, const Node *node, uint64_t set)
{
    int32_t count = 0;
    for (const Node *child = node->first; child; child = child->next) {
        count += (set & BIT(child->tag)) != 0;
    }
    Words names = {""};
    for (int32_t tag = 0; tag < TAG_COUNT && count == 0; tag++) {
        names = set & BIT(tag) ? words_format("%s%s<%s>", names.text, names.text[0] ? " or " : "", ELEMENTS[tag].name)
                               : names;
    }
    return count > 0 ||
           node_error(builder->tree, node, builder->error, "<%s> needs one %s", ELEMENTS[node->tag].name, names.text);
}

bool builder_close(Builder *builder)
{
    Node *node = builder->open;
    for (const char *dollar = node->tag >= TAG_WAIT && node->text ? strchr(node->text, '$') : NULL; dollar;
         dollar = strchr(dollar + 1, '$')) {
        const long number = strtol(dollar + 1, NULL, 10);
        node->parameters = number > node->parameters && number <= INT16_MAX ? (int32_t)number : node->parameters;
    }
    if (node->parent) {
        node->parent->parameters = int_max(node->parent->parameters, node->parameters);
    }
    builder->open = node->parent;
    builder->depth--;
    const uint64_t *needs = ELEMENTS[node->tag].needs;
    return (!needs[0] || check_needs(builder, node, needs[0])) && (!needs[1] || check_needs(builder, node, needs[1])) &&
           (!is_reference(node->tag) || node->text ||
            node_error(builder->tree, node, builder->error, "<%s> needs a label", ELEMENTS[node->tag].name));
}

static int compare_labels(const void *first, const void *second)
{
    const Node *a = *(const Node *const *)first;
    const Node *b = *(const Node *const *)second;
    return a->tag != b->tag ? (int)a->tag - (int)b->tag : strcmp(a->text, b->text);
}

static bool resolve(const Tree *tree, Node *reference, Node **labelled, size_t count, Error *error)
{
    const Node wanted = {(Tag)(reference->tag - TAG_BULLET_REF + TAG_BULLET), .text = reference->text};
    const Node *key = &wanted;
    Node **found = bsearch(&key, labelled, count, sizeof(Node *), compare_labels);
    if (!found) {
        Suggestion suggestion = {.word = reference->text};
        for (size_t i = 0; i < count; i++) {
            suggestion_consider(&suggestion, labelled[i]->tag == wanted.tag ? labelled[i]->text : "");
        }
        Error cause;
        suggestion_fail(&suggestion, ELEMENTS[wanted.tag].name, &cause);
        return node_error(tree, reference, error, "%s", cause.text);
    }
    reference->target = *found;
    const bool twice = (found > labelled && compare_labels(found - 1, found) == 0) ||
                       (found + 1 < labelled + count && compare_labels(found + 1, found) == 0);
    return !twice || node_error(tree, reference, error, "more than one <%s> is labelled \"%s\"",
                                ELEMENTS[wanted.tag].name, reference->text);
}

static bool resolve_all(const Tree *tree, Error *error)
{
    Node **labelled = memory_alloc((size_t)tree->nodes.count, sizeof(Node *));
    size_t count = 0;
    for (int32_t i = 0; i < tree->nodes.count; i++) {
        Node *node = tree->nodes.items[i];
        if (node->tag <= TAG_FIRE && node->text) {
            labelled[count++] = node;
        }
    }
    qsort(labelled, count, sizeof(Node *), compare_labels);
    bool ok = true;
    for (int32_t i = 0; ok && i < tree->nodes.count; i++) {
        ok = !is_reference(tree->nodes.items[i]->tag) || resolve(tree, tree->nodes.items[i], labelled, count, error);
    }
    free(labelled);
    return ok;
}

bool tree_read(Tree *tree, const char *file, const char *xml, size_t size, Error *error)
{
    *tree = (Tree){.file = file};
    return xml_read(&(Builder){tree, .error = error}, xml, size) && resolve_all(tree, error);
}

void tree_free(Tree *tree)
{
    for (int32_t i = 0; i < tree->nodes.count; i++) {
        free(tree->nodes.items[i]->text);
        free(tree->nodes.items[i]);
    }
    free(tree->nodes.items);
}
