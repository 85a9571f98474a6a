import { join } from "node:path";

/** The path of a file that the build puts in `dist`, beside this code. */
export function shipped(...parts: string[]): string {
  return join(import.meta.dirname, ...parts);
}
