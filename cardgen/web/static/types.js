// The shapes of what the operations return.

/**
 * @typedef {object} Cure A mending that is certain, offered as one click.
 * @property {string} label
 * @property {Change[]} changes
 */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} [place] Its file, worksheet and cell, in words.
 * @property {string | null} [rowId] The row that it is about.
 * @property {string | null} [column] The header of the cell that it is about.
 * @property {string | null} [setting] The name of the setting that it is about.
 * @property {Cure | null} [cure] Only the app's own decks have cures, waivers and columns.
 * @property {Change[] | null} [waiver] The changes that say "this is right" of a warning.
 */

/**
 * @typedef {object} Card
 * @property {string} id It stays the same when the card is edited, moved or renumbered.
 * @property {string} label
 * @property {string} name What selects it for printing.
 * @property {string[]} series
 * @property {number} copies
 * @property {string[]} rows The ids of its rows.
 * @property {string} place Its file and rows, in words.
 * @property {string} front The digest of its picture.
 * @property {string | null} back
 * @property {string[]} words Its answers, or its words.
 * @property {string[]} texts Its other texts, such as its clues.
 * @property {Finding[]} findings
 */

/**
 * @typedef {object} Deck
 * @property {string} key Its name in the address.
 * @property {string} title
 * @property {string} kind
 * @property {"app" | "editor" | "shipped"} origin Only a deck that the app created can be edited in place.
 * @property {string} version It changes whenever the deck's files do.
 * @property {string} stamp It stands for all that is said here. `deck` takes it as `since`.
 * @property {boolean} isEmpty Nothing is written in it yet, which is no fault.
 * @property {string} seriesTitle What this game calls the series of its cards.
 * @property {Record<string, string>} seriesLabels How to show the series whose names are written in notation.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Record<string, any>} settings
 * @property {string[]} remarks
 * @property {Finding[]} failure Why the present files cannot be read. The cards are then the last good ones.
 * @property {Finding[]} findings Those that are on no card.
 * @property {{cards: number, errors: number, warnings: number}} counts
 * @property {[number, number]} cardSize In millimetres.
 * @property {Card[]} cards
 * @property {string[]} looseRows The ids of the rows that are on no card, unfinished ones included.
 * @property {string[]} unfinishedRows The ids of the rows, on a card or not, that are still to be filled in.
 */

/**
 * What `deck` returns. With `order`, which holds the ids of all the cards, `cards` holds only those that are
 * new or have changed since the given stamp.
 * @typedef {{unchanged: true} | (Deck & {order?: string[]})} DeckReply
 */

/**
 * @typedef {object} Region A part of a card's picture that shows a cell. `regions` gives those of each face.
 * @property {string} name Such as "clue", "answer" or "word". Of two that overlap, the later one is on top.
 * @property {[number, number, number, number]} box Its left, top, width and height, from 0 to 1.
 * @property {string | null} rowId
 * @property {string | null} column
 */

/**
 * One step of an edit. Cells are given by their header, and null removes a setting or a file.
 * Rows are added after a row, or else at the end of the `table` that is named or that best fits their headers.
 * `fill` says what was typed or clicked in a field of the form, and the game works out the cells.
 * The page may choose their `ids`. A file's `content` is in base64.
 * @typedef {{do: "set", row: string, cells: Record<string, string>}
 *   | {do: "fill", row: string, field: string, text?: string, letter?: number, grey?: number, span?: number[]}
 *   | {do: "add", rows: Record<string, string>[], after?: string | null, table?: string, ids?: string[]}
 *   | {do: "remove", rows: string[]}
 *   | {do: "move", rows: string[], before: string | null}
 *   | {do: "settings", values: Record<string, unknown>}
 *   | {do: "file", name: string, text: string}
 *   | {do: "file", name: string, content: string | null}} Change
 */

/**
 * @typedef {object} Saved What `edit`, `undo`, `redo` and `resolve` return.
 * @property {string} key
 * @property {string} version
 * @property {boolean} conflict The files had changed under the page, and nothing was written: call `resolve`.
 * @property {string[]} added The ids of the new rows.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} table
 * @property {Record<string, string>} cells By header.
 * @property {string[]} texts Its words, or its clue and its answer.
 */

/**
 * @typedef {object} ListedDeck
 * @property {string} key
 * @property {string} title
 * @property {"app" | "editor" | "shipped"} origin
 * @property {boolean} canDelete
 * @property {boolean} named It was named on the command line.
 * @property {string | null} kind
 * @property {number | null} stage
 * @property {string | null} colour
 * @property {string[] | Record<string, unknown> | null} graphemes
 */

export {};
