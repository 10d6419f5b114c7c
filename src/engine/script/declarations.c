// The top of the grammar. Each file is read twice: first for its names and constants, so that anything may be used
// before it is declared, then for its properties and scripts.
#include "compiler.h"

#include <stdlib.h>
#include <string.h>

static Declaration *declaration_at(const Compiler *compiler, int32_t kind, int32_t index)
{
    return &compiler->program->declarations[kind].items[index];
}

// The kind that the next word names, if that may stand in `parent`; null is the top of a file.
static int32_t kind_at(const Compiler *compiler, const Frame *parent)
{
    for (int32_t kind = 0; kind < compiler->dialect->kind_count; kind++) {
        const Kind *rule = &compiler->dialect->kinds[kind];
        if (parser_at(compiler, rule->word) && (parent ? (rule->parents & BIT(parent->kind)) != 0 : !rule->parents)) {
            return kind;
        }
    }
    return NOT_FOUND;
}

static void read_parameters(Compiler *compiler, Frame *frame)
{
    if (!compiler->dialect->kinds[frame->kind].parameters || !parser_accept(compiler, "(")) {
        return;
    }
    Frame *outer = compiler->frame;
    compiler->frame = frame;
    while (!parser_at(compiler, ")") && !compiler->failed) {
        if (frame->count > 0) {
            parser_expect(compiler, ",");
        }
        const Place place = parser_place(compiler);
        compile_variable(compiler, place, parser_name(compiler));
        if (frame->count > MAX_PARAMETERS) {
            parser_fail(compiler, place, "too many parameters; the limit is %d", MAX_PARAMETERS);
        }
    }
    parser_expect(compiler, ")");
    compiler->frame = outer;
}

// Reads a declaration up to its brace, and adds it to the program.
static void declare(Compiler *compiler, Frame *frame, int32_t parent)
{
    Program *program = compiler->program;
    parser_advance(compiler);
    Declaration declaration = {.place = parser_place(compiler),
                               .parent = parent,
                               .entry = NO_SCRIPT,
                               .first_property = NOT_FOUND,
                               .last_property = NOT_FOUND};
    declaration.name = parser_name(compiler);
    read_parameters(compiler, frame);
    declaration.parameters = frame->count;
    frame->index = program->declarations[frame->kind].count;
    ARRAY_PUSH(program->declarations[frame->kind], declaration);

    const char *word = compiler->dialect->kinds[frame->kind].word;
    const int32_t scope = parent == NOT_FOUND ? frame->kind : SCOPE_NESTED + parent * DIALECT_MAX_KINDS + frame->kind;
    if (!name_table_add(&program->names, scope, declaration.name.text, frame->index)) {
        const Place first =
            declaration_at(compiler, frame->kind, name_table_find(&program->names, scope, declaration.name.text))
                ->place;
        parser_fail(compiler, declaration.place, "%s \"%s\" is already declared, at %s:%d", word, declaration.name.text,
                    program->strings.items[first.file], first.line);
    } else if (frame->index >= PROGRAM_MAX_DECLARATIONS) {
        parser_fail(compiler, declaration.place, "too many of \"%s\"; the limit is %d", word, PROGRAM_MAX_DECLARATIONS);
    }
}

static void declare_constant(Compiler *compiler)
{
    const Place place = parser_place(compiler);
    const Name name = parser_name(compiler);
    parser_expect(compiler, "=");
    const Value value = compile_constant(compiler);
    if (!name_table_add(&compiler->program->names, SCOPE_CONSTANT, name.text, compiler->constants.count)) {
        parser_fail(compiler, place, "there is already a constant named \"%s\"", name.text);
    }
    ARRAY_PUSH(compiler->constants, value);
}

static void skip_body(Compiler *compiler)
{
    parser_skip_breaks(compiler);
    const Place opening = parser_place(compiler);
    parser_expect(compiler, "{");
    for (int32_t depth = 1; depth > 0 && !compiler->failed;) {
        if (!parser_block_goes_on(compiler, opening)) {
            depth--;
        } else {
            depth += parser_at(compiler, "{");
            parser_advance(compiler);
        }
    }
}

static void fail_unknown_kind(Compiler *compiler)
{
    const Place place = parser_place(compiler);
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
    parser_fail_unknown(compiler, place, "kind of declaration", &suggestion);
}

static void collect_names(Compiler *compiler)
{
    for (parser_skip_breaks(compiler); compiler->token.kind != TOKEN_END; parser_skip_breaks(compiler)) {
        Frame frame = {.kind = kind_at(compiler, NULL)};
        if (parser_accept(compiler, "const")) {
            declare_constant(compiler);
        } else if (frame.kind == NOT_FOUND) {
            fail_unknown_kind(compiler);
        } else {
            declare(compiler, &frame, NOT_FOUND);
            skip_body(compiler);
        }
    }
}

static void compile_body(Compiler *compiler, Frame *frame)
{
    Frame *outer = compiler->frame;
    compiler->frame = frame;
    parser_skip_breaks(compiler);
    const Place opening = parser_place(compiler);
    parser_expect(compiler, "{");
    const int32_t entry = compiler->program->code.count;
    bool has_script = frame->kind == KIND_ROUTINE;
    while (parser_block_goes_on(compiler, opening)) {
        Frame inner = {.kind = kind_at(compiler, frame)};
        if (inner.kind != NOT_FOUND) {
            const int32_t over = emit(compiler, opening, OP_JUMP, 0, 0);
            declare(compiler, &inner, frame->index);
            compile_body(compiler, &inner);
            emit_landing(compiler, over);
        } else if (!compile_property(compiler)) {
            compile_statement(compiler);
            has_script = true;
        }
    }
    emit(compiler, opening, frame->kind == KIND_ROUTINE ? OP_RETURN : OP_END, 0, 0);
    Declaration *declaration = declaration_at(compiler, frame->kind, frame->index);
    declaration->entry = has_script ? entry : NO_SCRIPT;
    declaration->slots = frame->most;
    compiler->frame = outer;
}

static void compile_declarations(Compiler *compiler)
{
    for (parser_skip_breaks(compiler); compiler->token.kind != TOKEN_END; parser_skip_breaks(compiler)) {
        Frame frame = {.kind = kind_at(compiler, NULL)};
        parser_advance(compiler);
        const Name name = parser_name(compiler);
        if (frame.kind == NOT_FOUND) { // a constant, known from the first reading
            parser_expect(compiler, "=");
            compile_constant(compiler);
        } else {
            frame.index = program_find(compiler->program, frame.kind, name.text);
            read_parameters(compiler, &frame);
            compile_body(compiler, &frame);
        }
    }
}

bool program_compile(Program *program, const Dialect *dialect, const Source *sources, int32_t count, Error *error)
{
    *program = (Program){.dialect = dialect};
    size_t size = 0;
    for (int32_t file = 0; file < count; file++) {
        size += sources[file].size;
        if (file >= SOURCE_MAX_FILES || size > SOURCE_MAX_BYTES) {
            return error_set(error, "%s: too much source; the limit is %d files and %d MiB in all", sources[file].name,
                             SOURCE_MAX_FILES, SOURCE_MAX_BYTES >> 20);
        }
        program_add_string(program, sources[file].name, strlen(sources[file].name));
    }
    Compiler compiler = {.program = program, .dialect = dialect, .error = error};
    for (int32_t file = 0; file < count; file++) {
        parser_open(&compiler, &sources[file], file);
        collect_names(&compiler);
    }
    for (int32_t file = 0; file < count; file++) {
        parser_open(&compiler, &sources[file], file);
        compile_declarations(&compiler);
    }
    free(compiler.constants.items);
    return !compiler.failed;
}
