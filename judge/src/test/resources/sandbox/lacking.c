/* Usage: lacking FEATURES COMMAND...  Runs the command as on a machine that lacks each named feature. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LANDLOCK_CREATE_RULESET 444

/* The action applies to the call, if its first argument has one of the bits or none are given. */
static int filter(int call, unsigned bits, unsigned action, unsigned flags) {
  struct sock_filter steps[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, bits, 0, bits != 0),
      BPF_STMT(BPF_RET | BPF_K, action),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog program = {sizeof steps / sizeof *steps, steps};
  int result = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
  /* A real WSL has taken the listener already. */
  if (result < 0 && errno != EBUSY) perror("seccomp"), exit(99);
  return result;
}

int main(int count, char **arguments) {
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  if (strstr(arguments[1], "landlock")) filter(LANDLOCK_CREATE_RULESET, 0, SECCOMP_RET_ERRNO | ENOSYS, 0);
  if (strstr(arguments[1], "namespaces")) filter(SYS_clone, CLONE_NEWUSER, SECCOMP_RET_ERRNO | EPERM, 0);
  /* As in WSL's mirrored mode. The listener counts as held while the command keeps it open. */
  if (strstr(arguments[1], "listener"))
    fcntl(filter(SYS_acct, 0, SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER), F_SETFD, 0);
  execvp(arguments[2], arguments + 2);
  perror(arguments[2]);
  return 99;
}
