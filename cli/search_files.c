/* Cases as files. */
#include "search_job.h"

#include <errno.h>
#include <glib.h>

bool cli_search_make_folder(const cli_call *call, const char *folder) {
    if (folder && g_mkdir_with_parents(folder, 0777) != 0) {
        lg_error(call->diagnostics, LG_NO_RANGE, "cannot make the folder %s: %s", folder,
                 g_strerror(errno));
        return false;
    }
    return true;
}

const char *cli_search_scenario(const cli_search_job *job, cli_call *call, const lg_case *example,
                                const char *why) {
    (void)job, (void)call, (void)example, (void)why;
    return NULL;
}

static bool write_case(const cli_search_job *job, const char *folder, const lg_case *example) {
    const cli_call *call = job->call;
    for (lg_side side = LG_OLD; side <= LG_NEW; side++) {
        lg_case_files files = lg_case_write(call->arena, &job->search.space, example, side);
        LG_EACH (file, files) {
            const char *path =
                lg_arena_printf(call->arena, "%s/%d/%s", folder, side + 1, file->path);
            char *parent = g_path_get_dirname(path);
            lg_arena_adopt(call->arena, parent, g_free);
            if (!cli_search_make_folder(call, parent) ||
                !cli_write_file(call, path, file->text, file->length)) {
                return false;
            }
        }
    }
    return true;
}

bool cli_search_write_answer(cli_search_job *job, const char *folder, lg_question question) {
    return cli_search_write_finding(job, folder, question, &job->answers[question].finding);
}

bool cli_search_write_finding(const cli_search_job *job, const char *folder, lg_question question,
                              const lg_finding *finding) {
    lg_arena *arena = job->call->arena;
    for (uint32_t i = 0; i < finding->case_count; i++) {
        const char *name = question < LG_QUESTION_COUNT ? lg_question_name(question) : "case";
        char *digest = g_compute_checksum_for_string(
            G_CHECKSUM_SHA256, lg_case_encode(arena, &job->search.space, &finding->cases[i]), -1);
        const char *code = lg_arena_printf(arena, "%u-%.12s", finding->cases[i].blocks, digest);
        g_free(digest);
        if (!write_case(job, lg_arena_printf(arena, "%s/%s-%s", folder, name, code),
                        &finding->cases[i])) {
            return false;
        }
    }
    return true;
}
