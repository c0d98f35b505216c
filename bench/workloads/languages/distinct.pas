var
  seen: array[1..1000000] of boolean;
  n, i, value, most: longint;
  sum: int64;
begin
  read(n);
  for i := 1 to n do
  begin
    read(value);
    seen[value] := true;
    sum := sum + value;
    if value > most then most := value;
  end;
  writeln(sum, ' ', most);
  for i := 1 to most do
    if seen[i] then write(i, ' ');
end.
