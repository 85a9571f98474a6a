/** How Pi is run, by the names that its extensions see. They may choose their tools by it. */
export const MODES = ["tui", "print", "json", "rpc"] as const;
export type Mode = (typeof MODES)[number];

/** The flags that start Pi in each mode. The interactive one is also Pi's default. */
export const MODE_FLAGS: Record<Mode, string[]> = {
  tui: ["--mode", "text"],
  print: ["-p"],
  json: ["--mode", "json"],
  rpc: ["--mode", "rpc"],
};
