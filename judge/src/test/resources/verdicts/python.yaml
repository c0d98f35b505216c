# Python 3.

- name: "a sum"
  verdict: AC
  files:
    "a.py": |
      print(sum(map(int, open("/dev/stdin").read().split())))

- name: "a module beside main.py"
  verdict: AC
  files:
    "main.py": |
      import five
      print(five.value)
    "five.py": |
      value = 5

- name: "several files and no main.py"
  verdict: CE
  message: "main.py"
  files:
    "a.py": |
      print(5)
    "b.py": |
      print(5)

- name: "a deep thread"
  verdict: AC
  files:
    "a.py": |
      import sys, threading
      sys.setrecursionlimit(10**6)
      threading.stack_size(1 << 27)
      down = lambda n: down(n - 1) if n else 5
      threading.Thread(target=lambda: print(down(10**5))).start()

- name: "an exception"
  verdict: RE
  message: "by zero at a.py:2"
  files:
    "a.py": |
      x = 0
      print(5 // x)

- name: "a syntax error"
  verdict: CE
  message: "SyntaxError"
  files:
    "a.py": |
      print(5

- name: "a literal in GBK"
  verdict: CE
  message: "--encoding"
  sourceCharset: "GBK"
  files:
    "a.py": |
      print("五")

- name: "a comment in GBK under a coding line"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.py": |
      # coding: gbk
      print(5)  # 输出答案

- name: "too much memory"
  verdict: MLE
  files:
    "a.py": |
      x = b"5" * (400 << 20)
      print(5)

- name: "Chinese output"
  verdict: AC
  answer: "五\n"
  files:
    "a.py": |
      print("五")

- name: "comments and a docstring in GBK"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.py": |
      """求和"""
      print(5)  # 输出答案

- name: "a comment in GBK under a UTF-8 coding line"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.py": |
      # -*- coding: utf-8 -*-
      print(5)  # 输出答案

- name: "an f-string in GBK"
  verdict: CE
  sourceCharset: "GBK"
  message: "--encoding"
  files:
    "a.py": |
      x = 5
      print(f"答案{x}")

- name: "a literal in GBK under a UTF-8 coding line, with --encoding"
  verdict: AC
  sourceCharset: "GBK"
  options: ["--encoding", "GBK"]
  files:
    "a.py": |
      # coding: utf-8
      print(len("一二三四五"))

- name: "named like a module that the library needs"
  verdict: AC
  files:
    "string.py": |
      import logging
      print(5)

- name: "named like a module that it imports"
  verdict: AC
  files:
    "random.py": |
      import random, sys
      assert __name__ == "__main__" and sys.argv[0].endswith("/random.py")
      print(random.randint(5, 5))

- name: "a folder with files named like modules"
  verdict: AC
  files:
    "main.py": |
      import logging, queue
      print(queue.five)
    "string.py": |
      raise SystemExit(3)
    "queue.py": |
      from parts.numbers import five
    "parts/numbers.py": |
      five = 5

- name: "a long integer"
  verdict: AC
  files:
    "a.py": |
      print(len(str(int("7" * 5000) ** 2)) // 2000)

- name: "an exception in a thread"
  verdict: RE
  message: "ValueError at a.py:4"
  files:
    "a.py": |
      import threading
      def main():
          print(5)
          raise ValueError
      threading.Thread(target=main).start()

- name: "an exception in a low-level thread"
  verdict: RE
  message: "at a.py:3"
  files:
    "a.py": |
      import _thread, time
      print(5)
      _thread.start_new_thread(lambda: 1 // 0, ())
      time.sleep(20)

- name: "a thread that leaves by sys.exit"
  verdict: AC
  files:
    "a.py": |
      import sys, threading
      threading.Thread(target=lambda: sys.exit(print(5))).start()

- name: "a thread without memory"
  verdict: MLE
  files:
    "a.py": |
      import threading
      threading.Thread(target=lambda: bytearray(1 << 60)).start()
