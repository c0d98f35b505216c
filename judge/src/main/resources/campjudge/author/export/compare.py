#!/usr/bin/env python3
"""Output validator for comparisons that the default one cannot make. The last argument names one."""
import sys


def without_empty_end(rows):
    while rows and not rows[-1]:
        rows.pop()
    return rows


def lines(text):
    return without_empty_end([line.rstrip(b" \t\r") for line in text.split(b"\n")])


def strict(text):
    rows = [line.rstrip(b"\r") for line in text.split(b"\n")]
    return rows if rows[-1] else rows[:-1]


def words_by_line(text):
    return without_empty_end([line.split() for line in text.split(b"\n")])


def agree(mode, output, answer):
    if mode in ("lcmp", "fcmp", "uncmp") and output.startswith(b"\xef\xbb\xbf"):
        output = output[3:]
    if mode == "fcmp":
        got, wanted = strict(output), strict(answer)
        rest = b"".join(got[len(wanted):])
        return without_empty_end(got[: len(wanted)]) == without_empty_end(wanted) and not rest.strip()
    view = {
        "lines": lines,
        "strict": strict,
        "exact": bytes,
        "lcmp": words_by_line,
        "uncmp": lambda text: sorted(text.split()),
    }[mode]
    return view(output) == view(answer)


def main():
    _, answer_file, feedback, mode = sys.argv[1:5]
    with open(answer_file, "rb") as answer:
        if agree(mode, sys.stdin.buffer.read(), answer.read()):
            return 42
    with open(feedback + "/judgemessage.txt", "w") as message:
        message.write("the output differs from the answer (%s comparison)\n" % mode)
    return 43


sys.exit(main())
