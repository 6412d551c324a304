// Search ignores case, accents and punctuation. It ranks what it finds, and says which letters matched.

/** @typedef {import("./items.js").Item} Item */
/** @typedef {"whole" | "start" | "inside"} Reach */

/**
 * @typedef {object} Match
 * @property {number} rank The best is the lowest.
 * @property {Reach} reach How the terms lie in the words.
 * @property {string[]} terms
 * @property {string[]} texts The words or the clue that matched. There is none if the card's label did.
 */

const RANK = { label: 0, answer: 1, grapheme: 2, wholeWord: 3, wholeInClue: 4, start: 5, startInClue: 6, inside: 7, insideClue: 8 };
const SIGNS = /[^\p{L}\p{N}]+/gu;

/** @type {WeakMap<string[], string[]>} */
const keysOfTexts = new WeakMap();

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

/**
 * Return the words of a text with a space on both sides of each, as in " l eau ".
 * @param {string} text
 */
function keyOf(text) {
  return ` ${folded(text)} `.replace(SIGNS, " ");
}

/** @param {string[]} texts */
function keysOf(texts) {
  if (!keysOfTexts.has(texts)) keysOfTexts.set(texts, texts.map(keyOf));
  return /** @type {string[]} */ (keysOfTexts.get(texts));
}

/**
 * B01, B · 01, B1 and b 1 all give "b1".
 * @param {string} label
 */
function labelKey(label) {
  return folded(label).replace(/(^|\D)0+(?=\d)/g, "$1").replace(SIGNS, "");
}

/**
 * @param {string} term
 * @param {Reach} reach
 */
function needle(term, reach) {
  return { whole: ` ${term} `, start: ` ${term}`, inside: term }[reach];
}

/**
 * Find the items that answer a query, the best first. A word's inside counts only if nothing else matches, or
 * if the query is a grapheme: one that the cards are filed under, or any letters in square brackets.
 * @param {Item[]} items
 * @param {string} query
 * @returns {Map<Item, Match>}
 */
export function search(items, query) {
  const asked = keyOf(query);
  const terms = asked.split(" ").filter(Boolean);
  if (terms.length === 0) return new Map();
  const label = labelKey(query);
  const grapheme = query.normalize().toLowerCase().replace(/[[\]\s]/g, "");
  const isBracketed = /^\s*\[[^\]]*\]?\s*$/.test(query);
  const needles = { whole: needlesFor("whole"), start: needlesFor("start"), inside: needlesFor("inside") };

  /** @param {Reach} reach */
  function needlesFor(reach) {
    return terms.map((term) => needle(term, reach));
  }
  /** @type {(texts: string[], reach: Reach, rank: number) => Match | null} The terms may be in several words. */
  const inWords = (texts, reach, rank) => {
    const keys = keysOf(texts);
    if (!needles[reach].every((each) => keys.some((key) => key.includes(each)))) return null;
    return { rank, reach, terms, texts: texts.filter((_text, at) => needles[reach].some((each) => keys[at].includes(each))) };
  };
  /** @type {(texts: string[], reach: Reach, rank: number) => Match | null} The terms must be in one clue. */
  const inClue = (texts, reach, rank) => {
    const at = keysOf(texts).findIndex((key) => needles[reach].every((each) => key.includes(each)));
    return at < 0 ? null : { rank, reach, terms, texts: [texts[at]] };
  };
  /** @type {(item: Item, rank: number, fits: (name: string) => boolean) => Match | null} */
  const byLabel = ({ card }, rank, fits) => (card && [card.label, card.name].some(fits) ? { rank, reach: "whole", terms, texts: [] } : null);

  /** @param {Item} item */
  function best(item) {
    const { words, texts, card } = item;
    const exact = keysOf(words).indexOf(asked);
    return (
      byLabel(item, RANK.label, (name) => labelKey(name) === label) ??
      (exact >= 0 ? { rank: RANK.answer, reach: /** @type {Reach} */ ("whole"), terms, texts: [words[exact]] } : null) ??
      (card?.series.includes(grapheme) ? inWords(words, "inside", RANK.grapheme) : null) ??
      (isBracketed
        ? inWords(words, "inside", RANK.inside)
        : inWords(words, "whole", RANK.wholeWord) ?? inClue(texts, "whole", RANK.wholeInClue) ??
          inWords(words, "start", RANK.start) ?? inClue(texts, "start", RANK.startInClue))
    );
  }
  /** @param {Item} item */
  const lastResort = (item) =>
    byLabel(item, RANK.label, (name) => folded(name).replace(SIGNS, "").startsWith(terms.join(""))) ??
    inWords(item.words, "inside", RANK.inside) ??
    inClue(item.texts, "inside", RANK.insideClue);

  const found = ranked(items, best);
  // Whoever types "b 1" wants that card, and not the clues that have words in b and in 1.
  if (found[0]?.[1].rank === RANK.label && /\d/.test(label)) return new Map(found.filter(([, { rank }]) => rank <= RANK.answer));
  return new Map(found.length > 0 ? found : ranked(items, lastResort));
}

/**
 * @param {Item[]} items
 * @param {(item: Item) => Match | null} matchOf
 */
function ranked(items, matchOf) {
  /** @type {[Item, Match][]} */
  const found = [];
  for (const item of items) {
    const match = matchOf(item);
    if (match) found.push([item, match]);
  }
  return found.sort((a, b) => a[1].rank - b[1].rank);
}

/**
 * Cut a text into the runs that matched and those that did not.
 * @param {string} text
 * @param {Match} match
 */
export function runsOf(text, { terms, reach }) {
  const letters = [...text.normalize()];
  // Folding may turn one letter into two, so each place in the key remembers the letter that it comes from.
  const pieces = letters.map((letter) => folded(letter).replace(SIGNS, " "));
  const sources = [-1, ...pieces.flatMap((piece, index) => piece.split("").map(() => index))];
  const key = ` ${pieces.join("")} `;
  const marked = new Set();
  for (const term of terms) {
    const sought = needle(term, reach);
    for (let at = key.indexOf(sought); at >= 0; at = key.indexOf(sought, at + 1)) {
      const start = at + sought.indexOf(term);
      for (const index of sources.slice(start, start + term.length)) marked.add(index);
    }
  }
  /** @type {{text: string, isMarked: boolean}[]} */
  const runs = [];
  letters.forEach((letter, index) => {
    const last = runs.at(-1);
    if (last?.isMarked === marked.has(index)) last.text += letter;
    else runs.push({ text: letter, isMarked: marked.has(index) });
  });
  return runs;
}
