# Checks the syntax of each file named, and rewrites comments that are not UTF-8 so that it runs.
# Those that the file .secret lists are left as bytecode, which no traceback can quote.
import os, sys

sys.tracebacklimit = 0


def repair(name, data):
    import ast, re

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
    replace(name, text.encode())
    return text.encode()


def replace(name, data):
    os.remove(name)
    with open(name, "wb") as file:
        file.write(data)


def hide(name, code):
    import marshal

    # The code's file has to be in the program's folder, for its imports to look there first.
    loader = (
        "__code = __import__('marshal').loads(%r)\n"
        "__import__('_imp')._fix_co_filename(__code, __file__ + 'c')\n"
        "exec(__code)\n"
    )
    replace(name, (loader % marshal.dumps(code)).encode())


secret = []
if os.path.exists(".secret"):
    with open(".secret", encoding="utf-8") as file:
        secret = file.read().split("\n")

for name in sys.argv[1:]:
    with open(name, "rb") as file:
        data = file.read()
    try:
        data.decode()
    except UnicodeDecodeError:
        decodes = False
    else:
        decodes = True
    code = compile(data if decodes else repair(name, data), name, "exec")
    if os.path.normpath(name) in secret:
        hide(name, code)
