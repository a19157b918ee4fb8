// Mend one reply of the chat, and show what the bot says after that.

import { answeredBefore, ask, exchanges } from "./conversation.js";
import { make, note } from "./dom.js";
import { picker } from "./picker.js";
import * as words from "./words.js";

/** A message that was joined to the one before it may have been a new question after all. */
function withOwnWords(questions, message) {
  const [{ text, entity }] = questions;
  const isJoined = questions.length === 1 && text !== message && text.endsWith(` ${message}`);
  return isJoined ? [...questions, { text: message, entity }] : questions;
}

export function mendingForm(exchange, onMended) {
  // "The second one" is no question to save. The one that was asked back about is.
  const asked = (exchange.answer.picked && answeredBefore(exchange).at(-1)) || exchange;
  const { told, offered, ranked, outcome } = asked.answer;
  const questions = withOwnWords(asked.answer.questions, asked.said.payload ?? asked.said.text);
  const options = questions.map((question, at) => new Option(words.question(question), at));
  const menu = make("select", {}, ...options);
  const heading = make(
    "div",
    {},
    questions.length > 1
      ? make("label", {}, "Which fact answers this question?", menu)
      : make("p", {}, `Which fact answers ${words.question(questions[0])}?`),
    outcome === "guarded" && note(words.GUARD_STAYS),
  );

  async function onSaved(file) {
    exchange.mended = `Saved in ${file}.`;
    try {
      const answer = await ask(asked);
      if (asked === exchanges.at(-1)) {
        exchange.answer = answer;
        exchange.mended += " Above is what the bot says now.";
      } else {
        // Later messages followed from the old reply, so it stays.
        exchange.mended += ` The bot now says: ${answer.reply.text ?? "nothing"}`;
      }
    } catch (error) {
      exchange.mended += ` It could not be tried. ${error.message}`;
    }
    onMended();
  }

  return picker({
    heading,
    suggested: [...told.map((fact) => ({ ...fact, remark: "Told" })), ...offered, ...ranked],
    asked() {
      const { text, entity } = questions[menu.value];
      return { questions: [text], entity };
    },
    onSaved,
  });
}
