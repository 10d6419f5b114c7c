// BulletML's arithmetic, as trees that can be rescaled and written out. What is constant is worked out on the way, in
// floating point, so that a small number such as 0.001 is rounded only after it has been brought to the source's units.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/engine/core/bytes.h"

typedef int32_t Formula; // an index among the Formulas

// A node of a formula's tree. `op` is one of + - * / % on `left` and `right`, or:
//   'n' the `number`                        'w' the `word`
//   'f' the function `word` of `left`       'm' the function `word` of `left` and `right`
//   '~' minus `left`
typedef struct Term {
    char op;
    double number;
    const char *word;
    Formula left, right;
    bool is_random; // $rand is somewhere in it, so writing it out twice would draw twice
} Term;

// Starts zeroed; free its items.
typedef ARRAY(Term) Formulas;

Formula formula_number(Formulas *formulas, double number);
Formula formula_word(Formulas *formulas, const char *word);
Formula formula_call(Formulas *formulas, const char *function, Formula argument);
Formula formula_join(Formulas *formulas, char op, Formula left, Formula right);
Formula formula_scaled(Formulas *formulas, Formula formula, double factor);
// Cut to a whole number, and at least `least` unless that is 0.
Formula formula_whole(Formulas *formulas, Formula formula, int32_t least);

// `parameters` stand for $1 and on; those beyond `count` are 1. Returns null, or what is wrong with the text.
const char *formula_parse(Formulas *formulas, const char *text, const Formula *parameters, int32_t count,
                          Formula *result);
// Returns null, or why the content language could not take it.
const char *formula_write(const Formulas *formulas, Formula formula, ByteWriter *source);
