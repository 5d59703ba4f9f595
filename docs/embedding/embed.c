/* Reads two puzzles that are in memory, solves each, and prints the result or what is wrong. */
#include <stdio.h>
#include <string.h>

#include <pzl/pzl.h>

static const char file[] = "- {type: string-rotation, word: apple, shift: 3, direction: L}\n"
                           "- {type: string-rotation, word: apple, target: lemon}\n";

static void print_result(const pzl_node *result)
{
    const char *word = pzl_text(pzl_find(result, "puzzles.0.solution.result"));
    if (word)
        printf("solved: %s\n", word);
    const pzl_node *findings = pzl_get(result, "findings");
    for (size_t i = 0; i < pzl_count(findings); i++) {
        const pzl_node *finding = pzl_item(findings, i);
        printf("line %d: %s\n", (int)pzl_int(pzl_get(finding, "line"), 0), pzl_text(pzl_get(finding, "code")));
    }
    printf("status %d\n", (int)pzl_int(pzl_get(result, "status"), PZL_STATUS_FAILED));
}

int main(void)
{
    pzl_context *context = pzl_context_new();
    pzl_job *job = pzl_job_new(context, NULL);
    const pzl_node *puzzles = pzl_get(pzl_job_read(job, "puzzles.yaml", file, strlen(file), NULL), "puzzles");
    for (size_t i = 0; i < pzl_count(puzzles); i++) {
        pzl_node *result = pzl_job_solve(job, pzl_item(puzzles, i), PZL_OPTIONS("timeout=10"));
        print_result(result);
        pzl_discard(result);
    }
    pzl_job_free(job);
    pzl_context_free(context);
    return 0;
}
