"use strict";
// CodeMirror's mode for each language.
const MODES = {
  java: "text/x-java",
  c: "text/x-csrc",
  cpp: "text/x-c++src",
  python: "python",
  pypy: "python",
  pascal: "pascal",
  rust: "rust",
  go: "go",
};
