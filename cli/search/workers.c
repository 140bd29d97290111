/* Workers are processes, since igraph may not be thread-safe. Each sends messages down a pipe. */
#include "output.h"
#include "process.h"
#include "search/job.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPORT_MICROSECONDS = 100000, BAR_WIDTH = 30 };

typedef struct message {
    uint64_t frames, cases; /* so far */
    uint64_t is_last;       /* then the tally follows */
} message;

typedef struct worker {
    const cli_search_job *job;
    pid_t process; /* 0 unless it has yet to be waited for */
    int pipe;      /* this process's end */
    message latest;
    gint64 reported_at;
} worker;

static bool send_bytes(int pipe, const void *bytes, size_t length) {
    for (ssize_t sent = 0; length; bytes = (const char *)bytes + sent, length -= (size_t)sent) {
        sent = write(pipe, bytes, length);
        if (sent < 0) {
            return false;
        }
    }
    return true;
}

static bool receive_bytes(int pipe, void *bytes, size_t length) {
    for (ssize_t got = 0; length; bytes = (char *)bytes + got, length -= (size_t)got) {
        got = read(pipe, bytes, length);
        if (got <= 0) {
            return false;
        }
    }
    return true;
}

static void report_progress(void *context, const lg_tally *so_far) {
    worker *self = context;
    gint64 now = g_get_monotonic_time();
    if (now - self->reported_at >= REPORT_MICROSECONDS) {
        self->reported_at = now;
        message progress = {so_far->frames, so_far->cases, false};
        if (!send_bytes(self->pipe, &progress, sizeof progress)) {
            _exit(CLI_BAD_INPUT);
        }
    }
}

static bool write_finding(void *context, lg_question question, const lg_finding *finding) {
    const cli_search_job *job = ((const worker *)context)->job;
    return cli_search_write_finding(job, cli_value(job->call, "write-all"), question, finding);
}

static _Noreturn void work(worker *self, uint32_t number, uint32_t blocks) {
    const cli_search_job *job = self->job;
    lg_diagnostics *diagnostics = job->call->diagnostics;
    *diagnostics = (lg_diagnostics){.arena = diagnostics->arena};
    lg_search_part part = {.blocks = blocks,
                           .index = job->shard + job->shard_count * number,
                           .count = job->shard_count * job->workers,
                           .frame_done = report_progress,
                           .found = cli_has(job->call, "write-all") ? write_finding : NULL,
                           .context = self};
    lg_tally *tally = LG_NEW(job->call->arena, lg_tally);
    if (!lg_search_run(&job->search, &part, tally) && !tally->broken.case_count) {
        cli_print_diagnostics(job->call);
        _exit(CLI_BAD_INPUT);
    }
    message last = {tally->frames, tally->cases, true};
    bool sent =
        send_bytes(self->pipe, &last, sizeof last) && send_bytes(self->pipe, tally, sizeof *tally);
    _exit(sent ? CLI_FINE : CLI_BAD_INPUT);
}

static bool start_worker(worker *workers, uint32_t number, uint32_t blocks) {
    worker *self = &workers[number];
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    pid_t process = cli_fork();
    self->pipe = ends[process == 0];
    close(ends[process != 0]);
    if (process == 0) {
        for (uint32_t other = 0; other < number; other++) {
            close(workers[other].pipe);
        }
        work(self, number, blocks);
    }
    self->process = MAX(process, 0);
    return process > 0;
}

static int end_worker(worker *self) {
    int status = 0;
    close(self->pipe);
    waitpid(self->process, &status, 0);
    self->process = 0;
    return status;
}

static bool hear_from(worker *self, lg_tally *total) {
    const cli_search_job *job = self->job;
    lg_tally part;
    bool heard = receive_bytes(self->pipe, &self->latest, sizeof self->latest);
    if (heard && !self->latest.is_last) {
        return true;
    }
    heard = heard && receive_bytes(self->pipe, &part, sizeof part);
    int status = end_worker(self);
    if (heard) {
        lg_tally_merge(&job->search.space, total, &part);
    } else {
        lg_error(job->call->diagnostics, LG_NO_RANGE, "a worker ended early%s%s",
                 WIFSIGNALED(status) ? ": " : "",
                 WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "");
    }
    return heard;
}

static void draw_progress(const worker *workers, uint32_t blocks, uint64_t frames) {
    message sum = {0};
    for (uint32_t i = 0; i < workers->job->workers; i++) {
        sum.frames += workers[i].latest.frames;
        sum.cases += workers[i].latest.cases;
    }
    double done = MIN((double)sum.frames / (double)frames, 1);
    int filled = (int)(done * BAR_WIDTH);
    fprintf(stderr, "\r%u block%s [%.*s%*s] %3.0f%%  %" PRIu64 " cases\033[K", blocks,
            lg_plural(blocks), filled, "##############################", BAR_WIDTH - filled, "",
            done * 100, sum.cases);
}

/* `frames` is 0 for no progress bar. */
static bool gather(worker *workers, uint32_t blocks, uint64_t frames, lg_tally *total) {
    const cli_search_job *job = workers->job;
    struct pollfd *pipes = LG_NEW_ARRAY(job->call->arena, struct pollfd, job->workers);
    for (uint32_t running = job->workers; running && !total->broken.case_count;) {
        for (uint32_t i = 0; i < job->workers; i++) {
            pipes[i] = (struct pollfd){workers[i].process ? workers[i].pipe : -1, POLLIN, 0};
        }
        poll(pipes, job->workers, -1);
        for (uint32_t i = 0; i < job->workers; i++) {
            if (pipes[i].revents && !hear_from(&workers[i], total)) {
                return false;
            }
            running -= pipes[i].revents && !workers[i].process;
        }
        if (frames) {
            draw_progress(workers, blocks, frames);
        }
    }
    return true;
}

bool cli_search_run_size(const cli_search_job *job, uint32_t blocks, lg_tally *tally) {
    cli_call *call = job->call;
    worker *workers = LG_NEW_ARRAY(call->arena, worker, job->workers);
    bool fine = true;
    for (uint32_t i = 0; fine && i < job->workers; i++) {
        workers[i].job = job;
        fine = start_worker(workers, i, blocks);
    }
    if (!fine) {
        lg_error(call->diagnostics, LG_NO_RANGE, "cannot start a worker: %s", g_strerror(errno));
        lg_hint(call->diagnostics, "try a smaller --jobs");
    }
    bool shows_progress = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    uint64_t frames = shows_progress ? lg_search_frame_count(&job->search, blocks) : 0;
    fine =
        fine && gather(workers, blocks, (frames + job->shard_count - 1) / job->shard_count, tally);
    if (shows_progress) {
        fputs("\r\033[K", stderr);
    }
    for (uint32_t i = 0; i < job->workers; i++) {
        if (workers[i].process) {
            kill(workers[i].process, SIGTERM);
            end_worker(&workers[i]);
        }
    }
    if (fine && tally->broken.case_count) {
        lg_finding_explain(call->arena, &job->search, LG_QUESTION_COUNT, &tally->broken,
                           call->diagnostics);
        return false;
    }
    return fine;
}
