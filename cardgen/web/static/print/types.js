// The shapes of what the operations of cardgen/web/operations/printing.py return.

/** @typedef {import("../types.js").Finding} Finding */

/** @typedef {Record<string, any>} Choices These are the fields of PrintChoices. One that is absent is the deck's. */

/**
 * @typedef {object} Setup
 * @property {Choices} choices
 * @property {string[]} layouts
 * @property {string[]} styles
 * @property {Record<string, [number, number]>} sizes In millimetres.
 * @property {boolean} takesProfiles
 */

/**
 * @typedef {object} Piece
 * @property {string} piece
 * @property {string} name A piece may have several forms, such as the whole board and the board in parts.
 * @property {number} cards
 * @property {number} sheets
 * @property {[number, number, number, number][]} shapes Runs of like sheets: width, height, sides and count.
 * @property {"duplex" | "by-hand" | "fold" | "one-side" | "shop" | ""} printing
 * @property {"long" | "short" | null} flip
 * @property {Finding[]} errors Those of this piece alone.
 * @property {boolean} isBlocked Errors keep it from being printed.
 * @property {boolean} isDraft
 */

/** @typedef {{name: string, words: string}} NamedCard */

/**
 * @typedef {object} ChangedCard
 * @property {string} name
 * @property {string} words
 * @property {number} copies
 * @property {NamedCard | null} replaces
 * @property {[string, string, string][]} differences Each has a label, the text before and the text after.
 * @property {string[]} settings
 */

/**
 * @typedef {object} LastPrint
 * @property {number | null} at When cards of this size were last downloaded, in milliseconds.
 * @property {boolean} canUndo
 * @property {boolean} isRepeated The changes have been downloaded already, and the deck is still the same.
 * @property {number} cardCount
 * @property {ChangedCard[]} cards
 * @property {(NamedCard & {copies: number})[]} gone
 * @property {Record<string, string[]>} pieces What changed on each piece since it was printed.
 */

/**
 * @typedef {object} Plan With a failure, it stops at `pieces`, and some `values` may be missing.
 * @property {Choices} values What each choice comes to.
 * @property {string[]} unused The choices that the layout has no use for.
 * @property {[number, number]} offset
 * @property {Finding[]} failure
 * @property {Piece[]} pieces
 * @property {string} [stamp]
 * @property {number} [cardCount]
 * @property {string[]} [series]
 * @property {number} [errorCount]
 * @property {Finding[]} [errors] The first of them.
 * @property {boolean} [canSkip]
 * @property {number} [skippedRows]
 * @property {Finding[]} [skipped]
 * @property {LastPrint} [lastPrint]
 */

export {};
