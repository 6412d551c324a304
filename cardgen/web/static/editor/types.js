// The shapes of what `form` and `form_action` return. cardgen/games/forms.py makes them.

/** @typedef {{name: string, label: string, icon: import("../ui/icons.js").IconName}} Action */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"line" | "prose" | "word" | "choice" | "picture"} kind
 * @property {string} label
 * @property {string} value
 * @property {string[]} columns The findings on these columns are shown under it.
 * @property {string} hint
 * @property {[string, string][]} options Each is a value with its label.
 * @property {[string, string][]} letters Each is a letter, and "marked", "grey", both or neither.
 * @property {[string, number, number][]} offers Each is a grapheme, with its start and its end.
 * @property {string} suggests It labels the button that asks for suggestions.
 */

/**
 * @typedef {object} Item One row. If it has a summary, it is folded until it is chosen.
 * @property {string} row
 * @property {string} label
 * @property {Field[]} fields
 * @property {Action[]} actions
 * @property {string} badge
 * @property {string[]} summary
 * @property {number} waivers
 */

/**
 * @typedef {object} Section
 * @property {string} name
 * @property {string} title
 * @property {Item[]} items
 * @property {Action | null} add
 * @property {{share: number, words: string} | null} room
 */

/**
 * @typedef {object} Form
 * @property {string} title It is used when the rows are on no card.
 * @property {Section[]} sections
 * @property {Action[]} actions
 * @property {number} faces This many of the card's faces are worth showing.
 * @property {string} note
 * @property {string[]} columns The findings on these columns are about the whole card.
 */

/**
 * @typedef {object} Outcome The changes that carry out an action. As one of several, it has a label.
 * @property {import("../types.js").Change[]} changes
 * @property {string | null} row The form then shows this row.
 * @property {string} done
 * @property {string} label
 * @property {string} hint
 */

/**
 * @typedef {object} Context What the parts of the form are given.
 * @property {import("../deck/session.js").DeckSession} session
 * @property {(action: string, row: string | null, more?: {field?: string, text?: string}) => Promise<boolean>} act
 *   It tells whether there was anything to do.
 * @property {(row: string, field: string, seed: number) => Promise<Outcome[]>} suggest
 * @property {(row: string) => void} choose
 */

export {};
