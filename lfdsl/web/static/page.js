// Whatever comes from the user or the database is put in the page as text nodes, never as markup.
"use strict";

const MOST_BARS = 30;
const TYPING_PAUSE_MS = 60;

const question = document.getElementById("question");
const completions = document.getElementById("completions");
const examples = document.getElementById("examples");
const turns = document.getElementById("turns");

let dialogue; // a promise of the dialogue's address
let queue = Promise.resolve(); // turns are sent one after another
let typed = 0; // counts edits, so that a late list of completions is dropped
let active = -1;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function quoted(message) {
  return message.replaceAll(/`([^`]*)`/g, "“$1”");
}

function button(text, act) {
  const made = element("button", "", text);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

async function call(address, body, method = body ? "POST" : "GET") {
  const options = { method, headers: { "Content-Type": "application/json" } };
  const response = await fetch(address, { ...options, body: body && JSON.stringify(body) });
  const content = await response.json().catch(() => ({}));
  if (response.ok) return content;
  throw Object.assign(new Error(content.error || response.statusText), { status: response.status });
}

function open() {
  dialogue = call("api/dialogues", {}).then((opened) => {
    const items = opened.examples.map((text) => element("li", "", button(text, () => ask(text))));
    examples.querySelector("ul").replaceChildren(...items);
    examples.hidden = !items.length || turns.hasChildNodes();
    return `api/dialogues/${opened.id}`;
  });
  dialogue.catch((error) => turns.append(element("p", "problem", error.message)));
}

function close() {
  dialogue.then((address) => fetch(address, { method: "DELETE", keepalive: true })).catch(() => {});
}

// Turns

function ask(text) {
  const turn = element("article", "", element("p", "said", text));
  examples.hidden = true;
  question.value = "";
  question.focus();
  hideCompletions();
  turns.append(turn);
  send(turn, "say", { text });
}

function send(turn, action, body) {
  turn.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    // Choices, further rows and details exist only for the latest turn.
    for (const stale of turns.querySelectorAll(".more, details:not(.loaded)")) stale.remove();
    for (const stale of turns.querySelectorAll(".choices button")) stale.disabled = true;
    try {
      show(turn, await call(`${await dialogue}/${action}`, body));
    } catch (error) {
      const ended = error.status === 404;
      const message = ended ? "This dialogue had ended. Please ask again, in full." : error.message;
      turn.append(element("p", "problem", message));
      if (ended || !(await dialogue.catch(() => null))) open();
    }
    turn.removeAttribute("aria-busy");
    turn.scrollIntoView({ block: "nearest" });
  });
}

function show(turn, reply) {
  if (reply.lf) turn.append(element("p", "restated", `Understood as: ${reply.restated ?? reply.lf}`));
  for (const [wrote, read] of reply.corrected ?? []) {
    turn.append(element("p", "note", `Read “${wrote}” as “${read}”.`));
  }
  if (reply.choices.length) return offer(turn, reply);
  if (reply.problem) turn.append(element("p", "problem", quoted(reply.problem.message)));
  else if (reply.rows) showRows(turn, reply);
  if (reply.lf) turn.append(details());
}

function offer(turn, reply) {
  const list = element("ul", "choices");
  const none = button("None of these", () => {
    for (const each of list.querySelectorAll("button")) each.disabled = true;
    question.value = reply.text;
    question.focus();
  });
  const choices = reply.choices.map(({ text }, choice) =>
    button(text, (event) => {
      event.currentTarget.setAttribute("aria-pressed", "true");
      question.focus();
      for (const each of list.querySelectorAll("button")) each.disabled = true;
      send(turn, "choose", { choice });
    }),
  );
  const all = [...choices, none];
  list.append(...all.map((each) => element("li", "", each)));
  list.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    all.at((all.indexOf(event.target) + step) % all.length).focus();
  });
  if (reply.problem.kind === "unsure") turn.append(element("p", "note", quoted(reply.problem.message)));
  turn.append(element("h3", "", choices.length > 1 ? "Which did you mean?" : "Did you mean this?"), list);
  if (!question.value) choices[0].focus();
}

// Answers

function cellText(value) {
  const fractional = typeof value === "number" && !Number.isInteger(value);
  return fractional ? String(Number(value.toPrecision(12))) : String(value ?? "");
}

function showRows(turn, reply) {
  for (const name of reply.unknown ?? []) {
    turn.append(element("p", "note", `The database has no “${name}”.`));
  }
  if (!reply.rows.length) return turn.append(element("p", "note", "No rows."));
  const numeric = reply.columns.map((_, k) =>
    reply.rows.every((row) => row[k] === null || typeof row[k] === "number"),
  );
  const line = (tag, cells) =>
    element("tr", "", ...cells.map((cell, k) => element(tag, numeric[k] && "number", cellText(cell))));
  const body = element("tbody", "", ...reply.rows.map((row) => line("td", row)));
  const table = element("table", "", element("thead", "", line("th", reply.columns)), body);
  const scroller = element("div", "scroller", table);
  const count = element("p", "note");
  const update = (cut) => {
    const rows = body.rows.length;
    count.textContent = cut ? `The first ${rows} rows.` : rows > 1 ? `${rows} rows.` : "";
    more.hidden = !cut;
  };
  const more = button("More rows", async () => {
    more.disabled = true;
    try {
      const page = await call(`${await dialogue}/rows`, { offset: body.rows.length });
      if (page.problem) throw new Error(page.problem.message);
      body.append(...page.rows.map((row) => line("td", row)));
      update(page.cut);
    } catch (error) {
      count.textContent = error.message;
    }
    more.disabled = false;
    (more.hidden ? question : more).focus();
  });
  more.className = "more";
  update(reply.cut);
  if (reply.grouped) turn.append(...chart(reply, numeric.lastIndexOf(true)));
  turn.append(scroller, count, more);
}

function chart({ columns, rows }, measure) {
  if (measure < 0 || columns.length < 2) return [];
  const label = measure === 0 ? 1 : 0;
  const shown = rows.slice(0, MOST_BARS);
  const values = shown.map((row) => row[measure] ?? 0);
  const low = Math.min(0, ...values);
  const range = Math.max(0, ...values) - low || 1;
  const grid = element("div", "chart");
  shown.forEach((row, k) => {
    const bar = element("div", "bar");
    bar.style.width = `${(100 * Math.abs(values[k])) / range}%`;
    bar.style.marginLeft = `${(100 * (Math.min(0, values[k]) - low)) / range}%`;
    const name = element("span", "label", cellText(row[label]));
    grid.append(name, element("div", "", bar), element("span", "number", cellText(row[measure])));
  });
  const part = shown.length < rows.length ? `, the first ${shown.length}` : "";
  const title = `${columns[measure]} by ${columns[label]}${part}`;
  grid.setAttribute("role", "img");
  grid.setAttribute("aria-label", `Bar chart of ${title}`);
  return [element("h3", "", title), grid];
}

function details() {
  const box = element("details", "", element("summary", "", "How this was read"));
  const load = async () => {
    box.className = "loaded";
    try {
      const { lf, sql, derivation } = await call(`${await dialogue}/details`);
      for (const [title, text] of [["Form", lf], ["SQL", sql], ["Derivation", derivation]]) {
        if (text) box.append(element("h3", "", title), element("pre", "", text));
      }
    } catch (error) {
      box.append(element("p", "problem", error.message));
    }
  };
  box.addEventListener("toggle", load, { once: true });
  return box;
}

// Completion

function hideCompletions() {
  typed += 1;
  listCompletions([]);
}

function listCompletions(found) {
  const items = found.map(({ text }, k) => {
    const item = element("li", "", text);
    item.id = `completion-${k}`;
    item.setAttribute("role", "option");
    item.addEventListener("mousedown", (event) => {
      event.preventDefault();
      ask(text);
    });
    return item;
  });
  completions.replaceChildren(...items);
  completions.hidden = !items.length;
  question.setAttribute("aria-expanded", String(items.length > 0));
  highlight(-1);
}

function highlight(index) {
  active = index;
  [...completions.children].forEach((item, k) => item.setAttribute("aria-selected", k === index));
  if (index < 0) question.removeAttribute("aria-activedescendant");
  else question.setAttribute("aria-activedescendant", `completion-${index}`);
}

function suggest() {
  const edit = ++typed;
  highlight(-1);
  setTimeout(async () => {
    if (edit !== typed) return;
    const prefix = question.value;
    const request = dialogue.then((address) => call(`${address}/complete`, { prefix }));
    const found = await request.then((reply) => reply.completions, () => []);
    if (edit === typed) listCompletions(found.filter(({ text }) => text !== prefix));
  }, TYPING_PAUSE_MS);
}

question.addEventListener("input", () => (question.value.trim() ? suggest() : hideCompletions()));
question.addEventListener("blur", hideCompletions);
question.addEventListener("keydown", (event) => {
  const count = completions.children.length;
  if (event.isComposing) return;
  if (event.key === "Escape") hideCompletions();
  else if (event.key === "ArrowDown") count ? highlight((active + 1) % count) : suggest();
  else if (event.key === "ArrowUp" && count) highlight((Math.max(active, 0) + count - 1) % count);
  else if (event.key === "Tab" && active >= 0) {
    question.value = `${completions.children[active].textContent} `;
    suggest();
  } else return;
  event.preventDefault();
});

document.getElementById("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = active >= 0 ? completions.children[active].textContent : question.value.trim();
  if (text) ask(text);
});

document.getElementById("restart").addEventListener("click", () => {
  close();
  turns.replaceChildren();
  question.value = "";
  question.focus();
  open();
});

window.addEventListener("pagehide", (event) => event.persisted || close());
open();
