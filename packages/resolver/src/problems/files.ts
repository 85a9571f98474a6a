import { isEditable } from "../config/shape.ts";
import type { Composition } from "../layers/compose.ts";
import { rejectsBom } from "../layers/pi-start.ts";
import { getIn } from "../model/json.ts";
import { type ConfigFile, FILE_IDS, type FileId, lockAdvice, placeOf } from "../model/setup.ts";
import { adapterAccepts } from "./pi-mcp-adapter.ts";
import { type Finding, type Rule, rule } from "./problem.ts";

function eachFile(find: (file: ConfigFile, id: FileId, composition: Composition) => (Finding | false | undefined)[]) {
  return (composition: Composition) => FILE_IDS.flatMap((id) => find(composition.run.setup.files[id], id, composition));
}

function consequence(id: FileId): string {
  if (id === "trust") return "Pi stops at start";
  if (id === "disable-tools") return "pi-disable-tools cannot read its list";
  return id.endsWith("mcp") ? "Pi starts none of this file's servers" : "Pi ignores every setting in this file";
}

export const FILE_RULES: Rule[] = [
  rule(
    "invalid-json",
    "error",
    eachFile(({ path, fault, data, lines }, id, { run }) => [
      fault?.kind === "syntax" &&
        !adapterAccepts(run, id) && {
          message: `Invalid JSON at line ${fault.line}, column ${fault.column}: ${fault.message}. ${consequence(id)}.`,
          file: path,
          line: fault.line,
          column: fault.column,
          fix: fault.repaired && id !== "trust" ? { label: "Repair the file", repair: id } : undefined,
        },
      data.mcpServers === null && {
        message: `\`mcpServers\` must be an object, with a key for each server. ${consequence(id)}.`,
        file: path,
        line: lines.mcpServers,
      },
    ]),
  ),
  rule(
    "unreadable-file",
    "error",
    eachFile(({ path, fault }) => [
      fault && fault.kind !== "syntax" && { message: `Toolscope cannot read this file: ${fault.message}.`, file: path },
    ]),
  ),
  rule(
    "settings-locked",
    "error",
    eachFile(({ path }, id, { run }) => {
      const lock = run.setup.locks?.[id];
      const isRead = run.trust.trusted || !id.startsWith("project");
      return [
        lock &&
          isRead && {
            message: `Pi ignores every setting in \`${path}\` while it is locked. ${lockAdvice(lock)}`,
            file: lock.path,
          },
      ];
    }),
  ),
  rule(
    "unsupported-syntax",
    "error",
    eachFile((file, id, { run }) => [
      rejectsBom(id, file, run.features) && {
        message: `The file starts with a byte order mark, which Pi ${run.version} cannot read. ${consequence(id)}. Save it as plain UTF-8, or update Pi.`,
        file: file.path,
        line: 1,
      },
    ]),
  ),
  rule(
    "misspelt-key",
    "warning",
    eachFile((file, id) =>
      file.misspelt.map(({ path, meant }) => {
        const right = [...path.slice(0, -1), meant];
        const changes = [
          { file: id, path: right, value: getIn(file.data, path) },
          { file: id, path },
        ];
        const movable = isEditable(id, path) && getIn(file.data, right) === undefined;
        return {
          message: `\`${path.at(-1)}\` is not a known key, so it does nothing. Did you mean \`${meant}\`?`,
          ...placeOf(file, path),
          fix: movable ? { label: `Rename it to ${meant}`, changes } : undefined,
        };
      }),
    ),
  ),
  rule(
    "repeated-key",
    "warning",
    eachFile((file) =>
      file.repeated.map((path) => ({
        message: `\`${path.at(-1)}\` is given twice. Pi reads only this one, the last.`,
        ...placeOf(file, path),
      })),
    ),
  ),
  rule("untrusted-project", "warning", ({ run: { trust, setup } }) => [
    trust.needed &&
      !trust.trusted &&
      !trust.chosen && {
        message: `Pi ignores this project's \`.pi\` folder, because ${trust.reason}. To change that, start \`pi\` here and run \`/trust\`.`,
        ...(trust.place ?? { file: setup.files["project-settings"].path }),
      },
  ]),
  rule("parent-config", "warning", ({ run: { setup } }) => [
    setup.parentConfig !== undefined &&
      !setup.files["project-settings"].exists &&
      !setup.files["project-mcp"].exists && {
        message:
          "Pi reads `.pi` only in the folder where it starts, so of this one in a parent folder only the `toolscope` rules apply. Start Pi in that folder.",
        file: setup.parentConfig,
      },
  ]),
];
