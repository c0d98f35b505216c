program grader;

uses rooks;

var
  n, i: longint;
  rows: array of longint;
begin
  read(n);
  setlength(rows, n);
  for i := 0 to n - 1 do read(rows[i]);
  writeln(count_rooks(n, rows));
end.
