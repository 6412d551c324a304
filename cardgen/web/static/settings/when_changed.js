/**
 * Wrap a function that rebuilds a part of the page, so that equal data leaves that part, and its focus, alone.
 * @template Data
 * @param {(data: Data) => void} rebuild
 * @returns {(data: Data) => void}
 */
export function whenChanged(rebuild) {
  let last = "";
  return (data) => {
    if (last !== (last = JSON.stringify(data))) rebuild(data);
  };
}
