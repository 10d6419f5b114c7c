// The top of the grammar. Each declaration is read twice: first for its names and constants, so that anything may be
// used before it is declared, then for its properties and scripts.
#include "compiler.h"

#include "ionwake/engine/text/words.h"

#include <stdlib.h>
#include <string.h>

// A declaration at the top of a file, whose body is still to be compiled.
typedef struct Pending {
    int32_t kind, index;
    SourcePlace place;
    Bookmark start; // of its parameters
    size_t end;     // in its file
} Pending;

typedef ARRAY(Pending) PendingList;

static Declaration *declaration_at(const Compiler *compiler, int32_t kind, int32_t index)
{
    return &compiler->program->declarations[kind].items[index];
}

// The kind that the next word names, if that may stand in `parent`; null is the top of a file.
static int32_t kind_at(const Compiler *compiler, const BodyScope *parent)
{
    for (int32_t kind = 0; kind < compiler->dialect->kind_count; kind++) {
        const Kind *rule = &compiler->dialect->kinds[kind];
        if (parser_at(compiler, rule->word) && (parent ? (rule->parents & BIT(parent->kind)) != 0 : !rule->parents)) {
            return parent && word_is_hidden(compiler, NULL) ? NOT_FOUND : kind;
        }
    }
    return NOT_FOUND;
}

static void read_parameters(Compiler *compiler, BodyScope *body)
{
    if (!compiler->dialect->kinds[body->kind].parameters || !parser_accept(compiler, "(")) {
        return;
    }
    BodyScope *outer = compiler->body;
    compiler->body = body;
    while (!parser_at(compiler, ")") && !compiler->failed) {
        if (body->count > 0) {
            parser_expect(compiler, ",");
        }
        const SourcePlace place = parser_place(compiler);
        compile_variable(compiler, place, parser_name(compiler));
        if (body->count > MAX_PARAMETERS) {
            parser_give_up(compiler, place, "too many parameters; the limit is %d", MAX_PARAMETERS);
        }
    }
    parser_expect(compiler, ")");
    compiler->body = outer;
}

// Returns the index of the declaration whose place it takes, or NOT_FOUND.
static int32_t find_replaced(Compiler *compiler, int32_t kind, const Declaration *declaration, bool asked)
{
    const Kind *rule = &compiler->dialect->kinds[kind];
    const int32_t index = program_look_up(compiler->program, kind, declaration->name.text, false);
    if (!declaration->overlay || !(asked || rule->replaces)) {
        return NOT_FOUND;
    }
    if (index == NOT_FOUND && asked) {
        Suggestion suggestion = {.word = declaration->name.text};
        name_table_suggest(&compiler->program->names, kind, &suggestion);
        parser_complain_unknown(compiler, declaration->place, words_format("built-in %s", rule->word).text,
                                &suggestion);
    } else if (index != NOT_FOUND && declaration_at(compiler, kind, index)->parameters != declaration->parameters) {
        parser_complain(compiler, declaration->place, "this must have %d parameters, as the %s that it replaces has",
                        declaration_at(compiler, kind, index)->parameters, rule->word);
        return NOT_FOUND;
    }
    return index;
}

Declaration declaration_begin(const Compiler *compiler, SourcePlace place)
{
    return (Declaration){.place = place,
                         .parent = NOT_FOUND,
                         .parent_kind = NOT_FOUND,
                         .entry = NO_SCRIPT,
                         .first_property = NOT_FOUND,
                         .last_property = NOT_FOUND,
                         .last_reference = NOT_FOUND,
                         .overlay = compiler->lexer.source->overlay};
}

void declaration_check_count(Compiler *compiler, int32_t kind, SourcePlace place)
{
    if (compiler->program->declarations[kind].count > PROGRAM_MAX_DECLARATIONS) {
        parser_give_up(compiler, place, "too many of \"%s\"; the limit is %d", compiler->dialect->kinds[kind].word,
                       PROGRAM_MAX_DECLARATIONS);
    }
}

// Reads a declaration up to its brace, and adds it to the program. Returns where its parameters begin.
static Bookmark declare(Compiler *compiler, BodyScope *body, const BodyScope *parent, bool replacing)
{
    Program *program = compiler->program;
    parser_advance(compiler);
    Declaration declaration = declaration_begin(compiler, parser_place(compiler));
    declaration.parent = parent ? parent->index : NOT_FOUND;
    declaration.parent_kind = parent ? parent->kind : NOT_FOUND;
    declaration.faulty = true;
    declaration.name = parser_name(compiler);
    const Bookmark start = {compiler->lexer, compiler->token};
    read_parameters(compiler, body);
    declaration.parameters = body->count;

    const int32_t replaced = !parent ? find_replaced(compiler, body->kind, &declaration, replacing) : NOT_FOUND;
    body->index = replaced != NOT_FOUND ? replaced : program->declarations[body->kind].count;
    const char *word = compiler->dialect->kinds[body->kind].word;
    const int32_t scope =
        parent ? SCOPE_NESTED + (parent->index * DIALECT_MAX_KINDS + parent->kind) * DIALECT_MAX_KINDS + body->kind
               : body->kind + (declaration.overlay ? SCOPE_OVERLAY : 0);
    if (!name_table_add(&program->names, scope, declaration.name.text, body->index)) {
        const SourcePlace first =
            declaration_at(compiler, body->kind, name_table_find(&program->names, scope, declaration.name.text))->place;
        parser_complain(compiler, declaration.place, "%s \"%s\" is already declared, at %s:%d", word,
                        declaration.name.text, program->strings.items[first.file], first.line);
    }
    if (replaced == NOT_FOUND) {
        ARRAY_PUSH(program->declarations[body->kind], declaration);
    }
    *declaration_at(compiler, body->kind, body->index) = declaration;
    declaration_check_count(compiler, body->kind, declaration.place);
    return start;
}

static void declare_constant(Compiler *compiler)
{
    const SourcePlace place = parser_place(compiler);
    const Name name = parser_name(compiler);
    parser_expect(compiler, "=");
    const Value value = compile_constant(compiler);
    const int32_t scope = SCOPE_CONSTANT + (compiler->lexer.source->overlay ? SCOPE_OVERLAY : 0);
    if (!name_table_add(&compiler->program->names, scope, name.text, compiler->constants.count)) {
        parser_complain(compiler, place, "there is already a constant named \"%s\"", name.text);
    } else if (compiler->constants.count == PROGRAM_MAX_PROPERTIES) {
        parser_give_up(compiler, place, "too many constants; the limit is %d", PROGRAM_MAX_PROPERTIES);
    }
    ARRAY_PUSH(compiler->constants, value);
}

// Once braces cannot be trusted, the next declaration is the next that starts at the left edge.
static bool at_fresh_start(const Compiler *compiler)
{
    return compiler->token.kind == TOKEN_END ||
           (compiler->token.column == 1 &&
            (kind_at(compiler, NULL) != NOT_FOUND || parser_at(compiler, "const") || parser_at(compiler, "replace")));
}

// Returns where the body ends, or 0 if it never does. Faults inside it are left for the second reading.
// `wary` is for after an unclosed brace: the body then also ends at the next declaration on the left edge.
static size_t skip_body(Compiler *compiler, bool wary)
{
    parser_skip_breaks(compiler);
    const SourcePlace opening = parser_place(compiler);
    const Bookmark start = {compiler->lexer, compiler->token};
    if (!parser_at(compiler, "{")) {
        parser_expect(compiler, "{");
        return 0;
    }
    for (int32_t depth = 0; compiler->token.kind != TOKEN_END && !(wary && at_fresh_start(compiler));
         parser_pass(compiler)) {
        depth += parser_at(compiler, "{") - parser_at(compiler, "}");
        if (depth == 0) {
            const size_t end = compiler->lexer.at;
            parser_advance(compiler);
            return end;
        }
        if (!wary) {
            lexer_skip_towards_brace(&compiler->lexer);
        }
    }
    parser_fail(compiler, opening, "this \"{\" is never closed");
    compiler->failed_at = start;
    return 0;
}

static void fail_unknown_kind(Compiler *compiler)
{
    const SourcePlace place = parser_place(compiler);
    if (compiler->token.kind != TOKEN_WORD) {
        parser_fail_expecting(compiler, "a declaration");
    }
    const Name word = compiler->token.word;
    Suggestion suggestion = {.word = word.text};
    suggestion_consider(&suggestion, "const");
    for (int32_t kind = 0; kind < compiler->dialect->kind_count; kind++) {
        if (!compiler->dialect->kinds[kind].parents) {
            suggestion_consider(&suggestion, compiler->dialect->kinds[kind].word);
        }
    }
    parser_complain_first_word(compiler, place, "kind of declaration", &suggestion);
    parser_stop(compiler);
}

// Returns whether there was a fault to get over.
static bool find_fresh_start(Compiler *compiler)
{
    const bool resumed = parser_resume(compiler);
    if (resumed) {
        do {
            parser_pass(compiler);
        } while (!at_fresh_start(compiler));
    }
    return resumed;
}

static void collect_names(Compiler *compiler, PendingList *pending)
{
    bool wary = false;
    do {
        for (parser_skip_breaks(compiler); compiler->token.kind != TOKEN_END; parser_skip_breaks(compiler)) {
            const bool replacing = compiler->lexer.source->overlay && parser_accept(compiler, "replace");
            BodyScope body = {.kind = kind_at(compiler, NULL)};
            if (!replacing && parser_accept(compiler, "const")) {
                declare_constant(compiler);
            } else if (body.kind == NOT_FOUND) {
                fail_unknown_kind(compiler);
            } else {
                const Bookmark start = declare(compiler, &body, NULL, replacing);
                const size_t end = skip_body(compiler, wary);
                wary |= end == 0;
                if (end > 0) {
                    ARRAY_PUSH(*pending, (Pending){body.kind, body.index,
                                                   declaration_at(compiler, body.kind, body.index)->place, start, end});
                }
            }
        }
    } while (find_fresh_start(compiler));
}

static void compile_body(Compiler *compiler, BodyScope *body)
{
    BodyScope *outer = compiler->body;
    compiler->body = body;
    parser_skip_breaks(compiler);
    const SourcePlace opening = parser_place(compiler);
    parser_expect(compiler, "{");
    const int32_t entry = compiler->program->code.count;
    const int32_t complaints = compiler->complaints;
    const bool opened = !compiler->failed;
    bool has_script = body->kind == KIND_ROUTINE;
    while (parser_block_goes_on(compiler, opening)) {
        BodyScope inner = {.kind = kind_at(compiler, body)};
        if (inner.kind != NOT_FOUND) {
            const int32_t over = emit(compiler, opening, OP_JUMP, 0, 0);
            declare(compiler, &inner, body, false);
            note_reference(compiler, inner.kind, inner.index);
            compile_body(compiler, &inner);
            emit_landing(compiler, over);
        } else if (!compile_property(compiler)) {
            compile_statement(compiler);
            has_script = true;
        }
        if (parser_resume(compiler)) {
            parser_recover(compiler, false, true);
        }
    }
    emit(compiler, opening, body->kind == KIND_ROUTINE ? OP_RETURN : OP_END, 0, 0);
    Declaration *declaration = declaration_at(compiler, body->kind, body->index);
    declaration->entry = has_script ? entry : NO_SCRIPT;
    declaration->slots = body->most;
    declaration->faulty = !opened || compiler->complaints > complaints;
    compiler->body = outer;
}

// It sees its file only up to its own last brace, so that no fault inside it can spill over.
static void compile_pending(Compiler *compiler, const Pending *pending)
{
    const SourcePlace place = declaration_at(compiler, pending->kind, pending->index)->place;
    if (memcmp(&place, &pending->place, sizeof place) != 0) {
        return; // it has been replaced
    }
    Source source = *pending->start.lexer.source;
    source.size = pending->end;
    compiler->failed = false;
    compiler->file = place.file;
    compiler->lexer = pending->start.lexer;
    compiler->lexer.source = &source;
    compiler->token = pending->start.token;
    BodyScope body = {.kind = pending->kind, .index = pending->index};
    read_parameters(compiler, &body);
    compile_body(compiler, &body);
    compiler->lexer.source = NULL;
}

static void compile(Program *program, const Dialect *dialect, const Source *sources, int32_t count, bool draft)
{
    *program = (Program){.dialect = dialect};
    size_t size = 0;
    for (int32_t file = 0; file < count; file++) {
        size += sources[file].size;
        program_add_string(program, sources[file].name, strlen(sources[file].name));
        if (file >= SOURCE_MAX_FILES || size > SOURCE_MAX_BYTES) {
            Error fault;
            error_set(&fault, "%s: too much source; the limit is %d files and %d MiB in all", sources[file].name,
                      SOURCE_MAX_FILES, SOURCE_MAX_BYTES >> 20);
            program_add_fault(program, (SourcePlace){file, 0, 0}, &fault);
            program->abandoned = true;
            return;
        }
    }
    Compiler compiler = {.program = program, .dialect = dialect, .draft = draft};
    PendingList pending = {0};
    for (int32_t file = 0; file < count; file++) {
        parser_open(&compiler, &sources[file], file);
        collect_names(&compiler, &pending);
    }
    for (int32_t i = 0; i < pending.count && !program->abandoned; i++) {
        compile_pending(&compiler, &pending.items[i]);
    }
    free(pending.items);
    free(compiler.constants.items);
}

void program_compile(Program *program, const Dialect *dialect, const Source *sources, int32_t count)
{
    compile(program, dialect, sources, count, false);
}

void program_draft(Program *program, const Dialect *dialect, const Source *sources, int32_t count)
{
    compile(program, dialect, sources, count, true);
}
