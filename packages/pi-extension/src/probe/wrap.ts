// biome-ignore lint/suspicious/noExplicitAny: any method of Pi's can be wrapped
type Method = (...args: any[]) => unknown;

/**
 * Replaces a method of one of Pi's classes. They are no promised API, so this returns false,
 * and changes nothing, where this Pi lacks the class or the method.
 */
export function wrap<T extends object, K extends keyof T>(
  target: T | undefined,
  name: K,
  replace: (
    self: T,
    original: Extract<T[K], Method>,
    ...args: Parameters<Extract<T[K], Method>>
  ) => ReturnType<Extract<T[K], Method>>,
): boolean {
  const original = target?.[name];
  if (!target || typeof original !== "function") return false;
  target[name] = function (this: T, ...args: Parameters<Extract<T[K], Method>>) {
    return replace(this, original.bind(this), ...args);
  } as T[K];
  return true;
}
