"use strict";
const settings = JSON.parse(document.body.dataset.settings);
const questions = [...document.querySelectorAll("fieldset")];
const student = document.getElementById("student");
const storageKey = `subsume ${settings.mode} ${settings.lesson}`;
const say = text => { document.getElementById("message").textContent = text; };
const inputsOf = question => [...question.querySelectorAll("input, textarea")];
const fill = (text, ...values) => text.replace(/%(\d)/g, (_, number) => values[number - 1]);

// A choice's key, a list of words or a sentence; null while the question is unanswered.
function answerTo(question) {
  const inputs = inputsOf(question);
  const ticked = [...new Set(inputs.filter(input => input.checked).map(input => input.value))];
  if (question.dataset.kind === "sentence") {
    const typed = inputs[0].value.trim();
    return typed === "" || typed === inputs[0].defaultValue.trim() ? null : typed;
  }
  return ticked.length === 0 ? null : question.dataset.kind === "words" ? ticked : ticked[0];
}

function sheet() {
  const answers = Object.fromEntries(questions.map(question => [question.id, answerTo(question)]));
  return { format: "subsume-answers", version: 1, lesson: settings.lesson, mode: settings.mode, student: student.value.trim(), answers };
}

function show(kept) {
  student.value = kept?.student ?? "";
  for (const question of questions) {
    const answer = kept?.answers?.[question.id];
    for (const input of inputsOf(question))
      if (question.dataset.kind === "sentence") input.value = answer ?? input.defaultValue;
      else input.checked = [answer].flat().includes(input.value);
    question.querySelector(".feedback")?.replaceChildren();
  }
  showProgress();
}

function showProgress() {
  const answered = questions.filter(question => answerTo(question) !== null).length;
  document.getElementById("progress").textContent = fill(settings.progress, answered, questions.length);
}

// A browser may refuse storage to a page that was opened from a file.
function stored(action) {
  try {
    return action(localStorage);
  } catch {
    say(settings.notKept);
    return null;
  }
}

const keptSheet = () => stored(storage => JSON.parse(storage.getItem(storageKey)));

function judge(question) {
  const answer = answerTo(question);
  const right = JSON.parse(question.dataset.right);
  if (answer === null) return "unanswered";
  if (question.dataset.kind === "sentence") {
    const plain = text => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
    return right.some(solution => plain(solution) === plain(answer)) ? "right" : "unjudged";
  }
  if (right.length === 0) return "unjudged";
  if (question.dataset.kind === "choice") return right.includes(answer) ? "right" : "wrong";
  const articles = ["a", "an", "the"];
  const marked = right.some(word => articles.includes(word)) ? answer : answer.filter(word => !articles.includes(word));
  return marked.length === right.length && marked.every(word => right.includes(word)) ? "right" : "wrong";
}

function giveFeedback(question) {
  const outcome = judge(question);
  const feedback = question.querySelector(".feedback");
  const headline = document.createElement("strong");
  headline.textContent = settings[outcome];
  feedback.className = `feedback ${outcome}`;
  feedback.replaceChildren(headline, outcome === "unanswered" ? "" : question.querySelector("template").content.cloneNode(true));
  feedback.scrollIntoView({ block: "nearest" });
}

function save() {
  if (student.value.trim() === "") {
    say(settings.needsName);
    student.focus();
    return;
  }
  const link = document.createElement("a");
  link.download = `${student.value} ${settings.lesson}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 60) + ".json";
  link.href = URL.createObjectURL(new Blob([JSON.stringify(sheet(), null, 1)], { type: "application/json" }));
  link.click();
  say(fill(settings.saved, link.download));
}

document.addEventListener("input", event => {
  const question = event.target.closest("fieldset");
  // A word is marked wherever it stands.
  if (event.target.type === "checkbox")
    for (const input of inputsOf(question))
      if (input.value === event.target.value) input.checked = event.target.checked;
  question?.querySelector(".feedback")?.replaceChildren();
  say("");
  showProgress();
  // Another page with this title may have kept answers to other questions.
  const now = sheet();
  stored(storage => storage.setItem(storageKey, JSON.stringify({ ...now, answers: { ...keptSheet()?.answers, ...now.answers } })));
});
for (const question of questions) question.querySelector(".check")?.addEventListener("click", () => giveFeedback(question));
document.getElementById("save").addEventListener("click", save);
document.getElementById("clear").addEventListener("click", () => {
  if (!confirm(settings.confirm)) return;
  say("");
  stored(storage => storage.removeItem(storageKey));
  show(null);
});
show(keptSheet());
