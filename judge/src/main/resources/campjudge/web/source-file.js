"use strict";
// A source file as it was when it was read. Its bytes are a string, so that JSON can hold them.
class SourceFile {
  static MARKS = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };
  #raw;
  #marked;

  constructor({ name, bytes, encoding }) {
    Object.assign(this, { name, bytes });
    this.#raw = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    this.#marked = SourceFile.MARKS[this.#raw.slice(0, 2).join()];
    this.encoding = this.#marked ?? encoding ?? (this.#decoded("utf-8") === null ? "gb18030" : "utf-8");
  }

  // Null if the bytes are not valid in that encoding.
  #decoded(encoding) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(this.#raw);
    } catch {
      return null;
    }
  }

  // Whether the bytes do not say how they are to be read.
  get needsEncoding() {
    return !this.#marked && this.#raw.some((byte) => byte > 127);
  }

  // The editor's lines end in \n.
  get text() {
    return new TextDecoder(this.encoding).decode(this.#raw).replace(/\r\n?/g, "\n").replace(/\x1a$/, "");
  }

  // The byte-order mark makes the server read what the editor shows. Bytes that do not decode stay as they are.
  get content() {
    const text = this.needsEncoding ? this.#decoded(this.encoding) : null;
    return text === null ? this.#raw : `\uFEFF${text}`;
  }
}
