# The supervisor answers stat for a program. What it may read must look as it does elsewhere.

- name: "the input mapped by its size"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      #include <sys/mman.h>
      #include <sys/stat.h>
      int main(void) {
        struct stat by_number, by_name; fstat(0, &by_number); stat("/dev/stdin", &by_name);
        char *text = mmap(0, by_number.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
        printf("%d", text[0] - '0' + text[by_name.st_size - 2] - '0');
      }

- name: "the input read by its size in Python"
  verdict: AC
  files:
    "a.py": |
      import os
      assert os.path.realpath("/proc/self/exe").startswith("/usr/")
      print(sum(map(int, os.read(0, os.fstat(0).st_size).split())))

- name: "the size of the input file in Java"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "Main.java": |
      import java.nio.file.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          Files.writeString(Path.of("sum.out"), "" + (Files.size(Path.of("sum.in").toRealPath()) + 1));
        }
      }
