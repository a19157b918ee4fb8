// Choose the fact that answers some questions, or that none does, and save that as phrasings.

import { bot } from "./bot.js";
import { button, factKey, factView, make, note } from "./dom.js";
import { call, latestOnly } from "./server.js";

const MOST_FOUND = 20;
const SAVING_SECONDS = 120; // a large bot is indexed again

/**
 * `suggested` facts may have a `remark`. `asked()` gives the `questions` and the `entity` that was
 * under discussion. `onSaved` gets the file's name and the fact, which is null for a decline.
 */
export function picker({ heading, suggested, asked, onSaved }) {
  const choices = make("ul", { className: "list" });
  const status = make("p", { role: "status" });
  const search = make("input", { type: "search", autocomplete: "off" });
  const controls = make("fieldset", {}, heading, make("label", {}, "Search all facts", search));
  const find = latestOnly();

  function report(text, className = "dim") {
    Object.assign(status, { textContent: text, className });
    if (className === "error") status.scrollIntoView({ block: "nearest" });
  }

  async function save(fact) {
    const body = { ...asked(), fact };
    if (!body.questions.length) return report("Tick at least one question.", "error");
    controls.disabled = true;
    report("Saving…");
    try {
      const { file } = await call("playground/mend", { body, seconds: SAVING_SECONDS });
      await onSaved(file, fact);
      report("");
    } catch (error) {
      report(`Not mended. ${error.message}`, "error");
    }
    controls.disabled = false;
  }

  const saveButton = (title, fact) =>
    Object.assign(button(title, () => save(fact)), { disabled: !bot.may_mend });

  function offer(facts) {
    const keys = facts.map(factKey);
    const rows = facts
      .filter((fact, at) => keys.indexOf(keys[at]) === at)
      .map((fact) => [factView(fact, fact.remark), saveButton("This answers", fact)]);
    choices.replaceChildren(...rows.map((parts) => make("li", { className: "row" }, ...parts)));
  }

  search.oninput = async () => {
    const query = new URLSearchParams({ words: search.value, most: MOST_FOUND });
    try {
      const { facts, found } = await find(`playground/facts?${query}`);
      const isSearch = search.value.trim() !== "";
      offer(isSearch ? facts : suggested);
      if (!found) report("No fact has these words. If it is missing, write it in your knowledge.");
      else report(isSearch && found > facts.length ? `The first ${facts.length} of ${found}.` : "");
    } catch (error) {
      report(error.message, "error");
    }
  };

  offer(suggested);
  const none = [make("p", {}, "Or, if no fact answers it:"), saveButton("Should decline", null)];
  controls.append(choices, make("div", { className: "row" }, ...none));
  const off = !bot.may_mend && note("To save a choice, start the server with --mend.");
  return make("div", { className: "picker" }, off, controls, status);
}
