/* One parse of an input's start, for all the formats that are JSON to tell themselves apart by. */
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
        put_json_quietly(input->peeked_json, NULL, text, length);
    }
    return input->peeked_json;
}
