/* From arrays to pictures. */
#include <pzl/kits/grid.h>

void pzl_picture_put(pzl_job *job, pzl_node *map, const char *key, const int32_t extent[PZL_AXES],
                     const uint8_t *values, const char *marks)
{
    char *text = pzl_alloc(job, extent[PZL_LAYER], (size_t)extent[PZL_ROW] * (extent[PZL_COLUMN] + 1) + 1);
    if (!text)
        return;
    size_t length = 0;
    for (int32_t layer = 0; layer < extent[PZL_LAYER]; layer++) {
        if (layer > 0)
            text[length++] = '\n';
        for (int32_t row = 0; row < extent[PZL_ROW]; row++) {
            for (int32_t column = 0; column < extent[PZL_COLUMN]; column++)
                text[length++] = marks[*values++];
            text[length++] = '\n';
        }
    }
    pzl_put_span(map, key, text, length);
}

void pzl_picture_put_texts(pzl_job *job, pzl_node *map, const char *key, const int32_t extent[PZL_AXES],
                           const char *const *texts, bool spaced)
{
    if (spaced && extent[PZL_COLUMN] == 1 && extent[PZL_LAYER] == 1) {
        pzl_node *rows = pzl_put_list(map, key);
        for (int32_t row = 0; row < extent[PZL_ROW]; row++)
            pzl_put_text(pzl_put_list(rows, NULL), NULL, texts[row]);
        return;
    }
    pzl_buffer *out = pzl_buffer_new(job);
    for (int32_t row = 0; row < extent[PZL_ROW] * extent[PZL_LAYER]; row++) {
        if (row > 0 && row % extent[PZL_ROW] == 0)
            pzl_append_text(out, "\n");
        for (int32_t column = 0; column < extent[PZL_COLUMN]; column++) {
            if (spaced && column > 0)
                pzl_append_text(out, " ");
            pzl_append_text(out, *texts++);
        }
        pzl_append_text(out, "\n");
    }
    pzl_put_span(map, key, pzl_buffer_text(out), pzl_buffer_length(out));
}
