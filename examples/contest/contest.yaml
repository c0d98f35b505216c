title: Winter Camp Mock Contest · 冬令营模拟赛
problems:
  - name: queens
    path: ../../problems/blocked-queens
  - name: sudoku
    path: ../../problems/target-sudoku
