#include "process.h"

#include "cli.h"

#include <lifegraph/limits.h>

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MESSAGE_SIZE = 256 };

/* Made ahead, since nothing can be allocated by the time it is needed. */
static char out_of_memory[MESSAGE_SIZE];

static void prepare_message(void) {
    struct rlimit space = {RLIM_INFINITY, RLIM_INFINITY};
    struct rlimit data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    rlim_t cap = MIN(space.rlim_cur, data.rlim_cur);
    if (cap == RLIM_INFINITY) {
        g_strlcpy(out_of_memory, "error: out of memory: the job needs more than is free\n",
                  MESSAGE_SIZE);
        return;
    }
    g_snprintf(out_of_memory, MESSAGE_SIZE,
               "error: out of memory: the job needs more than this process's limit of %zu MiB\n"
               "  raise it with `ulimit -%c`, or give a smaller input\n",
               (size_t)cap / LG_MEBIBYTE, cap == space.rlim_cur ? 'v' : 'd');
}

static _Noreturn void end_for_lack_of_memory(void) {
    G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, out_of_memory, strlen(out_of_memory));
    _exit(CLI_BAD_INPUT);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message,
                          void *context) {
    if (strstr(message, "failed to allocate")) {
        end_for_lack_of_memory();
    }
    g_log_default_handler(domain, level, message, context);
}

/* The library's only fatal error: a text, such as a huge plan's JSON, has outgrown its index. */
static void on_library_error(const char *domain, GLogLevelFlags level, const char *message,
                             void *context) {
    (void)domain, (void)level, (void)context;
    fprintf(stderr, "error: %s\n", message);
    _exit(CLI_BAD_INPUT);
}

/* When malloc fails, igraph and GSL abort, as does GLib if it cannot even word its error, and yajl
 * uses the null pointer. Any other fault goes on as it would have. */
static void on_fatal_signal(int number) {
    if (errno == ENOMEM) {
        end_for_lack_of_memory();
    }
    signal(number, SIG_DFL);
    raise(number);
}

/* A sanitizer's report of a fault says more. */
static void catch_unless_caught(int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        sigaction(number, &(struct sigaction){.sa_handler = on_fatal_signal}, NULL);
    }
}

void cli_guard_process(void) {
    prepare_message();
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_glib_error, NULL);
    g_log_set_handler(NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_library_error, NULL);
    catch_unless_caught(SIGABRT);
    catch_unless_caught(SIGSEGV);
    signal(SIGXFSZ, SIG_IGN);
}

void cli_end_with_parent(pid_t parent) {
    signal(SIGTERM, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (getppid() != parent) {
        _exit(CLI_BAD_INPUT);
    }
}

pid_t cli_fork(void) {
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) {
        cli_end_with_parent(parent);
    }
    return child;
}
