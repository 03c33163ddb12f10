// Input methods, on-screen keyboards and the clipboard work only with a real text field, so an
// unseen one has the focus during text entry. Plain keys still reach the game through SDL.
const TYPING_TEXT = 1, TYPING_COMPOSITION = 2, TYPING_BACKSPACE = 3; // as in hge/base/browser.h
const FILLER = " "; // in an empty field, a phone's Backspace gives no event

class GameTyping {
  field = element("typing");
  waiting = [];
  pasted = null;
  isOn = false;

  constructor() {
    const field = this.field;
    field.addEventListener("compositionupdate", event => this.waiting.push([TYPING_COMPOSITION, event.data]));
    field.addEventListener("compositionend", event => {
      this.waiting.push([TYPING_COMPOSITION, ""], [TYPING_TEXT, event.data]);
      this.empty();
    });
    field.addEventListener("input", event => {
      if (event.isComposing)
        return;
      if (event.inputType == "deleteContentBackward")
        this.waiting.push([TYPING_BACKSPACE, ""]);
      else if (event.inputType == "insertText" && event.data)
        this.waiting.push([TYPING_TEXT, event.data]);
      this.empty();
    });
    addEventListener("keydown", event => this.sortKey(event), true);
    addEventListener("paste", event => {
      this.pasted = event.clipboardData.getData("text");
      event.preventDefault();
    });
    // This also takes the keyboard from the page around an iframe, and lets a phone show its own.
    for (const type of ["pointerdown", "pointerup", "click"])
      element("canvas").addEventListener(type, () => this.focus());
  }

  // SDL takes every key for the game. Some are the input method's, and some also the browser's.
  sortKey(event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && /^[vr+\-=0]$/i.test(event.key);
    if (event.isComposing || event.keyCode == 229)
      event.stopPropagation();
    else if (isShortcut || event.key == "F11" || event.key == "F12")
      event.preventDefault = () => {};
    else if (/^(Page|Home|End)/.test(event.key))
      event.preventDefault(); // or the page around an iframe would scroll
  }

  empty() {
    this.field.value = FILLER;
  }

  focus() {
    (this.isOn ? this.field : element("canvas")).focus({preventScroll: true});
  }

  setEntry(on) {
    this.isOn = on;
    this.empty();
    if (document.hasFocus())
      this.focus();
  }

  setArea(left, top, width, height) {
    Object.assign(this.field.style, {left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`});
  }

  takePasted() {
    const text = this.pasted;
    this.pasted = null;
    return text;
  }

  copy(text) {
    navigator.clipboard?.writeText(text).catch(() => {});
  }

  // Thai letters are one UTF-16 unit each, so the indices are the characters' own.
  findWordStarts(characters) {
    this.segmenter ??= Intl.Segmenter && new Intl.Segmenter("th", {granularity: "word"});
    const text = Array.from(characters, character => String.fromCharCode(character)).join("");
    return Array.from(this.segmenter?.segment(text) ?? [], word => word.index);
  }
}
