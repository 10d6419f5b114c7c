// A BulletML document, checked against the grammar.
#pragma once

#include "bulletml.h"
#include "ionwake/engine/core/array.h"
#include "ionwake/engine/text/names.h"

typedef enum Tag {
    TAG_BULLETML,
    TAG_BULLET,
    TAG_ACTION,
    TAG_FIRE,
    TAG_BULLET_REF,
    TAG_ACTION_REF,
    TAG_FIRE_REF,
    TAG_CHANGE_DIRECTION,
    TAG_CHANGE_SPEED,
    TAG_ACCEL,
    TAG_VANISH,
    TAG_REPEAT,
    // The rest hold a formula.
    TAG_WAIT,
    TAG_DIRECTION,
    TAG_SPEED,
    TAG_HORIZONTAL,
    TAG_VERTICAL,
    TAG_TERM,
    TAG_TIMES,
    TAG_PARAM,
    TAG_COUNT,
} Tag;

typedef enum Type {
    TYPE_NONE,
    TYPE_AIM,
    TYPE_ABSOLUTE,
    TYPE_RELATIVE,
    TYPE_SEQUENCE,
    TYPE_VERTICAL,
    TYPE_HORIZONTAL,
    TYPE_COUNT
} Type;

typedef struct Node {
    Tag tag;
    Type type;
    int32_t line, column;
    char *text;         // its label or its formula; may be null
    int32_t parameters; // the highest $n in it
    struct Node *parent, *first, *last, *next;
    struct Node *target; // of a reference
    Name name;           // of the routine or bullet that it becomes, if it becomes one
} Node;

typedef struct Tree {
    const char *file;
    ARRAY(Node *) nodes; // in the order of the text; the first is the root
} Tree;

// No DTD or entity is ever fetched or expanded. Free the tree either way.
bool tree_read(Tree *tree, const char *file, const char *xml, size_t size, Error *error);
void tree_free(Tree *tree);

// The first child with this tag, or null.
const Node *node_child(const Node *node, Tag tag);
// Writes "file:line:column: cause" and returns false.
bool node_error(const Tree *tree, const Node *node, Error *error, const char *format, ...) PRINTF_LIKE(4, 5);

// Builds a Tree as xml.c hands it the document's tags and text. Each function returns false once there is an error.
typedef struct Builder {
    Tree *tree;
    Node *open;
    int32_t depth;
    int32_t line, column; // where the reader is
    Error *error;
} Builder;

bool builder_open(Builder *builder, const char *element, const char *const *attributes);
bool builder_text(Builder *builder, const char *text, size_t length);
bool builder_close(Builder *builder);
bool xml_read(Builder *builder, const char *xml, size_t size);
