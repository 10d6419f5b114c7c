// Properties and commands share one grammar: a verb, its subject, then clauses in any order, with or without commas.
// A command's values become bytecode; a property's are worked out on the spot.
#include "compiler.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/text/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Sentence {
    const Verb *verb;
    int32_t index;       // of the verb
    Arguments *constant; // a property's; null for a command
    uint64_t given;
} Sentence;

static Value read_choice(Compiler *compiler, const Clause *clause)
{
    char list[256] = "";
    for (int32_t i = 0; clause->choices[i]; i++) {
        if (parser_accept(compiler, clause->choices[i])) {
            return value_from_int(i);
        }
        const char *joint = clause->choices[i + 1] ? ", " : " or ";
        (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? joint : "", clause->choices[i]);
    }
    parser_fail_expecting(compiler, list);
    return 0;
}

static bool is_utf8(const char *text)
{
    while (*text) {
        const bool spells_replacement = strncmp(text, "\xEF\xBF\xBD", 3) == 0;
        if (utf8_next(&text) == REPLACEMENT_CHARACTER && !spells_replacement) {
            return false;
        }
    }
    return true;
}

static Value read_text(Compiler *compiler)
{
    if (compiler->token.kind != TOKEN_TEXT) {
        parser_fail_expecting(compiler, "text in quotes");
        return 0;
    }
    Program *program = compiler->program;
    const int32_t index = program_add_string(program, compiler->token.text, compiler->token.length);
    if (compiler->draft && !is_utf8(program->strings.items[index])) {
        parser_complain(compiler, parser_place(compiler), "this text is not UTF-8; save the file as UTF-8");
    }
    parser_advance(compiler);
    return value_from_int(index);
}

static void append_property(Compiler *compiler, Declaration *owner, Property property, const Arguments *arguments)
{
    Program *program = compiler->program;
    if (program->properties.count == PROGRAM_MAX_PROPERTIES) {
        parser_give_up(compiler, property.place, "too many properties; the limit is %d", PROGRAM_MAX_PROPERTIES);
        return;
    }
    if (owner->last_property == NOT_FOUND) {
        owner->first_property = program->properties.count;
    } else {
        program->properties.items[owner->last_property].next = program->properties.count;
    }
    owner->last_property = program->properties.count;
    Value given[DIALECT_MAX_CLAUSES][2];
    size_t count = 0;
    for (int32_t clause = 0; arguments->given >> clause; clause++) {
        if (argument_given(arguments, clause)) {
            memcpy(given[count++], arguments->values[clause], sizeof *given);
        }
    }
    property.given = arguments->given;
    property.values = memcpy(memory_alloc(count, sizeof *given), given, count * sizeof *given);
    ARRAY_PUSH(program->properties, property);
}

// A file's name in quotes, which declares one of the kind the first time that it is met. Gives that one's index.
static Value read_file_name(Compiler *compiler, int32_t kind)
{
    Program *program = compiler->program;
    const Kind *rule = &compiler->dialect->kinds[kind];
    const Token token = compiler->token;
    const SourcePlace place = parser_place(compiler);
    if (!memchr(token.text, '.', token.length)) {
        parser_fail(compiler, place, "a %s's name has no quotes, and a file's name needs its ending", rule->word);
        return 0;
    }
    const Name name = name_from(words_format("file_%016" PRIx64, hash_bytes(token.text, token.length)).text);
    const int32_t count = program->declarations[kind].count;
    const Property file = {(int32_t)(rule->file - compiler->dialect->properties), NOT_FOUND, .place = place};
    Arguments arguments = {.given = BIT(CLAUSE_SUBJECT)};
    arguments.values[CLAUSE_SUBJECT][0] = read_text(compiler);
    if (name_table_add(&program->names, kind + SCOPE_OVERLAY, name.text, count)) {
        Declaration declaration = declaration_begin(compiler, place);
        declaration.name = name;
        append_property(compiler, &declaration, file, &arguments);
        ARRAY_PUSH(program->declarations[kind], declaration);
        declaration_check_count(compiler, kind, place);
    }
    const int32_t index = compiler_find(compiler, kind, name.text);
    note_reference(compiler, kind, index);
    return value_from_int(index);
}

// If nothing of the kind has a name like this, it may be that of something else, as in "spawn" with a bullet's.
static void complain_unknown_name(Compiler *compiler, SourcePlace place, int32_t wanted, const char *name)
{
    const Kind *kinds = compiler->dialect->kinds;
    Suggestion suggestion = {.word = name};
    compiler_suggest(compiler, wanted, &suggestion);
    uint64_t others = 0;
    for (int32_t kind = 0; kind < compiler->dialect->kind_count && !suggestion.best; kind++) {
        others |= compiler_find(compiler, kind, name) != NOT_FOUND ? BIT(kind) : 0;
    }
    if (others) {
        parser_complain(compiler, place, "no %s named \"%s\"; that name is declared only as %s", kinds[wanted].word,
                        name, advice_on_kinds(compiler->dialect, others).text);
    } else {
        parser_complain_unknown(compiler, place, kinds[wanted].word, &suggestion);
    }
}

static Value read_name(Compiler *compiler, const Sentence *sentence, const Clause *clause)
{
    if (compiler->token.kind == TOKEN_TEXT && compiler->dialect->kinds[clause->kind].file &&
        compiler->lexer.source->overlay) {
        return read_file_name(compiler, clause->kind);
    }
    const Program *program = compiler->program;
    const SourcePlace place = parser_place(compiler);
    const Name name = parser_name(compiler);
    const int32_t index = compiler_find(compiler, clause->kind, name.text);
    if (index == NOT_FOUND) {
        complain_unknown_name(compiler, place, clause->kind, name.text);
        compile_call_arguments(compiler, name.text, NOT_FOUND);
        return 0;
    }
    note_reference(compiler, clause->kind, index);
    const int32_t parameters = program->declarations[clause->kind].items[index].parameters;
    if (!sentence->constant && clause == &sentence->verb->subject) {
        compile_call_arguments(compiler, name.text, parameters);
        for (int32_t i = parameters - 1; i >= 0; i--) {
            emit(compiler, place, OP_PASS, i, 0);
        }
    } else if (parameters > 0) {
        parser_complain(compiler, place, "\"%s\" has parameters, which cannot be given here", name.text);
    }
    return value_from_int(index);
}

static Value read_value(Compiler *compiler, const Sentence *sentence, const Clause *clause)
{
    const SourcePlace place = parser_place(compiler);
    Value value = 0;
    if (clause->type == TAKES_CHOICE) {
        value = read_choice(compiler, clause);
    } else if (clause->type == TAKES_TEXT) {
        value = read_text(compiler);
    } else if (clause->type == TAKES_NAME) {
        value = read_name(compiler, sentence, clause);
    } else if (sentence->constant) {
        value = compile_constant(compiler);
    } else {
        compile_expression(compiler);
        return 0;
    }
    if (!sentence->constant) {
        emit(compiler, place, OP_NUMBER, 0, value);
    }
    return value;
}

// Whether a bracket opens here that closes at the statement's end, as in "print(a, b)" but not "print (a + b) / 2".
static bool brackets_hold_the_rest(const Compiler *compiler)
{
    if (!parser_at(compiler, "(")) {
        return false;
    }
    Lexer ahead = compiler->lexer;
    Token token = compiler->token;
    while (ahead.brackets > 0 && token.kind != TOKEN_END && token.kind != TOKEN_BREAK) {
        token = parser_peek(&ahead);
    }
    token = parser_peek(&ahead);
    return token.kind == TOKEN_BREAK || token.word.text[0] == '}';
}

static void compile_list(Compiler *compiler, SourcePlace place)
{
    const bool bracketed = brackets_hold_the_rest(compiler) && parser_accept(compiler, "(");
    int32_t count = 0;
    int64_t texts = 0;
    compiler->looking = true;
    do {
        if (count > 0) {
            parser_skip_breaks(compiler);
        }
        if (count == MAX_PARAMETERS) {
            parser_fail(compiler, parser_place(compiler), "too many values; the limit is %d", MAX_PARAMETERS);
        } else if (compiler->token.kind == TOKEN_TEXT) {
            texts |= (int64_t)BIT(count);
            emit(compiler, place, OP_NUMBER, 0, read_text(compiler));
        } else {
            compile_expression(compiler);
        }
        emit(compiler, place, OP_PASS, count++, 0);
    } while (parser_accept(compiler, ","));
    compiler->looking = false;
    if (bracketed) {
        parser_expect(compiler, ")");
    }
    emit(compiler, place, OP_NUMBER, 0, value_from_int(count));
    emit(compiler, place, OP_NUMBER, 0, value_from_int(texts));
}

static void read_clause(Compiler *compiler, Sentence *sentence, int32_t clause)
{
    const Clause *rule = verb_clause(compiler->dialect, sentence->verb, clause);
    const SourcePlace place = parser_place(compiler);
    Value values[2] = {0};
    const int32_t complaints = compiler->complaints;
    Error fault;
    if (rule->type == TAKES_LIST) {
        compile_list(compiler, place);
    }
    for (int32_t i = 0; rule->type != TAKES_LIST && i < clause_value_count(rule); i++) {
        if (i > 0) {
            parser_expect(compiler, ",");
            parser_skip_breaks(compiler);
        }
        values[i] = read_value(compiler, sentence, rule);
    }
    sentence->given |= BIT(clause);
    if (!sentence->constant) {
        emit(compiler, place, OP_CLAUSE, clause, sentence->index);
    } else if (!compiler->failed && compiler->complaints == complaints &&
               !arguments_give(sentence->constant, clause, rule, values)) {
        clause_explain_range(compiler->program, sentence->verb, clause, values, place, &fault);
        parser_note(compiler, place, &fault);
    }
}

int32_t verb_find_clause(const Dialect *dialect, const Verb *verb, const char *word)
{
    for (int32_t clause = 0; clause < dialect->clause_count; clause++) {
        const char *own = dialect->clauses[clause].word;
        if ((verb->clauses & BIT(clause)) && word[0] == own[0] && strcmp(word, own) == 0) {
            return clause;
        }
    }
    return NOT_FOUND;
}

static void fail_unknown_clause(Compiler *compiler, const Verb *verb)
{
    char list[256] = "";
    Suggestion suggestion = {.word = compiler->token.word.text};
    for (int32_t clause = 0; clause < compiler->dialect->clause_count; clause++) {
        if (verb->clauses & BIT(clause)) {
            suggestion_consider(&suggestion, compiler->dialect->clauses[clause].word);
            (void)snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", list[0] ? ", " : "",
                           compiler->dialect->clauses[clause].word);
        }
    }
    if (!list[0] || compiler->token.kind != TOKEN_WORD) {
        parser_fail_expecting(compiler, list[0] ? words_format("the end of the line or a clause (%s)", list).text
                                                : "the end of the line");
    }
    const char *advice = advice_on_token(compiler, "a clause");
    if (advice) {
        parser_fail(compiler, parser_place(compiler), "\"%s\" has no \"%s\"; %s", verb->word, suggestion.word, advice);
    }
    if (suggestion.best) {
        parser_fail(compiler, parser_place(compiler), "\"%s\" has no \"%s\"; did you mean \"%s\"?", verb->word,
                    suggestion.word, suggestion.best);
    }
    parser_fail(compiler, parser_place(compiler), "\"%s\" has no \"%s\"; it has %s", verb->word,
                compiler->token.word.text, list);
}

static void read_sentence(Compiler *compiler, Sentence *sentence)
{
    const SourcePlace place = parser_place(compiler);
    const Verb *verb = sentence->verb;
    parser_advance(compiler);
    read_clause(compiler, sentence, CLAUSE_SUBJECT);
    for (;;) {
        const bool comma = parser_accept(compiler, ",");
        if (comma) {
            parser_skip_breaks(compiler);
        }
        const int32_t clause = verb_find_clause(compiler->dialect, verb, compiler->token.word.text);
        // Anything may follow a property on its line, so without a comma a word may begin the next sentence.
        if (clause == NOT_FOUND || (sentence->constant && !comma && word_is_hidden(compiler, verb))) {
            if (comma || (!sentence->constant && !parser_at_statement_end(compiler))) {
                fail_unknown_clause(compiler, verb);
            }
            break;
        }
        if (sentence->given & BIT(clause)) {
            parser_complain(compiler, parser_place(compiler), "\"%s\" is given twice", compiler->token.word.text);
        }
        parser_advance(compiler);
        read_clause(compiler, sentence, clause);
    }
    for (int32_t clause = 0; clause < compiler->dialect->clause_count; clause++) {
        if (verb->required & ~sentence->given & BIT(clause)) {
            parser_complain(compiler, place, "\"%s\" needs \"%s\"", verb->word,
                            compiler->dialect->clauses[clause].word);
        }
    }
}

static void add_property(Compiler *compiler, int32_t index)
{
    Program *program = compiler->program;
    const Verb *verb = &compiler->dialect->properties[index];
    Declaration *owner = &program->declarations[compiler->body->kind].items[compiler->body->index];
    const Property property = {.verb = index, .next = NOT_FOUND, .place = parser_place(compiler)};
    Arguments arguments = {0};
    const int32_t complaints = compiler->complaints;
    const Property *earlier = verb->repeats ? NULL : program_property(program, owner->first_property, index);
    if (earlier) {
        parser_complain(compiler, property.place, "\"%s\" is already set, on line %d", verb->word, earlier->place.line);
    }
    read_sentence(compiler, &(Sentence){verb, index, &arguments, 0});
    if (compiler->complaints == complaints && !compiler->failed) {
        append_property(compiler, owner, property, &arguments);
    }
}

int32_t property_at(const Compiler *compiler)
{
    for (int32_t i = 0; i < compiler->dialect->property_count; i++) {
        const Verb *verb = &compiler->dialect->properties[i];
        if ((verb->kinds & BIT(compiler->body->kind)) && parser_at(compiler, verb->word)) {
            return word_is_hidden(compiler, NULL) ? NOT_FOUND : i;
        }
    }
    return NOT_FOUND;
}

bool compile_property(Compiler *compiler)
{
    const int32_t index = property_at(compiler);
    if (index != NOT_FOUND) {
        add_property(compiler, index);
    }
    return index != NOT_FOUND;
}

bool compile_command(Compiler *compiler)
{
    const SourcePlace place = parser_place(compiler);
    for (int32_t i = 0; i < compiler->dialect->command_count; i++) {
        const Verb *verb = &compiler->dialect->commands[i];
        if (!parser_at(compiler, verb->word)) {
            continue;
        }
        if (!compile_allows(compiler, verb->kinds)) {
            parser_complain_misplaced(compiler, place, verb->word, verb->kinds);
        }
        read_sentence(compiler, &(Sentence){verb, i, NULL, 0});
        emit(compiler, place, OP_COMMAND, i, 0);
        compiler->program->commands_used |= BIT(i);
        return true;
    }
    return false;
}
