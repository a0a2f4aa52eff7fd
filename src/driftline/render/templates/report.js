const form = document.getElementById("filters");
const conversations = [...document.querySelectorAll(".conversation")];

function matches(conversation, key, wanted) {
  if (key === "words") return conversation.textContent.toLowerCase().includes(wanted.trim().toLowerCase());
  const value = conversation.getAttribute(`data-${key}`) ?? "";
  return ["category", "loop", "why"].includes(key) ? value.split("|").includes(wanted) : value === wanted;
}

function filter() {
  const chosen = [...new FormData(form)].filter(([, wanted]) => wanted);
  for (const conversation of conversations) {
    conversation.hidden = !chosen.every(([key, wanted]) => matches(conversation, key, wanted));
  }
  const shown = conversations.filter((conversation) => !conversation.hidden).length;
  const output = document.getElementById("shown");
  output.textContent = `Showing ${shown} of ${conversations.length}`;
  // Finding none among a selection must not read as there being none.
  if (form.dataset.leftOut) {
    const unseen = chosen.some(([key]) => key !== "why") ? ": they were not searched, and may match" : "";
    output.textContent += ` in this report. The run has ${form.dataset.leftOut} more${unseen}.`;
    output.className = unseen && "warn";
  }
}

// A link to a turn has to work even when its conversation is closed or filtered out.
function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  const conversation = target?.closest(".conversation");
  if (!conversation) return;
  if (conversation.hidden) {
    form.reset();
    filter();
  }
  conversation.open = true;
  target.scrollIntoView();
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
document.getElementById("open-all").addEventListener("click", () => {
  for (const conversation of conversations) conversation.open = !conversation.hidden;
});
document.getElementById("close-all").addEventListener("click", () => {
  for (const conversation of conversations) conversation.open = false;
});

// A cell of a table shows the transcripts behind its figure, and only those.
function narrowTo(wanted) {
  form.reset();
  for (const [key, value] of Object.entries(wanted)) {
    const field = form.querySelector(`select[name="${key}"]`);
    if (field) field.value = value;
  }
  filter();
  history.pushState(null, "", "#transcripts"); // so that Back returns to the table
  form.scrollIntoView();
}

addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (link?.dataset.filter) {
    event.preventDefault();
    narrowTo(JSON.parse(link.dataset.filter));
  } else if (link) {
    reveal(link.hash);
  }
});
addEventListener("hashchange", () => reveal(location.hash));
filter();
reveal(location.hash);
