import { jsonLine, jsonlReader, PROBE_RECORD, type ProbeMessage, type ProbeOrder } from "@toolscope/protocol";

/** Resolves once the record has left. Pi sends `process.stdout.write` to stderr, so this takes the stream's own. */
export function send(message: ProbeMessage): Promise<void> {
  const { write } = Object.getPrototypeOf(process.stdout) as NodeJS.WriteStream;
  // The leading line end parts the record from anything that an extension printed without one.
  const line = `\n${jsonLine({ type: PROBE_RECORD, ...message })}`;
  return new Promise((resolve) => write.call(process.stdout, line, "utf8", () => resolve()));
}

/** Listens on standard input beside Pi's own RPC reader. The input ends when the server is done or gone. */
export function listen(onOrder: (order: ProbeOrder) => void, onEnd: () => void): void {
  process.stdin.setEncoding("utf8");
  process.stdin.on(
    "data",
    jsonlReader((record) => onOrder(record as ProbeOrder)),
  );
  process.stdin.on("end", onEnd);
  process.stdout.on("error", onEnd);
  process.stderr.on("error", onEnd);
}
