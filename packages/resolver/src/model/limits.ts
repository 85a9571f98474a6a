/** Input past these is refused at once. Each is far above what a real set-up holds. */
export const LIMITS = {
  fileBytes: 1_000_000,
  nesting: 64,
  tools: 10_000,
  entries: 10_000,
  patternLength: 512,
  commandLength: 100_000,
  /** How many of its steps a draft remembers, and their length as JSON. */
  steps: 200,
  stepsLength: 100_000,
} as const;

/** What some providers refuse in a request. */
export const PROVIDER_LIMITS = { tools: 128, nameLength: 64 } as const;
