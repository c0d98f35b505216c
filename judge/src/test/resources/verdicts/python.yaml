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

- name: "a comment in GBK, which Python refuses"
  verdict: CE
  message: "--encoding"
  sourceCharset: "GBK"
  files:
    "a.py": |
      print(5)  # 输出答案

- name: "a comment in GBK under a line that only looks like a coding line"
  verdict: CE
  message: "line 3"
  sourceCharset: "GBK"
  files:
    "a.py": |
      import sys
      sys.stdout.reconfigure(encoding="utf-8")
      print(5)  # 输出答案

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
