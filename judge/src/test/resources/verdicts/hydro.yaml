# Checkers and interactors as Hydro calls and reads them.

- name: "a kattis checker gives points to an output that it rejects"
  verdict: PA
  score: 20
  problem:
    "config.yaml": |
      checker_type: kattis
      checker: chk.py
    "chk.py": |
      import os, sys
      open(os.path.join(sys.argv[3], "score.txt"), "w").write("20")
      sys.exit(43)
  files:
    "main.py": |
      print(5, flush=True)  # mark

- name: "a syzoj percentage is rounded down to whole points"
  verdict: PA
  score: 37
  problem:
    "config.yaml": |
      checker_type: syzoj
      checker: chk.py
    "chk.py": |
      print(37.5 if open("user_out").read() == open("answer").read() and "mark" in open("code").read() else 0)
  files:
    "main.py": |
      print(5, flush=True)  # mark

- name: "a testlib checker sees the source and the number of the case, and sets the score"
  verdict: PA
  score: 17
  problem:
    "config.yaml": |
      checker_type: testlib
      checker: chk.py
      cases: [{input: 1.in, output: 1.ans, id: 7}]
    "chk.py": |
      import os, sys
      points = int(os.environ["HYDRO_TESTCASE"]) + 10 * ("mark" in open("user_code").read())
      sys.exit("wrong answer score(%d) close" % points)
  files:
    "main.py": |
      print(5, flush=True)  # mark

- name: "an accepted status with part marks lets a dependent subtask run"
  verdict: AC
  score: 20
  problem:
    "config.yaml": |
      checker_type: testlib
      checker: chk.py
      subtasks:
        - {id: 1, score: 30, cases: [{input: 1.in, output: 1.ans}]}
        - {id: 2, score: 70, if: [1], cases: [{input: 1.in, output: 1.ans, id: 2}]}
    "chk.py": |
      import sys
      sys.exit("wrong answer status(1) score(10) close")
  files:
    "main.py": |
      print(5, flush=True)  # mark

- name: "full points without an accepted status do not let a dependent subtask run"
  verdict: PA
  score: 30
  problem:
    "config.yaml": |
      checker_type: testlib
      checker: chk.py
      subtasks:
        - {id: 1, score: 30, cases: [{input: 1.in, output: 1.ans}]}
        - {id: 2, score: 70, if: [1], cases: [{input: 1.in, output: 1.ans, id: 2}]}
    "chk.py": |
      import sys
      sys.exit("wrong answer score(30) close")
  files:
    "main.py": |
      print(5, flush=True)  # mark

- name: "an interactor sets the score"
  verdict: PA
  score: 41
  problem:
    "config.yaml": |
      type: interactive
      interactor: chk.py
    "chk.py": |
      import os, sys
      sys.exit("wrong answer score(%d)" % (8 * int(input()) + int(os.environ["HYDRO_TESTCASE"])))
  files:
    "main.py": |
      print(5, flush=True)  # mark
