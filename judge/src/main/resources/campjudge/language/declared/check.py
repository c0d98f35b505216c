# Checks the syntax of each file named, and rewrites comments that are not UTF-8 so that it runs.
import sys

sys.tracebacklimit = 0


def repair(name, data):
    import ast, os, re

    coding = re.match(rb"(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)", data)
    if coding and not re.match(rb"(?i)utf[-_]?8", coding[1]):
        return data
    text = data.decode(errors="replace")
    # Some two-byte characters decode by chance, to the wrong thing.
    garbled = set(re.findall("[\x80-\u07ff\ufffd]", text))
    nodes = list(ast.walk(ast.parse(text, name)))
    # A string that stands alone is a comment.
    unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in unused:
            if garbled.intersection(node.value):
                sys.exit('File "%s", line %d: this string is not valid UTF-8' % (name, node.lineno))
    os.remove(name)
    with open(name, "wb") as file:
        file.write(text.encode())
    return text.encode()


for name in sys.argv[1:]:
    with open(name, "rb") as file:
        data = file.read()
    try:
        data.decode()
    except UnicodeDecodeError:
        decodes = False
    else:
        decodes = True
    compile(data if decodes else repair(name, data), name, "exec")
