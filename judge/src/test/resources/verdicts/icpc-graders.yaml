# The custom graders of legacy ICPC packages.

- name: a custom grader gets the results and its flags, and sets the score
  verdict: AC
  score: 21
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: |
      import sys
      verdict, score = input().split()
      print(verdict, float(score) * int(sys.argv[2]))
  files:
    main.py: print(5)

- name: a custom grader's rejection keeps the test's reason
  verdict: RE
  message: ZeroDivisionError
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: |
      import sys
      verdict, score = input().split()
      print(verdict, float(score) * int(sys.argv[2]))
  files:
    main.py: print(5 // 0)

- name: the score that comes with a custom grader's rejection is ignored
  verdict: WA
  message: rejected secret
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: print('WA 9')
  files:
    main.py: print(5)

- name: a custom grader that crashes is a judge error
  verdict: JE
  message: custom grader failed on secret
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: print('AC 9'); exit(1)
  files:
    main.py: print(5)

- name: a custom grader that prints something else is a judge error
  verdict: JE
  message: printed 'AC nan'
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: print('AC nan')
  files:
    main.py: print(5)

- name: a custom grader that exceeds the range is a judge error
  verdict: JE
  message: '51'
  problem:
    problem.yaml: 'type: scoring'
    data/secret/testdata.yaml: '{grading: custom, grader_flags: times 3, accept_score: 7, range: 0 50}'
    graders/g.py: print('AC 51')
  files:
    main.py: print(5)
