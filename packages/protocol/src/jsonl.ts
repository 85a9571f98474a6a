import { parseJson } from "@toolscope/resolver";
/**
 * Pi's framing: one JSON record to a line. Only LF ends a line, since a string may hold U+2028.
 * Returns a function that takes the stream's text, piece by piece. Lines that are not JSON are skipped.
 */
export function jsonlReader(
  onRecord: (record: unknown) => void,
  wanted?: (line: string) => boolean,
): (text: string) => void {
  let pending = "";
  return (text) => {
    const lines = text.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) {
      const record = wanted && !wanted(line) ? undefined : parseJson(line);
      if (typeof record === "object" && record !== null) onRecord(record);
    }
  };
}

export const jsonLine = (record: unknown): string => `${JSON.stringify(record)}\n`;
