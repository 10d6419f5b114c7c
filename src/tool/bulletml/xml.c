// The one file that needs expat.
#include "tree.h"

#ifndef HAVE_EXPAT

bool xml_read(Builder *builder, const char *xml, size_t size)
{
    (void)xml;
    (void)size;
    return error_set(builder->error, "%s: this ionwake-tool was built without expat, so it cannot read XML",
                     builder->tree->file);
}

#else

#include "ionwake/engine/text/words.h"

#include <expat.h>

typedef struct XmlReading {
    XML_Parser parser;
    Builder *builder;
    int32_t blank_lines; // that were passed over at the start
    bool stopped;        // by us, with the error written
} XmlReading;

static Builder *locate(const XmlReading *reading)
{
    reading->builder->line = (int32_t)XML_GetCurrentLineNumber(reading->parser) + reading->blank_lines;
    reading->builder->column = (int32_t)XML_GetCurrentColumnNumber(reading->parser) + 1;
    return reading->builder;
}

static void stop_unless(XmlReading *reading, bool ok)
{
    if (!ok && !reading->stopped) {
        reading->stopped = true;
        XML_StopParser(reading->parser, XML_FALSE);
    }
}

static bool fail(const Builder *builder, const char *cause)
{
    return error_set(builder->error, "%s:%d:%d: %s", builder->tree->file, builder->line, builder->column, cause);
}

static void XMLCALL on_open(void *reading, const XML_Char *element, const XML_Char **attributes)
{
    stop_unless(reading, !((XmlReading *)reading)->stopped && builder_open(locate(reading), element, attributes));
}

static void XMLCALL on_close(void *reading, const XML_Char *element)
{
    (void)element;
    stop_unless(reading, !((XmlReading *)reading)->stopped && builder_close(locate(reading)));
}

static void XMLCALL on_text(void *reading, const XML_Char *text, int length)
{
    stop_unless(reading, !((XmlReading *)reading)->stopped && builder_text(locate(reading), text, (size_t)length));
}

static void XMLCALL on_skipped_entity(void *reading, const XML_Char *name, int is_parameter)
{
    (void)name;
    (void)is_parameter;
    stop_unless(reading, fail(locate(reading), "entities are not read; write out what this one stands for"));
}

static void XMLCALL on_entity(void *reading, const XML_Char *name, int is_parameter, const XML_Char *value, int length,
                              const XML_Char *base, const XML_Char *system_id, const XML_Char *public_id,
                              const XML_Char *notation)
{
    (void)value, (void)length, (void)base, (void)system_id, (void)public_id, (void)notation;
    on_skipped_entity(reading, name, is_parameter);
}

// All that matters in BulletML is ASCII, while comments are often Shift-JIS, declared or not. Latin-1 takes any byte,
// and a byte-order mark still overrules it.
bool xml_read(Builder *builder, const char *xml, size_t size)
{
    XmlReading reading = {XML_ParserCreate("ISO-8859-1"), .builder = builder};
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, on_open, on_close);
    XML_SetCharacterDataHandler(reading.parser, on_text);
    XML_SetEntityDeclHandler(reading.parser, on_entity);
    XML_SetSkippedEntityHandler(reading.parser, on_skipped_entity);
    while (size > 0 &&
           (*xml == ' ' || *xml == '\t' || *xml == '\r' || *xml == '\n')) { // XML allows none before "<?xml"
        reading.blank_lines += *xml++ == '\n';
        size--;
    }
    const bool ok = XML_Parse(reading.parser, xml, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!ok && !reading.stopped) {
        const char *cause = XML_ErrorString(XML_GetErrorCode(reading.parser));
        fail(locate(&reading), words_format("this cannot be read as XML: %s", cause).text);
    }
    XML_ParserFree(reading.parser);
    return ok;
}

#endif
