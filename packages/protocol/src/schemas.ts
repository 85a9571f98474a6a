// What the server accepts. The page imports only the types.
import { EDIT_MARKS, FILE_IDS, type Json, LIMITS, MODES } from "@toolscope/resolver";
import { type Static, Type } from "typebox";

const text = Type.String({ maxLength: LIMITS.commandLength });
const texts = Type.Array(text);
const file = Type.Enum(FILE_IDS);
const json = Type.Optional(Type.Unsafe<Json>({}));
const mark = Type.Optional(Type.Boolean());
const closed = { additionalProperties: false };

const edit = Type.Object({
  file,
  path: texts,
  value: json,
  base: json,
  ...(Object.fromEntries(EDIT_MARKS.map((name) => [name, mark])) as Record<(typeof EDIT_MARKS)[number], typeof mark>),
});

const draft = Type.Object({
  edits: Type.Array(edit, { maxItems: 1000 }),
  steps: Type.Optional(Type.Array(edit, { maxItems: LIMITS.steps })),
  repairs: Type.Array(file),
  installCompanion: Type.Boolean(),
  installProjectCompanion: Type.Optional(Type.Boolean()),
  undoes: Type.Optional(Type.Object({ id: text, created: Type.Array(file) })),
});

const scenario = Type.Object(
  {
    draft,
    args: texts,
    env: Type.Record(Type.String(), text),
    mode: Type.Optional(Type.Enum(MODES)),
    trust: Type.Optional(Type.Enum(["trusted", "untrusted"])),
    model: Type.Optional(text),
    version: Type.Optional(text),
  },
  closed,
);

/** Missing for the project that Toolscope was started in. */
const project = Type.Optional(text);

export const QUERIES = {
  project: Type.Object({ project }),
  request: Type.Object({ project, answer: text }),
  timeline: Type.Object({ project, session: text }),
};

export const BODIES = {
  /** `soon` only starts a Pi, so that a later question gets a quicker answer. */
  "/api/ask": Type.Object({ scenario, when: Type.Enum(["unanswered", "always", "soon"]) }),
  "/api/refresh": Type.Object({ inFolder: Type.Optional(Type.Boolean()) }),
  "/api/review": Type.Object({ draft }),
  "/api/save": Type.Object({ draft }),
  "/api/undo": Type.Object({ id: text }),
  "/api/companion": Type.Object({ installed: Type.Boolean() }),
  "/api/seen": Type.Object({ changes: Type.Array(Type.Object({ id: text, version: text })) }),
  "/api/open": Type.Object({ path: text }),
  "/api/steer": Type.Object({
    session: text,
    command: Type.Union([
      Type.Object({ type: Type.Literal("switch"), name: text, on: Type.Boolean() }),
      Type.Object({ type: Type.Literal("profile"), name: Type.Optional(text) }),
      Type.Object({ type: Type.Literal("apply"), active: texts }),
    ]),
  }),
  "/api/demo/go": Type.Object({ index: Type.Integer(), keep: mark }),
};

export type Bodies = { [Route in keyof typeof BODIES]: Static<(typeof BODIES)[Route]> } & Record<
  "/api/demo/start" | "/api/demo/call",
  object
>;
