reference: sum.py
generate:
  "1": gen.py 1
  "2": gen.py 40
