// Keys, marking and drafts. The form works without any of them.
const form = document.getElementById("answers");
const marks = form.elements.marks;
const words = document.getElementById("words");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const flat = (text) => text.trim().split(/\s+/).join(" ");
const changed = () => form.dispatchEvent(new Event("input"));
for (const element of all("[data-scripted]")) element.hidden = false;

function remembered(name, usual, apply) {
  const set = (on) => {
    localStorage.setItem(name, on);
    apply(on);
  };
  apply(JSON.parse(localStorage.getItem(name)) ?? usual);
  return set;
}

// Marking

const splitter = Intl.Segmenter && new Intl.Segmenter(undefined, { granularity: "sentence" });
const messages = all("p", words).map((paragraph) => {
  const text = paragraph.textContent;
  const pieces = splitter ? [...splitter.segment(text)] : [{ segment: text, index: 0 }];
  const sentences = pieces.map(({ segment, index }) => {
    const element = document.createElement("span");
    element.className = segment.trim() ? "sentence" : "";
    return { element, start: index, end: index + segment.length };
  });
  paragraph.replaceChildren(...sentences.map(({ element }) => element));
  return { text, sentences };
});
const marked = () => marks.value.split("\n").map(flat).filter(Boolean);

// Only where the server will find it: in the latest message that has the words.
function paint() {
  const covered = messages.map(({ text }) => new Uint8Array(text.length));
  for (const mark of marked()) {
    const pattern = new RegExp(mark.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll(" ", "\\s+"), "i");
    const at = messages.findLastIndex(({ text }) => pattern.test(text));
    const found = at >= 0 && pattern.exec(messages[at].text);
    if (found) covered[at].fill(1, found.index, found.index + found[0].length);
  }
  messages.forEach(({ text, sentences }, at) => {
    for (const { element, start, end } of sentences) {
      element.replaceChildren();
      for (let from = start, to; from < end; from = to) {
        for (to = from; to < end && covered[at][to] === covered[at][from]; ) to++;
        const part = document.createElement(covered[at][from] ? "mark" : "span");
        part.textContent = text.slice(from, to);
        element.append(part);
      }
    }
  });
}

function toggle(passages) {
  const had = marked();
  const gone = passages.every((passage) => had.includes(passage));
  marks.value = [...had.filter((mark) => !passages.includes(mark)), ...(gone ? [] : passages)].join("\n");
  changed();
}

// Message by message, so that a speaker's name is never part of a mark.
function selected() {
  const selection = getSelection();
  if (selection.isCollapsed) return [];
  const range = selection.getRangeAt(0);
  const parts = all("p", words).filter((paragraph) => range.intersectsNode(paragraph)).map((paragraph) => {
    const part = new Range();
    part.selectNodeContents(paragraph);
    if (paragraph.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
    if (paragraph.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
    return flat(part.toString());
  });
  return parts.filter(Boolean);
}

let cursor = null;
function point(sentence) {
  cursor?.classList.remove("cursor");
  cursor = sentence ?? cursor;
  cursor?.classList.add("cursor");
  cursor?.scrollIntoView({ block: "nearest" });
}

function step(by) {
  const sentences = all(".sentence", words);
  const first = words.querySelector(".asked .bot .sentence") ?? sentences[0];
  point(cursor ? sentences[sentences.indexOf(cursor) + by] : first);
}

words.addEventListener("click", (event) => {
  const sentence = event.target.closest(".sentence");
  if (!sentence || !getSelection().isCollapsed) return;
  point(sentence);
  toggle([flat(sentence.textContent)]);
});
form.querySelector('[data-key="M"]').addEventListener("click", () => {
  const passages = selected();
  if (passages.length) return toggle(passages);
  if (!cursor) step(1);
  if (cursor) toggle([flat(cursor.textContent)]);
});

// Keys

const shortcuts = document.getElementById("shortcuts");
const useKeys = remembered("keys", true, (on) => {
  shortcuts.checked = on;
  form.classList.toggle("keyless", !on);
});
shortcuts.addEventListener("change", () => useKeys(shortcuts.checked));

const definitions = document.getElementById("definitions");
if (definitions) {
  const define = remembered("definitions", false, (on) => {
    definitions.hidden = false;
    definitions.textContent = `${on ? "Hide" : "Show"} the finer points`;
    form.classList.toggle("brief", !on);
  });
  definitions.addEventListener("click", () => define(form.classList.contains("brief")));
}

function press(control) {
  control.scrollIntoView({ block: "nearest" });
  if (control.matches("textarea")) control.focus();
  else control.click();
}

// A digit answers the question that has the focus, or else the first main score that is open.
function answer(digit) {
  const main = all('[data-digits="main"]', form);
  const focused = document.activeElement.closest("[data-digits]");
  const question = focused ?? main.find((each) => !each.querySelector(":checked")) ?? main.at(-1);
  const option = question?.querySelector(`[data-digit="${digit}"]`);
  if (!option) return;
  press(option);
  if (focused) option.focus();
}

addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea");
  const key = event.key.toUpperCase();
  let action;
  if (event.isComposing || event.altKey) return;
  if (key === "ENTER") {
    const own = typing || event.target.matches("a, button, summary");
    if (event.ctrlKey || event.metaKey || !own) action = () => document.getElementById("save").click();
  } else if (typing) {
    if (key === "ESCAPE") action = () => event.target.blur();
  } else if (shortcuts.checked && !event.ctrlKey && !event.metaKey && /^[A-Z0-9]$/.test(key)) {
    const control = form.querySelector(`[data-key="${key}"]`);
    if (key === "J" || key === "K") action = () => step(key === "J" ? 1 : -1);
    else if (/\d/.test(key)) action = () => answer(key);
    else if (control) action = () => press(control);
  }
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not skip one item after another.
  if (!event.repeat || key === "J" || key === "K") action();
});

// After a click, the next digit is still for the main score, and Enter still saves.
form.addEventListener("click", (event) => {
  if (event.detail && !document.activeElement.matches("textarea")) document.activeElement.blur();
});

form.addEventListener("change", ({ target }) => {
  const others = target.name === "_none" ? "[data-line]" : target.matches("[data-line]") && '[name="_none"]';
  if (others && target.checked) for (const other of all(others, form)) other.checked = false;
});

// Drafts

const status = document.getElementById("draft");
const OUTCOMES = {
  204: "Draft kept",
  401: "Your link has ended, so this cannot be saved. Copy anything that you need.",
  409: "This item was saved elsewhere, so no draft is kept. Save to replace that.",
};
let waiting = null;

async function keepDraft() {
  clearTimeout(waiting);
  waiting = null;
  const body = new URLSearchParams(new FormData(form));
  const keepalive = body.toString().length < 60000; // a browser sends no more from a closing page
  const response = await fetch(form.dataset.draft, { method: "POST", body, keepalive }).catch(() => null);
  status.textContent = OUTCOMES[response?.status] ?? "The app is not answering. Keep this page open.";
  status.classList.toggle("late", !response?.ok);
}

form.addEventListener("input", () => {
  paint();
  clearTimeout(waiting);
  waiting = setTimeout(keepDraft, 400);
});
form.addEventListener("submit", () => {
  clearTimeout(waiting);
  waiting = null;
});
addEventListener("pagehide", () => waiting && keepDraft());

paint();
const asked = document.querySelector(".asked");
if (asked) (document.querySelector(".given") ?? asked).scrollIntoView({ block: "nearest" });
