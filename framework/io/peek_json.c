/* One parse of an input's start, for all the formats that are JSON to tell themselves apart by, and to read. */
#include "io/input.h"
#include "parse/parse.h"

const pzl_node *pzl_peek_json(pzl_input *input, size_t most)
{
    if (!input)
        return NULL;
    size_t length;
    const char *text = pzl_peek_text(input, &length);
    length = length < most ? length : most;
    if (length > input->json_length) {
        input->peeked_json = pzl_document(input->job);
        input->json_length = length;
        input->whole_json = put_json_quietly(input->peeked_json, NULL, text, length);
    }
    return input->peeked_json;
}

const pzl_node *pzl_read_json(pzl_input *input)
{
    size_t length;
    const char *text = pzl_read_text(input, &length);
    if (!text)
        return NULL;
    if (input->whole_json && input->json_length == length)
        return input->whole_json;
    return pzl_put_json(pzl_document(input->job), NULL, text, length, 1, 1);
}
