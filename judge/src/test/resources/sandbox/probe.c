/* Tries one thing, named by its first argument, and prints "allowed" or "denied". */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define ON(name) if (strcmp(what, name) == 0)

static void *spin_for(void *ms) {
  struct timespec used;
  do {
    for (volatile int i = 0; i < 100000; i++) {}
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  } while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < (long) ms);
  return NULL;
}

static void *rest(void *unused) {
  sleep(120);
  return unused;
}

static char *touch(long megabytes) {
  char *memory = mmap(NULL, megabytes << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return memset(memory, 1, megabytes << 20);
}

static int recurse(long kilobytes) {
  volatile char frame[1024];
  frame[0] = 0;
  return kilobytes == 0 ? 0 : recurse(kilobytes - 1) + frame[0];
}

/* Children that rest, so that they are still there when the parent ends. */
static int start_children(long count) {
  for (; count > 0; count--) {
    int child = fork();
    if (child < 0) return -1;
    if (child == 0) rest(NULL), _exit(0);
  }
  return 0;
}

static void ignore(int signal) {}

/* As a shell does: SIGCHLD has a handler that restarts no call. At most 4 children live at once. */
static int fork_under_signals(long count) {
  struct sigaction action = {.sa_handler = ignore};
  sigaction(SIGCHLD, &action, NULL);
  for (int live = 0; count > 0; count--) {
    int child = fork();
    if (child < 0) return -1;
    if (child == 0) _exit(0);
    for (live++; live >= 4;) live -= wait(NULL) > 0;
  }
  return 0;
}

/* Whether a descriptor of one of the judge's threads opens. They were started just before us. */
static int find_descriptor_of(int judge) {
  char path[64];
  for (int thread = getpid() - 1; thread > getpid() - 50; thread--)
    for (int descriptor = 0; descriptor < 256; descriptor++) {
      sprintf(path, "/proc/%d/task/%d/fd/%d", judge, thread, descriptor);
      if (open(path, O_RDONLY | O_NONBLOCK) >= 0) return 0;
    }
  return -1;
}

static long attempt(const char *what, const char *target) {
  long number = atol(target);
  pthread_t thread;
  struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
  int pair[2];
  struct stat status;
  struct statx extended;
  ON("stat") return stat(target, &status) || status.st_size != 4 ? -1 : 0;
  ON("lstat") return lstat(target, &status) || status.st_size != 4 ? -1 : 0;
  ON("statx") return statx(AT_FDCWD, target, 0, STATX_SIZE, &extended) || extended.stx_size != 4 ? -1 : 0;
  ON("fstatat") return fstatat(0, target, &status, AT_EMPTY_PATH) || status.st_size != 4 ? -1 : 0;
  ON("fstat") return fstat(open(target, O_RDONLY), &status) || status.st_size != 4 ? -1 : 0;
  ON("fstat-path") return fstat(open(target, O_PATH), &status) || status.st_size != 4 ? -1 : 0;
  ON("readlink") return readlink(target, (char *) &extended, sizeof extended);
  ON("stat-pipe") return stat(target, &status) || !S_ISFIFO(status.st_mode) ? -1 : 0;
  ON("descriptor") return find_descriptor_of(number);
  ON("read") return open(target, O_RDONLY);
  ON("write") return open(target, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  ON("open-truncating") return open(target, O_RDONLY | O_TRUNC);
  ON("open-for-nothing") return open(target, O_ACCMODE);
  ON("truncate") return truncate(target, 0);
  ON("unlink") return unlink(target);
  ON("rename") return rename(target, "renamed");
  ON("chmod") return chmod(target, 0);
  ON("utime") return utime(target, NULL);
  ON("symlink") return symlink(target, "link");
  ON("socket") return socket(AF_INET, SOCK_STREAM, 0);
  ON("local-socket") return socket(AF_UNIX, SOCK_STREAM, 0);
  ON("name-a-socket") {
    struct sockaddr any = {AF_UNIX};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, pair)) exit(98);
    return bind(pair[0], &any, sizeof any.sa_family);
  }
  ON("memfd") return memfd_create("probe", 0);
  ON("shared-memory") return (long) mmap(NULL, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  ON("clear-death-signal") return prctl(PR_SET_PDEATHSIG, 0);
  ON("raise-limit") return setrlimit(RLIMIT_FSIZE, &limit);
  ON("raise-stack-limit") {
    getrlimit(RLIMIT_STACK, &limit);
    if (limit.rlim_max == limit.rlim_cur) return -1;
    limit.rlim_cur = limit.rlim_max;
    return setrlimit(RLIMIT_STACK, &limit);
  }
  ON("prctl-is-invalid") return prctl(number, 0, 0, 0, 0) < 0 && errno == EINVAL ? 0 : -1;
  ON("fcntl-is-invalid") return fcntl(1, number, 0) < 0 && errno == EINVAL ? 0 : -1;
  ON("fork-under-signals") return fork_under_signals(number);
  ON("inherited-descriptor") {
    for (int descriptor = 3; descriptor < 256; descriptor++)
      if (fcntl(descriptor, F_GETFD) >= 0) return 0;
    return -1;
  }
  /* Signal 0 only asks whether a signal could be sent. */
  ON("kill") return kill(number, 0);
  ON("tgkill") return tgkill(number, number, 0);
  ON("pidfd") return syscall(SYS_pidfd_open, number, 0);
  ON("ptrace") return ptrace(PTRACE_SEIZE, number, 0, 0);
  ON("prlimit") return prlimit(number, RLIMIT_CORE, NULL, &limit);
  ON("set-owner") return fcntl(1, F_SETOWN, number);
  ON("setsid") return setsid();
  ON("setpgid") return setpgid(0, 0);
  ON("fork") return start_children(number);
  ON("fork-and-rest") return start_children(number), rest(NULL), 0;
  ON("fork-and-touch") return fork(), touch(number), rest(NULL), 0;
  ON("fork-and-spin") return fork() ? rest(NULL) : spin_for((void *) number), 0;
  ON("threads") {
    for (; number > 0; number--)
      if (pthread_create(&thread, NULL, rest, NULL)) return -1;
    return 0;
  }
  ON("threads-and-rest") return attempt("threads", target), rest(NULL), 0;
  ON("spin-twice") {
    pthread_create(&thread, NULL, spin_for, (void *) number);
    spin_for((void *) number);
    return pthread_join(thread, NULL);
  }
  ON("rest") return rest(NULL), 0;
  ON("touch-and-free") return munmap(touch(number), number << 20);
  ON("recurse") return recurse(number << 10);
  ON("raise") return raise(number);
  ON("flood") for (;;) puts("flood");
  ON("fill") for (FILE *file = fopen(target, "w");;) fputs("fill", file);
  ON("errors") {
    fputs("first\n", stderr);
    for (; number > 0; number--) fputs("0123456789\n", stderr);
    return fputs("last\n", stderr);
  }
  ON("environment") {
    for (char **entry = environ; *entry; entry++) puts(*entry);
    exit(0);
  }
  exit(99);
}

int main(int count, char **arguments) {
  puts(attempt(arguments[1], count > 2 ? arguments[2] : "") < 0 ? "denied" : "allowed");
}
