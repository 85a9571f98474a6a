/** Nothing where a path cannot be read or followed, such as a link to itself. */
export function tryRead<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
