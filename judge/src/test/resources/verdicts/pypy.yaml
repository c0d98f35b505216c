# PyPy, which shares Python's rules.

- name: "pypy: by its extension"
  verdict: AC
  files:
    "a.pypy": |
      import __pypy__
      print(sum(map(int, input().split())))

- name: "pypy: by the option, with modules"
  verdict: AC
  options: ["--language", "pypy"]
  files:
    "main.py": |
      import __pypy__, random
      print(random.value)
    "random.py": |
      value = 5

- name: "pypy: only when asked for"
  verdict: RE
  message: "ModuleNotFoundError"
  files:
    "a.py": |
      import __pypy__

- name: "pypy: a byte-order mark and CRLF"
  verdict: AC
  files:
    "a.pypy": "\ufeffx = 5\r\nprint(x)\r\n"

- name: "pypy: a GBK comment"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.pypy": |
      # 求和
      print(5)

- name: "pypy: a long integer"
  verdict: AC
  files:
    "a.pypy": |
      print(len(str(10 ** 5000)) - 4996)

- name: "pypy: files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.pypy": |
      with open("sum.out", "w") as out:
          print(sum(map(int, open("sum.in").read().split())), file=out)

- name: "pypy: deep recursion"
  verdict: AC
  files:
    "a.pypy": |
      import sys
      sys.setrecursionlimit(10 ** 6)
      def f(n): return f(n - 1) ^ 1 if n else 5
      print(f(100000))

- name: "pypy: a deep thread"
  verdict: AC
  files:
    "a.pypy": |
      import sys, threading
      sys.setrecursionlimit(10 ** 6)
      threading.stack_size(1 << 27)
      def f(n): return f(n - 1) ^ 1 if n else 5
      threading.Thread(target=lambda: print(f(100000))).start()

- name: "pypy: garbage beside live data"
  verdict: AC
  settings: "memory_limit: 160MB"
  files:
    "a.pypy": |
      live = [5] * 4000000
      for i in range(300):
          junk = [i] * 200000
      print(live[0])

- name: "pypy: wrong"
  verdict: WA
  files:
    "a.pypy": |
      print(6)

- name: "pypy: a loop"
  verdict: TLE
  settings: "time_limit: 300ms"
  files:
    "a.pypy": |
      while True: pass

- name: "pypy: a large list"
  verdict: MLE
  settings: "memory_limit: 128MB"
  files:
    "a.pypy": |
      a = [1] * 50000000
      print(5)

- name: "pypy: a refused allocation"
  verdict: MLE
  files:
    "a.pypy": |
      a = [1] * (1 << 45)

- name: "pypy: an exception"
  verdict: RE
  message: "by zero at a.py:2"
  files:
    "a.pypy": |
      x = 0
      print(5 // x)

- name: "pypy: an exception in a thread"
  verdict: RE
  message: "ZeroDivisionError"
  files:
    "a.pypy": |
      import threading
      print(5)
      threading.Thread(target=lambda: 1 // 0).start()

- name: "pypy: a mistake"
  verdict: CE
  message: "SyntaxError"
  files:
    "a.pypy": |
      print(5

- name: "pypy: a flood"
  verdict: OLE
  files:
    "a.pypy": |
      while True: print('5' * 10000)

- name: "pypy: an exception in a bare thread"
  verdict: RE
  message: "ZeroDivisionError"
  files:
    "a.pypy": |
      import _thread, time
      _thread.start_new_thread(lambda: 1 // 0, ())
      time.sleep(20)

- name: "pypy: one file chooses it for a folder"
  verdict: AC
  files:
    "main.pypy": |
      import __pypy__, five
      print(five.value)
    "five.py": |
      value = 5
