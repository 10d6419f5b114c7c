#include "reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const Declaration *reader_declaration(const Reader *reader)
{
    return content_declaration(reader->content, reader->kind, reader->index);
}

void reader_fail(Reader *reader, SourcePlace place, const char *format, ...)
{
    const Declaration *declaration = reader_declaration(reader);
    if (declaration->faulty && memcmp(&place, &declaration->place, sizeof place) == 0) {
        return;
    }
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Error fault;
    program_error(&reader->content->program, place, &fault, "%s \"%s\" %s", IONWAKE_DIALECT.kinds[reader->kind].word,
                  declaration->name.text, cause);
    program_add_fault(&reader->content->program, place, &fault);
}

const Property *reader_first(const Reader *reader, PropertyId id)
{
    return program_property(&reader->content->program, reader_declaration(reader)->first_property, (int32_t)id);
}

const Property *reader_next(const Reader *reader, const Property *property)
{
    return program_property(&reader->content->program, property->next, property->verb);
}

static Value subject(Reader *reader, PropertyId id, int32_t otherwise)
{
    const Property *property = reader_first(reader, id);
    if (property) {
        return ARGUMENTS_OF(property)->values[CLAUSE_SUBJECT][0];
    }
    if (otherwise == REQUIRED) {
        reader_fail(reader, reader_declaration(reader)->place, "needs \"%s\"", IONWAKE_DIALECT.properties[id].word);
        return 0;
    }
    return value_from_int(otherwise);
}

int32_t reader_int(Reader *reader, PropertyId id, int32_t otherwise)
{
    return value_to_int(subject(reader, id, otherwise));
}

Fixed reader_fixed(Reader *reader, PropertyId id, int32_t otherwise)
{
    return (Fixed)subject(reader, id, otherwise);
}

Fixed reader_speed(Reader *reader, PropertyId id, int32_t otherwise)
{
    return per_tick(subject(reader, id, otherwise));
}

bool reader_flag(const Reader *reader, PropertyId id)
{
    return reader_first(reader, id) != NULL;
}

const char *reader_text(Reader *reader, PropertyId id, const char *otherwise)
{
    const int32_t index = reader_int(reader, id, otherwise ? 0 : REQUIRED);
    return reader_flag(reader, id) ? reader->content->program.strings.items[index] : otherwise ? otherwise : "";
}

const char *reader_text_of(const Reader *reader, const Property *property)
{
    return reader->content->program.strings.items[argument_int(ARGUMENTS_OF(property), CLAUSE_SUBJECT, 0)];
}

const char *reader_title(Reader *reader)
{
    return reader_text(reader, PROPERTY_TITLE, reader_declaration(reader)->name.text);
}

static void add_fittings(Reader *reader, Fittings *fittings, PropertyId id, FittingKind kind)
{
    for (const Property *property = reader_first(reader, id); property; property = reader_next(reader, property)) {
        if (fittings->count == MAX_FITTINGS) {
            reader_fail(reader, property->place, "has too many engines and lamps; the limit is %d", MAX_FITTINGS);
            return;
        }
        const Arguments *arguments = ARGUMENTS_OF(property);
        fittings->items[fittings->count++] = (Fitting){
            .kind = kind,
            .offset = argument_pair(arguments, CLAUSE_SUBJECT, (Vec2){0}),
            .size = (Fixed)argument_value(arguments, CLAUSE_SIZE, FIXED_ONE),
            .colour = (LampColour)argument_int(arguments, CLAUSE_COLOUR, LAMP_ORANGE),
        };
    }
}

Fittings reader_fittings(Reader *reader)
{
    Fittings fittings = {0};
    add_fittings(reader, &fittings, PROPERTY_ENGINE, FITTING_ENGINE);
    add_fittings(reader, &fittings, PROPERTY_LAMP, FITTING_LAMP);
    return fittings;
}

Epilogue reader_epilogue(Reader *reader)
{
    Epilogue epilogue = {0};
    for (const Property *line = reader_first(reader, PROPERTY_EPILOGUE); line; line = reader_next(reader, line)) {
        if (epilogue.count == MAX_EPILOGUE_LINES) {
            reader_fail(reader, line->place, "has too long an epilogue; the limit is %d lines", MAX_EPILOGUE_LINES);
            break;
        }
        epilogue.lines[epilogue.count++] = reader_text_of(reader, line);
    }
    return epilogue;
}

Vec2 reader_pair(const Reader *reader, PropertyId id, Vec2 otherwise)
{
    const Property *property = reader_first(reader, id);
    return property ? argument_pair(ARGUMENTS_OF(property), CLAUSE_SUBJECT, otherwise) : otherwise;
}
