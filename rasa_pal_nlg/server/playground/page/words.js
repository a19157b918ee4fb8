// Plain words for the server's codes. A code that is not listed is shown as it comes.

const inWords = (words) => (code) =>
  Object.hasOwn(words, code) ? words[code] : String(code).replaceAll("_", " ");

export const outcome = inWords({
  answered: "Answered",
  clarified: "Asked back",
  declined: "Declined",
  chatted: "Small talk",
  rephrased: "Rephrased",
  guarded: "Guarded",
  busy: "Out of time",
  plain: "Plain response",
  silent: "Said nothing",
});

export const source = inWords({
  pal: "Written by the model, and checked",
  routed_bert: "Written by the small-talk model, and checked",
  fact: "Your fact, as you wrote it",
  text: "Fixed words, not a model's",
  written: "A plain fixed reply for this kind of turn",
});

export const fate = inWords({
  sent: "Sent",
  outranked: "Fine, but not the best",
  malformed: "Not a whole sentence",
  unfaithful: "Strays from the fact",
  no_better: "No better than your own words",
  deed: "Says that the bot does something",
  claim: "Claims what no fact says",
  unknown_word: "Has a word that is not allowed",
  repeat: "Repeats what was said",
  act: "Not the act that was asked for",
  sentiment: "Not the mood that was asked for",
  senseless: "Makes no sense here",
  tactless: "Tactless here",
});

export const userAct = inWords({
  inform: "A statement",
  question: "A question",
  directive: "A request",
  commissive: "A promise, a yes or a no",
});

export const act = inWords({
  inform: "inform: tell",
  question: "question: ask",
  directive: "directive: suggest",
  commissive: "commissive: promise",
});

export const loggedTurn = inWords({
  doubtful: "answered with doubt",
  clarified: "asked back",
  picked: "an option was picked",
});

export const loggedFact = inWords({
  picked: "Picked by users",
  doubtful: "Told with doubt",
  guarded: "Told by the guard",
  clarified: "Offered",
  declined: "Came nearest",
});

export const GUARD_STAYS =
  "The guard will still notice this message, and a fact that you choose will replace its words. " +
  "To stop it, change “guard” in pal.yml.";

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Rounded down, so that 39.6% is not shown as the 40% that it falls short of. */
export const percent = (share) => `${Math.floor(100 * share + 1e-9)}%`;

export const question = ({ text, entity }) => `“${text}”${entity ? `, with ${entity} in mind` : ""}`;
