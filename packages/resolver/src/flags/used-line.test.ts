import { expect, test } from "vitest";
import { readCommand } from "./command.ts";
import { usedLine } from "./used-line.ts";

test.for([
  ["", ""],
  ['PI_MODE=on pi  -t "read,mcp__*"', 'PI_MODE=on pi  -t "read,mcp__*"'],
  ["pi -t read --api-key SECRET", "pi --api-key … -t read"],
  ["pi --api-key=SECRET --verbose -e SECRET.ts --tools", "pi --verbose --extension … --api-key= --tools"],
  ["A_KEY=SECRET PI_MODE=on pi --their-flag SECRET SECRET", "PI_MODE=on A_KEY=… pi --their-flag …"],
  ["pi --tools --SECRET --session SECRET", "pi --tools --… --session …"],
  ["pi -kSECRET '--api-key SECRET'", "pi --… --…"],
  ["pi -t read # SECRET", "pi -t read"],
  ["echo SECRET | pi -t read > SECRET", "pi -p -t read"],
  ["export A=SECRET; . SECRET; cd /a && pi", "cd /a && … && A=… pi"],
  ["git pull && pi", "… && pi"],
  ["pi --verbose -t $(echo SECRET) `SECRET`", "pi $… --verbose --tools $…"],
  ["npx @earendil-works/pi-coding-agent@1.0.3 SECRET", "npx @earendil-works/pi-coding-agent@1.0.3"],
  ["aSECRET==", "_=… pi"],
  ["pi --api-key 'SECRET", ""],
])("%j is kept as %j, which asks the same of Pi", ([line, kept]) => {
  const meaning = ({ args, env, leftOut }) => [args, env, leftOut.length];
  expect(usedLine(line)).toBe(kept);
  expect(meaning(readCommand(kept))).toEqual(meaning(readCommand(line)));
});

test.for(["PI_SEARCH_KEY", "PI_DB_PWD", "PI_API_KEY2", "PI_2FA_TOKEN1_B", "PI_DBPWD", "PI_APIKEYV2"])(
  "%s is kept by name only",
  (name) => {
    expect(usedLine(`${name}=hunter2secret pi`)).toBe(`${name}=… pi`);
    expect(readCommand(`${name}=… pi`)).toMatchObject({ env: {}, leftOut: [name] });
  },
);
