<link rel="stylesheet" href="/static/codemirror/lib/codemirror.css">
<script src="/static/codemirror/lib/codemirror.js" defer></script>
<script src="/static/codemirror/addon/mode/simple.js" defer></script>
@for(String mode : java.util.List.of("clike", "python", "pascal", "rust", "go"))
<script src="/static/codemirror/mode/${mode}/${mode}.js" defer></script>
@endfor
<script src="/static/modes.js${campjudge.web.student.Assets.VERSION}" defer></script>
