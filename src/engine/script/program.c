// A compiled program's tables: adding to them, looking things up in them, and its list of faults.
#include "compiler.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int32_t emit(Compiler *compiler, SourcePlace place, Opcode op, int32_t a, Value operand)
{
    Program *program = compiler->program;
    if (program->code.count == PROGRAM_MAX_INSTRUCTIONS) {
        parser_give_up(compiler, place, "the scripts are too long; the limit is %d instructions",
                       PROGRAM_MAX_INSTRUCTIONS);
    }
    ARRAY_PUSH(program->code, (Instruction){op, a, operand});
    ARRAY_PUSH(program->places, place);
    return program->code.count - 1;
}

void emit_landing(Compiler *compiler, int32_t jump)
{
    compiler->program->code.items[jump].operand = compiler->program->code.count;
}

void note_reference(Compiler *compiler, int32_t kind, int32_t index)
{
    Program *program = compiler->program;
    Declaration *owner = &program->declarations[compiler->body->kind].items[compiler->body->index];
    ARRAY_PUSH(program->references, (Reference){kind, index, owner->last_reference});
    owner->last_reference = program->references.count - 1;
}

int32_t program_add_string(Program *program, const char *text, size_t length)
{
    char *copy = memory_alloc(length + 1, 1);
    memcpy(copy, text, length);
    ARRAY_PUSH(program->strings, copy);
    return program->strings.count - 1;
}

void program_drop_properties(Program *program)
{
    for (int32_t i = 0; i < program->properties.count; i++) {
        free(program->properties.items[i].values);
    }
    free(program->properties.items);
    program->properties.items = NULL;
    program->properties.count = program->properties.capacity = 0;
}

void program_free(Program *program)
{
    for (int32_t kind = 0; kind < DIALECT_MAX_KINDS; kind++) {
        free(program->declarations[kind].items);
    }
    for (int32_t i = 0; i < program->strings.count; i++) {
        free(program->strings.items[i]);
    }
    free(program->strings.items);
    program_drop_properties(program);
    free(program->references.items);
    free(program->faults.items);
    free(program->code.items);
    free(program->places.items);
    name_table_free(&program->names);
    *program = (Program){0};
}

int32_t program_look_up(const Program *program, int32_t scope, const char *name, bool with_overlay)
{
    const int32_t own = with_overlay ? name_table_find(&program->names, scope + SCOPE_OVERLAY, name) : NOT_FOUND;
    return own != NOT_FOUND ? own : name_table_find(&program->names, scope, name);
}

int32_t program_find(const Program *program, int32_t kind, const char *name)
{
    return program_look_up(program, kind, name, true);
}

static bool comes_after(SourcePlace a, SourcePlace b)
{
    return a.file != b.file ? a.file > b.file : a.line != b.line ? a.line > b.line : a.column > b.column;
}

void program_add_fault(Program *program, SourcePlace place, const Error *error)
{
    if (program->faults.count == PROGRAM_MAX_FAULTS) {
        program->abandoned = true;
        return;
    }
    for (int32_t i = 0; i < program->faults.count; i++) {
        if (strcmp(program->faults.items[i].error.text, error->text) == 0) {
            return; // a declaration's head is read twice
        }
    }
    const Fault fault = {place, *error};
    ARRAY_PUSH(program->faults, fault);
    int32_t at = program->faults.count - 1;
    for (; at > 0 && comes_after(program->faults.items[at - 1].place, place); at--) {
        program->faults.items[at] = program->faults.items[at - 1];
    }
    program->faults.items[at] = fault;
}

bool program_is_sound(const Program *program, Error *error)
{
    if (program->faults.count > 0) {
        *error = program->faults.items[0].error;
    }
    return program->faults.count == 0;
}

const Property *program_property(const Program *program, int32_t from, int32_t verb)
{
    for (int32_t i = from; i != NOT_FOUND; i = program->properties.items[i].next) {
        if (program->properties.items[i].verb == verb) {
            return &program->properties.items[i];
        }
    }
    return NULL;
}

const Arguments *property_arguments(const Property *property, Arguments *room)
{
    room->given = property->given;
    for (int32_t clause = 0, count = 0; property->given >> clause; clause++) {
        if (argument_given(room, clause)) {
            memcpy(room->values[clause], property->values[count++], sizeof room->values[clause]);
        }
    }
    return room;
}

bool program_error(const Program *program, SourcePlace place, Error *error, const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d:%d: %s", program->strings.items[place.file], place.line, place.column, cause);
}

void clause_explain_range(const Program *program, const Verb *verb, int32_t clause, const Value *values,
                          SourcePlace place, Error *error)
{
    const Clause *rule = verb_clause(program->dialect, verb, clause);
    program_error(program, place, error, "\"%s\" takes %d to %d, not %.10g",
                  clause == CLAUSE_SUBJECT ? verb->word : rule->word, rule->low, rule->high,
                  (double)values[clause_allows(rule, values[0]) ? 1 : 0] / FIXED_ONE);
}
