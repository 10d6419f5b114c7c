// What to tell someone who writes C, Lua, Python or the script of another shooter, or puts a word of this language in
// the wrong place. It is asked only once there is a fault, so none of these words is taken from content.
#include "compiler.h"

#include <string.h>

static const Advice ADVICE[] = {
    {"elseif elif elsif", "write \"else if\""},
    {"else", "it must come straight after the block of an \"if\""},
    {"then do end begin endif pass", "a block goes in braces, as in \"if a > 1 { }\""},
    {"for foreach ascent descent times range", "write \"repeat 8 as i { }\", in which i counts from 0"},
    {"until", "write \"wait until TEST\", or \"while not TEST { }\""},
    {"forever", "write \"loop { }\""},
    {"switch case match alternative", "write \"if TEST { } else if TEST { } else { }\""},
    {"goto", "write \"loop { }\", and leave it with \"break\""},
    {"function func fn def sub void procedure", "declare \"routine name(a, b) { }\", outside any other declaration"},
    {"task async coroutine thread",
     "declare \"routine name(a, b) { }\", and run it beside the script with \"meanwhile { name(1, 2) }\""},
    {"let local global int float double real bool auto",
     "write \"var n = 1\" in a script, or \"const n = 1\" outside any declaration"},
    {"var", "a variable belongs to a script; outside one, write \"const n = 1\""},
    {"const", "a constant stands outside any declaration; in a script, write \"var n = 1\""},
    {"yield sleep delay", "write \"wait 1\" for a tick, or \"wait 0.5s\""},
    {"import include require", "every file can use what the others declare, so leave this line out"},
    {"self this", "a script acts for its owner, so write \"x\" for \"self.x\""},
    {"nil null none", "every value is a number; write 0"},
    {"pi rad radians", "angles are in degrees, so half a turn is 180"},
    {"atan atan2", "\"bearing(dx, dy)\" gives the angle of an offset"},
    {"tan", "write \"sin(a) / cos(a)\""},
    {"pow", "write \"a * a\" or \"sqrt(a)\""},
    {"hypot", "write \"sqrt(a * a + b * b)\""},
    {"clamp", "write \"min(max(n, low), high)\""},
    {"trunc truncate", "write \"floor(n)\""},
    {"absolute fabs", "write \"abs(n)\""},
    {0},
};

static bool is_listed(const char *words, const char *word)
{
    for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == strlen(word) && memcmp(words, word, length) == 0) {
            return true;
        }
    }
    return false;
}

static const char *find(const Advice *advice, const char *word)
{
    while (advice && advice->words && !is_listed(advice->words, word)) {
        advice++;
    }
    return advice ? advice->text : NULL;
}

const char *advice_on_word(const Dialect *dialect, const char *word)
{
    const char *own = find(dialect->advice, word);
    return own ? own : find(ADVICE, word);
}

const char *advice_on_token(const Compiler *compiler, const char *wanted)
{
    const Token *token = &compiler->token;
    const Lexer *lexer = &compiler->lexer;
    const size_t length = strlen(token->word.text);
    if (token->kind == TOKEN_WORD && lexer->at > length && lexer->source->text[lexer->at - length - 1] == '%') {
        return "straight after a number, \"%\" means per cent; for a remainder, write \"7 mod n\"";
    }
    if (is_listed("s sec secs second seconds deg degrees", token->word.text)) {
        return "a unit is joined to its number, as in \"2s\" and \"90deg\"";
    }
    if (token->kind == TOKEN_WORD) {
        return strcmp(wanted, "text in quotes") == 0 ? NULL : advice_on_word(compiler->dialect, token->word.text);
    }
    if (parser_at(compiler, "-") && strcmp(wanted, "\"{\"") == 0) {
        return "a name has no dashes; write \"_\"";
    }
    if (parser_at(compiler, "=")) {
        const bool tests = strcmp(wanted, "\"{\"") == 0 || strcmp(wanted, "\")\"") == 0;
        return tests                       ? "to compare, write \"==\""
               : strcmp(wanted, "a value") ? NULL
                                           : "a value follows its word with no \"=\", and to compare is \"==\"";
    }
    if (parser_at(compiler, "(") && strcmp(wanted, "\"{\"") != 0) {
        return "only routines and functions take brackets; a command is followed by its values and clauses";
    }
    return NULL;
}

Words advice_on_kinds(const Dialect *dialect, uint64_t kinds)
{
    int32_t count = 0;
    for (int32_t kind = 0; kind < dialect->kind_count; kind++) {
        count += (kinds & BIT(kind)) != 0;
    }
    Words list = {""};
    for (int32_t kind = 0, index = 0; kind < dialect->kind_count; kind++) {
        if (kinds & BIT(kind)) {
            list = words_list(list.text, words_format("\"%s\"", dialect->kinds[kind].word).text, index++, count);
        }
    }
    return list;
}

static uint64_t kinds_with_verb(const Verb *verbs, int32_t count, const char *word)
{
    uint64_t kinds = 0;
    for (const Verb *verb = verbs; verb < verbs + count; verb++) {
        kinds |= strcmp(verb->word, word) == 0 ? verb->kinds : 0;
    }
    return kinds;
}

// The kinds of declaration in which the word may begin a line.
static uint64_t kinds_with_word(const Dialect *dialect, const char *word)
{
    uint64_t kinds = kinds_with_verb(dialect->properties, dialect->property_count, word) |
                     kinds_with_verb(dialect->commands, dialect->command_count, word);
    for (int32_t kind = 0; kind < dialect->kind_count; kind++) {
        kinds |= strcmp(dialect->kinds[kind].word, word) == 0 ? dialect->kinds[kind].parents : 0;
        kinds |= dialect->kinds[kind].scripted && is_keyword(word) ? BIT(kind) : 0;
    }
    return kinds;
}

// The first command that may stand here and has a clause of that name; null if there is none.
static const Verb *command_with_clause(const Compiler *compiler, const char *word)
{
    const Dialect *dialect = compiler->dialect;
    for (const Verb *verb = dialect->commands; verb < dialect->commands + dialect->command_count; verb++) {
        if (compiler->body && compile_allows(compiler, verb->kinds) &&
            verb_find_clause(dialect, verb, word) != NOT_FOUND) {
            return verb;
        }
    }
    return NULL;
}

Words advice_on_place(const Compiler *compiler, const char *word)
{
    const Dialect *dialect = compiler->dialect;
    const uint64_t kinds = kinds_with_word(dialect, word);
    const Verb *command = command_with_clause(compiler, word);
    Words places[3];
    int32_t count = 0;
    for (const Kind *kind = dialect->kinds; kind < dialect->kinds + dialect->kind_count; kind++) {
        if (!kind->parents && strcmp(kind->word, word) == 0) {
            places[count++] = words_format("outside any other declaration");
            break;
        }
    }
    if (kinds) {
        const bool only_too_deep = compiler->body && (kinds & BIT(compiler->body->kind));
        places[count++] =
            words_format("%sin %s", only_too_deep ? "directly " : "", advice_on_kinds(dialect, kinds).text);
    }
    if (command) {
        places[count++] = words_format("after a command such as \"%s\"", command->word);
    }
    Words all = {""};
    for (int32_t i = 0; i < count; i++) {
        all = words_format("%s%s%s", all.text, i > 0 ? ", or " : "", places[i].text);
    }
    return all;
}
