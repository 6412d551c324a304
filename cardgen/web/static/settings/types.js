// The shapes of what the operations of the Settings tab return, and of the controls that show them.

/** @typedef {import("../types.js").Change} Change */
/** @typedef {{value: any, label: string}} Choice */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} type
 * @property {string} label
 * @property {string} hint
 * @property {boolean} isShown It is hidden while it would have no effect.
 * @property {any} default
 * @property {any} imposed If it is not null, the deck's rows leave no other choice.
 * @property {Choice[]} choices
 * @property {number | null} min
 * @property {number | null} max The largest number, or the most characters.
 * @property {boolean} isWhole
 */

/** @typedef {Setting & {accept: string, file: string | null, picture?: {digest: string, size: [number, number]} | null}} FileSetting */
/** @typedef {Setting & {file: string, text: string, isOwn: boolean, legend: [string, string][]}} RulesSetting */

/**
 * @typedef {object} Sounds
 * @property {string[][]} same The groups that a new one is added to.
 * @property {{label: string, without: Record<string, unknown> | null}[]} sounds Each has the settings that undo it.
 */

/**
 * @typedef {object} Progression
 * @property {"none" | "usual" | "own" | "ticked"} source
 * @property {Record<string, Change[]>} changes What each source but "own" takes.
 * @property {{number: number, graphemes: string[], silent: string[], byHeart: string[]}[]} weeks
 * @property {{title: string, choices: Choice[]}[]} families The graphemes that may be ticked.
 * @property {string[]} implied These count as taught, even if they are not ticked.
 * @property {string} note
 * @property {number} words
 * @property {string[]} unreadable
 */

/** @typedef {{version: string, groups: {title: string, isFolded: boolean, controls: Setting[]}[]}} Form */
/** @typedef {{message: string, count: number, without: Record<string, unknown>}} Waiver */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(setting: any) => void} show It is called whenever the deck or its form has changed.
 */

export {};
