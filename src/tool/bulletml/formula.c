#include "formula.h"

#include "ionwake/engine/script/program.h"
#include "ionwake/engine/text/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Formula add(Formulas *formulas, Term term)
{
    ARRAY_PUSH(*formulas, term);
    return formulas->count - 1;
}

Formula formula_number(Formulas *formulas, double number)
{
    return add(formulas, (Term){'n', .number = number});
}

Formula formula_word(Formulas *formulas, const char *word)
{
    return add(formulas, (Term){'w', .word = word});
}

Formula formula_call(Formulas *formulas, const char *function, Formula argument)
{
    return add(formulas, (Term){'f', .word = function, argument, .is_random = formulas->items[argument].is_random});
}

static bool formula_is(const Formulas *formulas, Formula formula, double number)
{
    return formulas->items[formula].op == 'n' && formulas->items[formula].number == number;
}

Formula formula_join(Formulas *formulas, char op, Formula left, Formula right)
{
    const Term a = formulas->items[left];
    const Term b = formulas->items[right];
    if (a.op == 'n' && b.op == 'n') {
        return formula_number(formulas, op == '+'   ? a.number + b.number
                                        : op == '-' ? a.number - b.number
                                        : op == '*' ? a.number * b.number
                                        : op == '/' ? a.number / b.number
                                                    : fmod(a.number, b.number));
    }
    if (formula_is(formulas, right, op == '+' || op == '-' ? 0 : 1) && op != '%') {
        return left;
    }
    if ((op == '+' || op == '*') && formula_is(formulas, left, op == '*')) {
        return right;
    }
    if (op == '+' && b.op == 'n' && b.number < 0) {
        return formula_join(formulas, '-', left, formula_number(formulas, -b.number));
    }
    return add(formulas, (Term){op, .left = left, right, a.is_random || b.is_random});
}

// The factor goes into the numbers, where there are any.
Formula formula_scaled(Formulas *formulas, Formula formula, double factor)
{
    const Term term = formulas->items[formula];
    if (term.op == '+' || term.op == '-') {
        const Formula left = formula_scaled(formulas, term.left, factor);
        return formula_join(formulas, term.op, left, formula_scaled(formulas, term.right, factor));
    }
    if (term.op == '*' && formulas->items[term.right].op == 'n') {
        return formula_join(formulas, '*', term.left, formula_scaled(formulas, term.right, factor));
    }
    if (term.op == '*' || term.op == '/') {
        return formula_join(formulas, term.op, formula_scaled(formulas, term.left, factor), term.right);
    }
    return formula_join(formulas, '*', formula_number(formulas, factor), formula);
}

Formula formula_whole(Formulas *formulas, Formula formula, int32_t least)
{
    const Term term = formulas->items[formula];
    if (term.op == 'n') {
        return formula_number(formulas,
                              fabs(term.number) <= VALUE_LIMIT ? fmax(trunc(term.number), least) : term.number);
    }
    const Formula whole = formula_call(formulas, "whole", formula);
    return least == 0
               ? whole
               : add(formulas, (Term){'m', .word = "max", formula_number(formulas, least), whole, term.is_random});
}

typedef struct Parser {
    Formulas *formulas;
    const char *at;
    const Formula *parameters;
    int32_t count;
    const char *fault;
} Parser;

static bool accept(Parser *parser, const char *spelling)
{
    parser->at += strspn(parser->at, " \t\r\n");
    const bool found =
        !parser->fault &&
        strcmp(name_from_span(parser->at, (size_t)int_min((int32_t)strlen(parser->at), (int32_t)strlen(spelling))).text,
               spelling) == 0;
    parser->at += found ? strlen(spelling) : 0;
    return found;
}

static Formula parse_sum(Parser *parser);

static Formula parse_number(Parser *parser)
{
    const size_t length = strspn(parser->at, "0123456789.");
    char *end = NULL;
    const double number = length > 0 ? strtod(parser->at, &end) : 0;
    if (!end || end == parser->at) {
        parser->fault =
            parser->fault ? parser->fault : "expected a number, $rand, $rank, $1 or a bracket in this formula";
    } else {
        parser->at = end;
    }
    return formula_number(parser->formulas, number);
}

static Formula parse_operand(Parser *parser)
{
    Formulas *formulas = parser->formulas;
    if (accept(parser, "-")) {
        const Formula operand = parse_operand(parser);
        const Term term = formulas->items[operand];
        return term.op == 'n' ? formula_number(formulas, -term.number)
                              : add(formulas, (Term){'~', .left = operand, .is_random = term.is_random});
    }
    if (accept(parser, "+")) {
        return parse_operand(parser);
    }
    if (accept(parser, "(")) {
        const Formula inner = parse_sum(parser);
        parser->fault =
            accept(parser, ")") || parser->fault ? parser->fault : "a bracket in this formula is never closed";
        return inner;
    }
    if (accept(parser, "$rank")) {
        return formula_word(formulas, "rank");
    }
    if (accept(parser, "$rand")) {
        return add(formulas, (Term){'w', .word = "random(0, 1)", .is_random = true});
    }
    if (!accept(parser, "$")) {
        return parse_number(parser);
    }
    const size_t digits = strspn(parser->at, "0123456789");
    const long number = digits > 0 ? strtol(parser->at, NULL, 10) : 0;
    parser->at += digits;
    parser->fault =
        number < 1 || number > MAX_PARAMETERS ? "after $ there can be rand, rank, or a number from 1 to 12" : NULL;
    return !parser->fault && number <= parser->count ? parser->parameters[number - 1] : formula_number(formulas, 1);
}

static Formula parse_product(Parser *parser)
{
    Formula product = parse_operand(parser);
    while (accept(parser, "*") || accept(parser, "/") || accept(parser, "%")) {
        const char op = parser->at[-1];
        product = formula_join(parser->formulas, op, product, parse_operand(parser));
    }
    return product;
}

static Formula parse_sum(Parser *parser)
{
    Formula sum = parse_product(parser);
    while (accept(parser, "+") || accept(parser, "-")) {
        const char op = parser->at[-1];
        sum = formula_join(parser->formulas, op, sum, parse_product(parser));
    }
    return sum;
}

const char *formula_parse(Formulas *formulas, const char *text, const Formula *parameters, int32_t count,
                          Formula *result)
{
    Parser parser = {formulas, text, parameters, count, NULL};
    *result = parse_sum(&parser);
    return parser.fault ? parser.fault : *parser.at ? "expected + - * / or %, or the end of this formula" : NULL;
}

static void write_string(ByteWriter *source, const char *text)
{
    write_bytes(source, text, strlen(text));
}

static int32_t tightness(const Term *term)
{
    return term->op == '+' || term->op == '-' ? 1 : strchr("*/%", term->op) ? 2 : 3;
}

static const char *write_number_term(double number, ByteWriter *source)
{
    if (!(fabs(number) <= VALUE_LIMIT)) {
        return "this formula divides by zero, or gives more than 1000000000";
    }
    Words digits = words_format("%.6f", number);
    size_t length = strlen(digits.text);
    while (digits.text[length - 1] == '0') {
        length--;
    }
    write_bytes(source, digits.text, length - (digits.text[length - 1] == '.'));
    return NULL;
}

// In brackets, if it binds less tightly than `least`.
static const char *write_within(const Formulas *formulas, Formula formula, int32_t least, ByteWriter *source)
{
    const bool bracketed = tightness(&formulas->items[formula]) < least;
    write_string(source, bracketed ? "(" : "");
    const char *fault = formula_write(formulas, formula, source);
    write_string(source, bracketed ? ")" : "");
    return fault;
}

const char *formula_write(const Formulas *formulas, Formula formula, ByteWriter *source)
{
    const Term *term = &formulas->items[formula];
    if (source->size > SOURCE_MAX_BYTES / 2) {
        return "the source for this pattern would be too long";
    }
    if (term->op == 'n') {
        return write_number_term(term->number, source);
    }
    write_string(source, term->op == '~' ? "-" : term->word ? term->word : "");
    if (term->op == 'w' || term->op == '~') {
        return term->op == '~' ? write_within(formulas, term->left, 3, source) : NULL;
    }
    const bool is_call = term->op == 'f' || term->op == 'm';
    write_string(source, is_call ? "(" : "");
    const char *fault = write_within(formulas, term->left, is_call ? 0 : tightness(term), source);
    if (!fault && term->op != 'f') {
        write_string(source, is_call ? ", " : term->op == '%' ? " mod " : words_format(" %c ", term->op).text);
        fault = write_within(formulas, term->right, is_call ? 0 : tightness(term) + (term->op != '+'), source);
    }
    write_string(source, is_call ? ")" : "");
    return fault;
}
