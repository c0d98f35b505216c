- name: a sample's score is set aside, so it satisfies require_pass
  verdict: PA
  score: 80
  files: {a.py: "print(5)"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, type: scoring}"
    data/sample/1.in: ""
    data/sample/1.ans: ""
    data/secret/test_group.yaml: "require_pass: sample"
    output_validator/v.py: |
      import sys
      with open(sys.argv[3] + "score_multiplier.txt", "w") as f: f.write("0.8")
      sys.exit(42)

- name: a stated output limit counts standard error
  verdict: OLE
  files: {a.py: "import sys\nsys.stderr.write('x' * 2000000)\nprint(5)"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {output: 1}}"

- name: a legacy output limit does not count standard error
  verdict: AC
  files: {a.py: "import sys\nsys.stderr.write('x' * 2000000)\nprint(5)"}
  problem:
    problem.yaml: "limits: {output: 1}"

- name: a validator over validation_time is a judge error
  verdict: JE
  files: {a.py: "print(5)"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {validation_time: 1}}"
    output_validator/v.py: |
      import sys, time
      while time.process_time() < 3: pass
      sys.exit(42)

- name: a validator over validation_memory is a judge error
  verdict: JE
  files: {a.py: "print(5)"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {validation_memory: 64}}"
    output_validator/v.py: "import sys\nx = b'x' * (200 << 20)\nsys.exit(42)"

- name: a validator over validation_output is a judge error
  verdict: JE
  files: {a.py: "print(5)"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {validation_output: 1}}"
    output_validator/v.py: "import sys\nprint('x' * 3000000)\nsys.exit(42)"

- name: a compiler over compilation_memory is a compile error
  verdict: CE
  files: {a.cpp: "#include <regex>\n#include <cstdio>\nint main() { std::regex r(\"a\"); puts(\"5\"); }"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {compilation_memory: 48}}"

- name: a compiler over compilation_time is a compile error
  verdict: CE
  files: {a.cpp: "#include <regex>\n#include <cstdio>\nint main() { std::regex r(\"a\"); puts(\"5\"); }"}
  problem:
    problem.yaml: "{problem_format_version: 2025-09, limits: {compilation_time: 0.1}}"

- name: names that the format ignores are absent from programs and from a test's files
  verdict: AC
  files: {a.c: "#include <stdio.h>\nint main() { puts(fopen(\"a b\", \"r\") || !fopen(\"ab\", \"r\") ? \"0\" : \"5\"); }"}
  problem:
    problem.yaml: "problem_format_version: 2025-09"
    data/secret/1.files/a b: ""
    data/secret/1.files/ab: ""
    include/c/old (2).c: "nonsense"
    include/c/-draft.c: "nonsense"
    output_validator/v.py: "import sys\nsys.exit(42 if input() == '5' else 43)"
    output_validator/v copy.cpp: "nonsense"
