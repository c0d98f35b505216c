# Free Pascal.

- name: "pascal: a sum"
  verdict: AC
  files:
    "a.pas": |
      var a, b: longint;
      begin readln(a, b); writeln(a + b) end.

- name: "pascal: upper case, with a byte-order mark and CRLF"
  verdict: AC
  files:
    "A B.PAS": "\ufeffvar a, b: longint;\r\nbegin readln(a, b); writeln(a + b) end."

- name: "pascal: a GBK comment"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.pas": |
      { 求和 } // 两数之和
      var a, b: longint;
      begin readln(a, b); writeln(a + b) end.

- name: "pascal: crt, which is not used"
  verdict: AC
  files:
    "a.pas": |
      uses crt, math;
      var a, b: longint;
      begin readln(a, b); writeln(a + b) end.

- name: "pascal: ONLINE_JUDGE"
  verdict: AC
  files:
    "a.pas": |
      begin {$ifdef ONLINE_JUDGE} writeln(5) {$endif} end.

- name: "pascal: a unit and an include file"
  verdict: AC
  files:
    "sum.pas": |
      uses five;
      begin {$I show.inc} end.
    "five.pas": |
      unit five;
      interface const value = 5;
      implementation end.
    "show.inc": |
      writeln(value)

- name: "pascal: files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.pas": |
      var a, b: longint;
      begin
        assign(input, 'sum.in'); reset(input); assign(output, 'sum.out'); rewrite(output);
        readln(a, b); writeln(a + b); close(input); close(output)
      end.

- name: "pascal: deep recursion"
  verdict: AC
  files:
    "a.pas": |
      function f(n: longint): longint;
      begin if n = 0 then f := 5 else f := f(n - 1) xor 1 end;
      begin writeln(f(3000000)) end.

- name: "pascal: a large array that is hardly touched"
  verdict: AC
  settings: "memory_limit: 128MB"
  files:
    "a.pas": |
      var a: array[1..200000000] of longint;
      begin a[7] := 5; writeln(a[7]) end.

- name: "pascal: wrong"
  verdict: WA
  files:
    "a.pas": |
      begin writeln(6) end.

- name: "pascal: a loop"
  verdict: TLE
  settings: "time_limit: 300ms"
  files:
    "a.pas": |
      begin while true do end.

- name: "pascal: a large array"
  verdict: MLE
  settings: "memory_limit: 128MB"
  files:
    "a.pas": |
      var a: array[1..50000000] of longint;
      begin fillchar(a, sizeof(a), 1); writeln(5) end.

- name: "pascal: arrays beyond the linker's reach"
  verdict: MLE
  files:
    "a.pas": |
      var a, b, c, d: array[1..500000000] of longint;
      begin read(a[1], b[1]); c[1] := 1; d[1] := 1; writeln(c[a[1]] + d[b[1]]) end.

- name: "pascal: a refused allocation"
  verdict: MLE
  files:
    "a.pas": |
      var p: pointer;
      begin getmem(p, int64(1) shl 50); writeln(5) end.

- name: "pascal: a refused allocation, with sysutils"
  verdict: MLE
  files:
    "a.pas": |
      uses sysutils;
      var a: array of byte;
      begin setlength(a, int64(1) shl 50); writeln(5) end.

- name: "pascal: a nil pointer"
  verdict: RE
  message: "Runtime error 216 at a.pas:3"
  files:
    "a.pas": |
      var p: ^longint;
      begin
        p^ := random(2);
      end.

- name: "pascal: an exception"
  verdict: RE
  message: "EConvertError"
  files:
    "a.pas": |
      uses sysutils;
      begin writeln(strtoint('x')) end.

- name: "pascal: halt(203)"
  verdict: RE
  message: "status 203"
  files:
    "a.pas": |
      begin halt(203) end.

- name: "pascal: a mistake"
  verdict: CE
  message: "a.pas(1,15) Error: Identifier not found"
  files:
    "a.pas": |
      begin writeln(x) end.

- name: "pascal: only a unit"
  verdict: CE
  message: "whole program"
  files:
    "a.pas": |
      unit a;
      interface
      implementation end.

- name: "pascal: a flood"
  verdict: OLE
  files:
    "a.pas": |
      begin while true do writeln('5':1000) end.

- name: "pascal: named like a unit that it uses"
  verdict: AC
  files:
    "math.pas": |
      uses math;
      begin writeln(max(5, 1)) end.

- name: "pascal: deep recursion with stack checks"
  verdict: AC
  files:
    "a.pas": |
      {$S+}
      function f(n: longint): longint;
      begin if n = 0 then f := 5 else f := f(n - 1) xor 1 end;
      begin writeln(f(2000000)) end.

- name: "pascal: endless recursion with stack checks"
  verdict: RE
  files:
    "a.pas": |
      {$S+}
      function f(n: longint): longint;
      begin f := f(n + 1) xor 1 end;
      begin writeln(f(0)) end.
