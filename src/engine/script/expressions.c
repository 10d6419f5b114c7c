// Expressions, by precedence climbing. Each leaves its value on the stack.
#include "compiler.h"

#include <string.h>

typedef enum Precedence { BINDS_OR, BINDS_AND, BINDS_COMPARISON, BINDS_SUM, BINDS_PRODUCT, BINDS_SIGN } Precedence;

typedef struct Operator {
    const char *spelling;
    Precedence precedence;
    Opcode op;
} Operator;

// clang-format off
static const Operator OPERATORS[] = {
    {"or", BINDS_OR, OP_JUMP_UNLESS},     {"||", BINDS_OR, OP_JUMP_UNLESS},
    {"and", BINDS_AND, OP_JUMP_UNLESS},   {"&&", BINDS_AND, OP_JUMP_UNLESS},
    {"==", BINDS_COMPARISON, OP_EQUAL},
    {"!=", BINDS_COMPARISON, OP_UNEQUAL}, {"~=", BINDS_COMPARISON, OP_UNEQUAL},
    {"<", BINDS_COMPARISON, OP_LESS},     {"<=", BINDS_COMPARISON, OP_AT_MOST},
    {">", BINDS_COMPARISON, OP_GREATER},  {">=", BINDS_COMPARISON, OP_AT_LEAST},
    {"+", BINDS_SUM, OP_ADD},             {"-", BINDS_SUM, OP_SUBTRACT},
    {"*", BINDS_PRODUCT, OP_MULTIPLY},    {"/", BINDS_PRODUCT, OP_DIVIDE},
    {"mod", BINDS_PRODUCT, OP_MOD},       {"%", BINDS_PRODUCT, OP_MOD},
};

const Function FUNCTIONS[] = {
    {"abs", 1, OP_ABS, 0},      {"sqrt", 1, OP_SQRT, 0},
    {"floor", 1, OP_FLOOR, 0},  {"whole", 1, OP_WHOLE, 0},  {"ceil", 1, OP_CEIL, 0},  {"round", 1, OP_ROUND, 0},
    {"sin", 1, OP_SIN, 0},      {"cos", 1, OP_COS, 0},      {"bearing", 2, OP_BEARING, 0},
    {"min", 2, OP_MIN, 0},      {"max", 2, OP_MAX, 0},
    {"false", 0, OP_NUMBER, 0}, {"true", 0, OP_NUMBER, FIXED_ONE},
    {0},
};
// clang-format on

static void compile_level(Compiler *compiler, Precedence lowest);

void compile_call_arguments(Compiler *compiler, const char *callee, int32_t wanted)
{
    const SourcePlace place = parser_place(compiler);
    int32_t count = 0;
    if (parser_accept(compiler, "(")) {
        for (; !parser_at(compiler, ")") && !compiler->failed; count++) {
            if (count > 0 && !parser_accept(compiler, ",")) {
                parser_fail_expecting(compiler, "\",\" or \")\"");
            }
            compile_expression(compiler);
        }
        parser_expect(compiler, ")");
    }
    if (count != wanted && wanted != NOT_FOUND) {
        parser_complain(compiler, place, "\"%s\" takes %d value%s in brackets, not %d", callee, wanted,
                        wanted == 1 ? "" : "s", count);
    }
}

static bool compile_function(Compiler *compiler, SourcePlace place, const char *word)
{
    for (const Function *function = FUNCTIONS; function->word; function++) {
        if (strcmp(function->word, word) == 0) {
            compile_call_arguments(compiler, word, function->arguments);
            emit(compiler, place, function->op, 0, function->operand);
            return true;
        }
    }
    return false;
}

int32_t query_named(const Compiler *compiler, const char *word)
{
    if (body_find_variable(compiler->body, word) != NOT_FOUND ||
        compiler_find(compiler, SCOPE_CONSTANT, word) != NOT_FOUND) {
        return NOT_FOUND;
    }
    for (int32_t i = 0; i < compiler->dialect->query_count; i++) {
        if (strcmp(compiler->dialect->queries[i].word, word) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

static bool compile_query(Compiler *compiler, SourcePlace place, const char *word)
{
    const int32_t index = query_named(compiler, word);
    if (index == NOT_FOUND) {
        return false;
    }
    const Query *query = &compiler->dialect->queries[index];
    if (!compiler->body) {
        parser_complain(compiler, place, "\"%s\" is only known during play; a constant is needed here", word);
    } else if (!compile_allows(compiler, query->kinds)) {
        parser_complain_misplaced(compiler, place, word, query->kinds);
    } else if (compiler->looking && query->changes_game) {
        parser_complain(compiler, place, "\"%s\" would change the game here; put its value in a variable first", word);
    }
    compile_call_arguments(compiler, word, query->arguments);
    emit(compiler, place, OP_QUERY, index, 0);
    return true;
}

static void complain_unknown_value(Compiler *compiler, SourcePlace place, const char *word)
{
    Suggestion suggestion = {.word = word};
    for (int32_t slot = 0; compiler->body && slot < compiler->body->count; slot++) {
        suggestion_consider(&suggestion, compiler->body->variables[slot].text);
    }
    compiler_suggest(compiler, SCOPE_CONSTANT, &suggestion);
    for (const Function *function = FUNCTIONS; function->word; function++) {
        suggestion_consider(&suggestion, function->word);
    }
    for (int32_t i = 0; compiler->body && i < compiler->dialect->query_count; i++) {
        suggestion_consider(&suggestion, compiler->dialect->queries[i].word);
    }
    parser_complain_foreign(compiler, place, compiler->body ? "value" : "constant", &suggestion);
}

static void compile_word(Compiler *compiler, SourcePlace place)
{
    const Name name = parser_name(compiler);
    const int32_t slot = body_find_variable(compiler->body, name.text);
    const int32_t constant = compiler_find(compiler, SCOPE_CONSTANT, name.text);
    if (slot != NOT_FOUND) {
        emit(compiler, place, OP_LOAD, slot, 0);
    } else if (constant != NOT_FOUND) {
        emit(compiler, place, OP_NUMBER, 0, compiler->constants.items[constant]);
    } else if (!compile_function(compiler, place, name.text) && !compile_query(compiler, place, name.text)) {
        complain_unknown_value(compiler, place, name.text);
        compile_call_arguments(compiler, name.text, NOT_FOUND);
    }
}

static void compile_operand(Compiler *compiler)
{
    const SourcePlace place = parser_place(compiler);
    if (!parser_nest(compiler)) {
        compiler->nesting--;
        return;
    }
    if (parser_accept(compiler, "-")) {
        compile_operand(compiler);
        emit(compiler, place, OP_NEGATE, 0, 0);
    } else if (parser_accept(compiler, "!")) { // it binds as tightly as in C
        compile_operand(compiler);
        emit(compiler, place, OP_NOT, 0, 0);
    } else if (parser_accept(compiler, "not")) {
        compile_level(compiler, BINDS_COMPARISON);
        emit(compiler, place, OP_NOT, 0, 0);
    } else if (parser_accept(compiler, "(")) {
        compile_expression(compiler);
        parser_expect(compiler, ")");
    } else if (compiler->token.kind == TOKEN_NUMBER) {
        emit(compiler, place, OP_NUMBER, 0, compiler->token.number);
        parser_advance(compiler);
    } else if (compiler->token.kind == TOKEN_WORD) {
        compile_word(compiler, place);
    } else {
        parser_fail_expecting(compiler, "a value");
    }
    compiler->nesting--;
}

// "and" and "or" give 0 or 1, and skip their right side when the left decides.
static void compile_logic(Compiler *compiler, SourcePlace place, Precedence precedence)
{
    const bool is_or = precedence == BINDS_OR;
    if (is_or) {
        emit(compiler, place, OP_NOT, 0, 0);
    }
    const int32_t decided = emit(compiler, place, OP_JUMP_UNLESS, 0, 0);
    compile_level(compiler, (Precedence)(precedence + 1));
    emit(compiler, place, OP_NOT, 0, 0);
    emit(compiler, place, OP_NOT, 0, 0);
    const int32_t done = emit(compiler, place, OP_JUMP, 0, 0);
    emit_landing(compiler, decided);
    emit(compiler, place, OP_NUMBER, 0, value_from_int(is_or));
    emit_landing(compiler, done);
}

static const Operator *operator_at(const Compiler *compiler, Precedence lowest)
{
    for (int32_t i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (OPERATORS[i].precedence >= lowest && parser_at(compiler, OPERATORS[i].spelling)) {
            return &OPERATORS[i];
        }
    }
    return NULL;
}

static void compile_level(Compiler *compiler, Precedence lowest)
{
    compile_operand(compiler);
    for (const Operator *next = operator_at(compiler, lowest); next; next = operator_at(compiler, lowest)) {
        const SourcePlace place = parser_place(compiler);
        parser_advance(compiler);
        if (next->precedence <= BINDS_AND) {
            compile_logic(compiler, place, next->precedence);
        } else {
            compile_level(compiler, (Precedence)(next->precedence + 1));
            emit(compiler, place, next->op, 0, 0);
        }
    }
}

void compile_expression(Compiler *compiler)
{
    compile_level(compiler, BINDS_OR);
}

Value compile_constant(Compiler *compiler)
{
    Program *program = compiler->program;
    const SourcePlace place = parser_place(compiler);
    Task task = {.next = program->code.count};
    const int32_t start = task.next;
    const int32_t complaints = compiler->complaints;
    BodyScope *body = compiler->body;
    compiler->body = NULL;
    compile_expression(compiler);
    compiler->body = body;
    emit(compiler, place, OP_STORE, 0, 0);
    emit(compiler, place, OP_END, 0, 0);

    Interpreter interpreter; // it is large, and a constant calls no host
    interpreter.program = program;
    interpreter.steps_left = TASK_MAX_STEPS;
    if (!compiler->failed && compiler->complaints == complaints && task_run(&task, &interpreter) == TASK_FAILED) {
        parser_note(compiler, place, &interpreter.error);
    }
    program->code.count = program->places.count = start;
    return compiler->complaints == complaints ? task.slots[0] : FIXED_ONE; // which upsets least of what follows
}
