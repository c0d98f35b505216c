unit rooks;

interface

function count_rooks(n: longint; const rows: array of longint): int64;

implementation

var
  ways: array[0..65535] of int64;

function count_rooks(n: longint; const rows: array of longint): int64;
var
  used, column, bit: longint;
begin
  ways[0] := 1;
  for used := 0 to (1 shl n) - 2 do
    for column := 0 to n - 1 do
    begin
      bit := 1 shl column;
      if (rows[popcnt(dword(used))] and not used and bit) <> 0 then
        inc(ways[used or bit], ways[used]);
    end;
  count_rooks := ways[(1 shl n) - 1];
end;

end.
