// The arguments and the results of cardgen/web/operations/starting.py.

/**
 * A list is pasted text, or files in base64 by their path.
 * @typedef {{text?: string, name?: string, files?: Record<string, string>, isFolder?: boolean}} Source
 */

/**
 * What the user has said of a list. Whatever she has not said is worked out.
 * @typedef {{isUsed?: boolean, hasHeader?: boolean, roles?: string[]}} Correction
 * @typedef {{kind?: string, perCard?: number, keepsLoose?: boolean, worksheets: Correction[]}} Choices
 */

/**
 * The deck that would be made.
 * @typedef {object} Outcome
 * @property {string} title
 * @property {number} cards
 * @property {number} items The number of its words or riddles.
 * @property {number} faultyRows
 * @property {string[][]} pairs The words of its first cards, with their marks in brackets.
 * @property {string[]} loose These texts are on no card.
 * @property {string[]} remarks
 */

/**
 * @typedef {object} ShownWorksheet
 * @property {string} name
 * @property {boolean} isUsed
 * @property {number} header The number of the row of headers, or 0.
 * @property {string[]} roles One for each column. That of a column which is not printed is empty.
 * @property {{number: number, cells: string[], isRead: boolean, isFaulty: boolean}[]} rows Only the first ones.
 * @property {number} rowCount
 */

/** @typedef {{value: string, label: string, repeats: boolean}} Role */

/**
 * @typedef {object} ListReading
 * @property {"list"} is
 * @property {string} kind
 * @property {{value: string, label: string}[]} games
 * @property {number | null} perCard
 * @property {{key: string, title: string} | null} earlier This deck was made from a file of the same name.
 * @property {string} newTitle The title for a second deck of that file.
 * @property {Role[]} roles
 * @property {ShownWorksheet[]} worksheets
 * @property {boolean} isUnderstood
 * @property {import("../types.js").Finding[]} findings
 * @property {number} moreFindings
 */

/** @typedef {ListReading & Outcome} ListPreview */

/**
 * @typedef {object} Lesson
 * @property {number} [week]
 * @property {string[]} [graphemes]
 * @property {string} [words]
 * @property {string} [names]
 * @property {number} [cards]
 * @property {number} seed
 * @property {boolean} [keepsLoose]
 */

/**
 * @typedef {object} TeachingChoices
 * @property {string | null} progression The name of the user's own file.
 * @property {{number: number, graphemes: string[]}[]} weeks
 * @property {{title: string, sounds: {value: string, label: string}[][]}[]} families
 */

export {};
